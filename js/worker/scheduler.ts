// Runs jobs in short turns, on a worker or on the calling thread alike.

import { PuzzleError } from "../api/error.js";
import { DEFAULT_MEMORY_LIMIT_MB } from "../api/limits.js";
import { call, hold } from "../wasm/core.js";
import type { Held } from "../wasm/loader.js";
import { createJob, HEARTBEAT_MS, type Job } from "./jobs.js";
import { nextTask } from "./next-task.js";
import type { Command, Outcome, Reply, Task } from "./protocol.js";

const SLICE_MS = 4;

interface Entry {
  id: number;
  task: Task;
  deadline: number;
  job?: Held<Job>;
  lastTurnAt?: number;
}

/** A job jumps the queue once on arrival and once when due, so a long one never holds up a short one. */
function isUrgent({ lastTurnAt, deadline }: Entry, now: number): boolean {
  return lastTurnAt === undefined || (lastTurnAt < deadline && deadline <= now);
}

/** Returns the function that takes commands. `crash` gets any failure that is not a refusal. */
export function createScheduler(
  reply: (message: Reply) => void,
  crash: (error: unknown) => void,
): (command: Command) => void {
  /** In the order of their next turns. */
  const entries = new Map<number, Entry>();
  let isScheduled = false;
  let lastBeat = 0;

  function remove(id: number): void {
    entries.get(id)?.job?.free();
    entries.delete(id);
  }

  function advance(entry: Entry, waiting: Entry[]): Outcome | undefined {
    const memoryLimitMb = waiting.reduce(
      (least, { task }) => Math.min(least, task.request.memoryLimitMb ?? DEFAULT_MEMORY_LIMIT_MB),
      Infinity,
    );
    try {
      entry.job ??= hold(call(createJob, entry.task));
      const leftMs = entry.deadline - performance.now();
      return entry.job.use((job) =>
        job.advance({ sliceMs: SLICE_MS, leftMs, sharers: waiting.length, memoryLimitMb }),
      );
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return { type: "refused", code: error.code, message: error.message, details: error.details };
    }
  }

  function takeTurn(): void {
    const waiting = [...entries.values()];
    const now = performance.now();
    const entry = waiting.find((other) => isUrgent(other, now)) ?? waiting[0];
    if (entry === undefined) return;
    entry.lastTurnAt = now;
    entries.delete(entry.id);
    entries.set(entry.id, entry);
    const outcome = advance(entry, waiting);
    if (outcome) {
      if (outcome.type !== "progress" || outcome.isFinal) remove(entry.id);
      reply({ ...outcome, id: entry.id });
    } else if (now - lastBeat >= HEARTBEAT_MS) {
      lastBeat = now;
      reply({ type: "alive" });
    }
  }

  function schedule(): void {
    if (isScheduled || entries.size === 0) return;
    isScheduled = true;
    nextTask(() => {
      isScheduled = false;
      try {
        takeTurn();
      } catch (error) {
        entries.clear();
        crash(error);
      }
      schedule();
    });
  }

  return (command) => {
    const { id } = command;
    if (command.type === "cancel") remove(id);
    else entries.set(id, { id, task: command.task, deadline: performance.now() + command.leftMs });
    schedule();
  };
}
