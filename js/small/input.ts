// The root's checks, and a refusal of what only the root can do.

import { PuzzleError } from "../api/error.js";
import { type Cells, readBoard } from "../input/board.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import { show } from "../input/refusal.js";
import { GOAL_NAMES, isGoalName, type Request, toRequest } from "../input/request.js";

const ROOT_OPTIONS = ["metric", "alike", "only"] as const;

function needsRoot(fault: string, option?: string): PuzzleError {
  const message = `${fault}. Import "sliding-puzzle-wasm" for that.`;
  const details = { kind: "needs-root", ...(option && { option }) };
  return new PuzzleError(option ? "invalid-option" : "invalid-board", message, { details });
}

export function smallRequest(board: Cells | undefined, options: AnyOptions): Request {
  const option = ROOT_OPTIONS.find((name) => name in options);
  if (option) throw needsRoot(`/small has no option ${show(option)}`, option);
  if (options.goal === undefined || isGoalName(options.goal)) {
    return toRequest(board, options, options.goal);
  }
  const goal = readBoard(options.goal, "goal");
  if (typeof goal !== "string") return toRequest(board, options, goal);
  const names = GOAL_NAMES.map(show).join(", ");
  throw needsRoot(`goal is ${show(goal)}, but /small takes ${names} or a board, not text`, "goal");
}

export function readSmallRequest(board: unknown, given?: unknown, next?: unknown): Request {
  const [options, input] = [readOptions(given, next), readBoard(board)];
  if (typeof input !== "string") return smallRequest(input, options);
  throw needsRoot(`The board is ${show(board)}, but /small reads no text`);
}
