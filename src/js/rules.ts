import * as core from "../../build/core.js";
import { call } from "./core.js";
import { packMoves, unpackMoves } from "./moves.js";
import { readOptions } from "./options.js";
import { mismatch } from "./refusal.js";
import { readRequest } from "./request.js";
import type {
  Board,
  BoardLike,
  Exploration,
  ExploreOptions,
  Move,
  Options,
  OptionsOrIndex,
} from "./types.js";

/** What a click on `tile` does: a whole run of tiles slides, or nothing (`[]`). */
export function slide(board: BoardLike, tile: number, options?: Options): Move[] {
  const request = readRequest(board, readOptions(options));
  if (!Number.isSafeInteger(tile))
    throw mismatch("invalid-move", "The tile", tile, "a tile number");
  return unpackMoves(call(core.slide, request, tile));
}

/** The board after `moves`. Every field of every move is checked. */
export function apply(board: BoardLike, moves: readonly Move[], options?: Options): Board {
  return call(core.apply, readRequest(board, readOptions(options)), packMoves(moves));
}

/** Every board reachable from `board`, in the order that a search visits them. Up to 8 cells. */
export function explore(board: BoardLike, ...options: OptionsOrIndex<ExploreOptions>): Exploration {
  const checked = readOptions(...options);
  return call(core.explore, readRequest(board, checked), checked.order === "depth-first");
}
