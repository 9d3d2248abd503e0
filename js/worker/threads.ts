// Starts the worker in whichever way this platform allows.

import { nodeThreads } from "./platform.js";

export interface Thread<Command> {
  send(command: Command): void;
  /** Whether the thread should keep the process alive. */
  setBusy(isBusy: boolean): void;
  stop(): void;
}

export interface Listener<Reply> {
  onReply(reply: Reply): void;
  onDeath(cause: unknown): void;
}

function startNodeWorker<Command, Reply>(
  source: string,
  module: WebAssembly.Module,
  listener: Listener<Reply>,
): Thread<Command> | undefined {
  const threads = nodeThreads();
  if (threads === undefined) return undefined;
  // The parent's flags, such as loaders and --input-type, are not meant for this script.
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  worker.on("message", listener.onReply).on("error", listener.onDeath).on("exit", listener.onDeath);
  worker.postMessage(module);
  return {
    send: (command) => worker.postMessage(command),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

const urls = new Map<string, string>();

function startWebWorker<Command, Reply>(
  source: string,
  module: WebAssembly.Module,
  listener: Listener<Reply>,
): Thread<Command> {
  const url =
    urls.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  urls.set(source, url);
  const worker = new Worker(url);
  worker.addEventListener("message", (event: MessageEvent<Reply>) => listener.onReply(event.data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    listener.onDeath(event.message);
  });
  worker.postMessage(module);
  return {
    send: (command) => worker.postMessage(command),
    setBusy() {},
    stop: () => worker.terminate(),
  };
}

/** Undefined if no worker may start. A refusal can also come later, as a death before any reply. */
export function startWorker<Command, Reply>(
  source: string,
  module: WebAssembly.Module,
  listener: Listener<Reply>,
): Thread<Command> | undefined {
  for (const start of [startNodeWorker, startWebWorker]) {
    try {
      const thread = start<Command, Reply>(source, module, listener);
      if (thread) return thread;
    } catch {
      // Missing or forbidden here: try the next way.
    }
  }
  return undefined;
}
