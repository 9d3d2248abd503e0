// A call with a lower memory limit must not stall the work that is already running.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../tools/lib/run.js";

/** Ends a process that hangs, as a stalled step loop would. */
const PATIENCE_MS = 120_000;

/** Long enough for a search to hold far more than 1 MB. */
const HEAD_START_MS = 700;

const LOWER = {
  search: `(await search("123405", tight)).length`,
  shuffleAsync: `solve(await shuffleAsync({ rows: 4, distance: 1, ...tight }))`,
  solve: `solve("123405", tight)`,
};

for (const [host, prelude] of [
  ["on a worker", ""],
  ["in slices", "process.getBuiltinModule = undefined"],
]) {
  for (const [name, call] of Object.entries(LOWER)) {
    test(`${host}, ${name} with 1 MB answers, and a running search goes on`, () => {
      const script = `${prelude};
        const { apply, isSolved, search, shuffle, shuffleAsync, solve } = await import("sliding-puzzle-wasm");
        const tight = { memoryLimitMb: 1, timeLimitMs: Infinity };
        const board = shuffle({ rows: 5, seed: 1 });
        const controller = new AbortController();
        let answer, settled, reportsSince = 0;
        function onProgress({ moves, stats }) {
          if (stats.elapsedMs < ${HEAD_START_MS}) return;
          answer ??= (async () => ${call})().finally(() => { settled = true; });
          if (settled && ++reportsSince === 2) controller.abort(moves);
        }
        const options = { timeLimitMs: Infinity, signal: controller.signal, onProgress };
        const moves = await search(board, options).catch((reason) => reason);
        console.log(isSolved(apply(board, moves)), await answer);`;
      const args = ["--input-type=module", "--eval", script];
      const options = { cwd: root, encoding: "utf8", timeout: PATIENCE_MS };
      assert.equal(execFileSync(process.execPath, args, options), "true 1\n");
    });
  }
}
