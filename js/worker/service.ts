// The worker's side of a channel. Its first message is the compiled module, which it answers with
// "ready". Every message after that is a command, or a reply.

/**
 * Starts serving, on a worker or on the calling thread alike, and returns the function that takes
 * commands. `crash` is for a failure after which the service cannot go on.
 */
export type Serve<Command, Reply> = (
  reply: (reply: Reply) => void,
  crash: (error: unknown) => void,
) => (command: Command) => void;

/** Node's worker threads, reached without an import that bundlers would try to resolve. */
export function nodeThreads(): typeof import("node:worker_threads") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:worker_threads");
}

/** The whole of a worker's script. */
export function serveInWorker<Command, Reply>(
  load: (module: WebAssembly.Module) => unknown,
  serve: Serve<Command, Reply>,
): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
  // After a crash the module's state cannot be trusted, so the worker dies of it.
  const die = (error: unknown): never => {
    throw error;
  };
  port.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    load(module);
    const obey = serve((reply) => port.postMessage(reply), die);
    port.onmessage = ({ data }: MessageEvent<Command>) => obey(data);
    port.postMessage("ready");
  };
}
