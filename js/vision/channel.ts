// Starts a worker for `/vision`.

import { workerSource } from "../../build/vision-worker.js";
import { Channel, type ChannelListener } from "../worker/channel.js";
import type { Serve } from "../worker/service.js";
import { load } from "./core.js";
import { type Command, serve } from "./service.js";

/** `Reply` is the answer to the one kind of question that the caller will ask. */
export function openChannel<Reply>(listener: ChannelListener<Reply>): Channel<Command, Reply> {
  return new Channel(
    { source: workerSource, load, serve: serve as Serve<Command, Reply> },
    listener,
  );
}
