// Turns text into the puzzles to answer, under the rules that the flags set.

import {
  type Board,
  fromLabels,
  type Options,
  PuzzleError,
  parse,
  parseEach,
} from "sliding-puzzle-wasm";
import { Failure } from "./failure.js";
import type { Flags } from "./flags.js";

export interface Puzzle {
  board: Board;
  /** What the board's own text adds to the flags' options. */
  rules: Options;
  /** By tile, if the board was written with labels. */
  labels?: string[];
}

export type Entry = { line: number } & (Puzzle | { error: PuzzleError });

function attempt<T>(read: () => T): T | { error: PuzzleError } {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return { error };
    throw error;
  }
}

const rowsOf = (text: string): string[] => text.split(/[/\r\n]/).filter((row) => row.trim() !== "");

/** Boards of labels have no form to be recognised by, so each is simply the next `rows` rows. */
function readLabelled(text: string, goal: string): Entry[] {
  const height = rowsOf(goal).length;
  const boards: { line: number; rows: string[] }[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [rows, open] = [rowsOf(line), boards.at(-1)];
    if (rows.length === 1 && open && open.rows.length < height) open.rows.push(line);
    else if (rows.length > 0) boards.push({ line: index + 1, rows });
  }
  if (boards.length === 0) throw new Failure("The text has no board.");
  return boards.map(({ line, rows }) => ({
    line,
    ...attempt(() => {
      const { board, options, labels } = fromLabels(rows.join("/"), goal);
      return { board, rules: options, labels };
    }),
  }));
}

/** Whether `goal` is written in rows, but not with each tile's number once. */
export function isLabelled(goal: string | undefined): goal is string {
  return goal !== undefined && /[/\n]/.test(goal) && "error" in attempt(() => parse(goal));
}

export function puzzleReader({ cols, options }: Flags): (text: string) => Entry[] {
  const { goal, alike, only } = options;
  if (isLabelled(goal)) {
    if (alike || only)
      throw new Failure("A labelled --goal takes the place of --alike and --only.");
    return (text) => readLabelled(text, goal);
  }
  return (text) =>
    parseEach(text, { cols }).map((reading) => {
      if ("error" in reading) return reading;
      const rules = reading.goal && goal === undefined ? { goal: reading.goal } : {};
      return { line: reading.line, board: reading.board, rules };
    });
}
