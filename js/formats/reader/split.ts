// Splits the text of one line into rows and cells.

import type { Draft } from "./draft.js";

/** From the one that parts rows to the one that parts cells. Spaces are the weakest. */
const SEPARATORS = ["/", ";", "|", "\t", ",", ":"];

/** The usual line of a long list, which needs no further look. */
const SPACED_NUMBERS = /^\d+( \d+){0,4095}$/;

const strongestIn = (text: string) => SEPARATORS.find((separator) => text.includes(separator));

const splitAt = (text: string, separator: string | RegExp): string[] =>
  text.split(separator).map((cell) => cell.trim());

export const isRectangle = (rows: string[][]): boolean =>
  rows.every((row) => row.length === rows[0]?.length);

const isGrid = (rows: string[][]): boolean =>
  rows.length > 1 && rows[0]?.length !== 1 && isRectangle(rows);

function splitCells(text: string): string[] {
  const separator = strongestIn(text);
  if (separator) return splitAt(text, separator);
  // A single dash is the blank, unless something else is.
  const dashed = text.includes("-") ? splitAt(text, "-") : [];
  const isDashed = dashed.length > (/[0_]/.test(text) ? 1 : 2);
  return isDashed && dashed.every((cell) => /^\w+$/.test(cell)) ? dashed : text.trim().split(/ +/);
}

/** Of two separators, the stronger parts the rows: `4 1 2; 5 0 3`. One alone makes a flat list. */
export function splitLine(written: string, line: number): Draft {
  const shaped = (rows: string[][]): Draft => ({ line, rows, isFlat: false });
  const flat = (rows: string[][]): Draft => ({ line, rows, isFlat: true });
  if (SPACED_NUMBERS.test(written)) return flat([written.split(" ")]);
  const text = written.replace(/^=(?=")|["'`]/g, "").replace(/^ *\|(.*)\| *$/, "$1");
  const separator = strongestIn(text);
  if (separator === undefined) {
    // Wide gaps may wrap a list. If it has no blank, the gap may be that.
    const groups = text.includes("  ") ? splitAt(text.trim(), / {2,}/).map(splitCells) : [];
    return flat(isGrid(groups) && /\b[0_]\b/.test(text) ? groups : [splitCells(text)]);
  }
  if (separator === "," && text.includes(" ")) {
    const groups = splitAt(text.trim(), / +/).map((group) => group.replace(/,$/, "").split(","));
    if (isGrid(groups)) return shaped(groups);
  }
  const parts = splitAt(text, separator);
  const rows = parts.filter((part) => part !== "").map(splitCells);
  if (separator === "/") return shaped(rows);
  // A comma after a whole board is no empty cell.
  if (rows.length === 1 && rows[0]?.[0]?.[3]) return flat(rows);
  if (rows.every((row) => row.length === 1)) return flat([parts]);
  // People mix commas, tabs and spaces in one list. Semicolons and bars are meant.
  const areRows = rows.length > 1 && (isRectangle(rows) || ";|".includes(separator));
  return areRows ? shaped(rows) : flat([rows.flat()]);
}
