// The one way to talk to a worker. Where no worker may start, the same service runs on the calling
// thread, and the caller sees no difference.

import type { Serve } from "./service.js";
import { startThread, type Thread } from "./thread.js";

export interface Service<Command, Reply> {
  /** The worker's script, which passes `serve` to `serveInWorker`. */
  source: string;
  /** Gives the compiled module, so that the worker needs no copy of its own. */
  load(): WebAssembly.Module;
  serve: Serve<Command, Reply>;
}

/** Nothing is heard during the constructor, nor after `close` or `onCrash`. */
export interface ChannelListener<Reply> {
  /** The service has started. Commands may be sent before this, and then wait for it. */
  onReady?(): void;
  onReply(reply: Reply): void;
  /** The service stopped after it had started. The channel is closed. */
  onCrash(cause: unknown): void;
}

/** Whether the host allows workers, once the first has started or failed to. */
let mayStartWorkers: boolean | undefined;

export class Channel<Command, Reply> {
  #state: "starting" | "ready" | "closed" = "starting";
  #thread: Thread | undefined;
  /** Takes commands, where the service runs on this thread. */
  #obey: ((command: Command) => void) | undefined;
  /** Kept until the worker is ready, in case it never is. */
  #earlyCommands: Command[] = [];
  readonly #service: Service<Command, Reply>;
  readonly #listener: ChannelListener<Reply>;

  constructor(service: Service<Command, Reply>, listener: ChannelListener<Reply>) {
    this.#service = service;
    this.#listener = listener;
    const module = service.load();
    try {
      if (mayStartWorkers !== false) this.#startWorker(module);
    } catch {
      this.#stopWorker();
    }
    if (!this.#thread) queueMicrotask(() => this.#serveHere());
  }

  get isReady(): boolean {
    return this.#state === "ready";
  }

  /** `buffers` are parts of the command that the sender gives up, which saves copying them. */
  send(command: Command, buffers: ArrayBuffer[] = []): void {
    if (this.#state === "closed") return;
    if (this.#state === "starting") this.#earlyCommands.push(command);
    this.#thread?.post(command, this.isReady ? buffers : []);
    try {
      this.#obey?.(command);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Whether the worker should keep a Node process alive. It does until told otherwise. */
  setBusy(isBusy: boolean): void {
    this.#thread?.setBusy(isBusy);
  }

  /** Ends the worker, which frees its memory. */
  close(): void {
    this.#state = "closed";
    this.#earlyCommands = [];
    this.#stopWorker();
  }

  /** Takes the service for dead. One that never started is started on this thread instead. */
  fail(cause: unknown): void {
    if (this.#state === "starting") {
      this.#stopWorker();
      this.#serveHere();
    } else if (this.#state === "ready") {
      this.close();
      this.#listener.onCrash(cause);
    }
  }

  #startWorker(module: WebAssembly.Module): void {
    // A thread that has been stopped may still have last words.
    this.#thread = startThread(this.#service.source, {
      onMessage: (message) => this.#thread && this.#hear(message),
      onDeath: (cause) => this.#thread && this.fail(cause),
    });
    this.#thread.post(module);
  }

  #stopWorker(): void {
    this.#thread?.stop();
    this.#thread = undefined;
  }

  #hear(message: unknown): void {
    if (this.#state === "ready") {
      this.#listener.onReply(message as Reply);
    } else if (this.#state === "starting") {
      mayStartWorkers = true;
      this.#becomeReady();
    }
  }

  #serveHere(): void {
    if (this.#state !== "starting") return;
    // After one worker has started, another fails only for want of memory, which may pass.
    mayStartWorkers ??= false;
    this.#obey = this.#service.serve(
      (reply) => this.#hear(reply),
      (error) => this.fail(error),
    );
    const waiting = this.#earlyCommands;
    this.#becomeReady();
    for (const command of waiting) this.send(command);
  }

  #becomeReady(): void {
    this.#state = "ready";
    this.#earlyCommands = [];
    this.#listener.onReady?.();
  }
}
