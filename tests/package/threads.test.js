import assert from "node:assert/strict";
import { test } from "node:test";
import { search, shuffle, solve } from "sliding-puzzle-wasm";
import { assertSolves } from "../support/reference.js";
import { refusal } from "../support/refusal.js";
import { spyOnWorkers } from "../support/worker-spy.js";

const workers = spyOnWorkers();
const patient = { timeLimitMs: Infinity };

/** Searches on three threads, checking that each report is honest and no worse than the last. */
async function checkedSearch(board, rules, onFirstReport) {
  const distance = solve(board, { ...rules, ...patient });
  let last;
  const onProgress = (best) => {
    assert.ok(best.lowerBound <= distance && distance <= best.length);
    if (last) assert.ok(best.lowerBound >= last.lowerBound && best.length <= last.length);
    else onFirstReport?.();
    last = best;
  };
  const best = await search(board, { ...rules, ...patient, threads: 3, onProgress });
  assert.deepEqual([best.length, best.optimal], [distance, true]);
  return best;
}

test("threads share a proof under any rules, on workers that are kept", async () => {
  const kinds = [{}, { metric: "multi-tile" }, { alike: [[1, 2]] }, { only: [1, 2, 3, 4] }];
  for (const rules of kinds) {
    for (const [rows, cols] of [
      [1, 4],
      [3, 3],
      [3, 4],
      [2, 6],
    ].slice(rules.only ? 1 : 0)) {
      for (const seed of [1, 2]) await checkedSearch(shuffle({ rows, cols, seed }), rules);
    }
  }
  assert.equal(workers.length, 3);
});

test("the share of a worker that dies is searched by a new one", async () => {
  const board = shuffle({ rows: 4, seed: 3 });
  const best = await checkedSearch(board, {}, () => workers[1].terminate());
  assertSolves(board, best.moves);
  assert.equal(workers.length, 4);
});

test("a board out of reach gets the best of the threads' answers at the limit", async () => {
  const board = shuffle({ rows: 8, seed: 1 });
  const best = await search(board, { threads: 2, timeLimitMs: 200 });
  assertSolves(board, best.moves);
  assert.ok(best.lowerBound < best.length && best.length === best.moves.length);
});

test("an abort stops every thread, and a bad count is refused", async () => {
  const controller = new AbortController();
  const options = { threads: 3, signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(search(shuffle({ rows: 6, seed: 1 }), { ...patient, ...options }), {
    name: "AbortError",
  });
  for (const threads of [0, 1.5, "2"]) {
    await assert.rejects(search("1 2/3 0", { threads }), refusal("invalid-option", "threads"));
  }
});
