// A call's memory limit binds that call, and takes nothing from the work that runs beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../tools/lib/run.js";

/** Ends a process whose search has lost its tables. */
const PATIENCE_MS = 120_000;
/** One of the boards of 80 moves. Without large tables, its bound takes billions of nodes to reach 76. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const BOUND = 76;
const MOST_NODES = 50_000_000;

for (const [host, prelude] of [
  ["on a worker", ""],
  ["in slices", "process.getBuiltinModule = undefined"],
]) {
  test(`${host}, calls with 1 MB answer, and a search beside them keeps its tables`, () => {
    const script = `${prelude};
      const { search, shuffle, shuffleAsync, solve } = await import("sliding-puzzle-wasm");
      const tight = { memoryLimitMb: 1, timeLimitMs: Infinity };
      const controller = new AbortController();
      function onProgress({ lowerBound, stats }) {
        if (lowerBound >= ${BOUND}) controller.abort(stats.nodes);
      }
      const options = { timeLimitMs: Infinity, signal: controller.signal, onProgress };
      const nodes = search("${HARDEST}", options).catch((reason) => reason);
      const answers = new Set();
      while (!controller.signal.aborted) {
        await search(shuffle({ rows: 5, seed: 1 }), { ...tight, timeLimitMs: 10 });
        answers.add(solve(await shuffleAsync({ rows: 4, distance: 12, ...tight }), tight));
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      console.log(JSON.stringify({ answers: [...answers], nodes: await nodes }));`;
    const args = ["--input-type=module", "--eval", script];
    const options = { cwd: root, encoding: "utf8", timeout: PATIENCE_MS };
    const { answers, nodes } = JSON.parse(execFileSync(process.execPath, args, options));
    assert.deepEqual(answers, [12]);
    assert.ok(nodes < MOST_NODES, `${nodes} nodes`);
  });
}
