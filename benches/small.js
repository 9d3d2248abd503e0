import assert from "node:assert/strict";
import { figure, median, printTable, randomBoards } from "./common.js";

/** @type {(tiles: number[]) => number[][]} */
const orders = (tiles) =>
  tiles.length === 0
    ? [[]]
    : tiles.flatMap((tile, index) =>
        orders(tiles.toSpliced(index, 1)).map((rest) => [tile, ...rest]),
      );

/** @param {import("./hosts.js").Host} run */
export async function benchSmall(run) {
  const classic = orders([0, 1, 2, 3, 4, 5]);
  const eights = randomBoards(3, 3, 1000).map(({ tiles }) => tiles);
  const rounds = await run("small", { classic, eights });
  for (const { textbook, solve, path } of rounds)
    assert.deepEqual([solve.sum, path.sum], [textbook.sum, textbook.sum]);

  /** @param {keyof (typeof rounds)[number]} name */
  const micros = (name) => `${figure(median(rounds.map((round) => round[name].us)))} µs`;
  /** @param {"solve" | "path"} name */
  const ratio = (name) =>
    `${figure(median(rounds.map((round) => round.textbook.us / round[name].us)))}×`;
  printTable(
    "Up to 9 cells",
    ["work", "time", "against the textbook search"],
    [
      ["textbook search, all 720 2×3 boards", micros("textbook"), ""],
      ["`solve(Int8Array)`, the same boards, warm", micros("solve"), ratio("solve")],
      ["`path`, the same boards, warm", micros("path"), ratio("path")],
      ["`solve`, 3×3, warm", micros("eight"), ""],
    ],
  );
  await benchFirstCalls(run);
}

const FRESH_STARTS = 9;

/** @param {import("./hosts.js").Host} run */
async function benchFirstCalls(run) {
  /** @type {Record<"root" | "small", { ms: number, result: number }[]>[]} */
  const starts = [];
  // The two entries alternate, so that a noisy moment hits both.
  while (starts.length < FRESH_STARTS) {
    const root = await run("firstCalls", { entry: "root" });
    const small = await run("firstCalls", { entry: "small" });
    assert.deepEqual(
      [...root, ...small].map(({ result }) => result),
      [5, 31, 5, 31],
    );
    starts.push({ root, small });
  }
  printTable(
    `First calls, the median of ${FRESH_STARTS} fresh starts`,
    ["work", "root", "`/small`", "ratio"],
    ["2×3, loading included", "then a 3×3"].map((work, call) => {
      /** @param {"root" | "small"} entry */
      const ms = (entry) => median(starts.map((start) => start[entry][call]?.ms ?? Number.NaN));
      const [root, small] = [ms("root"), ms("small")];
      return [work, `${figure(root)} ms`, `${figure(small)} ms`, `${figure(root / small)}×`];
    }),
  );
}
