// Where each piece of an image belongs. A piece is known by the cell in which the image shows it.

import type { Board } from "sliding-puzzle-wasm";
import type { Reading } from "sliding-puzzle-wasm/vision";
import type { Shape } from "../../state/grid.js";
import { type Goal, goalWithGap, type Puzzle } from "../../state/puzzle.js";

export interface Arrangement extends Shape {
  readonly kind: Reading["kind"];
  /** For each piece, its cell when all are in order. For the blank, that of the gap. */
  readonly homes: readonly number[];
  readonly blank: number;
  /** Groups of pieces that look the same. */
  readonly alike: readonly (readonly number[])[];
  readonly unsure: readonly number[];
  /** Pieces that may be the gap instead, until a person has said which is. */
  readonly otherBlanks?: readonly number[] | undefined;
  /** How the reader came by it. */
  readonly method?: Reading["method"];
  /** Numbers do not say how they should end up, so a person may. */
  readonly goal?: Goal;
}

export function fromPuzzle(
  kind: Reading["kind"],
  { board, goal, alike = [] }: Puzzle & { goal: Board },
): Arrangement {
  const { rows, cols, tiles } = board;
  return {
    kind,
    rows,
    cols,
    homes: tiles.map((tile) => goal.tiles.indexOf(tile)),
    blank: tiles.indexOf(0),
    alike: alike.map((group) => group.map((tile) => tiles.indexOf(tile))),
    unsure: [],
  };
}

export function fromReading(reading: Reading): Arrangement {
  const { kind, unsure, otherBlanks, method } = reading;
  return { ...fromPuzzle(kind, reading), unsure, otherBlanks, method };
}

/** Every piece where it lies, for a person to sort. */
export function asItLies({ rows, cols }: Shape, blank: number): Arrangement {
  const homes = Array.from({ length: rows * cols }, (_, cell) => cell);
  return { kind: "picture", rows, cols, homes, blank, alike: [], unsure: [] };
}

/** What a person has decided overrules what the reader thought of those pieces. */
function settled(arrangement: Arrangement, pieces: number[]): Arrangement {
  const others = (cells: readonly number[]) => cells.filter((cell) => !pieces.includes(cell));
  const alike = arrangement.alike.map(others).filter((group) => group.length > 1);
  return { ...arrangement, alike, unsure: others(arrangement.unsure) };
}

/** Two pieces exchange their homes. Among numbers, being the blank is exchanged too. */
export function swapped(arrangement: Arrangement, a: number, b: number): Arrangement {
  const { kind, homes, blank } = arrangement;
  const partner = (cell: number) => (cell === a ? b : cell === b ? a : cell);
  return {
    ...settled(arrangement, [a, b]),
    homes: homes.map((_, cell) => homes[partner(cell)] as number),
    blank: kind === "numbers" ? partner(blank) : blank,
  };
}

/** A swap that the page proposed is a guess, and stays marked as one. */
export function mended(arrangement: Arrangement, [a, b]: [number, number]): Arrangement {
  const next = swapped(arrangement, a, b);
  return { ...next, unsure: [...next.unsure, a, b] };
}

export function withBlank(arrangement: Arrangement, blank: number): Arrangement {
  const answered = { ...arrangement, otherBlanks: undefined };
  if (blank === arrangement.blank) return answered;
  if (arrangement.kind === "numbers") return swapped(answered, blank, arrangement.blank);
  return { ...settled(answered, [blank]), blank };
}

export const isGuess = ({ unsure, homes }: Arrangement): boolean =>
  2 * unsure.length > homes.length;

export function arrangedPuzzle(arrangement: Arrangement): Puzzle {
  const { rows, cols, homes, blank, alike } = arrangement;
  const inOrder = goalWithGap(arrangement, homes[blank] as number);
  const tiles = homes.map((home) => inOrder.tiles[home] as number);
  return {
    board: { rows, cols, tiles },
    goal: arrangement.goal ?? inOrder,
    alike: alike.map((group) => group.map((cell) => tiles[cell] as number)),
  };
}

/** For each cell of the finished picture, the piece that ends there. */
export const finishedOrder = ({ homes }: Arrangement): number[] =>
  homes.map((_, home) => homes.indexOf(home));
