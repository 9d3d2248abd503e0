// Users store seeds together with a difficulty, so these distances may never change.

import type { Board, Difficulty, Options } from "./types.js";

type Grades = { cells: number } & Record<Difficulty, number>;

/** Distances that exist for every goal, and are quick to prove, by the most cells they serve. */
const SINGLE_TILE: Grades[] = [
  { cells: 4, easy: 2, medium: 4, hard: 6 },
  { cells: 6, easy: 5, medium: 11, hard: 18 },
  { cells: 9, easy: 8, medium: 16, hard: 26 },
  { cells: 16, easy: 10, medium: 24, hard: 40 },
  { cells: Infinity, easy: 12, medium: 24, hard: 40 },
];

/** A run does more than a step, and a loose goal is nearer, so these are shorter. */
const OTHERWISE: Grades[] = [
  { cells: 4, easy: 2, medium: 4, hard: 6 },
  { cells: 6, easy: 4, medium: 9, hard: 15 },
  { cells: 9, easy: 5, medium: 11, hard: 18 },
  { cells: 16, easy: 6, medium: 14, hard: 22 },
  { cells: Infinity, easy: 6, medium: 10, hard: 14 },
];

/** Undefined for a single row or column, which has too few boards to grade. */
export function distanceFor(
  difficulty: Difficulty,
  { rows, cols, tiles }: Board,
  { metric, only }: Options,
): number | undefined {
  if (rows === 1 || cols === 1) return undefined;
  const isWhole = only === undefined || new Set(only).size >= tiles.length - 1;
  const grades = metric !== "multi-tile" && isWhole ? SINGLE_TILE : OTHERWISE;
  return grades.find(({ cells }) => tiles.length <= cells)?.[difficulty];
}
