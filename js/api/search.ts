import { movesAlong, SearchJob } from "../../build/core.js";
import { packMoves, unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import type { Request } from "../input/request.js";
import { call } from "../wasm/core.js";
import { HEARTBEAT_MS } from "../worker/jobs.js";
import type { Progress } from "../worker/protocol.js";
import { runInBackground } from "../worker/run.js";
import { DEFAULT_SEARCH_TIME_LIMIT_MS } from "./limits.js";
import { puzzleRequest } from "./request.js";
import type { BoardLike, Move, OptionsOrIndex, SearchOptions, Solution } from "./types.js";

/** Longer paths become objects only when `moves` is read. */
const EAGER_MOVES = 2000;

type Best = Progress & { path: Uint8Array };

type Share = Pick<Progress, "lowerBound" | "nodes" | "isFinal">;

/**
 * Takes in one thread's progress. A thread's bound speaks only of its share of the paths, so the
 * least of them is the proven one. A thread that replaces a dead one starts again from the bottom.
 */
function combine(best: Best | undefined, shares: Share[], index: number, news: Progress): Best {
  const { lowerBound, nodes } = shares[index] as Share;
  shares[index] = {
    lowerBound: Math.max(lowerBound, news.lowerBound),
    nodes: Math.max(nodes, news.nodes),
    isFinal: news.isFinal,
  };
  // A thread sends its path whenever that has become shorter.
  const { path, length } = best && best.length <= news.length ? best : (news as Best);
  const proven = Math.min(length, ...shares.map((share) => share.lowerBound));
  return {
    type: "progress",
    path,
    length,
    lowerBound: proven,
    nodes: shares.reduce((sum, share) => sum + share.nodes, 0),
    isFinal: proven === length || shares.every((share) => share.isFinal),
  };
}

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
  const { signal, onProgress, threads = 1, timeLimitMs = DEFAULT_SEARCH_TIME_LIMIT_MS } = checked;
  if (signal?.aborted) throw signal.reason;
  const request = puzzleRequest(board, checked);
  const known = checked.known && packMoves(checked.known);

  // Bad input and unsolvable boards are settled here, without waking the worker.
  const trial = call(SearchJob.start, request, known);
  if (trial === undefined) return null;
  const shares = Array<Share>(threads).fill({
    lowerBound: call(() => trial.lowerBound()),
    nodes: 0,
    isFinal: false,
  });
  call(() => trial.free());

  let best: Best | undefined;
  let reportedMs = 0;
  const current = (): Solution | undefined => best && toSolution(request, best, started);
  return runInBackground({
    tasks: shares.map((_, index) => ({ kind: "search", request, known, share: [index, threads] })),
    deadline: started + timeLimitMs,
    signal,
    onOverdue: current,
    onResult(result, index) {
      const before = best;
      best = combine(before, shares, index, result as Progress);
      const hasNews = best.length !== before?.length || best.lowerBound !== before.lowerBound;
      // Each thread has a heartbeat, and the caller needs only one.
      const solution = onProgress && toSolution(request, best, started);
      const elapsedMs = solution?.stats.elapsedMs ?? 0;
      if (solution && (hasNews || best.isFinal || elapsedMs - reportedMs >= HEARTBEAT_MS / 2)) {
        reportedMs = elapsedMs;
        onProgress(solution);
      }
      return best.isFinal ? current() : undefined;
    },
  });
}
