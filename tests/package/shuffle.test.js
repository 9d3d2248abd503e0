import assert from "node:assert/strict";
import { test } from "node:test";
import { isSolvable, shuffle, shuffleAsync, solve } from "sliding-puzzle-wasm";
import { arrangement, distancesFrom, grid, seeded, solved } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const patient = { timeLimitMs: Infinity };

// People store seeds. If one of these changes, a promise is broken: mend the code, not the test.
const PINNED = [
  [{ seed: 1 }, "3 0 5/4 2 1"],
  [{ rows: 4, seed: "daily 2027-01-01" }, "5 14 9 0/2 15 7 1/12 4 3 13/8 10 6 11"],
  [{ rows: 3, cols: 5, goal: "snail", seed: 0.5 }, "3 12 13 9 14/4 5 1 7 10/11 6 8 0 2"],
  [{ rows: 1, cols: 6, seed: "é" }, "1 2 3 0 4 5"],
  [{ rows: 1, cols: 7, goal: "1 2 3 0 4 5 6/", distance: 2, seed: 3 }, "1 2 3 4 5 0 6"],
  [{ rows: 3, distance: 20, seed: 7 }, "7 6 3/1 0 8/2 4 5"],
  [{ rows: 2, cols: 5, distance: 50, seed: 7 }, "5 4 2 7 1/9 3 6 8 0"],
  [{ rows: 4, distance: 50, seed: 7 }, "9 4 3 10/1 0 11 7/14 6 13 12/2 15 5 8"],
  [
    { rows: 5, goal: "blank-first", distance: 30, seed: 7 },
    "6 5 1 2 4/10 7 8 3 14/20 16 12 9 19/21 15 11 13 24/0 22 17 18 23",
  ],
];

test("seeds give the same boards in every release, on either thread", async () => {
  for (const [options, expected] of PINNED) {
    assert.deepEqual(shuffle({ ...options, ...patient }), grid(expected));
    assert.deepEqual(await shuffleAsync({ ...options, ...patient }), grid(expected));
  }
  assert.deepEqual(shuffle({ rows: 5, seed: 1 }), shuffle({ rows: 5, seed: "1" }));
  assert.notDeepEqual(shuffle({ rows: 5 }), shuffle({ rows: 5 }));
});

test("the shape follows rows, cols or the goal", () => {
  const cases = [
    [{}, 2, 3],
    [{ rows: 4 }, 4, 4],
    [{ cols: 3 }, 3, 3],
    [{ rows: 1, cols: 5 }, 1, 5],
    [{ goal: solved(3, 2) }, 3, 2],
  ];
  for (const [options, ...shape] of cases) {
    const { rows, cols } = shuffle(options);
    assert.deepEqual([rows, cols], shape);
  }
});

/** Fails when the counts are further from even than chance allows, by about five deviations. */
function assertUniform(boards, options) {
  const counts = new Map(boards.map((key) => [key, 0]));
  const expected = 100;
  for (let seed = 0; seed < expected * boards.length; seed++) {
    const key = shuffle({ ...options, seed }).tiles.join();
    assert.ok(counts.has(key), key);
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
  const freedom = boards.length - 1;
  assert.ok(chiSquare < freedom + 5 * Math.sqrt(2 * freedom), `chi-square ${chiSquare}`);
}

test("shuffles are uniform over the solvable boards other than the goal", () => {
  for (const goal of ["1 2/3 0", "1 2 3/4 5 0", "2 0/1 3/5 4", "3 0 1 2 4"].map(grid)) {
    assertUniform([...distancesFrom(goal).keys()].slice(1), { goal });
  }
  const atTen = [...distancesFrom(solved(2, 3))].filter(([, distance]) => distance === 10);
  assertUniform(
    atTen.map(([key]) => key),
    { distance: 10 },
  );
});

test("shuffles are solvable at any shape and for any goal", () => {
  const random = seeded(8);
  for (const [rows, cols] of [
    [1, 2],
    [64, 1],
    [2, 64],
    [5, 4],
    [64, 64],
  ]) {
    const goal = arrangement(rows, cols, random);
    const board = shuffle({ rows, cols, goal });
    assert.ok(isSolvable(board, { goal }));
    assert.notDeepEqual(board, goal);
  }
});

test("every distance up to nine cells, and the maximum beyond it", () => {
  const cases = [
    ["1 2/3 0", 6],
    ["1 2 3/4 5 0", 21],
    ["1 2 3 4/5 6 7 0", 36],
    ["1 2 3/4 5 6/7 8 0", 31],
    ["1 2 3/8 0 4/7 6 5", 30],
    ["1 0 2 3 4", 3],
  ];
  for (const [text, most] of cases) {
    const goal = grid(text);
    for (let distance = 0; distance <= most; distance++) {
      assert.equal(solve(shuffle({ goal, distance, seed: distance }), { goal }), distance);
    }
    assert.throws(
      () => shuffle({ goal, distance: most + 1 }),
      refusal("invalid-option", `is ${most}.`),
    );
  }
});

test("1 to 55 on 4×4, and light shuffles of larger boards", () => {
  for (let distance = 1; distance <= 55; distance++) {
    assert.equal(
      solve(shuffle({ rows: 4, distance, seed: distance, ...patient }), patient),
      distance,
    );
  }
  for (const [rows, cols] of [
    [5, 5],
    [2, 12],
    [10, 10],
    [64, 64],
  ]) {
    assert.equal(
      solve(shuffle({ rows, cols, distance: 25, seed: 1, goal: "snail" }), { goal: "snail" }),
      25,
    );
  }
});

test("impossible and unreachable shuffles say why", async () => {
  assert.throws(() => shuffle({ rows: 1 }), refusal("invalid-option", "1×1"));
  assert.throws(() => shuffle({ rows: 4, distance: 81 }), refusal("invalid-option", "80"));
  assert.throws(() => shuffle({ rows: 65 }), refusal("too-large", "65"));
  assert.throws(() => shuffle({ distance: -1 }), refusal("invalid-option", "-1"));
  assert.throws(() => shuffle({ goal: "1 2 3 4 5 6 7 0" }), /goal.*8 cells.*width/);
  const farOut = { rows: 6, distance: 200, timeLimitMs: 20 };
  assert.throws(() => shuffle(farOut), refusal("limit", "200"));
  await assert.rejects(shuffleAsync(farOut), refusal("limit", "200"));
});
