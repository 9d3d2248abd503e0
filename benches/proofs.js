// Proofs on boards of 17 to 25 cells, on one thread and on two.

import assert from "node:assert/strict";
import { shuffle } from "sliding-puzzle-wasm";
import { readInstances, withoutData } from "../tools/lib/published.js";
import { figure, median, printTable, randomBoards } from "./common.js";
import { inUnitsOfT, measureT, totalMs } from "./peer.js";

const RANDOM_BOARDS = 20;
/** Korf and Felner's easiest boards, by their published node counts. */
const EASIEST = [38, 40, 25, 32, 44, 37, 30, 13, 1, 28, 36, 5];
const SEARCH_LIMIT_T = 6;
/** Its proof takes several T. */
const THREADS_BOARD = 5;

/** @param {number} id */
function korfFelner(id) {
  const instance = readInstances("korf-felner50")[id - 1];
  assert.ok(instance);
  return instance;
}

/** @param {import("./hosts.js").Host} run */
export async function benchPastSixteen(run) {
  const [timeLimitMs, inT] = [await measureT(run), await inUnitsOfT(run)];
  const published = withoutData ? [] : readInstances("past-sixteen");
  const sets = new Map([
    ["random 4×5", randomBoards(4, 5, RANDOM_BOARDS)],
    ["random 3×6", randomBoards(3, 6, RANDOM_BOARDS)],
  ]);
  if (!withoutData)
    sets.set(
      "past-sixteen",
      published.map(({ board }) => board),
    );
  const rows = [];
  for (const [name, boards] of sets) {
    const { runs, memoryMb } = await run("exact", { boards, passes: 1, timeLimitMs });
    const [results = []] = runs;
    if (name === "past-sixteen")
      assert.ok(
        results.every(({ result }, at) => result === null || result === published[at]?.optimal),
      );
    const times = results.map(({ ms }) => ms);
    const proven = `${results.filter(({ result }) => result !== null).length} of ${boards.length}`;
    rows.push([name, proven, inT(median(times)), inT(Math.max(...times)), figure(memoryMb)]);
  }
  const head = ["boards", "proven within 1 T", "median", "slowest", "MB"];
  printTable("Past 16 cells, each set in one process", head, rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchTwentyFour(run) {
  if (withoutData) return;
  const [timeLimitMs, inT] = [SEARCH_LIMIT_T * (await measureT(run)), await inUnitsOfT(run)];
  const { board, optimal } = korfFelner(25);
  const { runs, memoryMb } = await run("exact", { boards: [board], passes: 1, timeLimitMs });
  assert.equal(runs[0]?.[0]?.result, optimal);
  const rows = [
    [`25, by solve from cold (${figure(memoryMb)} MB)`, `${optimal}`, inT(totalMs(runs[0]))],
  ];
  const searches = EASIEST.map((id) => ({ board: korfFelner(id).board, timeLimitMs }));
  for (const [index, { length, lowerBound, ms }] of (await run("proofs", { searches })).entries()) {
    const { id, optimal } = korfFelner(EASIEST[index] ?? 0);
    assert.ok(lowerBound <= optimal && optimal <= length);
    rows.push([id, length === lowerBound ? `${length}` : `${lowerBound} to ${length}`, inT(ms)]);
  }
  const title = `Korf and Felner's easiest 5×5 boards, by search in one process, ${SEARCH_LIMIT_T} T each`;
  printTable(title, ["board", "moves", "time"], rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchThreads(run) {
  if (withoutData) return;
  const inT = await inUnitsOfT(run);
  const { board, optimal } = korfFelner(THREADS_BOARD);
  const searches = [2, 2, 1].map((threads) => ({ board, threads, timeLimitMs: 600_000 }));
  const [cold, two, one] = await run("proofs", { searches });
  assert.ok(
    cold && two && one && [cold, two, one].every(({ lowerBound }) => lowerBound === optimal),
  );
  printTable(
    `Korf and Felner's board ${THREADS_BOARD}, warm`,
    ["one thread", "two threads", "ratio"],
    [[inT(one.ms), inT(two.ms), `${figure(one.ms / two.ms)}×`]],
  );
}

/** @param {import("./hosts.js").Host} run */
export async function benchReach(run) {
  const sizes = ["2×9", "2×10", "2×11", "2×12", "3×7", "3×8", "4×6", "5×5", "6×6"];
  const cases = [
    ...sizes.map((size) => ({ size, metric: /** @type {const} */ ("single-tile"), stride: 10 })),
    { size: "5×5", metric: /** @type {const} */ ("multi-tile"), stride: 4 },
  ];
  const lines = [];
  for (const { size, metric, stride } of cases) {
    const [rows = 0, cols = 0] = size.split("×").map(Number);
    const board = shuffle({ rows, cols, seed: "bench 0" });
    const { proven, isWhole } = await run("reach", { board, rules: { metric }, stride });
    lines.push([`${size}, ${metric}`, `${proven}${isWhole ? ", the random board itself" : ""}`]);
  }
  printTable("The longest proof in 10 s along one random board's route", ["shape", "moves"], lines);
}
