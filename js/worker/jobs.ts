// Turns the core's jobs into things that the scheduler can take turns with.

import { ReviewJob, SearchJob, ShuffleJob } from "../../build/core.js";
import type {
  Result,
  ReviewProgress,
  ReviewTask,
  SearchTask,
  ShuffleTask,
  Task,
} from "./protocol.js";

export const HEARTBEAT_MS = 250;
const REVIEW_REPORT_MS = 100;

export interface Turn {
  sliceMs: number;
  /** Until the job's deadline. */
  leftMs: number;
  /** How many jobs share the thread. */
  sharers: number;
}

export interface Job {
  /** Works for one turn, and returns what there is to tell. */
  advance(turn: Turn): Result | undefined;
  free(): void;
}

function searchJob({ request, known, share }: SearchTask): Job {
  // The caller has checked the task, so the board is solvable.
  const job = SearchJob.start(request, known) as SearchJob;
  job.restrictTo(...share);
  let reported: { lowerBound: number; at: number } | undefined;
  return {
    advance({ sliceMs, leftMs, sharers }) {
      const isOverdue = leftMs <= 0 && reported !== undefined;
      const slice = reported ? Math.min(sliceMs, leftMs) : sliceMs;
      const isOptimal = !isOverdue && job.advance(slice, leftMs / sharers);
      const path = job.takeNewPath();
      const lowerBound = job.lowerBound();
      const isFinal = isOptimal || leftMs <= 0;
      const at = performance.now();
      const hasNews =
        reported &&
        (isFinal || lowerBound > reported.lowerBound || at - reported.at >= HEARTBEAT_MS);
      if (path === undefined && !hasNews) return undefined;
      reported = { lowerBound, at };
      return {
        type: "progress",
        path,
        length: job.length() as number,
        lowerBound,
        nodes: job.nodes(),
        isFinal,
      };
    },
    free: () => job.free(),
  };
}

function shuffleJob({ request, plan }: ShuffleTask): Job {
  const job = new ShuffleJob(request, plan);
  return {
    advance({ sliceMs, leftMs }) {
      const board = job.advance(sliceMs, leftMs);
      return board && { type: "shuffled", board };
    },
    free: () => job.free(),
  };
}

function reviewJob({ request, moves }: ReviewTask): Job {
  // The caller has checked the task, so the board is solvable.
  const job = ReviewJob.start(request, moves) as ReviewJob;
  let nextReportAt = 0;
  return {
    advance({ sliceMs, leftMs, sharers }) {
      const isFinal = job.advance(sliceMs, leftMs / sharers) || leftMs <= sliceMs;
      const at = performance.now();
      const findings = (isFinal || at >= nextReportAt) && job.findings();
      if (!findings) return undefined;
      // A report takes time in proportion to the game, so a very long one reports less often.
      nextReportAt = at + Math.max(REVIEW_REPORT_MS, 20 * (performance.now() - at));
      return { ...findings, type: "progress", isFinal } satisfies ReviewProgress;
    },
    free: () => job.free(),
  };
}

export function createJob(task: Task): Job {
  if (task.kind === "review") return reviewJob(task);
  return task.kind === "search" ? searchJob(task) : shuffleJob(task);
}
