// A game as the page stores it. Every version must keep loading, so see docs/stored-formats.md
// before changing it, and migrate.ts for the earlier ones.

import { format } from "sliding-puzzle-wasm";
import { type SavedProgress, writeProgress } from "./progress.js";
import type { Look } from "./puzzle.js";
import type { Progress } from "./round.js";

export const VERSION = 3;

export type Source = "shuffle" | "link" | "entered";

/** What the page knows of a game, besides how far it has been played. */
export interface Details {
  source: Source;
  startedAt: number;
  look?: Look | undefined;
  /** The pictures that were replaced or removed, which Undo brings back from the end. */
  earlierLooks?: Look[] | undefined;
  /** The id of the attempt that Restart left behind. */
  restartOf?: string | undefined;
}

export interface Saved extends SavedProgress, Details {
  version: number;
  /** These two follow from `game`, and let the list show it without replaying it. */
  now: string;
  solved: boolean;
}

export function detailsOf({ source, startedAt, look, earlierLooks, restartOf }: Details): Details {
  return { source, startedAt, look, earlierLooks, restartOf };
}

export function writeSaved(progress: Progress, details: Details): Saved {
  const { board, solved } = progress.game;
  const shown = { now: format(board), solved };
  return { version: VERSION, ...writeProgress(progress), ...detailsOf(details), ...shown };
}

/**
 * A "spare" game holds nothing that a person made: it is a shuffle that nobody touched, or a restart
 * before its first move. It is not listed, and is stored only so that its tab can be reloaded.
 */
export function standingOf(saved: Saved): "unfinished" | "seen" | "spare" {
  const { source, touched, solved, restarted, restartOf } = saved;
  if ((source === "shuffle" && !touched) || (restarted && restartOf)) return "spare";
  return !solved && (touched || source === "entered") ? "unfinished" : "seen";
}

function openingOf({ game: { board, goal, metric, alike, only }, look, source, guide }: Saved) {
  return JSON.stringify([board, goal, metric, alike, only, look, source, guide?.moves]);
}

/** Whether a game opened just as `fresh` does, and has only been looked at since. */
export function isUnusedCopy(saved: Saved, fresh: Saved): boolean {
  return !saved.touched && !saved.earlierLooks?.length && openingOf(saved) === openingOf(fresh);
}
