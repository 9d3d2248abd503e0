// What the calling thread and the scheduler say to each other.

import type { ErrorCode, ErrorDetails } from "../api/error.js";
import type { Board } from "../api/types.js";
import type { Request, ShufflePlan } from "../input/request.js";

export interface SearchTask {
  kind: "search";
  request: Request;
  known: Uint16Array | undefined;
  /** Its place among the tasks that share out one search, and their count. */
  share: [index: number, count: number];
}

export interface ShuffleTask {
  kind: "shuffle";
  request: Request;
  plan: ShufflePlan;
}

export interface ReviewTask {
  kind: "review";
  request: Request;
  moves: Uint16Array;
}

export type Task = SearchTask | ShuffleTask | ReviewTask;

export type Command =
  { type: "start"; id: number; task: Task; leftMs: number } | { type: "cancel"; id: number };

export interface Progress {
  type: "progress";
  /** One direction a byte; sent only when it has changed. */
  path: Uint8Array | undefined;
  length: number;
  lowerBound: number;
  nodes: number;
  isFinal: boolean;
}

/** The progress of the search from the start, with what is known of the game. */
export interface ReviewProgress extends Progress {
  path: Uint8Array;
  /** Three numbers each: `index`, `atLeast` and `atMost`. */
  positions: Uint32Array;
  /** Three numbers each: `index`, `lost`, and how many of `better` are its own. */
  mistakes: Uint32Array;
  better: Uint16Array;
}

export type ReviewFindings = Omit<ReviewProgress, "type" | "isFinal">;

export type Result = Progress | { type: "shuffled"; board: Board };

export type Outcome =
  Result | { type: "refused"; code: ErrorCode; message: string; details: ErrorDetails };

/** "alive" is a heartbeat, sent while the scheduler has work and nothing else to say. */
export type Reply = (Outcome & { id: number }) | { type: "alive" };
