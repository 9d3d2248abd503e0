// Work in the background as a promise: settled once, and cleaned up however it ends.

import { PuzzleError } from "../api/error.js";
import { dispatch } from "./dispatcher.js";
import type { Result, Task } from "./protocol.js";

/** The scheduler ends a task at its deadline. A busy machine gets this long to say so. */
const GRACE_MS = 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface BackgroundWork<T> {
  /** One for each thread. */
  tasks: Task[];
  deadline: number;
  signal: AbortSignal | undefined;
  /** Returns the answer if this result ends the work. If it throws, the promise rejects. */
  onResult(result: Result, index: number): T | undefined;
  /** The answer to give if the scheduler is late, where there is one. */
  onOverdue?(): T | undefined;
}

export function runInBackground<T>({
  tasks,
  deadline,
  signal,
  onResult,
  onOverdue,
}: BackgroundWork<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function end(): void {
      clearTimeout(timer);
      for (const release of releases) release();
      signal?.removeEventListener("abort", abort);
    }
    function fail(reason: unknown): void {
      end();
      reject(reason);
    }
    function abort(): void {
      fail(signal?.reason);
    }
    function settleWith(answer: () => T | undefined): void {
      try {
        const value = answer();
        if (value === undefined) return;
        end();
        resolve(value);
      } catch (error) {
        fail(error);
      }
    }

    // One of several threads is replaced once if it dies, so that the others' work is not lost.
    function start(task: Task, index: number, mayRestart = tasks.length > 1): () => void {
      return dispatch(index, {
        task,
        deadline,
        onCrash(error) {
          if (!mayRestart) return fail(error);
          releases[index]?.();
          releases[index] = start(task, index, false);
        },
        onOutcome(outcome) {
          if (outcome.type === "refused")
            fail(new PuzzleError(outcome.code, outcome.message, { details: outcome.details }));
          else settleWith(() => onResult(outcome, index));
          if (outcome.type === "progress" && outcome.isFinal) releases[index]?.();
        },
      });
    }

    signal?.addEventListener("abort", abort);
    const releases = tasks.map((task, index) => start(task, index));
    const waitMs = deadline - performance.now() + GRACE_MS;
    if (onOverdue && waitMs < LONGEST_TIMER_MS) {
      // The second timer lets replies that queued up behind a blocked thread arrive first.
      const settleSoon = (): void => {
        timer = setTimeout(settleWith, 1, onOverdue);
      };
      timer = setTimeout(settleSoon, Math.max(waitMs, 0));
    }
  });
}
