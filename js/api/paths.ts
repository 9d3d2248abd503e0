import { isSolvable, movesAlong, nextPaths } from "../../build/core.js";
import { unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import type { Request } from "../input/request.js";
import { call } from "../wasm/core.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Limits, Move, Options, OptionsOrIndex } from "./types.js";

/** Follows each path in a batch, where a step is a direction from 0 to 3. */
const PATH_END = 4;
/** It makes an iterator iterable, and adds helpers such as `take` where the host has them. */
const ITERATOR_PROTOTYPE: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Not a generator, since that would end at its first time-out. This one can be asked again. */
function list(request: Request): IterableIterator<Move[]> {
  // The core goes on from the last path alone, so there is nothing to free.
  let last: Uint8Array | undefined;
  let batch: Uint8Array = new Uint8Array();
  let isDone = false;
  const iterator: Iterator<Move[], undefined> = {
    next() {
      if (!isDone && batch.length === 0) {
        batch = call(nextPaths, request, last);
        isDone = batch.length === 0;
      }
      if (isDone) return { done: true, value: undefined };
      const end = batch.indexOf(PATH_END);
      last = batch.subarray(0, end);
      batch = batch.subarray(end + 1);
      return { done: false, value: unpackMoves(call(movesAlong, request, last)) };
    },
    return() {
      isDone = true;
      return { done: true, value: undefined };
    },
  };
  return Object.setPrototypeOf(iterator, ITERATOR_PROTOTYPE);
}

/**
 * Every shortest solution, each once, found as they are asked for: one `[]` for a solved board,
 * and nothing for an unsolvable one. `timeLimitMs` holds for each `next()`, and after a "limit"
 * error the next one carries on.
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
