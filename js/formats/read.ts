// Reads a text that is at hand as a whole: its entries, its one puzzle, or a goal.

import * as core from "../../build/core.js";
import { PuzzleError } from "../api/error.js";
import { MAX_BOARD_TEXT } from "../api/limits.js";
import type { Board } from "../api/types.js";
import { mismatch, tooLarge } from "../input/refusal.js";
import { toRequest } from "../input/request.js";
import { call } from "../wasm/core.js";
import { refusal } from "./reader/draft.js";
import type { Entry, Reading } from "./reader/puzzles.js";
import { LINE_END, TextReader } from "./reader/reader.js";

function check(board: Board | number[], cols: number | undefined): Board {
  const cells = Array.isArray(board) ? { tiles: board } : board;
  return call(core.apply, toRequest(cells, { cols }), new Uint16Array());
}

/** The same refusal, saying where it arose. */
export function placed(error: PuzzleError, place: string, details = {}): PuzzleError {
  return new PuzzleError(error.code, `${place}: ${error.message}`, {
    details: { ...error.details, ...details },
  });
}

/** Names the line, in a text that has several. */
function atLine(error: PuzzleError, text: string): PuzzleError {
  const hasLine = error.details.kind !== "no-board" && LINE_END.test(text.trim());
  return hasLine ? placed(error, `Line ${error.details.line}`) : error;
}

/** `cols` is the width of a flat board. If it is binding, a board of another width is refused. */
export function readText(text: string, cols: number | undefined, isColsBinding = false) {
  const bytes = 3 * text.length > MAX_BOARD_TEXT ? new TextEncoder().encode(text).length : 0;
  if (bytes > MAX_BOARD_TEXT) {
    throw tooLarge(`The text has ${bytes} bytes, but may be at most 1 MB.`, bytes, MAX_BOARD_TEXT);
  }
  const readings: Reading[] = [];
  const reader = new TextReader({ cols, isColsBinding, check }, (reading) =>
    readings.push(reading),
  );
  try {
    for (const line of text.split(LINE_END)) reader.add(line);
    reader.end();
  } catch (error) {
    throw error instanceof PuzzleError ? atLine(error, text) : error;
  }
  return readings;
}

function severalBoards(line: number): PuzzleError {
  const message = `The text has more than one board, or a goal as well. parseAll reads a list, or a start with its goal.`;
  return refusal("several-boards", line, message);
}

function onlyEntry(readings: Reading[], text: string): Entry {
  const entries = readings.map(({ line, ...entry }) => {
    if ("error" in entry) throw atLine(entry.error, text);
    return entry;
  });
  // Code often repeats its board.
  const [first, ...others] =
    entries.length > 1 ? entries.map((entry) => JSON.stringify(entry)) : [];
  const other = others.findIndex((entry) => entry !== first);
  if (other >= 0) throw atLine(severalBoards(readings[other + 1]?.line as number), text);
  return entries[0] as Entry;
}

/** The one puzzle in `text`. */
export function readPuzzleText(text: string, flatCols: number | undefined): Entry {
  return onlyEntry(readText(text, flatCols), text);
}

/** The one board in `text`, which may not have a second as its goal. */
export function readBoardText(
  text: string,
  cols: number | undefined,
  isColsBinding = false,
): Board {
  const readings = readText(text, cols, isColsBinding);
  const { board, goal } = onlyEntry(readings, text);
  const isSecond = typeof goal === "object" && JSON.stringify(goal) !== JSON.stringify(board);
  const isInComment = /^[ \t]*[#%*/]+ ?(the )?goal/im.test(text);
  if (isSecond && !isInComment) throw severalBoards(readings[0]?.line as number);
  return board;
}

/** The board in a goal's text, which is not a goal's name. */
export function readGoalText(text: string, flatCols: number | undefined): Board {
  if (/\p{N}/u.test(text)) return readBoardText(text, flatCols);
  const expected = '"blank-last", "blank-first", "snail" or a board';
  throw mismatch("invalid-option", "goal", text, expected, { option: "goal" });
}
