import * as core from "../../build/core.js";
import { shuffleJob } from "./background/jobs.js";
import type { Result, ShuffleTask } from "./background/protocol.js";
import { runInBackground } from "./background/run.js";
import { checkSides } from "./board.js";
import { call, hold } from "./core.js";
import { distanceFor } from "./difficulty.js";
import { PuzzleError } from "./error.js";
import { DEFAULT_TIME_LIMIT_MS } from "./limits.js";
import { type AnyOptions, readOptions } from "./options.js";
import { toRequest } from "./request.js";
import type { Board, ShuffleOptions } from "./types.js";

const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(4)).join();

const boardOf = (result: Result | undefined): Board | undefined =>
  result?.type === "shuffled" ? result.board : undefined;

/** Rows and columns, or nothing, which leaves the shape to the goal. */
function sizeOf(options: AnyOptions): Uint8Array {
  const { rows = options.cols, cols = rows } = options;
  if (rows && cols) checkSides("board", rows, cols);
  return Uint8Array.from(rows && cols ? [rows, cols] : []);
}

function toTask(options: AnyOptions): ShuffleTask {
  const { seed = randomSeed(), difficulty } = options;
  const size = sizeOf(options);
  const request = toRequest(undefined, options);
  if (difficulty !== undefined && options.distance !== undefined) {
    const message = "difficulty picks a distance, so give one of the two and not both.";
    throw new PuzzleError("invalid-option", message, { details: { option: "difficulty" } });
  }
  const distance = difficulty
    ? distanceFor(difficulty, call(core.goalBoard, request, size), options)
    : options.distance;
  return {
    kind: "shuffle",
    request,
    size,
    seed: String(seed),
    distance,
    mayFallShort: !!difficulty,
  };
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
  return runInBackground({ task: toTask(checked), deadline, signal, onResult: boardOf });
}
