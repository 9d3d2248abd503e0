// Reads published instances from the folder that PUZZLE_DATA names. They are not part of the project.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.PUZZLE_DATA;

/** A reason to skip, or false when the data is there. */
export const withoutData = folder ? false : "PUZZLE_DATA is not set";

/**
 * The lines of a table after its header, split into fields.
 * @param {string} name
 */
export function readTable(name) {
  const lines = readFileSync(join(folder ?? "", `${name}.tsv`), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines.slice(1).map((line) => line.split("\t"));
}

/** @param {string} name */
export function readInstances(name) {
  return readTable(name).map(([id = "", rows, cols, optimal, tiles = ""]) => ({
    id,
    optimal: Number(optimal),
    board: { rows: Number(rows), cols: Number(cols), tiles: tiles.split(" ").map(Number) },
  }));
}

/**
 * A table whose boards and goals are labels, with rows split by slashes.
 * @param {string} name
 */
export function readLabelled(name) {
  return readTable(name).map(([id = "", board = "", goal = "", optimal, solutions]) => ({
    id,
    board,
    goal,
    optimal: Number(optimal),
    solutions: Number(solutions),
  }));
}

/** @type {Record<string, (row: number, col: number) => number>} */
const LABEL_OF = {
  rows: (row) => row,
  fringes: Math.min,
  checkerboard: (row, col) => (row + col) % 2,
};

/**
 * The look-alike groups of a 4×4 for which korf100-more gives lengths.
 * @param {string} name
 */
export function korfLabelling(name) {
  const tiles = Array.from({ length: 15 }, (_, cell) => cell + 1);
  const groups = [0, 1, 2, 3].map((label) =>
    tiles.filter((tile) => LABEL_OF[name]?.((tile - 1) >> 2, (tile - 1) % 4) === label),
  );
  return { alike: groups.filter((group) => group.length > 1) };
}
