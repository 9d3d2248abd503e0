// Turns the element's properties into games. The package judges the values, and words the errors.

import {
  apply,
  type BoardLike,
  Game,
  goalBoard,
  PuzzleError,
  type ShuffleOptions,
  shuffle,
} from "sliding-puzzle-wasm";
import { readTileGroups, readTileList } from "../formats/tile-list.js";
import type { Properties } from "./properties.js";

const OPTION_NAMES = ["rows", "cols", "seed", "difficulty", "goal", "metric", "alike", "only"];

/** The properties that describe a puzzle. The others only change how it is shown. */
export const PUZZLE_NAMES = ["board", ...OPTION_NAMES];

export interface Puzzle {
  /** The same for equal values, such as the new arrays that a framework passes at each render. */
  key: string;
  deal(): Game;
}

function readOption(properties: Properties, name: string): unknown {
  const value = properties.get(name) ?? undefined;
  if (typeof value !== "string") return value;
  if (value === "") return undefined;
  if (name === "alike") return readTileGroups(name, value);
  if (name === "only") return readTileList(name, value);
  const isSide = name === "rows" || name === "cols";
  return isSide && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** React 18 and `setAttribute` turn an array of rows into such a list, and its shape is lost. */
function refuseFlattenedRows(board: unknown): void {
  if (typeof board !== "string" || !/^\d[\d,]*$/.test(board)) return;
  const cells = board.split(",").length;
  for (let rows = 2; rows * rows < cells; rows++) {
    if (cells % rows !== 0) continue;
    const message = `board lists ${cells} cells, which fit several shapes. Give cols, or put "/" between the rows.`;
    throw new PuzzleError("ambiguous-shape", message, { details: { option: "cols" } });
  }
}

function shuffledGame(options: ShuffleOptions): Game {
  const { goal, metric, alike, only } = options;
  return new Game(shuffle(options), { goal, metric, alike, only });
}

export function readPuzzle(properties: Properties): Puzzle {
  const entries = OPTION_NAMES.map((name) => [name, readOption(properties, name)]);
  const options: ShuffleOptions = Object.fromEntries(entries);
  const board = readOption(properties, "board") as BoardLike | undefined;
  if (board === undefined) {
    const key = JSON.stringify({ ...options, goal: goalBoard(options) });
    return { key, deal: () => shuffledGame(options) };
  }

  // `rows` is the height of a shuffle, and may be left over from one.
  options.rows = undefined;
  if (options.cols === undefined) refuseFlattenedRows(board);
  const start = apply(board, [], options);
  const goal = options.goal && goalBoard({ ...options, rows: start.rows, cols: start.cols });
  // A text counts as it was written, because it may state a goal and rules of its own.
  const key = JSON.stringify({
    ...options,
    goal,
    board: typeof board === "string" ? board : start,
  });
  return { key, deal: () => new Game(board, options) };
}

/** A random game with the shape and the rules of this one. */
export function reshuffle({ board: { rows, cols }, options }: Game, properties: Properties): Game {
  const difficulty = readOption(properties, "difficulty") as ShuffleOptions["difficulty"];
  return shuffledGame({ rows, cols, difficulty, ...options });
}
