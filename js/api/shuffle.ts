// Solved boards and shuffled ones.

import * as core from "../../build/core.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import type { Request, ShufflePlan } from "../input/request.js";
import { planShuffle } from "../input/shuffle-plan.js";
import { call } from "../wasm/core.js";
import { runInBackground } from "../worker/run.js";
import { DEFAULT_TIME_LIMIT_MS } from "./limits.js";
import { shuffleRequest } from "./request.js";
import type { Board, ShuffleOptions } from "./types.js";

function prepare(options: AnyOptions): { request: Request; plan: ShufflePlan } {
  const request = shuffleRequest(options);
  return { request, plan: planShuffle(options, () => call(core.goalBoard, request)) };
}

/** The solved board of the shape that `shuffle` gives for these options. */
export function goalBoard(options?: ShuffleOptions): Board {
  return call(core.goalBoard, shuffleRequest(readOptions(options)));
}

/**
 * A solvable board: uniform over all but the goal, or exactly `distance` moves from the goal.
 * The same seed, shape, goal and distance give the same board everywhere and in every release.
 */
export function shuffle(options?: ShuffleOptions): Board {
  const { request, plan } = prepare(readOptions(options));
  return call(core.shuffle, request, plan);
}

/** The board that `shuffle` gives, made off the calling thread. */
export async function shuffleAsync(
  options?: ShuffleOptions & { signal?: AbortSignal | undefined },
): Promise<Board> {
  const checked = readOptions(options);
  const { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = checked;
  const deadline = performance.now() + timeLimitMs;
  return runInBackground({
    tasks: [{ kind: "shuffle", ...prepare(checked) }],
    deadline,
    signal,
    onResult: (result) => (result.type === "shuffled" ? result.board : undefined),
  });
}
