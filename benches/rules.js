// Proofs in the multi-tile metric, and with look-alike tiles or a partial goal.

import assert from "node:assert/strict";
import { parse, shuffle } from "sliding-puzzle-wasm";
import { korfLabelling, readLabelled, withoutData } from "../tools/lib/published.js";
import { figure, median, printTable, publishedOrRandom, randomBoards } from "./common.js";
import { inUnitsOfT, runPeer, totalMs } from "./peer.js";

/** @typedef {import("sliding-puzzle-wasm").Options} Options */

const timeLimitMs = 600_000;
const DEFAULT_LIMIT_MS = 10_000;
const COLD_STARTS = 9;
const RANDOM_RULES = 20;
/** @type {Options[]} */
const MULTI_TILE = [{ metric: "multi-tile" }];

/** @param {import("./hosts.js").Host} run */
export async function benchMultiTile(run) {
  const inT = await inUnitsOfT(run);
  /** @param {import("sliding-puzzle-wasm").Board[]} boards */
  const cold = (boards) => run("exact", { boards, passes: 1, timeLimitMs, rules: MULTI_TILE });
  const firsts = [];
  for (const board of randomBoards(4, 4, COLD_STARTS)) firsts.push(await cold([board]));
  const times = firsts.map(({ runs }) => totalMs(runs[0]));
  const { label, boards } = publishedOrRandom("korf100", 4, 100);
  const all = await cold(boards);
  const rows = [
    [
      `first random 4×4, median of ${COLD_STARTS}`,
      inT(median(times)),
      figure(median(firsts.map(({ memoryMb }) => memoryMb))),
    ],
    ["the slowest of those", inT(Math.max(...times)), ""],
    [label, inT(totalMs(all.runs[0])), figure(all.memoryMb)],
  ];
  printTable("The multi-tile metric, from cold", ["work", "time", "MB"], rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchMultiTileHardest(run) {
  if (withoutData) return;
  const inT = await inUnitsOfT(run);
  const hardest = readLabelled("multi-tile").filter(({ optimal }) => optimal === 43);
  const boards = hardest.map(({ board }) => parse(board));
  const { runs } = await run("exact", { boards, passes: 1, timeLimitMs, rules: MULTI_TILE });
  assert.ok(runs[0]?.every(({ result }) => result === 43));
  const row = [`the ${boards.length} boards of 43 moves`, inT(totalMs(runs[0]))];
  printTable("The hardest multi-tile boards, from cold", ["work", "time"], [row]);
}

/**
 * A section of its own, since the peer's table takes minutes.
 * @param {import("./hosts.js").Host} run
 */
export async function benchMultiTilePeer(run) {
  const { label, boards } = publishedOrRandom("korf100", 4, 100);
  const peer = await runPeer(run, boards, "multi-tile");
  const { runs } = await run("exact", { boards, passes: 2, timeLimitMs, rules: MULTI_TILE });
  assert.deepEqual(
    runs[0]?.map(({ result }) => result),
    peer.results.map(({ result }) => result),
  );
  const rows = ["cold", "warm"].map((name, pass) => {
    const [own, other] = [totalMs(runs[pass]), totalMs(peer.results) + (pass ? 0 : peer.setUpMs)];
    return [
      `${label}, ${name}`,
      `${figure(own)} ms`,
      `${figure(other)} ms`,
      `${figure(other / own)}×`,
    ];
  });
  printTable(
    "The multi-tile metric beside slidy",
    ["work", "this package", "slidy", "ratio"],
    rows,
  );
}

/**
 * Seeded rules of every degree of freedom: from one pair to all tiles alike, or from one tile that
 * matters to all but one.
 * @param {"alike" | "only"} kind
 * @param {number} index
 * @returns {Options}
 */
function randomFreedom(kind, index) {
  const [tiles = [], sizes = []] = ["tiles", "sizes"].map(
    (part) => shuffle({ rows: 4, seed: `${kind} ${part} ${index}` }).tiles,
  );
  if (kind === "only") return { only: tiles.slice(0, 1 + Math.floor((15 * index) / RANDOM_RULES)) };
  const spare = tiles.filter(Boolean);
  const groups = sizes.slice(0, 1 + (index % 4)).map((size) => spare.splice(0, 2 + (size % 5)));
  return { alike: groups.filter((group) => group.length > 1) };
}

/** @param {import("./hosts.js").Host} run */
export async function benchFreedom(run) {
  const inT = await inUnitsOfT(run);
  const { label, boards } = publishedOrRandom("korf100", 4, 100);
  const labelled = [];
  for (const name of ["rows", "fringes", "checkerboard"]) {
    const { runs } = await run("exact", {
      boards,
      passes: 1,
      timeLimitMs,
      rules: [korfLabelling(name)],
    });
    labelled.push([name, inT(totalMs(runs[0]))]);
  }
  printTable(`Look-alike tiles on ${label}, from cold`, ["alike by", "time"], labelled);

  const rows = [];
  for (const metric of /** @type {const} */ (["single-tile", "multi-tile"])) {
    for (const kind of /** @type {const} */ (["alike", "only"])) {
      const results = [];
      for (const [index, board] of randomBoards(4, 4, RANDOM_RULES).entries()) {
        const rules = [{ metric, ...randomFreedom(kind, index) }];
        const trial = { boards: [board], passes: 1, timeLimitMs: DEFAULT_LIMIT_MS, rules };
        results.push(...((await run("exact", trial)).runs[0] ?? []));
      }
      const times = results.map(({ ms }) => ms);
      const proven = results.filter(({ result }) => result !== null).length;
      const figures = [median(times), Math.max(...times)].map((ms) => `${figure(ms)} ms`);
      rows.push([`${kind}, ${metric}`, `${proven} of ${RANDOM_RULES}`, ...figures]);
    }
  }
  const head = ["rules", "proven in 10 s", "median", "slowest"];
  printTable("A random 4×4 under random rules, each from cold", head, rows);
}
