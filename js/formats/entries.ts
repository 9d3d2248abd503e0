// Texts that hold several boards, or a board with its goal.

import type { PuzzleError } from "../api/error.js";
import type { Options, OptionsOrIndex } from "../api/types.js";
import { readOptions } from "../input/options.js";
import { guarded, mismatch } from "../input/refusal.js";
import { checkSide } from "../input/request.js";
import { placed, readText } from "./read.js";
import type { Entry, Reading } from "./reader/puzzles.js";

export function checkText(code: PuzzleError["code"], subject: string, text: unknown): void {
  if (typeof text === "string") return;
  throw guarded(code, subject, () => mismatch(code, subject, text, "a string"));
}

/** As `parseAll`, but each entry has its line, and a faulty one does not hide the others. */
export function parseEach(
  text: string,
  ...options: OptionsOrIndex<Pick<Options, "cols">>
): Reading[] {
  checkText("invalid-board", "The board text", text);
  const { cols } = readOptions(...options);
  checkSide("cols", cols);
  return readText(text, cols, true);
}

/**
 * Every board in `text`: a list gives an entry for each, and a labelled start and goal, or a link
 * to the page, gives one with its goal. A refusal names the entry and its line.
 */
export function parseAll(text: string, ...options: OptionsOrIndex<Pick<Options, "cols">>): Entry[] {
  return parseEach(text, ...options).map(({ line, ...entry }, index) => {
    if ("board" in entry) return entry;
    const place = `Entry ${index + 1}, line ${entry.error.details.line ?? line}`;
    throw placed(entry.error, place, { entry: index + 1 });
  });
}
