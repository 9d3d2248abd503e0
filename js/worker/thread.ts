// Node's workers and the web's, behind one interface.

import { nodeThreads } from "./service.js";

export interface Thread {
  post(message: unknown, transfer?: ArrayBuffer[]): void;
  /** Whether the thread should keep the process alive. */
  setBusy(isBusy: boolean): void;
  stop(): void;
}

export interface ThreadListener {
  onMessage(message: unknown): void;
  onDeath(cause: unknown): void;
}

/** The address of each script, made once. */
const urls = new Map<string, string>();

/** Throws if the host has no workers or forbids them. A refusal can also come later, as a death. */
export function startThread(source: string, { onMessage, onDeath }: ThreadListener): Thread {
  const threads = nodeThreads();
  if (threads) {
    // The parent's flags, such as loaders and --input-type, are not meant for this script.
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onMessage).on("error", onDeath).on("exit", onDeath);
    return {
      post: (message, transfer = []) => worker.postMessage(message, transfer),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  }
  const url =
    urls.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  urls.set(source, url);
  const worker = new Worker(url);
  worker.addEventListener("message", ({ data }) => onMessage(data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onDeath(event.message);
  });
  return {
    post: (message, transfer = []) => worker.postMessage(message, transfer),
    setBusy() {},
    stop: () => worker.terminate(),
  };
}
