import assert from "node:assert/strict";
import { test } from "node:test";
import { explore } from "sliding-puzzle-wasm";
import { clicks, everyKindOfRules, oracle } from "../support/clicks.js";
import {
  arrangement,
  distancesFrom,
  grid,
  manhattan,
  neighbours,
  seeded,
  solved,
} from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const board = grid("4 1 2/5 0 3");

for (const order of ["breadth-first", "depth-first"]) {
  test(`${order} visits each reachable board once, one move from its parent`, () => {
    const { visits, goalIndex } = explore(board, { order });
    assert.equal(new Set(visits.map(({ tiles }) => tiles.join())).size, 360);
    assert.equal(visits.length, 360);
    assert.deepEqual(visits[0], { tiles: board.tiles, depth: 0, parent: -1, waiting: 3 });
    assert.deepEqual(visits[goalIndex].tiles, solved(2, 3).tiles);
    for (const [index, { tiles, depth, parent, waiting }] of visits.entries()) {
      const found = visits.filter((visit) => visit.parent <= index).length;
      assert.equal(waiting, found - index - 1);
      if (index === 0) continue;
      assert.equal(depth, visits[parent].depth + 1);
      const reachable = neighbours({ ...board, tiles: visits[parent].tiles });
      assert.ok(reachable.some((next) => next.tiles.join() === tiles.join()));
    }
  });
}

test("breadth-first depths are distances; depth-first goes further", () => {
  const distances = distancesFrom(board);
  for (const { tiles, depth } of explore(board).visits)
    assert.equal(depth, distances.get(tiles.join()));
  const { visits, goalIndex } = explore(board, { order: "depth-first" });
  assert.ok(visits[goalIndex].depth > 5);
});

test("an unsolvable board exhausts its own half, and nine cells are too many", () => {
  const { visits, goalIndex } = explore(grid("1 2 3/5 4 0"));
  assert.deepEqual([visits.length, goalIndex], [360, -1]);
  assert.equal(explore(solved(2, 4)).visits.length, 20160);
  assert.throws(() => explore(solved(3, 3)), refusal("too-large", "8", "9"));
});

const HEURISTICS = ["misplaced", "manhattan", "linear-conflict"];

test("each heuristic is the textbook's", () => {
  const estimates = (board) =>
    HEURISTICS.map((heuristic) => explore(board, { heuristic }).visits[0].estimate);
  assert.deepEqual(estimates("3 2 1/4 5 0"), [2, 4, 8]);
  assert.deepEqual(estimates("4 2 3/1 0 5"), [3, 3, 5]);
  for (const { tiles, estimate } of explore(board, { order: "greedy" }).visits)
    assert.equal(estimate, manhattan({ cols: 3, tiles }));
});

test("under any rules no estimate is too high, and A* finds the fewest moves", () => {
  const random = seeded(7);
  for (const shape of ["2x2", "1x4", "2x3", "3x2", "2x3", "4x2"]) {
    const [rows, cols] = shape.split("x").map(Number);
    const kinds = everyKindOfRules(rows, cols, random);
    for (const rules of rows * cols > 6 ? [kinds[0], kinds.at(-1)] : kinds) {
      const distanceOf = oracle(rules);
      for (const heuristic of HEURISTICS) {
        const start = arrangement(rows, cols, random);
        const { visits, goalIndex } = explore(start, { ...rules, order: "a-star", heuristic });
        assert.equal(visits[goalIndex]?.depth, distanceOf(start.tiles));
        assert.equal(new Set(visits.map(({ tiles }) => tiles.join())).size, visits.length);
        let cost = 0;
        for (const { tiles, depth, estimate } of visits) {
          assert.ok(estimate <= (distanceOf(tiles) ?? Infinity));
          assert.ok(cost <= depth + estimate, "the heuristic is consistent");
          cost = depth + estimate;
        }
      }
    }
  }
});

test("greedy search takes the waiting board that looks nearest, by moves of the metric", () => {
  for (const metric of ["single-tile", "multi-tile"]) {
    const { visits } = explore(board, { order: "greedy", metric });
    for (const [index, { tiles, parent, estimate }] of visits.entries()) {
      const waiting = visits.slice(index).filter((visit) => visit.parent < index);
      assert.equal(estimate, Math.min(...waiting.map((visit) => visit.estimate)));
      if (index === 0) continue;
      const choices = clicks({ ...board, tiles: visits[parent].tiles }, metric);
      assert.ok(choices.some((next) => next.board.tiles.join() === tiles.join()));
    }
  }
});

test("stopAtGoal cuts the same search short, and takes 3×3", () => {
  for (const order of ["breadth-first", "depth-first", "a-star", "greedy"]) {
    const { visits, goalIndex } = explore(board, { order });
    const expected = { visits: visits.slice(0, goalIndex + 1), goalIndex };
    assert.deepEqual(explore(board, { order, stopAtGoal: true }), expected);
  }
  const counts = HEURISTICS.map((heuristic) => {
    const { visits } = explore("867254301", { order: "a-star", heuristic, stopAtGoal: true });
    assert.deepEqual([visits.at(-1).depth, visits.at(-1).estimate], [31, 0]);
    return visits.length;
  });
  assert.ok(counts[0] > counts[1] && counts[1] > counts[2]);
  const lost = explore("123456870", { stopAtGoal: true });
  assert.deepEqual([lost.visits.length, lost.goalIndex], [181440, -1]);
  assert.throws(() => explore(solved(2, 5), { stopAtGoal: true }), refusal("too-large", "9", "10"));
  assert.throws(() => explore(board, { heuristic: "euclid" }), refusal("invalid-option", "euclid"));
});
