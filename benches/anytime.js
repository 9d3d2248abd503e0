// The lengths that `search` reaches in a given time, where it has no proof.

import assert from "node:assert/strict";
import { fromLabels, shuffle } from "sliding-puzzle-wasm";
import { readLabelled, withoutData } from "../tools/lib/published.js";
import {
  figure,
  mean,
  printTable,
  publishedOrRandom,
  randomBoards,
  scrambledBoards,
} from "./common.js";

const TIME_LIMITS_MS = [0, 100, 1000];
/** Ten seconds a board is slow to measure, so it is a section of its own. */
const LONG_TIME_LIMIT_MS = 10_000;

/** @param {import("sliding-puzzle-wasm").Board} board */
function manhattan({ cols, tiles }) {
  /** @type {(a: number, b: number) => number} */
  const distance = (a, b) =>
    Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
  return tiles.reduce((total, tile, cell) => total + (tile ? distance(cell, tile - 1) : 0), 0);
}

/**
 * @param {import("./hosts.js").Host} run
 * @param {number[]} limits
 * @param {number} most boards of each size
 */
async function lengths(run, limits, most) {
  /** @type {(side: number, count: number) => ReturnType<typeof publishedOrRandom>} */
  const random = (side, count) => ({
    label: `random ${side}×${side}`,
    boards: randomBoards(side, side, count),
  });
  const sets = [
    publishedOrRandom("korf-felner50", 5, 50),
    random(6, 20),
    random(7, 20),
    random(10, 10),
    random(20, 5),
    random(64, 2),
  ];
  const rows = [];
  for (const { label, boards: all } of sets) {
    const boards = all.slice(0, most);
    const row = [`${label} (${boards.length})`];
    for (const timeLimitMs of limits) {
      const results = await run("anytime", { boards, timeLimitMs });
      const length = mean(results.map((result) => result.length));
      const overMs = Math.max(0, ...results.map(({ ms }) => ms - timeLimitMs));
      const shown = length < 1000 ? length.toFixed(1) : figure(length);
      row.push(
        `${shown} (${(length / mean(boards.map(manhattan))).toFixed(2)}×, +${Math.ceil(overMs)} ms)`,
      );
    }
    rows.push(row);
  }
  const title =
    "Mean length (as a multiple of Manhattan distance, and the latest answer past the limit)";
  printTable(title, ["boards", ...limits.map((ms) => `${ms / 1000} s`)], rows);
}

/** @param {import("./hosts.js").Host} run */
export const benchAnytime = (run) => lengths(run, TIME_LIMITS_MS, Infinity);

/** @param {import("./hosts.js").Host} run */
export const benchPatient = (run) => lengths(run, [1000, LONG_TIME_LIMIT_MS], 2);

/** The default limit. */
const timeLimitMs = 1000;

/** @param {{ length: number }[]} results */
const meanLength = (results) => mean(results.map(({ length }) => length));

/**
 * A solved board, with the tile in each of `cells` and the next one swapped.
 * @param {number} side
 * @param {number[]} cells
 */
function withSwaps(side, cells) {
  const board = shuffle({ rows: side, distance: 0 });
  const tiles = [...board.tiles];
  for (const cell of cells) tiles.splice(cell, 2, cell + 2, cell + 1);
  return { ...board, tiles };
}

/**
 * Large boards that are not far from solved.
 * @param {import("./hosts.js").Host} run
 */
