import { movesAlong, SearchJob } from "../../build/core.js";
import type { Progress } from "./background/protocol.js";
import { runInBackground } from "./background/run.js";
import { call } from "./core.js";
import { DEFAULT_SEARCH_TIME_LIMIT_MS } from "./limits.js";
import { packMoves, unpackMoves } from "./moves.js";
import { readOptions } from "./options.js";
import { type Request, readRequest } from "./request.js";
import type { BoardLike, Move, OptionsOrIndex, SearchOptions, Solution } from "./types.js";

/** Longer paths become objects only when `moves` is read. */
const EAGER_MOVES = 2000;

type Best = Progress & { path: Uint8Array };

export function toSolution(
  request: Request,
  { path, length, lowerBound, nodes }: Best,
  started: number,
): Solution {
  let moves: Move[] | undefined;
  const solution: Solution = {
    get moves() {
      moves ??= unpackMoves(call(movesAlong, request, path));
      return moves;
    },
    set moves(value) {
      moves = value;
    },
    length,
    lowerBound,
    optimal: length === lowerBound,
    stats: { nodes, elapsedMs: performance.now() - started },
  };
  return path.length <= EAGER_MOVES ? { ...solution } : solution;
}

/**
 * Solves a board of any size off the calling thread. Resolves as soon as its answer is proven
 * shortest, or at `timeLimitMs` (default 1,000) with the best so far; null if there is no solution.
 */
export async function search(
  board: BoardLike,
  ...options: OptionsOrIndex<SearchOptions>
): Promise<Solution | null> {
  const started = performance.now();
  const checked = readOptions(...options);
  const { signal, onProgress, timeLimitMs = DEFAULT_SEARCH_TIME_LIMIT_MS } = checked;
  if (signal?.aborted) throw signal.reason;
  const request = readRequest(board, checked);
  const known = checked.known && packMoves(checked.known);

  // Bad input and unsolvable boards are settled here, without waking the worker.
  const trial = call(SearchJob.start, request, known);
  if (trial === undefined) return null;
  call(() => trial.free());

  let best: Best | undefined;
  const current = (): Solution | undefined => best && toSolution(request, best, started);
  return runInBackground({
    task: { kind: "search", request, known },
    deadline: started + timeLimitMs,
    signal,
    onOverdue: current,
    onResult(result) {
      const progress = result as Progress;
      best = { ...progress, path: progress.path ?? (best as Best).path };
      onProgress?.(toSolution(request, best, started));
      return progress.isFinal ? current() : undefined;
    },
  });
}
