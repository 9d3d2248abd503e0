// Makes a request of a caller's board and options, reading any text that they hold.

import { readGoalText, readPuzzleText } from "../formats/read.js";
import { type Cells, readBoard } from "../input/board.js";
import type { AnyOptions } from "../input/options.js";
import { checkSide, isGoalName, type Request, toRequest } from "../input/request.js";
import { PuzzleError } from "./error.js";
import type { GoalName } from "./types.js";

/** The board, and the options with whatever its text states where they are silent. */
function readStart(board: unknown, options: AnyOptions): [Cells, AnyOptions] {
  const input = readBoard(board);
  if (typeof input !== "string") return [input, options];
  checkSide("cols", options.cols);
  const { board: cells, ...stated } = readPuzzleText(input, options.cols);
  return [cells, { ...stated, ...options }];
}

/** `flatCols` is the width of a goal that has none of its own. */
function readGoal(goal: unknown, flatCols: number | undefined): Cells | GoalName | undefined {
  if (goal === undefined || isGoalName(goal)) return goal;
  const input = readBoard(goal, "goal");
  if (typeof input !== "string") return input;
  checkSide("cols", flatCols);
  try {
    return readGoalText(input, flatCols);
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.details.option === "goal") throw error;
    const details = { option: "goal", ...error.details };
    throw new PuzzleError(error.code, `The goal is not valid. ${error.message}`, { details });
  }
}

/** For calls that judge a board by its goal and rules. */
export function puzzleRequest(board: unknown, given: AnyOptions): Request {
  const [cells, options] = readStart(board, given);
  return toRequest(cells, options, readGoal(options.goal, cells.cols ?? options.cols));
}

/** For calls that need only the board. */
export function boardRequest(board: unknown, options: AnyOptions): Request {
  return toRequest(...readStart(board, options));
}

export function shuffleRequest(options: AnyOptions): Request {
  return toRequest(undefined, options, readGoal(options.goal, options.cols ?? options.rows));
}
