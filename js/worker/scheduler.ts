// Runs jobs in short turns, on a worker or on the calling thread alike.

import { PuzzleError } from "../api/error.js";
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
  /** Until the deadline. It falls with the clock, and with each turn that the clock fails to show. */
  leftMs: number;
  leftAtLastTurn?: number;
  job?: Held<Job>;
}

/** A job jumps the queue once on arrival and once when due, so a long one never holds up a short one. */
function isUrgent({ leftAtLastTurn, leftMs }: Entry): boolean {
  return leftAtLastTurn === undefined || (leftAtLastTurn > 0 && leftMs <= 0);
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

  function advance(entry: Entry): Outcome | undefined {
    try {
      entry.job ??= hold(call(createJob, entry.task));
      const leftMs = Math.min(entry.leftMs, entry.deadline - performance.now());
      return entry.job.use((job) =>
        job.advance({ sliceMs: SLICE_MS, leftMs, sharers: entries.size }),
      );
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return { type: "refused", code: error.code, message: error.message, details: error.details };
    }
  }

  function takeTurn(): void {
    const waiting = [...entries.values()];
    const now = performance.now();
    for (const entry of waiting) entry.leftMs = Math.min(entry.leftMs, entry.deadline - now);
    const entry = waiting.find(isUrgent) ?? waiting[0];
    if (entry === undefined) return;
    entry.leftAtLastTurn = entry.leftMs;
    entries.delete(entry.id);
    entries.set(entry.id, entry);
    const outcome = advance(entry);
    if (outcome) {
      if (outcome.type !== "progress" || outcome.isFinal) remove(entry.id);
      reply({ ...outcome, id: entry.id });
    } else if (now - lastBeat >= HEARTBEAT_MS) {
      lastBeat = now;
      reply({ type: "alive" });
    }
    // Some hosts, such as Cloudflare Workers, stop the clock while code runs.
    if (performance.now() === now && entries.has(entry.id)) {
      for (const other of waiting) other.leftMs -= SLICE_MS;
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
    if (command.type === "cancel") remove(command.id);
    else {
      const { id, task, leftMs } = command;
      entries.set(id, { id, task, leftMs, deadline: performance.now() + leftMs });
    }
    schedule();
  };
}
