// What a shuffle's options ask of the core.

import { checkSides } from "../input/board.js";
import type { AnyOptions } from "../input/options.js";
import type { ShuffleTask } from "../worker/protocol.js";
import { distanceFor } from "./difficulty.js";
import { PuzzleError } from "./error.js";
import type { Board } from "./types.js";

const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(4)).join();

/** Rows and columns, or nothing, which leaves the shape to the goal. */
export function sizeOf(options: AnyOptions): Uint8Array {
  const { rows = options.cols, cols = rows } = options;
  if (rows && cols) checkSides("board", rows, cols);
  return Uint8Array.from(rows && cols ? [rows, cols] : []);
}

/** `goalOf` gives the goal of a size, by which a difficulty becomes a distance. */
export function planShuffle(
  options: AnyOptions,
  goalOf: (size: Uint8Array) => Board,
): Omit<ShuffleTask, "kind" | "request"> {
  const { seed = randomSeed(), difficulty } = options;
  const size = sizeOf(options);
  if (difficulty !== undefined && options.distance !== undefined) {
    const message = "difficulty picks a distance, so give one of the two and not both.";
    throw new PuzzleError("invalid-option", message, { details: { option: "difficulty" } });
  }
  const distance = difficulty ? distanceFor(difficulty, goalOf(size), options) : options.distance;
  return { size, seed: String(seed), distance, mayFallShort: !!difficulty };
}
