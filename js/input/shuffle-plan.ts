// What a shuffle's options ask of the core.

import { distanceFor } from "../api/difficulty.js";
import { PuzzleError } from "../api/error.js";
import type { Board } from "../api/types.js";
import type { AnyOptions } from "./options.js";
import type { ShufflePlan } from "./request.js";

const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(4)).join();

/** A difficulty becomes a distance by the shape of the goal, which `goal` gives. */
export function planShuffle(options: AnyOptions, goal: () => Board): ShufflePlan {
  const { seed = randomSeed(), difficulty } = options;
  if (difficulty !== undefined && options.distance !== undefined) {
    const message = "difficulty picks a distance, so give one of the two and not both.";
    const details = { kind: "distance-and-difficulty", option: "difficulty" };
    throw new PuzzleError("invalid-option", message, { details });
  }
  const moves = difficulty ? distanceFor(difficulty, goal(), options) : options.distance;
  return {
    seed: String(seed),
    distance: moves === undefined ? undefined : { moves, mayFallShort: difficulty !== undefined },
  };
}
