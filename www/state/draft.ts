// A board that is being entered, as text and as a grid. Either may be unfinished or wrong.

import { type Board, type Move, PuzzleError, parse, parseAll } from "sliding-puzzle-wasm";
import { inRows, placeOf, type Shape, sameBoard } from "./grid.js";
import { findLink, readLink } from "./link.js";
import type { Puzzle } from "./puzzle.js";
import type { Doubt } from "./typing.js";
import { causeOf, figure, size } from "./words.js";

const LONGEST_SIDE = 64;
const MOST_CHOICES = 100;

/** A board, and whatever else its text said about it. */
export interface Entry extends Pick<Puzzle, "board">, Partial<Omit<Puzzle, "board">> {
  moves?: Move[] | undefined;
}

export interface Draft extends Shape {
  readonly text: string;
  /** What each cell of the grid holds; "" is the blank, or not typed yet. */
  readonly cells: readonly string[];
  /** Present when the draft is a valid board. */
  readonly board?: Board;
  readonly entry?: Entry;
  readonly problem?: { in: "text" | "grid"; message: string; isUnfinished?: boolean };
  /** What the text could mean, where that is more than one board. */
  readonly choices?: [label: string, entry: Entry][];
  /** What the keys typed into the grid left open. */
  readonly doubt?: Doubt;
}

function writeCells(cells: readonly string[], cols: number, empty = "0"): string {
  const width = String(cells.length - 1).length;
  const rows = inRows(
    cells.map((cell) => (cell || empty).padStart(width)),
    cols,
  );
  // Only slashes keep a single row or column from being read as a flat list.
  const isLine = cols === 1 || rows.length === 1;
  const text = rows.map((row) => row.join(" ")).join(isLine ? "/" : "\n");
  return rows.length === 1 ? `${text}/` : text;
}

export function draftOf(board: Board): Draft {
  const { rows, cols, tiles } = board;
  const cells = tiles.map((tile) => (tile ? String(tile) : ""));
  return { rows, cols, cells, text: writeCells(cells, cols), board };
}

export const withEntry = ({ text, choices }: Draft, entry: Entry): Draft => ({
  ...draftOf(entry.board),
  ...(choices && { choices }),
  text,
  entry,
});

/** The boards that a flat list could be. */
function shapesOf(text: string): NonNullable<Draft["choices"]> {
  const widths = Array.from({ length: LONGEST_SIDE - 1 }, (_, index) => index + 2);
  return widths.flatMap((cols): [string, Entry][] => {
    try {
      const [entry, another] = parseAll(text, { cols });
      return entry && !another ? [[size(entry.board), entry]] : [];
    } catch {
      return [];
    }
  });
}

function readText(text: string): Entry[] {
  const hash = findLink(text);
  if (!hash) return parseAll(text);
  const { puzzle, moves, problem } = readLink(hash);
  if (!puzzle || problem) throw new Error(problem);
  // A link states every rule, so one that it leaves out is the default.
  return [{ metric: "single-tile", alike: undefined, only: undefined, ...puzzle, moves }];
}

/** While the text cannot be read, the grid stays as it was. */
export function withText({ rows, cols, cells }: Draft, text: string): Draft {
  const unread = { rows, cols, cells, text };
  const ask = (message: string, choices: Draft["choices"] = []): Draft => ({
    ...unread,
    choices,
    problem: { in: "text", message, isUnfinished: true },
  });
  if (!text.trim()) return ask("Paste or type a board, or use the grid.");
  try {
    const entries = readText(text);
    if (entries.length === 1) return withEntry(unread, entries[0] as Entry);
    const offered = entries.slice(0, MOST_CHOICES);
    const which = offered.length < entries.length ? `of the first ${MOST_CHOICES}` : "one";
    return ask(
      `This text has ${figure(entries.length)} boards. Which ${which}?`,
      offered.map((entry, index) => [`Board ${index + 1}`, entry]),
    );
  } catch (error) {
    const isFlat = error instanceof PuzzleError && error.code === "ambiguous-shape";
    const choices = isFlat ? shapesOf(text) : [];
    if (choices.length > 0) return ask("Which size is it, in rows × columns?", choices);
    return { ...unread, problem: { in: "text", message: causeOf(error) } };
  }
}

export function withCells({ rows, cols }: Shape, cells: readonly string[], doubt?: Doubt): Draft {
  const hasZero = cells.some((cell) => /^0+$/.test(cell));
  const toFill = cells.filter((cell) => cell === "").length - (hasZero ? 0 : 1);
  const typed = { rows, cols, cells, text: writeCells(cells, cols, toFill > 0 ? "?" : "0") };
  const refuse = (message: string, isUnfinished = false): Draft => ({
    ...typed,
    problem: { in: "grid", message, isUnfinished },
  });
  const stray = cells.findIndex((cell) => /\D/.test(cell));
  if (stray >= 0) {
    const [row, col] = placeOf(typed, stray);
    return refuse(
      `Row ${row + 1}, column ${col + 1} holds “${cells[stray]}”, which is not a number.`,
    );
  }
  if (toFill > 0) {
    return refuse(`${toFill} more to fill in.${hasZero ? "" : " Type 0 for the blank."}`, true);
  }
  if (doubt) {
    const question = doubt.rivals
      ? "Those digits make more than one board. Which is yours?"
      : "Is the blank in the last cell? If so, type 0 there.";
    return { ...refuse(question, true), doubt };
  }
  try {
    return { ...typed, board: parse(typed.text) };
  } catch (error) {
    return refuse(causeOf(error));
  }
}

export const emptyDraft = (shape: Shape): Draft =>
  withCells(shape, Array(shape.rows * shape.cols).fill(""));

/** All that is stored of a draft. The rest follows from it. */
export interface StoredDraft extends Shape {
  cells: readonly string[];
  /** Present if the text was edited last. */
  text?: string | undefined;
  /** Whether a question about the text or the grid is still open. */
  isUnfinished?: boolean | undefined;
  rivals?: Doubt["rivals"];
}

export function writeDraft({ rows, cols, cells, text, problem, entry, doubt }: Draft): StoredDraft {
  return {
    rows,
    cols,
    cells,
    text: entry || problem?.in === "text" ? text : undefined,
    isUnfinished: problem?.isUnfinished,
    rivals: doubt?.rivals,
  };
}

export function readDraft({ rows, cols, cells, text, isUnfinished, rivals }: StoredDraft): Draft {
  if (cells.length !== rows * cols) throw new Error("The draft is damaged.");
  const shape = { rows, cols };
  if (text === undefined) return withCells(shape, cells, isUnfinished ? { rivals } : undefined);
  const grid = withCells(shape, cells);
  const draft = withText(grid, text);
  // The grid holds the board that was chosen from among several.
  const chosen = draft.choices?.find(([, { board }]) => grid.board && sameBoard(board, grid.board));
  return chosen && !isUnfinished ? withEntry(draft, chosen[1]) : draft;
}
