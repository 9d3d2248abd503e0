// The heap itself stays within `memoryLimitMb`, however often the shape, goal and rules change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { search, shuffle, solve } from "sliding-puzzle-wasm";
import { watchMemory } from "../../tools/lib/watch-memory.js";
import { everyKindOfRules } from "../support/clicks.js";
import { seeded } from "../support/reference.js";

/** What docs/api.md allows on top of `memoryLimitMb`. */
const OVERHEAD_MB = 8;

const SHAPES = [
  [2, 7],
  [2, 8],
  [3, 5],
  [4, 4],
  [3, 3],
];

/** Works for up to `timeLimitMs` on each of `rounds` random boards, with new rules each time. */
async function solveUnderChangingRules(rounds, limits) {
  const random = seeded(limits.memoryLimitMb);
  for (let round = 0; round < rounds; round++) {
    const [rows, cols] = SHAPES[random(SHAPES.length)];
    const kinds = everyKindOfRules(rows, cols, random);
    const rules = kinds[random(kinds.length)];
    const board = shuffle({ ...rules, seed: round });
    try {
      solve(board, { ...rules, ...limits });
    } catch (error) {
      assert.equal(error.code, "limit");
    }
    if (round % 8 === 0) await search(shuffle({ rows: 5 + random(8), seed: round }), limits);
  }
}

// Without workers, searches share this thread's heap.
process.getBuiltinModule = undefined;
const heapMb = watchMemory();

// The heap only grows, so the limits go from small to large.
for (const [memoryLimitMb, rounds, timeLimitMs] of [
  [16, 80, 100],
  [64, 60, 300],
  [384, 60, 700],
]) {
  test(`changing rules within ${memoryLimitMb} MB`, async (t) => {
    await solveUnderChangingRules(rounds, { memoryLimitMb, timeLimitMs });
    t.diagnostic(`the heap has ${heapMb()} MB`);
    assert.ok(heapMb() <= memoryLimitMb + OVERHEAD_MB, `${heapMb()} MB`);
  });
}
