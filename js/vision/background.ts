// Each reading has a worker of its own. Stopping it is what cancels the work and frees its memory.

import { workerSource } from "../../build/vision-worker.js";
import { startWorker } from "../worker/threads.js";
import { load } from "./core.js";
import type { Request } from "./request.js";
import type { Reading } from "./types.js";
import type { Reply } from "./worker.js";

/** Null if no puzzle is found, and undefined if no worker may start. */
export function readInWorker(
  request: Request,
  signal: AbortSignal | undefined,
): Promise<Reading | null | undefined> {
  return new Promise((resolve, reject) => {
    let hasStarted = false;
    const end = <T>(settle: (outcome: T) => void, outcome: T): void => {
      settle(outcome);
      signal?.removeEventListener("abort", abort);
      worker?.stop();
    };
    const abort = (): void => end(reject, signal?.reason);
    const worker = startWorker<Request, Reply>(workerSource, load(), {
      onReply(reply) {
        if (reply === "started") hasStarted = true;
        else end(resolve, reply);
      },
      onDeath(cause) {
        if (hasStarted) end(reject, new Error("The image reader stopped unexpectedly.", { cause }));
        else end(resolve, undefined);
      },
    });
    if (worker === undefined) return resolve(undefined);
    try {
      signal?.addEventListener("abort", abort);
      worker.send(request);
    } catch (error) {
      end(reject, error);
    }
  });
}
