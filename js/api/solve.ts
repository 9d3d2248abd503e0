import * as core from "../../build/core.js";
import { isPlainInt8, MAX_INT8_CELLS, readBoard } from "../input/board.js";
import { unpackMoves } from "../input/moves.js";
import { type AnyOptions, NO_OPTIONS, readOptions } from "../input/options.js";
import { type Request, readRequest, toRequest } from "../input/request.js";
import { call } from "../wasm/core.js";
import type { BoardLike, Limits, Move, Options, OptionsOrIndex } from "./types.js";

const fitsInt8 = (cell: number): boolean => cell >= 0 && cell < MAX_INT8_CELLS;

/** Sends a board without options to the `Int8Array` export, which is the quickest way in. */
function dispatch<Result>(
  plain: (board: Int8Array, cols?: number) => Result,
  general: (request: Request) => Result,
  board: unknown,
  options: AnyOptions,
): Result {
  const input = readBoard(board);
  return options === NO_OPTIONS && "cells" in input && input.cells.every(fitsInt8)
    ? call(plain, new Int8Array(input.cells), input.width)
    : call(general, toRequest(input, options));
}

/**
 * The fewest moves to the goal, or -1 if it cannot be reached. Never an estimate: with no proof
 * within `timeLimitMs` it throws a `PuzzleError` whose code is "limit".
 */
export function solve(board: BoardLike, ...options: OptionsOrIndex<Options & Limits>): number {
  const checked = readOptions(options[0], options[1]);
  if (checked !== NO_OPTIONS || !isPlainInt8(board)) {
    return dispatch(core.solve, core.solveRequest, board, checked);
  }
  return call(core.solve, board);
}

/** A shortest path: `[]` if the board is solved, null if it cannot be. Throws as `solve` does. */
export function path(
  board: BoardLike,
  ...options: OptionsOrIndex<Options & Limits>
): Move[] | null {
  const fields = dispatch(core.path, core.pathRequest, board, readOptions(...options));
  return fields === undefined ? null : unpackMoves(fields);
}

/** Whether the goal can be reached. It needs no search, at any size. */
export function isSolvable(board: BoardLike, ...options: OptionsOrIndex<Options>): boolean {
  return call(core.isSolvable, readRequest(board, readOptions(...options)));
}
