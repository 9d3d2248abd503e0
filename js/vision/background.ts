// Each reading has a worker of its own. Closing it is what cancels the work and frees its memory.

import { workerSource } from "../../build/vision-worker.js";
import { Channel } from "../worker/channel.js";
import { load } from "./core.js";
import { serve } from "./read.js";
import type { Request } from "./request.js";
import type { Reading } from "./types.js";

/** Null if no puzzle is found. */
export async function readInBackground(
  request: Request,
  signal: AbortSignal | undefined,
): Promise<Reading | null> {
  let channel: Channel<Request, Reading | null> | undefined;
  let abort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      const onCrash = (cause: unknown) =>
        reject(new Error("The image reader stopped unexpectedly.", { cause }));
      channel = new Channel<Request, Reading | null>(
        { source: workerSource, load, serve },
        { onReply: resolve, onCrash },
      );
      channel.send(request);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    channel?.close();
  }
}
