// What "Copy and share" offers. The moves always come with the board that they start from.

import type { Move } from "sliding-puzzle-wasm";
import type { Puzzle } from "./puzzle.js";
import type { Session } from "./session.js";

export interface Shared {
  /** Its board is where the moves start. */
  puzzle: Puzzle;
  moves: readonly Move[];
  movesName: "the solution" | "these moves" | "your moves";
}

/** The steps on show if there are any, and otherwise the moves that have been made. */
export function sharedOf({ puzzle, round: { game, guide } }: Session): Shared {
  if (!guide?.moves) return { puzzle, moves: game.moves, movesName: "your moves" };
  const movesName = guide.reachesGoal ? "the solution" : "these moves";
  return { puzzle: { ...puzzle, board: guide.origin }, moves: guide.moves, movesName };
}
