// The lengths and times of `stages`.

import { figure, mean, printTable, randomBoards } from "./common.js";
import { inUnitsOfT } from "./peer.js";

const COUNTS_BY_SIDE = new Map([
  [4, 100],
  [5, 100],
  [7, 100],
  [10, 100],
  [20, 10],
  [40, 4],
  [64, 2],
]);

/** @param {import("./hosts.js").Host} run */
export async function benchStages(run) {
  const inT = await inUnitsOfT(run);
  const rows = [];
  for (const [side, count] of COUNTS_BY_SIDE) {
    const results = await run("staged", { boards: randomBoards(side, side, count) });
    const length = mean(results.map((result) => result.length));
    const times = results.map(({ ms }) => ms);
    rows.push([
      `random ${side}×${side} (${count})`,
      length < 1000 ? length.toFixed(1) : figure(length),
      inT(mean(times)),
      inT(Math.max(...times)),
      figure((1000 * mean(times)) / length),
    ]);
  }
  const head = ["boards", "mean moves", "mean time", "slowest", "µs a move"];
  printTable("Solving as people do", head, rows);
}
