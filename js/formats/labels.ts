import * as core from "../../build/core.js";
import { PuzzleError } from "../api/error.js";
import type { Board } from "../api/types.js";
import { checkSides, readBoard } from "../input/board.js";
import { guarded, mismatch } from "../input/refusal.js";
import { call } from "../wasm/core.js";

/**
 * Rows of words, letters or numbers. Text has its rows on lines or between slashes, and its cells
 * between spaces or commas, or else one character each.
 */
export type Labels = string | readonly (readonly (string | number)[])[];

/** What the core makes of two sets of labels. */
export interface Numbering {
  board: Board;
  goal: Board;
  alike: number[][];
  only: number[] | undefined;
  labels: string[];
}

type Subject = "board" | "goal";

function readRows(subject: Subject, rows: unknown): [cells: string[], cols: number] {
  if (!Array.isArray(rows) || !Array.isArray(rows[0]) || rows[0].length === 0) {
    throw mismatch("invalid-board", `The ${subject}`, rows, "text or an array of rows of labels");
  }
  const [height, width] = [rows.length, rows[0].length];
  checkSides(subject, height, width);
  const cells: string[] = [];
  for (let number = 1; number <= height; number++) {
    const row: unknown = rows[number - 1];
    if (!Array.isArray(row)) {
      throw mismatch("invalid-board", `Row ${number} of the ${subject}`, row, "an array of labels");
    }
    if (row.length !== width) {
      const message = `The ${subject}'s rows differ in length: row 1 has ${width} cells and row ${number} has ${row.length}.`;
      throw new PuzzleError("invalid-board", message);
    }
    for (let column = 1; column <= width; column++) {
      const label: unknown = row[column - 1];
      if (typeof label === "string" ? label === "" : !Number.isFinite(label)) {
        const place = `Row ${number}, column ${column} of the ${subject}`;
        throw mismatch("invalid-board", place, label, 'a word or a number, or "_" for the blank');
      }
      cells.push(String(label));
    }
  }
  return [cells, width];
}

function read(subject: Subject, labels: unknown): [cells: string[], cols: number] {
  if (typeof labels !== "string") {
    return guarded("invalid-board", `The ${subject}`, () => readRows(subject, labels));
  }
  // Refuses oversized text before it is copied.
  readBoard(labels, subject);
  return [[labels], 0];
}

/**
 * Numbers a puzzle whose tiles have labels. Equal labels are alike, `_` or else `0` is the blank,
 * and `?` is a cell or a tile that does not matter. Pass `board` and `options` to any function.
 */
export function fromLabels(
  board: Labels,
  goal: Labels,
): {
  board: Board;
  options: { goal: Board; alike: number[][]; only?: number[] };
  /** By tile number. */
  labels: string[];
} {
  const found = call(core.fromLabels, ...read("board", board), ...read("goal", goal));
  const { alike, only, labels } = found;
  return {
    board: found.board,
    options: { goal: found.goal, alike, ...(only && { only }) },
    labels,
  };
}
