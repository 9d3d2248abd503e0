// Turns the lines of an input into puzzles: boards in any form, boards of labels, or scrambles.

import {
  apply,
  type Board,
  fromLabels,
  goalBoard,
  type Options,
  PuzzleError,
  parse,
  parseMoves,
} from "sliding-puzzle-wasm";
import { TextReader } from "../formats/reader/reader.js";
import { Failure } from "./failure.js";
import type { Flags } from "./flags.js";
import { type Input, linesOf } from "./input.js";

export type Rules = Pick<Options, "goal" | "metric" | "alike" | "only">;

export interface Puzzle {
  board: Board;
  /** Those of the flags, and those of its own text where the flags are silent. */
  rules: Rules;
  /** By tile, if the board was written with labels. */
  labels?: string[];
}

export type Entry = { line: number } & (Puzzle | { error: PuzzleError });

interface Reader {
  add(line: string): void;
  end(): void;
}
type Take = (entry: Entry) => void;

/** A line that may state something about the boards above it. */
const FACT = /^\W{0,4}(the )?(goal|target|final|cols|columns|width|rows|size|blank|empty)/im;

function attempt<T>(read: () => T): T | { error: PuzzleError } {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return { error };
    throw error;
  }
}

/** Whether `goal` is written in rows, but not with each tile's number once. */
export function isLabelled(goal: unknown): goal is string {
  const hasRows = typeof goal === "string" && /[/\n]/.test(goal.trim());
  return hasRows && (!/\p{N}/u.test(goal) || "error" in attempt(() => parse(goal)));
}

/** The rules that a board of labels and its goal make. */
export function readLabels(board: string, goal: string, given: Rules): Required<Puzzle> {
  if (given.alike || given.only) {
    throw new Failure("A labelled --goal takes the place of --alike and --only.");
  }
  const { options, ...found } = fromLabels(board, goal);
  return { ...found, rules: { ...given, ...options } };
}

const rowsOf = (text: string): string[] => text.split(/[/\r\n]/).filter((row) => row.trim() !== "");

/** Boards of labels have no form to be recognised by, so each is simply as high as the goal. */
function labelReader(goal: string, { rules }: Flags, take: Take): Reader {
  const height = rowsOf(goal).length;
  let [rows, first, line]: [string[], number, number] = [[], 0, 0];
  const end = (): void => {
    const board = rows.splice(0).join("/");
    if (board !== "") take({ line: first, ...attempt(() => readLabels(board, goal, rules)) });
  };
  const add = (text: string): void => {
    const own = rowsOf(text);
    line++;
    if (own.length > 1) end();
    if (rows.length === 0) first = line;
    rows = rows.concat(own);
    if (own.length > 1 || rows.length >= height) end();
  };
  return { add, end };
}

/** Each line is moves from the goal. */
function scrambleReader(size: { rows: number; cols: number }, flags: Flags, take: Take): Reader {
  const { rules, labels } = sizedRules(flags);
  const solved = goalBoard({ ...rules, ...size });
  const { notation } = flags.options;
  let line = 0;
  const add = (text: string): void => {
    line++;
    if (/^\s*(#|$)/.test(text)) return;
    const scrambled = () => apply(solved, parseMoves(solved, text, { notation }));
    take({ line, ...attempt(() => ({ board: scrambled(), rules, ...(labels && { labels }) })) });
  };
  return { add, end() {} };
}

/** The rules for boards that are made from the goal. Its open cells hold the blank if no other does. */
export function sizedRules({ rules }: Flags): Omit<Puzzle, "board"> {
  const { goal } = rules;
  if (!isLabelled(goal)) return { rules };
  const hasBlank = /_|(?<![1-9])0/.test(goal) || (!/[\s,]/.test(goal.trim()) && goal.includes("0"));
  return readLabels(hasBlank ? goal : goal.replace(/\?(?=[^?]*$)/, "_"), goal, rules);
}

function boardReader({ cols, rules }: Flags, take: Take): Reader {
  const check = (board: Board | number[], cols: number | undefined) => apply(board, [], { cols });
  return new TextReader({ cols, isColsBinding: true, check }, (reading) => {
    if ("error" in reading) return take(reading);
    const { line, board, ...stated } = reading;
    take({ line, board, rules: { ...stated, ...rules } });
  });
}

function readerFor(flags: Flags, take: Take): Reader {
  const { goal } = flags.rules;
  if (flags.scramble) return scrambleReader(flags.scramble, flags, take);
  return isLabelled(goal) ? labelReader(goal, flags, take) : boardReader(flags, take);
}

/** Reads the start of a long list once without answering, in case its goal comes too late. */
async function checkAhead(input: Input, flags: Flags): Promise<void> {
  const start = () => linesOf({ ...input, ahead: [...input.ahead], rest: [] });
  let hasFact = false;
  for await (const lines of start()) hasFact ||= FACT.test(lines.join("\n"));
  if (!hasFact) return;
  const reader = readerFor(flags, () => {});
  for await (const lines of start()) {
    for (const line of lines) reader.add(line);
  }
  if (!input.rest) reader.end();
}

/** The entries of an input, a batch at a time. */
export async function* entriesOf(input: Input, flags: Flags): AsyncGenerator<Entry[]> {
  await checkAhead(input, flags);
  const entries: Entry[] = [];
  const reader = readerFor(flags, (entry) => entries.push(entry));
  for await (const lines of linesOf(input)) {
    for (const line of lines) reader.add(line);
    yield entries.splice(0);
  }
  reader.end();
  yield entries;
}
