import { isSolvable, movesAlong, nextPaths } from "../../build/core.js";
import { unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import type { Request } from "../input/request.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Limits, Move, Options, OptionsOrIndex } from "./types.js";

/** Follows each path in a batch, where a step is a direction from 0 to 3. */
const PATH_END = 4;

// The core goes on from the last path alone, so nothing of it outlives a call.
function* list(request: Request): Generator<Move[], undefined> {
  let last: Uint8Array | undefined;
  for (let batch = call(nextPaths, request, last); batch.length > 0; ) {
    const end = batch.indexOf(PATH_END);
    last = batch.subarray(0, end);
    yield unpackMoves(call(movesAlong, request, last));
    batch = end + 1 < batch.length ? batch.subarray(end + 1) : call(nextPaths, request, last);
  }
}

/**
 * Every shortest solution, each once, found as they are asked for: one `[]` for a solved board,
 * and nothing for an unsolvable one. `timeLimitMs` holds for each `next()`.
 */
export function paths(
  board: BoardLike,
  ...options: OptionsOrIndex<Options & Limits>
): IterableIterator<Move[]> {
  const request = puzzleRequest(board, readOptions(...options));
  // Bad input is refused now, rather than at the first `next()`.
  call(isSolvable, request);
  return list(request);
}
