import { MAX_SIDE } from "../api/limits.js";
import { type BoardInput, readBoard } from "./board.js";
import type { AnyOptions } from "./options.js";
import { mismatch } from "./refusal.js";

/** What the core reads. It is plain data that shares nothing with the caller's values. */
export interface Request {
  board: BoardInput | undefined;
  goal: BoardInput | undefined;
  cols: number | undefined;
  isMultiTile: boolean;
  /** The groups one after another, each ended by `GROUP_END`. */
  alike: Uint16Array | undefined;
  only: Uint16Array | undefined;
  timeLimitMs: number | undefined;
  memoryLimitMb: number | undefined;
}

const GROUP_END = 0xffff;

/** The core takes 32-bit numbers, where a huge width would wrap round to a plausible one. */
export function checkCols(cols: number | undefined): void {
  if (cols !== undefined && cols > MAX_SIDE)
    throw mismatch("too-large", "cols", cols, `at most ${MAX_SIDE}`, {
      option: "cols",
      value: cols,
      limit: MAX_SIDE,
    });
}

export function toRequest(board: BoardInput | undefined, options: AnyOptions): Request {
  const { cols, goal, metric, alike, only, timeLimitMs, memoryLimitMb } = options;
  checkCols(cols);
  return {
    board,
    goal: goal === undefined ? undefined : readBoard(goal, "goal"),
    cols,
    isMultiTile: metric === "multi-tile",
    alike: alike && Uint16Array.from(alike.flatMap((group) => [...group, GROUP_END])),
    only: only && Uint16Array.from(only),
    timeLimitMs,
    memoryLimitMb,
  };
}

export function readRequest(board: unknown, options: AnyOptions): Request {
  return toRequest(readBoard(board), options);
}
