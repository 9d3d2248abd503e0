// Hands tasks to shared threads, and routes the replies back to their callers.

import { workerSource } from "../../build/worker.js";
import { load } from "../wasm/core.js";
import { Channel } from "./channel.js";
import type { Command, Outcome, Reply, Task } from "./protocol.js";
import { createScheduler } from "./scheduler.js";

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

const SOLVER = { source: workerSource, load, serve: createScheduler };

const dispatchers: Dispatcher[] = [];
let lastId = 0;

function createDispatcher(isSpare: boolean): Dispatcher {
  const orders = new Map<number, Order>();
  let channel: Channel<Command, Reply> | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let retirement: ReturnType<typeof setTimeout> | undefined;
  let silentTicks = 0;

  function send(id: number, { task, deadline }: Order): void {
    channel?.send({ type: "start", id, task, leftMs: deadline - performance.now() });
  }

  function openChannel(): Channel<Command, Reply> {
    silentTicks = 0;
    return new Channel(SOLVER, {
      // Orders wait for this, so that the worker's start-up counts against their time.
      onReady() {
        silentTicks = 0;
        for (const [id, order] of orders) send(id, order);
      },
      onReply(reply) {
        silentTicks = 0;
        if (reply.type !== "alive") orders.get(reply.id)?.onOutcome(reply);
      },
      onCrash(cause) {
        channel = undefined;
        const error = new Error("The solver's worker stopped unexpectedly.", { cause });
        for (const order of [...orders.values()]) order.onCrash(error);
      },
    });
  }

  function closeChannel(): void {
    channel?.close();
    channel = undefined;
  }

  function updateBusy(): void {
    channel?.setBusy(orders.size > 0);
    clearTimeout(retirement);
    if (orders.size > 0) {
      watchdog ??= setInterval(() => {
        if (++silentTicks > SILENT_TICKS_ALLOWED) channel?.fail("It fell silent.");
      }, WATCH_TICK_MS);
      return;
    }
    clearInterval(watchdog);
    watchdog = undefined;
    silentTicks = 0;
    if (isSpare) {
      retirement = setTimeout(closeChannel, SPARE_WORKER_MS);
      retirement.unref?.();
    }
  }

  return (order) => {
    channel ??= openChannel();
    const id = ++lastId;
    orders.set(id, order);
    if (channel.isReady) send(id, order);
    updateBusy();
    return () => {
      if (orders.delete(id) && channel?.isReady) channel.send({ type: "cancel", id });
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
