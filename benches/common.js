import { apply, shuffle, slide } from "sliding-puzzle-wasm";
import { readInstances, withoutData } from "../tools/lib/published.js";

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {number[]} values */
export const median = (values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Three significant digits, or the whole number if it has more.
 * @param {number} value
 */
export const figure = (value) =>
  value >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(3);

/**
 * @param {number} rows
 * @param {number} cols
 * @param {number} count
 */
export function randomBoards(rows, cols, count) {
  return Array.from({ length: count }, (_, index) =>
    shuffle({ rows, cols, seed: `bench ${index}` }),
  );
}

export const RANDOM_LIMIT = 2 ** 31 - 1;

/**
 * Park and Miller's generator of whole numbers below RANDOM_LIMIT.
 * @param {number} seed
 */
export function seededIntegers(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % RANDOM_LIMIT;
    return state;
  };
}

/**
 * Boards as many games make them: by random moves, of which none undoes the last.
 * @param {number} side
 * @param {number} moves
 * @param {number} count
 */
export function scrambledBoards(side, moves, count) {
  const next = seededIntegers(side * moves);
  return Array.from({ length: count }, () => {
    const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
    let board = { rows: side, cols: side, tiles };
    for (let made = 0, last = 0; made < moves; ) {
      const cell = board.tiles.indexOf(0) + ([-side, -1, 1, side][next() >> 29] ?? 0);
      const tile = board.tiles[cell] ?? last;
      const run = tile === last ? [] : slide(board, tile);
      if (run.length > 0) [board, last, made] = [apply(board, run), tile, made + 1];
    }
    return board;
  });
}

/**
 * A published set, or without PUZZLE_DATA as many seeded random boards.
 * @param {string} name
 * @param {number} side
 * @param {number} count
 */
export function publishedOrRandom(name, side, count) {
  if (withoutData)
    return { label: `${count} random ${side}×${side}`, boards: randomBoards(side, side, count) };
  return { label: name, boards: readInstances(name).map(({ board }) => board) };
}

/**
 * Prints a Markdown table, ready for docs/performance.md.
 * @param {string} title
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
