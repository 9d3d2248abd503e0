// What is sent to the core. It is plain data that shares nothing with the caller's values, so it
// can go to a worker too. src/wasm/request.rs reads it.

import { MAX_SIDE } from "../api/limits.js";
import type { GoalName, Metric } from "../api/types.js";
import type { Cells } from "./board.js";
import type { AnyOptions } from "./options.js";
import { mismatch } from "./refusal.js";

export interface Request {
  /** A shuffle has none. */
  board: Cells | undefined;
  rows: number | undefined;
  cols: number | undefined;
  /** Without it, the goal is the named one. */
  goal: Cells | undefined;
  goalName: GoalName;
  metric: Metric;
  alike: AnyOptions["alike"];
  only: AnyOptions["only"];
  timeLimitMs: number | undefined;
  memoryLimitMb: number | undefined;
}

export interface ShufflePlan {
  seed: string;
  /** `mayFallShort` lets a nearer board do, where a loose goal leaves none that far. */
  distance: { moves: number; mayFallShort: boolean } | undefined;
}

export const GOAL_NAMES: readonly GoalName[] = ["blank-last", "blank-first", "snail"];

export const isGoalName = (value: unknown): value is GoalName =>
  GOAL_NAMES.includes(value as GoalName);

/** The core takes 32-bit numbers, which a huge side would not fit. */
export function checkSide(option: "rows" | "cols", side: number | undefined): void {
  if (side === undefined || side <= MAX_SIDE) return;
  const details = { option, value: side, limit: MAX_SIDE };
  throw mismatch("too-large", option, side, `at most ${MAX_SIDE}`, details);
}

/** `goal` takes the place of the one in `options`, which may still be text. */
export function toRequest(
  board: Cells | undefined,
  options: AnyOptions,
  goal: Cells | GoalName = "blank-last",
): Request {
  const { rows, cols, metric = "single-tile", alike, only, timeLimitMs, memoryLimitMb } = options;
  checkSide("rows", rows);
  checkSide("cols", cols);
  const isNamed = typeof goal === "string";
  return {
    board,
    rows,
    cols,
    goal: isNamed ? undefined : goal,
    goalName: isNamed ? goal : "blank-last",
    metric,
    alike,
    only,
    timeLimitMs,
    memoryLimitMb,
  };
}
