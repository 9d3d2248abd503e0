// What the formats hand on: boards as they are written, facts about them, and refusals.

import { PuzzleError } from "../../api/error.js";
import type { GoalName, Options } from "../../api/types.js";

export interface Line {
  /** Counting from 1. */
  line: number;
  text: string;
}

export type Goal = Draft | GoalName;

/** What a text says about a board, beside its tiles. */
export interface Facts extends Pick<Options, "metric" | "alike" | "only"> {
  goal?: Goal;
  rows?: number;
  cols?: number;
  /** A size whose order is not known, as in "3x2", or a single side. */
  sides?: number[];
  /** The cell that is said to be the blank. */
  blank?: string;
}

/** A board whose cells are still text, and have not been checked. */
export interface Draft {
  line: number;
  rows: string[][];
  /** The line of each row, where they differ. */
  lines?: number[];
  /** Whether the rows are only the way a flat list was wrapped. */
  isFlat: boolean;
  facts?: Facts;
  /** Set if the record is already known to be faulty. */
  error?: PuzzleError;
}

export const PLAIN_FORM = 'Write the tiles row by row with 0 for the blank, as in "4 1 2/5 0 3".';

export function refusal(kind: string, line: number, message: string, values = {}): PuzzleError {
  const code = kind === "ambiguous-shape" || kind === "too-large" ? kind : "invalid-board";
  return new PuzzleError(code, message, { details: { kind, line, ...values } });
}

/** A record that is refused before its cells are read. */
export function faulty(kind: string, line: number, message: string): Draft {
  return { line, rows: [], isFlat: true, error: refusal(kind, line, message) };
}

export function cellsOf({ rows }: Draft): string[] {
  if (rows.length === 1) return rows[0] as string[];
  // Several times quicker than `flat`, and this is called for every look at a board.
  const cells: string[] = [];
  for (const row of rows) for (const cell of row) cells.push(cell);
  return cells;
}

/** The draft's own facts win. */
export function withFacts(draft: Draft, facts: Facts): Draft {
  if (Object.keys(facts).length === 0) return draft;
  return { ...draft, facts: { ...facts, ...draft.facts } };
}

/** The boards of one record, with its one goal or with a goal each. */
export function withGoals(starts: Draft[], goals: Goal[]): Draft[] {
  return starts.map((start, at) => {
    const goal = goals[goals.length === 1 ? 0 : at];
    const isClear = goals.length <= 1 || goals.length === starts.length;
    if (!isClear) return { ...start, error: strayGoal(start.line) };
    return goal ? withFacts(start, { goal }) : start;
  });
}

export function strayGoal(line: number): PuzzleError {
  const message =
    "It is not clear which board goes with which goal. " +
    'Put "goal:" and the goal above its boards, or write pairs as in "412503 -> 123450".';
  return refusal("stray-goal", line, message);
}
