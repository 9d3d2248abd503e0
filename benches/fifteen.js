import assert from "node:assert/strict";
import { parse } from "sliding-puzzle-wasm";
import { readInstances, withoutData } from "../tools/lib/published.js";
import { figure, median, printTable, publishedOrRandom, randomBoards } from "./common.js";
import { inUnitsOfT, runPeer, totalMs } from "./peer.js";

const ROUNDS = 3;
const timeLimitMs = 600_000;

/** @param {{ result: number | null }[]} [results] */
const lengths = (results = []) => results.map(({ result }) => result);

/**
 * Both solvers on the same boards, one straight after the other.
 * @param {import("./hosts.js").Host} run
 * @param {import("sliding-puzzle-wasm").Board[]} boards
 */
async function round(run, boards) {
  const peer = await runPeer(run, boards);
  const own = await run("exact", { boards, passes: 2, timeLimitMs });
  for (const results of own.runs) assert.deepEqual(lengths(results), lengths(peer.results));
  const twelve = await run("exact", { boards: randomBoards(3, 4, 1), passes: 1, timeLimitMs });
  return {
    cold: { own: totalMs(own.runs[0]), peer: peer.loadMs + peer.setUpMs + totalMs(peer.results) },
    warm: { own: totalMs(own.runs[1]), peer: totalMs(peer.results) },
    twelve: { own: totalMs(twelve.runs[0]), peer: peer.setUpMs },
  };
}

/** @param {import("./hosts.js").Host} run */
export async function benchFifteen(run) {
  const { label, boards } = publishedOrRandom("korf100", 4, 100);
  /** @type {Awaited<ReturnType<typeof round>>[]} */
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(run, boards));

  /** @param {keyof (typeof rounds)[number]} name */
  const compare = (name) => {
    const ratios = rounds.map((round) => round[name].peer / round[name].own);
    const range = `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}`;
    const sides = /** @type {const} */ (["own", "peer"]);
    const times = sides.map(
      (side) => `${figure(median(rounds.map((round) => round[name][side])))} ms`,
    );
    return [...times, `${figure(median(ratios))}× as fast (${range})`];
  };
  const rows = [
    [`${label}, cold, tables included`, ...compare("cold")],
    [`${label}, warm`, ...compare("warm")],
    ["first random 3×4, cold, against slidy's 4×4 table set-up", ...compare("twelve")],
  ];
  printTable("The 15-puzzle", ["work", "this package", "slidy", "ratio"], rows);
}

/** Boards that are their own mirror image or nearly so, where the mirror's estimate adds little. */
const SLOW_BOARDS = [
  "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0",
  "0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1",
  "1 5 9 13/2 6 10 14/3 0 11 15/4 8 12 7",
];

/** @param {import("./hosts.js").Host} run */
export async function benchSlowest(run) {
  const inT = await inUnitsOfT(run);
  const rows = [];
  for (const text of SLOW_BOARDS) {
    const { runs, memoryMb } = await run("exact", {
      boards: [parse(text)],
      passes: 1,
      timeLimitMs,
    });
    rows.push([`${text}, ${lengths(runs[0])} moves`, inT(totalMs(runs[0])), figure(memoryMb)]);
  }
  if (!withoutData) {
    const hardest = readInstances("antipodes80");
    const boards = hardest.map(({ board }) => board);
    const { runs, memoryMb } = await run("exact", { boards, passes: 1, timeLimitMs });
    assert.deepEqual(
      lengths(runs[0]),
      hardest.map(({ optimal }) => optimal),
    );
    rows.push(["the 17 boards of 80 moves together", inT(totalMs(runs[0])), figure(memoryMb)]);
  }
  printTable("The slowest 4×4 boards, from cold", ["work", "time", "MB"], rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchPaths(run) {
  const inT = await inUnitsOfT(run);
  const { label, boards } = publishedOrRandom("korf100", 4, 100);
  const { result, ms } = await run("allPaths", { boards });
  printTable(
    "Every shortest solution",
    ["boards", "paths", "time"],
    [[label, `${result}`, inT(ms)]],
  );
}
