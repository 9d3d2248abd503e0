import { readInstances, withoutData } from "../tools/lib/published.js";
import { figure, median, printTable, randomBoards } from "./common.js";

const SHAPES = /** @type {const} */ ([
  [2, 5],
  [2, 6],
  [2, 7],
  [2, 8],
  [3, 4],
  [3, 5],
  [4, 4],
]);
const COLD_STARTS = 5;
const BOARDS = 50;
const MULTI_TILE_BOARDS = 5;
const timeLimitMs = 10_000;

/** @param {import("./hosts.js").Host} run */
export async function benchShapes(run) {
  const lines = [];
  for (const [rows, cols] of SHAPES) {
    const boards = randomBoards(rows, cols, BOARDS);
    const firsts = [];
    for (const board of boards.slice(0, COLD_STARTS))
      firsts.push(await run("exact", { boards: [board], passes: 1, timeLimitMs }));
    const {
      runs: [results = []],
      memoryMb,
    } = await run("exact", { boards, passes: 1, timeLimitMs });
    const times = results.map(({ ms }) => ms);
    const rules = [{ metric: /** @type {const} */ ("multi-tile") }];
    const few = boards.slice(0, MULTI_TILE_BOARDS);
    const [clicks = []] = (await run("exact", { boards: few, passes: 1, timeLimitMs, rules })).runs;
    lines.push([
      `${rows}×${cols}`,
      `${figure(median(firsts.map(({ runs }) => runs[0]?.[0]?.ms ?? Number.NaN)))} ms`,
      `${figure(median(firsts.map((first) => first.memoryMb)))} MB`,
      `${figure(median(times))} ms`,
      `${figure(Math.max(...times))} ms`,
      `${results.filter(({ result }) => result !== null).length}`,
      `${figure(memoryMb)} MB`,
      `${figure(median(clicks.map(({ ms }) => ms)))} ms`,
      `${clicks.filter(({ result }) => result !== null).length}`,
    ]);
  }
  const head = [
    "shape",
    "first call",
    "its memory",
    `median of ${BOARDS}`,
    "slowest",
    "proven in 10 s",
    "memory after",
    `multi-tile, median of ${MULTI_TILE_BOARDS}`,
    "proven in 10 s",
  ];
  printTable("Each shape up to 16 cells", head, lines);
}

/** @param {import("./hosts.js").Host} run */
export async function benchHardest(run) {
  if (withoutData) return;
  const lines = [];
  for (const { board, optimal } of [
    ...readInstances("small-and-nonsquare"),
    ...readInstances("rosetta"),
  ]) {
    if (optimal < 55) continue;
    const { runs, memoryMb } = await run("exact", {
      boards: [board],
      passes: 1,
      timeLimitMs: 600_000,
    });
    const { result, ms = Number.NaN } = runs[0]?.[0] ?? {};
    lines.push([
      `${board.rows}×${board.cols}`,
      `${result}`,
      `${figure(ms)} ms`,
      `${figure(memoryMb)} MB`,
    ]);
  }
  printTable("The hardest boards, each from cold", ["shape", "moves", "time", "memory"], lines);
}
