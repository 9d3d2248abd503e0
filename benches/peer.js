// slidy, the peer. T, the unit of the other sections, is its time for Korf's 100 in the same run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/lib/run.js";
import { compileToWasm } from "../tools/lib/wasm.js";
import { figure, publishedOrRandom, sum } from "./common.js";

/** @param {{ ms: number }[]} [results] */
export const totalMs = (results = []) => sum(results.map(({ ms }) => ms));

/**
 * @param {import("./hosts.js").Host} run
 * @param {import("sliding-puzzle-wasm").Board[]} boards
 * @param {"single-tile" | "multi-tile"} [metric]
 */
export function runPeer(run, boards, metric = "single-tile") {
  const module = compileToWasm(join(root, "benches/slidy"), "slidy_peer");
  return run("slidy", { boards, metric, wasmBase64: readFileSync(module, "base64") });
}

/** @type {number | undefined} */
let unitMs;

/**
 * T in milliseconds, measured once in a run.
 * @param {import("./hosts.js").Host} run
 */
export async function measureT(run) {
  if (unitMs === undefined) {
    unitMs = totalMs((await runPeer(run, publishedOrRandom("korf100", 4, 100).boards)).results);
    console.log(`\nT is ${figure(unitMs)} ms.`);
  }
  return unitMs;
}

/**
 * Returns a function that writes a time in milliseconds and in T.
 * @param {import("./hosts.js").Host} run
 */
export async function inUnitsOfT(run) {
  const unit = await measureT(run);
  return (/** @type {number} */ ms) => `${figure(ms)} ms, ${figure(ms / unit)} T`;
}
