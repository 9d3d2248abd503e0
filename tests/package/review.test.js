import assert from "node:assert/strict";
import { test } from "node:test";
import {
  apply,
  countMoves,
  invertMoves,
  isSolved,
  parseMoves,
  review,
  search,
  shuffle,
  solve,
} from "sliding-puzzle-wasm";
import { everyKindOfRules, oracle, randomGame } from "../support/clicks.js";
import { arrangement, manhattan, seeded, solved } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const timeLimitMs = Infinity;

/** Compares a complete review with true distances. */
function assertProven(found, { moves, stops }, rules, distanceOf) {
  const left = stops.map(({ board }) => distanceOf(board));
  assert.equal(found.length, countMoves(moves, rules));
  assert.deepEqual(
    found.positions,
    stops.map(({ index }, at) => ({ index, atLeast: left[at], atMost: left[at] })),
  );
  const losses = stops.map(({ index }, at) => ({ index, lost: 1 + left[at + 1] - left[at] }));
  assert.deepEqual(
    found.mistakes.map(({ index, lost }) => ({ index, lost })),
    losses.filter(({ lost }) => lost > 0),
  );
  for (const { index, better } of found.mistakes) {
    const at = stops.findIndex((stop) => stop.index === index);
    assert.equal(countMoves(better, rules), Math.min(left[at], 1));
    assert.equal(distanceOf(apply(stops[at].board, better)), Math.max(left[at] - 1, 0));
  }
  const { best } = found;
  assert.deepEqual([best.length, countMoves(best.moves, rules)], [left[0], left[0]]);
  assert.ok(best.optimal && isSolved(apply(stops[0].board, best.moves), rules));
}

test("a review names each mistake, its cost and a better move", async () => {
  const board = "1 2 3/4 0 5";
  const { length, best, positions, mistakes } = await review(board, parseMoves(board, "DUL"));
  assert.deepEqual([length, best.length], [3, 1]);
  assert.deepEqual(
    positions.map(({ atMost }) => atMost),
    [1, 2, 1, 0],
  );
  const better = [{ tile: 5, from: 5, to: 4, direction: "left" }];
  assert.deepEqual(mistakes, [{ index: 0, lost: 2, better }]);
});

test("reviews agree with a plain search under every kind of rules", async () => {
  const random = seeded(15);
  const shapes = ["2x2", "1x5", "2x3", "3x2", "2x4"].map((shape) => shape.split("x").map(Number));
  for (const [rows, cols] of shapes) {
    for (const rules of everyKindOfRules(rows, cols, random)) {
      const distanceOf = oracle(rules);
      for (let round = 0; round < 12; round++) {
        const board = round % 4 === 0 ? rules.goal : arrangement(rows, cols, random);
        const game = randomGame(board, random(40), rules.metric, random);
        const found = await review(board, game.moves, { ...rules, timeLimitMs });
        if (distanceOf(board.tiles) === undefined) assert.equal(found, null);
        else assertProven(found, game, rules, ({ tiles }) => distanceOf(tiles));
      }
    }
  }
});

test("beyond the small tables, each position agrees with a solve of its own", async () => {
  const random = seeded(4);
  const cases = [
    [4, 4, 70, {}],
    [3, 4, 40, { metric: "multi-tile" }],
    [4, 4, 50, { goal: "snail", alike: [[1, 2, 3]] }],
    [4, 4, 50, { only: [1, 2, 3] }],
    [7, 7, 40, {}],
  ];
  for (const [rows, cols, length, rules] of cases) {
    const board = shuffle({ rows, cols, distance: 8, seed: 1, ...rules });
    const game = randomGame(board, length, rules.metric, random);
    const found = await review(board, game.moves, { ...rules, timeLimitMs });
    assertProven(found, game, rules, (board) => solve(board, { ...rules, timeLimitMs }));
  }
});

test("a whole game on a random 4×4 is proven, and every report on the way is true", async () => {
  const board = shuffle({ rows: 4, seed: "review" });
  const { moves } = await search(board, { timeLimitMs: 0 });
  const reports = [];
  const onProgress = (soFar) => reports.push(soFar);
  const { best, positions, mistakes } = await review(board, moves, { timeLimitMs, onProgress });
  assert.equal(best.length, solve(board, { timeLimitMs }));
  assert.equal(2 * mistakes.length, moves.length - best.length);
  assert.ok(reports.length > 0);
  for (const report of reports) {
    assert.ok(report.best.length <= moves.length);
    for (const [at, { atLeast, atMost }] of report.positions.entries())
      assert.ok(atLeast <= positions[at].atLeast && positions[at].atMost <= atMost);
    for (const { index } of report.mistakes) assert.ok(mistakes.some((one) => one.index === index));
  }
});

test("a large board gets a band, and mistakes only where it has no width", async () => {
  const board = shuffle({ rows: 8, seed: 2 });
  const { moves: route } = await search(board, { timeLimitMs: 0 });
  const slip = invertMoves(route.slice(-2, -1));
  const moves = [...route.slice(0, -1), ...slip, ...route.slice(-2)];
  const stop = new AbortController();
  const onProgress = (soFar) => soFar.mistakes.length > 0 && stop.abort(soFar);
  const found = await review(board, moves, { timeLimitMs, onProgress, signal: stop.signal }).catch(
    (reason) => reason,
  );
  assert.ok(!found.best.optimal && found.best.length < moves.length);
  assert.ok(isSolved(apply(board, found.best.moves)));
  assert.equal(found.mistakes.at(-1).index, route.length - 1);
  for (const { index, atLeast, atMost } of found.positions) {
    assert.ok(manhattan(apply(board, moves.slice(0, index))) <= atLeast);
    assert.ok(atLeast <= atMost && atMost <= moves.length - index);
  }
  const isProven = ({ atLeast, atMost }) => atLeast === atMost;
  for (const { index } of found.mistakes)
    assert.ok(found.positions.slice(index, index + 2).every(isProven));
});

test("with no time, little memory or a very long game there is still a true answer", async () => {
  for (const [side, options] of [
    [5, { timeLimitMs: 0 }],
    [5, { timeLimitMs: 100, memoryLimitMb: 1 }],
    [30, { timeLimitMs: 100 }],
  ]) {
    const board = shuffle({ rows: side, seed: 3 });
    const { moves } = await search(board, { timeLimitMs: 0 });
    const { length, best, positions } = await review(board, moves, options);
    assert.deepEqual([length, positions.length], [moves.length, moves.length + 1]);
    assert.deepEqual(positions.at(-1), { index: length, atLeast: 0, atMost: 0 });
    assert.deepEqual(positions[0], { index: 0, atLeast: best.lowerBound, atMost: best.length });
    assert.ok(best.length <= length && isSolved(apply(board, best.moves)));
  }
});

test("bad input and an aborted signal reject, and an unsolvable board is null", async () => {
  const board = solved(2, 3);
  const stray = { tile: 1, from: 0, to: 1, direction: "right" };
  await assert.rejects(review(board, [stray]), refusal("invalid-move"));
  await assert.rejects(review(board, "UL"), refusal("invalid-move"));
  await assert.rejects(review("1 1/2 0", []), refusal("invalid-board"));
  await assert.rejects(review(board, [], { metric: "fast" }), refusal("invalid-option", "metric"));
  await assert.rejects(review(board, [], { signal: AbortSignal.abort("no") }), /no/);
  assert.equal(await review("1 2 3/5 4 0", []), null);
});
