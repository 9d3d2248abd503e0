// Each reading has a worker of its own. Closing it is what cancels the work and frees its memory.

import type { Channel } from "../worker/channel.js";
import { openChannel } from "./channel.js";
import type { ReadRequest } from "./request.js";
import type { Command } from "./service.js";
import type { Reading, Unreadable } from "./types.js";

export async function readInBackground(
  request: ReadRequest,
  signal: AbortSignal | undefined,
): Promise<Reading | Unreadable> {
  let channel: Channel<Command, Reading | Unreadable> | undefined;
  let abort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      const onCrash = (cause: unknown) =>
        reject(new Error("The image reader stopped unexpectedly.", { cause }));
      channel = openChannel<Reading | Unreadable>({ onReply: resolve, onCrash });
      channel.send({ type: "read-image", request });
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    channel?.close();
  }
}
