// The worker's entry. It is sent the compiled module and then one request, and answers each.

import { nodeThreads } from "../worker/platform.js";
import { load } from "./core.js";
import { readHere } from "./read.js";
import type { Request } from "./request.js";
import type { Reading } from "./types.js";

export type Reply = "started" | Reading | null;

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
const reply = (message: Reply): void => port.postMessage(message);

port.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  load(module);
  port.onmessage = ({ data }: MessageEvent<Request>) => reply(readHere(data));
  reply("started");
};
