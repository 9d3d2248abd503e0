// Playing by the rules, with no search.

import * as core from "../../build/core.js";
import { DIRECTIONS, directionCode, packMoves, unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import { toRequest } from "../input/request.js";
import { call } from "../wasm/core.js";
import { boardRequest, puzzleRequest } from "./request.js";
import type { Board, BoardLike, Move, Options, OptionsOrIndex } from "./types.js";

/** Whether every cell that matters holds its goal tile, or one alike to it. It needs no search. */
export function isSolved(board: BoardLike, ...options: OptionsOrIndex<Options>): boolean {
  return call(core.isSolved, puzzleRequest(board, readOptions(...options)));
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
  const request = boardRequest(board, readOptions(options));
  const direction = directionCode(tileOrDirection);
  return unpackMoves(
    direction === undefined
      ? call(core.slide, request, tileOrDirection as number)
      : call(core.push, request, direction),
  );
}

/** The length of `moves` in the metric. */
export function countMoves(moves: readonly Move[], ...options: OptionsOrIndex<Options>): number {
  return call(core.countMoves, toRequest(undefined, readOptions(...options)), packMoves(moves));
}

/** The moves that undo `moves`. */
export function invertMoves(moves: readonly Move[]): Move[] {
  const undo = ({ tile, from, to, direction }: Move): Move => ({
    tile,
    from: to,
    to: from,
    direction: DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1] as Move["direction"],
  });
  return unpackMoves(packMoves(moves)).map(undo).reverse();
}

/** The board after `moves`. Every field of every move is checked. */
export function apply(board: BoardLike, moves: readonly Move[], options?: Options): Board {
  return call(core.apply, boardRequest(board, readOptions(options)), packMoves(moves));
}
