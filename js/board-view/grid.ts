// Where things are on a board, in numbers and in words.

import type { Board, Move } from "sliding-puzzle-wasm";

export type Shape = Pick<Board, "rows" | "cols">;
export type Direction = Move["direction"];

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

export const placeOf = ({ cols }: Shape, cell: number): [row: number, col: number] => [
  Math.floor(cell / cols),
  cell % cols,
];

export const sameShape = (a: Shape, b: Shape): boolean => a.rows === b.rows && a.cols === b.cols;

export const sameBoard = (a: Board, b: Board): boolean =>
  sameShape(a, b) && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

export const inRows = <T>(cells: readonly T[], cols: number): T[][] =>
  Array.from({ length: cells.length / cols }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols),
  );

/** The cell `count` steps from `cell`, if the board has one there. */
export function cellAlong(shape: Shape, cell: number, direction: Direction, count = 1) {
  const [row, col] = placeOf(shape, cell);
  const [down, right] = STEPS[direction];
  const [toRow, toCol] = [row + down * count, col + right * count];
  const isInside = toRow >= 0 && toRow < shape.rows && toCol >= 0 && toCol < shape.cols;
  return isInside ? toRow * shape.cols + toCol : undefined;
}

/** What a screen reader says of a tile. Rows and columns count from 1. */
export interface TileLabels {
  tile: (tile: number) => string;
  place: (row: number, col: number) => string;
}

export const ENGLISH_LABELS: TileLabels = {
  tile: (tile) => `Tile ${tile}`,
  place: (row, col) => `row ${row}, column ${col}`,
};

export function describePlace(shape: Shape, cell: number): string {
  const [row, col] = placeOf(shape, cell);
  return ENGLISH_LABELS.place(row + 1, col + 1);
}

export const describeBoard = ({ tiles, cols }: Board): string =>
  inRows(tiles, cols)
    .map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "blank").join(", ")}.`)
    .join(" ");
