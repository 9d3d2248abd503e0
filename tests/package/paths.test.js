import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMoves, fromLabels, paths, shuffle, solve } from "sliding-puzzle-wasm";
import { readInstances, readLabelled, readTable, withoutData } from "../../tools/lib/published.js";
import { clicks, everyKindOfRules, oracle } from "../support/clicks.js";
import { assertSolves, grid, seeded, solved, walk } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const patient = { timeLimitMs: Infinity };
const written = (all) => [...all].map((moves) => formatMoves(moves));

/** Every way downhill. */
function plainPaths(board, metric, distance) {
  const left = distance(board);
  if (left === 0) return [[]];
  return clicks(board, metric)
    .filter((click) => distance(click.board) === left - 1)
    .flatMap((click) =>
      plainPaths(click.board, metric, distance).map((rest) => [...click.moves, ...rest]),
    );
}

test("a solved board has one path, an unsolvable one none, and bad input is refused at once", () => {
  assert.deepEqual([...paths("1 2 3/4 5 0")], [[]]);
  assert.deepEqual([...paths("1 2 3/5 4 0")], []);
  assert.equal([...paths("8 6 7/2 5 4/3 0 1")].length, 40);
  assert.throws(() => paths([1, 1, 2, 3, 4, 0]), refusal("invalid-board"));
});

test("each shortest path comes exactly once, under every kind of rules", () => {
  const random = seeded(31);
  for (const [rows, cols] of [
    [1, 5],
    [2, 2],
    [2, 3],
    [3, 2],
  ]) {
    for (const rules of [0, 1].flatMap(() => everyKindOfRules(rows, cols, random))) {
      const distance = oracle(rules);
      for (let round = 0; round < 5; round++) {
        const board = walk(rules.goal, random(30), random);
        const expected = plainPaths(board, rules.metric, ({ tiles }) => distance(tiles));
        assert.deepEqual(written(paths(board, rules)).sort(), written(expected).sort());
      }
    }
  }
});

test("the same holds where tables guide the search", () => {
  const random = seeded(32);
  for (const rules of [{}, { metric: "multi-tile" }, { alike: [[1, 2, 7]] }, { only: [1, 2, 3] }]) {
    for (let round = 0; round < 3; round++) {
      const board = walk(solved(3, 4), 300, random);
      const distance = (next) => solve(next, { ...rules, ...patient });
      const expected = plainPaths(board, rules.metric, distance);
      assert.deepEqual(written(paths(board, rules)).sort(), written(expected).sort());
    }
  }
});

test("iterators do not disturb each other, nor do other calls between their steps", () => {
  const board = grid("0 8 5/6 7 2/3 4 1");
  const [first, second] = [paths(board), paths(board)];
  let count = 0;
  for (const moves of first) {
    solve(shuffle({ rows: 3, cols: 4, seed: count++ }), { memoryLimitMb: 1 });
    assertSolves(board, moves);
    assert.deepEqual(second.next().value, moves);
  }
  assert.deepEqual([count, second.next().done], [64, true]);
});

test("a board out of reach throws limit at next(), and not before", () => {
  const all = paths(shuffle({ rows: 6, seed: 1 }), { timeLimitMs: 20 });
  assert.throws(() => all.next(), refusal("limit"));
});

test("after a time-out, the next call carries on", () => {
  const board = shuffle({ rows: 4, seed: 5 });
  const all = paths(board, { timeLimitMs: 0 });
  const found = [];
  let timeOuts = 0;
  for (let isDone = false; !isDone; ) {
    try {
      const { value, done } = all.next();
      if (!done) found.push(value);
      isDone = done;
    } catch (error) {
      assert.equal(error.code, "limit");
      assert.ok(++timeOuts < 100_000, "it makes no progress");
    }
  }
  assert.ok(timeOuts > 0);
  assert.equal(found.length, 28);
  assert.deepEqual(found, [...paths(board)]);
});

test("leaving a loop closes the iterator", () => {
  const all = paths("8 6 7/2 5 4/3 0 1");
  const [first] = all;
  assert.deepEqual([first.length, all.next().done], [31, true]);
});

test("published counts", { skip: withoutData }, () => {
  const count = (board, options) => new Set(written(paths(board, { ...options, ...patient }))).size;
  for (const { id, board, goal, solutions } of readLabelled("solution-counts")) {
    const read = fromLabels(board, goal);
    assert.equal(count(read.board, read.options), solutions, id);
  }
  assert.deepEqual(
    readInstances("korf100").map(({ board }) => count(board)),
    readTable("korf100-more").map((fields) => Number(fields[1])),
  );
});
