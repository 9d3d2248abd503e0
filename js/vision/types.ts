// The types of `/vision`.

import type { Board, Move } from "../api/types.js";

/** RGBA bytes, row by row, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** In pixels from the image's top left. */
export type Point = [x: number, y: number];

/** The outer corners of the tiles, without any frame, clockwise from their top left. */
export type Corners = [Point, Point, Point, Point];

/** Whatever is not given is found. */
export interface ReadOptions {
  kind?: "numbers" | "picture" | undefined;
  /** From 2 to 10. */
  rows?: number | undefined;
  /** From 2 to 10. */
  cols?: number | undefined;
  corners?: Corners | undefined;
  /** The finished picture. */
  reference?: Pixels | undefined;
  /** Where in `reference` the picture is. By default it is all of it. */
  referenceCorners?: Corners | undefined;
  signal?: AbortSignal | undefined;
}

export interface Reading {
  kind: "numbers" | "picture";
  /** What put the pieces in order. With a `reference` that does not match, it is not "reference". */
  method: "numbers" | "reference" | "edges";
  /** A picture's pieces are numbered from 1 in the order of their places in the finished picture. */
  board: Board;
  /** A picture's gap can be in any cell. */
  goal: Board;
  /** Groups of tiles that look the same, for the option of this name. */
  alike: number[][];
  /** The cells for a person to check, as indices into `board.tiles`. */
  unsure: number[];
  /** Other cells that may be the empty one, likeliest first. */
  otherBlanks: number[];
  corners: Corners;
}

/** Why an image gives no board. `readImage` makes a `PuzzleError` of it. */
export type Unreadable = { kind: "no-puzzle" } | { kind: "too-many-cells"; side: number };

/** What the first frame shows. A result of `readImage` will do. */
export interface TrackerStart {
  /** From 2×2 to 10×10. */
  board: Board;
  corners: Corners;
}

export interface TrackedFrame {
  /** False while the puzzle is hidden or unclear. `board` and `corners` are then as last seen. */
  found: boolean;
  /** It can always be reached from the start. */
  board: Board;
  /** From the last answer's board to this one, or null after a jump that hides them. */
  moves: Move[] | null;
  corners: Corners;
}
