// Texts that hold several boards, or a board with its goal.

import * as core from "../../build/core.js";
import { PuzzleError } from "../api/error.js";
import type { Options, OptionsOrIndex } from "../api/types.js";
import { readBoard } from "../input/board.js";
import { readOptions } from "../input/options.js";
import { fromCore, guarded, mismatch } from "../input/refusal.js";
import { call } from "../wasm/core.js";
import type { Entry } from "./read.js";

/** An entry or what is wrong with it, and the line where its board starts, counting from 1. */
export type Reading = { line: number } & (Entry | { error: PuzzleError });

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
  const found = call(core.parseAll, readBoard(text) as string, readOptions(...options).cols);
  return found.map(([line, entry]) =>
    "board" in entry ? { line, ...entry } : { line, error: fromCore(entry) },
  );
}

/**
 * Every board in `text`: a list gives an entry for each, and a labelled start and goal, or a link
 * to the page, gives one with its goal. A refusal names the entry and its line.
 */
export function parseAll(text: string, ...options: OptionsOrIndex<Pick<Options, "cols">>): Entry[] {
  return parseEach(text, ...options).map(({ line, ...entry }, index) => {
    if ("board" in entry) return entry;
    const { code, message, details } = entry.error;
    throw new PuzzleError(code, `Entry ${index + 1}, line ${line}: ${message}`, {
      details: { ...details, entry: index + 1, line },
    });
  });
}
