// What the person last chose, where the page offers the same choice again. All tabs share it.

import type { Metric, Notation } from "sliding-puzzle-wasm";

export const DIFFICULTIES = ["easy", "medium", "hard", "random"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** In steps a second. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 60];
export const DEFAULT_SPEED = 4;

export interface Settings {
  difficulty: Difficulty;
  speed: number;
  /** Whether steps are spoken. */
  speech: boolean;
  /** How a scanned or typed board is counted. A link states its own. */
  metric: Metric;
  /** How Share writes moves. */
  notation: Notation;
  /** Whether tiles keep their numbers over a new picture. */
  numbers: boolean;
  /** The id of the picture that was chosen last. */
  lastPicture: string | undefined;
}

/** Settings are not worth a complaint: one that makes no sense gets its default. */
export function readSettings(fields: Record<string, unknown>): Settings {
  const { difficulty, speed, speech, metric, notation, numbers, lastPicture } = fields;
  return {
    difficulty: DIFFICULTIES.find((known) => known === difficulty) ?? "random",
    speed: SPEEDS.find((known) => known === speed) ?? DEFAULT_SPEED,
    speech: speech === true,
    metric: metric === "multi-tile" ? metric : "single-tile",
    notation: notation === "blank" || notation === "numbers" ? notation : "tile",
    numbers: numbers !== false,
    lastPicture: typeof lastPicture === "string" ? lastPicture : undefined,
  };
}
