// The properties of stages are tested in tests/stages.rs. These check what JavaScript gets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, countMoves, isSolved, parse, path, shuffle, stages } from "sliding-puzzle-wasm";

const allMoves = (found) => found.flatMap(({ moves }) => moves);

test("a 4×4 is solved by rows, then by a column, then as a 2×3", () => {
  const found = stages("14 15 8 12/10 11 9 13/2 6 5 1/3 7 4 0");
  assert.deepEqual(
    found.map(({ tiles }) => tiles),
    [[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 11, 12, 14, 15]],
  );
});

test("the classic board is one stage, with the classic solver's moves", () => {
  const board = [4, 1, 2, 5, 0, 3];
  assert.deepEqual(stages(board), [{ tiles: [1, 2, 3, 4, 5], moves: path(board) }]);
});

test("a solved board has no stages, and an unsolvable one gives null", () => {
  assert.deepEqual(stages("1 2 3/4 5 6/7 8 0"), []);
  assert.equal(stages("1 2 3/4 5 6/8 7 0"), null);
});

test("the goal, the metric and look-alike tiles hold", () => {
  const board = shuffle({ rows: 5, goal: "snail", seed: 1 });
  const found = stages(board, { goal: "snail" });
  assert.ok(isSolved(apply(board, allMoves(found)), { goal: "snail" }));

  // With a choice of ways round, the fewest clicks are not the fewest moves.
  const clicks = { metric: "multi-tile" };
  const firstStages = (options) =>
    [1, 2, 3, 4, 5].map((seed) => stages(shuffle({ rows: 5, seed }), options)[0].moves);
  const total = (lists) => lists.reduce((sum, moves) => sum + countMoves(moves, clicks), 0);
  assert.ok(total(firstStages(clicks)) < total(firstStages({})));

  const [swapped, alike] = [parse("2 1 3/4 5 6/7 0 8"), [[1, 2]]];
  assert.equal(allMoves(stages(swapped, { alike })).length, 1);
});

test("the largest board is solved", () => {
  const board = shuffle({ rows: 64, seed: 1 });
  const end = stages(board).reduce((before, { moves }) => apply(before, moves), board);
  assert.ok(isSolved(end));
});

test("only is refused", () => {
  assert.throws(
    () => stages("4 1 2/5 0 3", { only: [1] }),
    ({ code, details }) => code === "invalid-option" && details.option === "only",
  );
});
