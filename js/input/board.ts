// Checks the JavaScript types in a board, because wasm-bindgen would coerce them silently.
// Whether the numbers make a puzzle is for the core to say. Oversized input is refused before it is copied.

import { PuzzleError } from "../api/error.js";
import { MAX_BOARD_TEXT, MAX_CELLS, MAX_SIDE } from "../api/limits.js";
import { guarded, kindOf, mismatch, tooLarge } from "./refusal.js";

/** A copy of the tiles, with the width that they came in, if any. */
export interface Cells {
  tiles: number[];
  cols?: number;
}

type Subject = "board" | "goal";

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && /(Int|Uint)\d/.test(kindOf(value)));
}

export const MAX_INT8_CELLS = 128;

/** The bindings trust `length`, so it must be the built-in one. */
export const isPlainInt8 = (board: unknown): board is Int8Array =>
  ArrayBuffer.isView(board) &&
  Object.getPrototypeOf(board) === Int8Array.prototype &&
  !Object.hasOwn(board, "length") &&
  (board as Int8Array).length > 0 &&
  (board as Int8Array).length <= MAX_INT8_CELLS;

export function checkSides(subject: Subject, rows: number, cols: number): void {
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    const message = `The ${subject} is ${rows}×${cols}, but a side may be at most ${MAX_SIDE}.`;
    throw tooLarge(message, Math.max(rows, cols), MAX_SIDE);
  }
}

function copyCells(subject: Subject, list: ArrayLike<unknown>, cells: number[], row = 0): void {
  const { length } = list;
  if (length > MAX_CELLS) {
    const message = `The ${subject} has ${length} cells, but may have at most ${MAX_CELLS}.`;
    throw tooLarge(message, length, MAX_CELLS);
  }
  for (let index = 0; index < length; index++) {
    const value = list[index];
    const cell = typeof value === "bigint" && !Array.isArray(list) ? Number(value) : value;
    if (!Number.isSafeInteger(cell)) {
      const place = row ? `Row ${row}, column ${index + 1}` : `Entry ${index + 1}`;
      const expected = "a whole tile number, or 0 for the blank";
      throw mismatch("invalid-board", `${place} of the ${subject}`, value, expected);
    }
    cells.push(cell as number);
  }
}

function readRows(subject: Subject, rows: ArrayLike<unknown>, width: number): Cells {
  const height = rows.length;
  checkSides(subject, height, width);
  const cells: number[] = [];
  for (let number = 1; number <= height; number++) {
    const row = rows[number - 1];
    if (!isList(row)) {
      throw mismatch("invalid-board", `Row ${number} of the ${subject}`, row, "an array of tiles");
    }
    if (row.length !== width) {
      const message = `The ${subject}'s rows differ in length: row 1 has ${width} cells and row ${number} has ${row.length}.`;
      throw new PuzzleError("invalid-board", message);
    }
    copyCells(subject, row, cells, number);
  }
  return width === 0 ? { tiles: cells } : { tiles: cells, cols: width };
}

function readSide(subject: Subject, name: string, side: unknown): number {
  if (Number.isInteger(side) && (side as number) >= 1) return side as number;
  throw mismatch("invalid-board", `The ${subject}'s ${name}`, side, "a whole number from 1 up");
}

function readObject(subject: Subject, board: Record<string, unknown>): Cells {
  const { tiles } = board;
  const rows = readSide(subject, "rows", board.rows);
  const cols = readSide(subject, "cols", board.cols);
  checkSides(subject, rows, cols);
  if (!isList(tiles)) throw mismatch("invalid-board", `The ${subject}'s tiles`, tiles, "an array");
  const cells: number[] = [];
  copyCells(subject, tiles, cells);
  if (cells.length !== rows * cols) {
    const message = `A ${rows}×${cols} ${subject} has ${rows * cols} cells, but tiles has ${cells.length}.`;
    throw new PuzzleError("invalid-board", message);
  }
  return { tiles: cells, cols };
}

function read(subject: Subject, value: unknown): Cells | string {
  if (typeof value === "string") {
    if (value.length <= MAX_BOARD_TEXT) return value;
    const message = `The ${subject} text has ${value.length} characters, but may be at most 1 MB.`;
    throw tooLarge(message, value.length, MAX_BOARD_TEXT);
  }
  if (isList(value)) {
    const first = value[0];
    if (isList(first)) return readRows(subject, value, first.length);
    const cells: number[] = [];
    copyCells(subject, value, cells);
    return { tiles: cells };
  }
  if (typeof value === "object" && value !== null && "tiles" in value) {
    return readObject(subject, value);
  }
  const expected =
    "an array of tiles or rows, an integer typed array, { rows, cols, tiles } or text";
  throw mismatch("invalid-board", `The ${subject}`, value, expected);
}

export function readBoard(value: unknown, subject: Subject = "board"): Cells | string {
  return guarded("invalid-board", `The ${subject}`, () => read(subject, value));
}
