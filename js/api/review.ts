import * as core from "../../build/core.js";
import { packMoves, unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import type { Request } from "../input/request.js";
import { call } from "../wasm/core.js";
import type { ReviewProgress } from "../worker/protocol.js";
import { runInBackground } from "../worker/run.js";
import { DEFAULT_TIME_LIMIT_MS } from "./limits.js";
import { puzzleRequest } from "./request.js";
import { toSolution } from "./search.js";
import type { BoardLike, Move, Review, ReviewOptions } from "./types.js";

/** A longer game's positions and mistakes become objects only when they are read. */
const EAGER_MOVES = 2000;

function byThrees<T>(numbers: Uint32Array, make: (a: number, b: number, c: number) => T): T[] {
  const at = (index: number): number => numbers[index] as number;
  return Array.from({ length: numbers.length / 3 }, (_, item) =>
    make(at(3 * item), at(3 * item + 1), at(3 * item + 2)),
  );
}

function readMistakes({ mistakes, better }: ReviewProgress): Review["mistakes"] {
  const moves = unpackMoves(better);
  let end = 0;
  return byThrees(mistakes, (index, lost, count) => {
    end += count;
    return { index, lost, better: moves.slice(end - count, end) };
  });
}

function toReview(request: Request, progress: ReviewProgress, started: number): Review {
  let positions: Review["positions"] | undefined;
  let mistakes: Review["mistakes"] | undefined;
  const review: Readonly<Review> = {
    length: progress.positions.length / 3 - 1,
    best: toSolution(request, progress, started),
    get positions() {
      positions ??= byThrees(progress.positions, (index, atLeast, atMost) => ({
        index,
        atLeast,
        atMost,
      }));
      return positions;
    },
    get mistakes() {
      mistakes ??= readMistakes(progress);
      return mistakes;
    },
  };
  return review.length <= EAGER_MOVES ? { ...review } : review;
}

/**
 * Goes through a game off the calling thread: the moves left after each move, and the mistakes.
 * Resolves as soon as all is proven, or at `timeLimitMs` (default 10,000) with what is; null if
 * the board has no solution. The moves need not solve it.
 */
export async function review(
  board: BoardLike,
  moves: readonly Move[],
  options?: ReviewOptions,
): Promise<Review | null> {
  const started = performance.now();
  const checked = readOptions(options);
  const { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = checked;
  const onProgress = checked.onProgress as ReviewOptions["onProgress"];
  if (signal?.aborted) throw signal.reason;
  const request = puzzleRequest(board, checked);
  const packed = packMoves(moves);

  // Bad input and unsolvable boards are settled here, without waking the worker.
  call(core.apply, request, packed);
  if (!call(core.isSolvable, request)) return null;

  let latest: ReviewProgress | undefined;
  const current = (): Review | undefined => latest && toReview(request, latest, started);
  return runInBackground({
    tasks: [{ kind: "review", request, moves: packed }],
    deadline: started + timeLimitMs,
    signal,
    onOverdue: current,
    onResult(result) {
      latest = result as ReviewProgress;
      onProgress?.(toReview(request, latest, started));
      return latest.isFinal ? current() : undefined;
    },
  });
}