export async function benchScrambles(run) {
  const rows = [];
  for (const { side, moves } of [
    { side: 10, moves: 200 },
    { side: 20, moves: 500 },
    { side: 20, moves: 1000 },
    { side: 64, moves: 500 },
  ]) {
    const boards = scrambledBoards(side, moves, 10);
    const results = await run("anytime", { boards, timeLimitMs });
    rows.push([
      `${side}×${side} after ${moves} moves`,
      figure(meanLength(results)),
      figure(Math.max(...results.map(({ length }) => length))),
      `${results.filter(({ length }) => length <= moves).length} of ${boards.length}`,
    ]);
  }
  for (const { name, side, cells } of [
    { name: "two near corners", side: 64, cells: [0, 63 * 64] },
    { name: "opposite corners", side: 60, cells: [58, 59 * 60] },
  ]) {
    const results = await run("anytime", { boards: [withSwaps(side, cells)], timeLimitMs });
    rows.push([`${side}×${side} with swaps in ${name}`, figure(meanLength(results)), "", ""]);
  }
  const head = ["boards", "mean", "longest", "no longer than the scramble"];
  printTable("Lightly shuffled boards, 1 s each", head, rows);
}

/** @param {import("./hosts.js").Host} run */
async function multiTile(run) {
  const rows = [];
  const tens = { label: "random 10×10", boards: randomBoards(10, 10, 5) };
  for (const { label, boards } of [publishedOrRandom("korf-felner50", 5, 50), tens]) {
    const plain = await run("anytime", { boards: boards.slice(0, 10), timeLimitMs });
    const own = await run("anytime", { boards, timeLimitMs, rules: [{ metric: "multi-tile" }] });
    const part = meanLength(own.slice(0, 10)) / mean(plain.map(({ runs }) => runs));
    const saving = `${Math.round(100 * (1 - part))}%`;
    rows.push([`${label} (${boards.length})`, meanLength(own).toFixed(1), saving]);
  }
  const head = ["boards", "mean", "fewer runs than the single-tile route, on up to 10"];
  printTable("The multi-tile metric, 1 s each", head, rows);
}

/** @param {import("./hosts.js").Host} run */
async function freedom(run) {
  const boards = randomBoards(10, 10, 3);
  const tiles = Array.from({ length: 99 }, (_, cell) => cell + 1);
  /** @type {(count: number, kind: (row: number, col: number) => number) => number[][]} */
  const groups = (count, kind) =>
    Array.from({ length: count }, (_, group) =>
      tiles.filter((_, cell) => kind(Math.floor(cell / 10), cell % 10) === group),
    );
  const rows = [];
  for (const [name, rule] of Object.entries({
    "every tile in its own cell": {},
    "each row alike": { alike: groups(10, (row) => row) },
    "a checkerboard": { alike: groups(2, (row, col) => (row + col) % 2) },
    "only the top half": { only: tiles.slice(0, 50) },
    "only the top row": { only: tiles.slice(0, 10) },
  })) {
    const results = await run("anytime", { boards, timeLimitMs, rules: [rule] });
    rows.push([name, figure(meanLength(results))]);
  }
  printTable(`Looser goals on ${boards.length} random 10×10, 1 s each`, ["goal", "mean"], rows);
}

/** @param {import("./hosts.js").Host} run */
async function partialAntipodes(run) {
  const all = readLabelled("partial-antipodes");
  const rows = [];
  for (const name of new Set(all.map(({ id }) => id.replace(/-\d+$/, "")))) {
    const set = all.filter(({ id }) => id.startsWith(name));
    const puzzles = set.map(({ board, goal }) => fromLabels(board, goal));
    const results = await run("anytime", {
      boards: puzzles.map(({ board }) => board),
      rules: puzzles.map(({ options }) => options),
      timeLimitMs,
    });
    const excesses = results.map(({ length, lowerBound }, index) => {
      const optimal = set[index]?.optimal ?? Number.NaN;
      assert.ok(lowerBound <= optimal && optimal <= length);
      return 100 * (length / optimal - 1);
    });
    const figures = [mean(excesses), Math.max(...excesses)].map((part) => `${part.toFixed(1)}%`);
    rows.push([`${name} (${set.length})`, ...figures]);
  }
  const head = ["boards", "mean excess", "worst"];
  printTable("The hardest boards of partial goals beside their optima, 1 s each", head, rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchAnytimeRules(run) {
  await multiTile(run);
  await freedom(run);
  if (!withoutData) await partialAntipodes(run);
}
