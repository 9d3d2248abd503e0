// Turns the text of one puzzle, or of a goal, into plain values.

import * as core from "../../build/core.js";
import type { Board, GoalName, Options } from "../api/types.js";
import { mismatch } from "../input/refusal.js";
import { call } from "../wasm/core.js";

/** A board, with the goal and the rules that its text states. */
export interface Entry extends Pick<Options, "metric" | "alike" | "only"> {
  board: Board;
  goal?: Board | GoalName;
}

/** The one puzzle in `text`. `flatCols` is the width to use if its board has none. */
export function readPuzzleText(text: string, flatCols: number | undefined): Entry {
  return call(core.parsePuzzle, text, flatCols);
}

/** The board in a goal's text, which is not a goal's name. */
export function readGoalText(text: string, flatCols: number | undefined): Board {
  if (/\p{Nd}/u.test(text)) return call(core.parse, text, flatCols);
  const expected = '"blank-last", "blank-first", "snail" or a board';
  throw mismatch("invalid-option", "goal", text, expected, { option: "goal" });
}
