import * as core from "../../build/core.js";
import { readExploreOptions } from "../input/options.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Exploration, ExploreOptions, OptionsOrIndex } from "./types.js";

/**
 * Every board reachable from `board`, in the order that a search visits them.
 * Up to 8 cells, or 9 with `stopAtGoal`.
 */
export function explore(board: BoardLike, ...options: OptionsOrIndex<ExploreOptions>): Exploration {
  const checked = readExploreOptions(...options);
  return call(core.explore, puzzleRequest(board, checked), checked);
}
