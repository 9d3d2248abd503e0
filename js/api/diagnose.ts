import * as core from "../../build/core.js";
import { readOptions } from "../input/options.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Diagnosis, Options, OptionsOrIndex } from "./types.js";

/** Why the goal can or cannot be reached, with the likeliest slip and the goals that can be. */
export function diagnose(board: BoardLike, ...options: OptionsOrIndex<Options>): Diagnosis {
  const found = call(core.diagnose, puzzleRequest(board, readOptions(...options)));
  return { ...found, swap: found.swap ?? null };
}
