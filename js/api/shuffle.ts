import * as core from "../../build/core.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import { toRequest } from "../input/request.js";
import { call, hold } from "../wasm/core.js";
import { shuffleJob } from "../worker/jobs.js";
import type { Result, ShuffleTask } from "../worker/protocol.js";
import { runInBackground } from "../worker/run.js";
import { DEFAULT_TIME_LIMIT_MS } from "./limits.js";
import { planShuffle, sizeOf } from "./shuffle-plan.js";
import type { Board, ShuffleOptions } from "./types.js";

const boardOf = (result: Result | undefined): Board | undefined =>
  result?.type === "shuffled" ? result.board : undefined;

function toTask(options: AnyOptions): ShuffleTask {
  const request = toRequest(undefined, options);
  const plan = planShuffle(options, (size) => call(core.goalBoard, request, size));
  return { kind: "shuffle", request, ...plan };
}

/** The solved board of the shape that `shuffle` gives for these options. */
export function goalBoard(options?: ShuffleOptions): Board {
  const checked = readOptions(options);
  const size = sizeOf(checked);
  return call(core.goalBoard, toRequest(undefined, checked), size);
}

/**
 * A solvable board: uniform over all but the goal, or exactly `distance` moves from the goal.
 * The same seed, shape, goal and distance give the same board everywhere and in every release.
 */
export function shuffle(options?: ShuffleOptions): Board {
  const checked = readOptions(options);
  const { timeLimitMs: leftMs = DEFAULT_TIME_LIMIT_MS, memoryLimitMb } = checked;
  const job = hold(call(shuffleJob, toTask(checked)));
  try {
    // One turn as long as the limit either gives a board or throws.
    return boardOf(
      job.use(({ advance }) => advance({ sliceMs: leftMs, leftMs, sharers: 1, memoryLimitMb })),
    ) as Board;
  } finally {
    job.free();
  }
}

/** The board that `shuffle` gives, made off the calling thread. */
export async function shuffleAsync(
  options?: ShuffleOptions & { signal?: AbortSignal | undefined },
): Promise<Board> {
  const checked = readOptions(options);
  const { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = checked;
  const deadline = performance.now() + timeLimitMs;
  return runInBackground({ tasks: [toTask(checked)], deadline, signal, onResult: boardOf });
}
