// The classic solver alone. Its answers and seeds equal the root's.

import * as core from "../../build/small.js";
import type { Board, Move, OptionsOrIndex } from "../api/types.js";
import { isPlainInt8 } from "../input/board.js";
import { directionCode, packMoves, unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import { planShuffle } from "../input/shuffle-plan.js";
import { call } from "./core.js";
import { readSmallRequest, smallRequest } from "./input.js";
import type { BoardLike, Options, ShuffleOptions } from "./types.js";

export { type ErrorCode, PuzzleError } from "../api/error.js";
export type { Board, GoalName, Move } from "../api/types.js";
export type { BoardLike, Options, ShuffleOptions };

/** The fewest moves to the goal, or -1 if it cannot be reached. Up to 9 cells. */
export function solve(board: BoardLike, ...options: OptionsOrIndex<Options>): number {
  if (options[0] === undefined && isPlainInt8(board)) return call(core.solve, board);
  return call(core.solveRequest, readSmallRequest(board, ...options));
}

/** A shortest path: `[]` if the board is solved, null if it cannot be. Up to 9 cells. */
export function path(board: BoardLike, ...options: OptionsOrIndex<Options>): Move[] | null {
  const fields =
    options[0] === undefined && isPlainInt8(board)
      ? call(core.path, board)
      : call(core.pathRequest, readSmallRequest(board, ...options));
  return fields === undefined ? null : unpackMoves(fields);
}

/** Whether the goal can be reached, at any size. */
export function isSolvable(board: BoardLike, ...options: OptionsOrIndex<Options>): boolean {
  return call(core.isSolvable, readSmallRequest(board, ...options));
}

/** Whether the board is the goal. */
export function isSolved(board: BoardLike, ...options: OptionsOrIndex<Options>): boolean {
  return call(core.isSolved, readSmallRequest(board, ...options));
}

/**
 * What a click on a tile does: a whole run of tiles slides, or nothing (`[]`).
 * Given a direction, the one tile that can go that way slides.
 */
export function slide(
  board: BoardLike,
  tileOrDirection: number | Move["direction"],
  options?: Options,
): Move[] {
  const request = readSmallRequest(board, options);
  const direction = directionCode(tileOrDirection);
  return unpackMoves(
    direction === undefined
      ? call(core.slide, request, tileOrDirection as number)
      : call(core.push, request, direction),
  );
}

/** The board after `moves`. Every field of every move is checked. */
export function apply(board: BoardLike, moves: readonly Move[], options?: Options): Board {
  return call(core.apply, readSmallRequest(board, options), packMoves(moves));
}

/** A solvable board: uniform at any size, or up to 9 cells exactly `distance` moves from the goal. */
export function shuffle(options?: ShuffleOptions): Board {
  const checked = readOptions(options);
  const request = smallRequest(undefined, checked);
  const plan = planShuffle(checked, () => call(core.goalBoard, request));
  return call(core.shuffle, request, plan);
}
