// The root's checks, and a refusal of what only the root can do.

import { PuzzleError } from "../api/error.js";
import { type BoardInput, readBoard } from "../input/board.js";
import { type AnyOptions, NO_OPTIONS, readOptions } from "../input/options.js";
import { show } from "../input/refusal.js";
import { checkCols } from "../input/request.js";

export interface SmallRequest {
  board: BoardInput | undefined;
  cols: number | undefined;
  goal?: BoardInput;
  /** An index into `GOAL_NAMES`. */
  goalName?: number;
}

const GOAL_NAMES = ["blank-last", "blank-first", "snail"];
const ROOT_OPTIONS = ["metric", "alike", "only"] as const;

function needsRoot(fault: string, option?: string): PuzzleError {
  const message = `${fault}. Import "sliding-puzzle-wasm" for that.`;
  return option
    ? new PuzzleError("invalid-option", message, { details: { option } })
    : new PuzzleError("invalid-board", message);
}

export function readSmallOptions(given?: unknown, next?: unknown): AnyOptions {
  const options = readOptions(given, next);
  if (options === NO_OPTIONS) return options;
  const { goal } = options;
  const option = ROOT_OPTIONS.find((name) => name in options);
  if (option) throw needsRoot(`/small has no option ${show(option)}`, option);
  if (typeof goal === "string" && !GOAL_NAMES.includes(goal)) {
    const names = GOAL_NAMES.map(show).join(", ");
    throw needsRoot(
      `goal is ${show(goal)}, but /small takes ${names} or a board, not text`,
      "goal",
    );
  }
  return options;
}

export function toSmallRequest(board: BoardInput | undefined, options: AnyOptions): SmallRequest {
  const { goal = "blank-last", cols } = options;
  checkCols(cols);
  return typeof goal === "string"
    ? { board, cols, goalName: GOAL_NAMES.indexOf(goal) }
    : { board, cols, goal: readBoard(goal, "goal") };
}

export function readSmallRequest(board: unknown, given?: unknown, next?: unknown): SmallRequest {
  const options = readSmallOptions(given, next);
  if (typeof board !== "string") return toSmallRequest(readBoard(board), options);
  throw needsRoot(`The board is ${show(board)}, but /small reads no text`);
}
