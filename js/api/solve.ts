// Exact answers, on the calling thread.

import * as core from "../../build/core.js";
import { isPlainInt8, MAX_INT8_CELLS, readBoard } from "../input/board.js";
import { unpackMoves } from "../input/moves.js";
import { NO_OPTIONS, readOptions } from "../input/options.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Limits, Move, Options, OptionsOrIndex } from "./types.js";

/**
 * The fewest moves to the goal, or -1 if it cannot be reached. Never an estimate: with no proof
 * within `timeLimitMs` it throws a `PuzzleError` whose code is "limit". The default is 10,000, but
 * there is none for up to 16 cells in the single-tile metric without `alike` or `only`.
 */
export function solve(board: BoardLike, ...options: OptionsOrIndex<Options & Limits>): number {
  const checked = readOptions(options[0], options[1]);
  if (checked === NO_OPTIONS) {
    if (isPlainInt8(board)) return call(core.solve, board);
    const plain = asInt8(board);
    if (plain) return call(core.solve, ...plain);
  }
  return call(core.solveRequest, puzzleRequest(board, checked));
}

/** A shortest path: `[]` if the board is solved, null if it cannot be. Throws as `solve` does. */
export function path(
  board: BoardLike,
  ...options: OptionsOrIndex<Options & Limits>
): Move[] | null {
  const checked = readOptions(...options);
  const plain = checked === NO_OPTIONS && asInt8(board);
  const fields = plain
    ? call(core.path, ...plain)
    : call(core.pathRequest, puzzleRequest(board, checked));
  return fields === undefined ? null : unpackMoves(fields);
}

/** Whether the goal can be reached. It needs no search, at any size. */
export function isSolvable(board: BoardLike, ...options: OptionsOrIndex<Options>): boolean {
  return call(core.isSolvable, puzzleRequest(board, readOptions(...options)));
}

/** The board as the `Int8Array` exports take it, which is the quickest way in, if it fits. */
function asInt8(board: unknown): [tiles: Int8Array, cols: number | undefined] | undefined {
  const input = readBoard(board);
  const fits = (tile: number) => tile >= 0 && tile < MAX_INT8_CELLS;
  if (typeof input === "string" || !input.tiles.every(fits)) return undefined;
  return [new Int8Array(input.tiles), input.cols];
}
