// Time limits under clocks that the test controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as puzzle from "sliding-puzzle-wasm";
import { assertSolves } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const { Game, path, paths, review, search, shuffle, shuffleAsync, solve } = puzzle;

// Without workers, all work runs on this thread and by its clock.
process.getBuiltinModule = undefined;

function setClock(t, now) {
  performance.now = now;
  t.after(() => delete performance.now);
}

const OUT_OF_REACH = shuffle({ rows: 5, seed: 1 });
const brief = { timeLimitMs: 20 };

test("where the clock stands still, calls on this thread still run out of time", (t) => {
  setClock(t, () => 1000);
  assert.throws(() => solve(OUT_OF_REACH, brief), refusal("limit"));
  assert.throws(() => paths(OUT_OF_REACH, brief).next(), refusal("limit"));
  assert.throws(() => shuffle({ rows: 5, distance: 120, seed: 1, ...brief }), refusal("limit"));
});

test("where the clock stands still, work in the background ends", async (t) => {
  setClock(t, () => 1000);
  const game = new Game(OUT_OF_REACH, brief);
  const [found, reviewed, hint] = await Promise.all([
    search(OUT_OF_REACH, brief),
    review(OUT_OF_REACH, [], brief),
    game.hint(),
    assert.rejects(shuffleAsync({ rows: 5, distance: 120, seed: 1, ...brief }), refusal("limit")),
  ]);
  game.dispose();
  assertSolves(OUT_OF_REACH, found.moves);
  assertSolves(OUT_OF_REACH, reviewed.best.moves);
  assert.equal(hint.length, 1);
});

test("where the clock stands still, a search without a limit can be cancelled", async (t) => {
  setClock(t, () => 1000);
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 50);
  const endless = search(OUT_OF_REACH, { timeLimitMs: Infinity, signal: controller.signal });
  await assert.rejects(endless, { name: "AbortError" });
});

test("by default, only proofs past 16 cells or under other rules have a time limit", (t) => {
  let now = 0;
  // An hour passes between any two readings.
  setClock(t, () => (now += 3_600_000));
  const board = shuffle({ rows: 4, seed: 5 });
  for (const options of [{ timeLimitMs: 10_000 }, { metric: "multi-tile" }, { alike: [[1, 2]] }]) {
    assert.throws(() => solve(board, options), refusal("limit"));
  }
  assert.throws(() => solve(shuffle({ rows: 3, cols: 6, seed: 1 })), refusal("limit"));

  assertSolves(board, path(board));
  assert.equal(paths(board).next().value.length, solve(Int8Array.from(board.tiles)));
  assert.ok(solve(shuffle({ rows: 2, cols: 8, goal: "snail", seed: 1 }), { goal: "snail" }) > 0);
});
