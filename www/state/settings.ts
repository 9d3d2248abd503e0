export const DIFFICULTIES = ["easy", "medium", "hard", "random"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** In moves a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 60];

export interface Settings {
  difficulty: Difficulty;
  speed: number;
  /** Whether tiles keep their numbers over the page's picture. */
  numbers: boolean;
}

/** Settings are not worth a complaint: one that makes no sense gets its default. */
export function readSettings({ difficulty, speed, numbers }: Record<string, unknown>): Settings {
  return {
    difficulty: DIFFICULTIES.find((known) => known === difficulty) ?? "random",
    speed: SPEEDS.find((known) => known === speed) ?? 4,
    numbers: numbers !== false,
  };
}
