// Solving as people do, one small goal at a time.

import * as core from "../../build/core.js";
import { unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Options, OptionsOrIndex, Stage } from "./types.js";

/**
 * A solution to learn from: row by row, then the last two rows by columns. A stage places one tile,
 * or the two that end a line, and the last solves the 2×3 or 3×2 that is left.
 * `null` if the board is unsolvable.
 */
export function stages(board: BoardLike, ...options: OptionsOrIndex<Options>): Stage[] | null {
  const found = call(core.stages, puzzleRequest(board, readOptions(...options)));
  return found?.map(({ tiles, moves }) => ({ tiles, moves: unpackMoves(moves) })) ?? null;
}
