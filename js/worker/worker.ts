// The worker's entry. Its first message is the compiled module, and the rest are commands.

import { load } from "../wasm/core.js";
import { nodeThreads } from "./platform.js";
import type { Command, Reply } from "./protocol.js";
import { createScheduler } from "./scheduler.js";

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
const reply = (message: Reply): void => port.postMessage(message);

// After a crash the core's state cannot be trusted, so the worker dies and a fresh one takes over.
const obey = createScheduler(reply, (error) => {
  throw error;
});

port.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  load(module);
  port.onmessage = ({ data }: MessageEvent<Command>) => obey(data);
  reply({ type: "alive" });
};
