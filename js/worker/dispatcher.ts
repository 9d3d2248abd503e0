// Hands tasks to shared threads, and routes the replies back to their callers.

import { workerSource } from "../../build/worker.js";
import { load } from "../wasm/core.js";
import type { Command, Outcome, Reply, Task } from "./protocol.js";
import { createScheduler } from "./scheduler.js";
import { type Listener, startWorker, type Thread } from "./threads.js";

// Browsers do not report a worker that was killed, so long silence counts as death. Counting ticks
// rather than time spares a worker whose page was merely frozen or asleep.
const WATCH_TICK_MS = 500;
const SILENT_TICKS_ALLOWED = 10;
/** Workers beyond the first keep their tables for this long, and then give the memory back. */
const SPARE_WORKER_MS = 30_000;

export interface Order {
  task: Task;
  /** On this thread's `performance.now()`. */
  deadline: number;
  onOutcome(outcome: Outcome): void;
  onCrash(error: Error): void;
}

type Dispatcher = (order: Order) => () => void;

const dispatchers: Dispatcher[] = [];
let lastId = 0;
let workersAllowed = true;

function createDispatcher(isSpare: boolean): Dispatcher {
  const orders = new Map<number, Order>();
  let thread: Thread<Command> | undefined;
  /** Orders wait until the thread has spoken, so that its start-up counts against their time. */
  let isReady = false;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let retirement: ReturnType<typeof setTimeout> | undefined;
  let silentTicks = 0;

  function send(id: number, { task, deadline }: Order): void {
    thread?.send({ type: "start", id, task, leftMs: deadline - performance.now() });
  }

  function onReply(reply: Reply): void {
    silentTicks = 0;
    if (!isReady) {
      isReady = true;
      for (const [id, order] of orders) send(id, order);
    }
    if (reply.type !== "alive") orders.get(reply.id)?.onOutcome(reply);
  }

  function stopThread(): void {
    thread?.stop();
    thread = undefined;
    isReady = false;
  }

  function onDeath(cause: unknown): void {
    const hadStarted = isReady;
    stopThread();
    if (hadStarted) {
      const error = new Error("The solver's worker stopped unexpectedly.", { cause });
      for (const order of [...orders.values()]) order.onCrash(error);
    } else {
      // A spare worker may fail for want of memory alone, which says nothing of the first.
      workersAllowed &&= isSpare;
      if (orders.size > 0) startThread(false);
    }
  }

  function startThread(triesWorker: boolean): void {
    // A thread that has been replaced may still have last words.
    const listener: Listener<Reply> = {
      onReply: (reply) => thread === started && onReply(reply),
      onDeath: (cause) => thread === started && onDeath(cause),
    };
    const worker = triesWorker
      ? startWorker<Command, Reply>(workerSource, load(), listener)
      : undefined;
    const started: Thread<Command> = worker ?? {
      send: createScheduler(listener.onReply, listener.onDeath),
      setBusy() {},
      stop() {},
    };
    thread = started;
    silentTicks = 0;
    if (worker === undefined) onReply({ type: "alive" });
  }

  function updateBusy(): void {
    thread?.setBusy(orders.size > 0);
    clearTimeout(retirement);
    if (orders.size > 0) {
      watchdog ??= setInterval(() => {
        if (++silentTicks > SILENT_TICKS_ALLOWED) onDeath("It fell silent.");
      }, WATCH_TICK_MS);
      return;
    }
    clearInterval(watchdog);
    watchdog = undefined;
    silentTicks = 0;
    if (isSpare) {
      retirement = setTimeout(stopThread, SPARE_WORKER_MS);
      retirement.unref?.();
    }
  }

  return (order) => {
    if (thread === undefined) startThread(workersAllowed);
    const id = ++lastId;
    orders.set(id, order);
    if (isReady) send(id, order);
    updateBusy();
    return () => {
      if (orders.delete(id) && isReady) thread?.send({ type: "cancel", id });
      updateBusy();
    };
  };
}

/**
 * Starts the order's task on the thread with this index. The caller must call the returned function
 * once it wants no more.
 */
export function dispatch(index: number, order: Order): () => void {
  dispatchers[index] ??= createDispatcher(index > 0);
  return dispatchers[index](order);
}
