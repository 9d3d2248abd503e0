// The metric, look-alike tiles and partial goals, against a plain search and published lengths.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  apply,
  countMoves,
  diagnose,
  fromLabels,
  isSolvable,
  isSolved,
  path,
  search,
  shuffle,
  solve,
} from "sliding-puzzle-wasm";
import {
  korfLabelling,
  readInstances,
  readLabelled,
  readTable,
  withoutData,
} from "../../tools/lib/published.js";
import { countsAsSolved, everyKindOfRules, oracle } from "../support/clicks.js";
import { arrangement, permutations, seeded, solved, walk } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const patient = { timeLimitMs: Infinity };
const metric = "multi-tile";

function assertShortest(board, rules, expected, moves = path(board, { ...rules, ...patient })) {
  const name = JSON.stringify({ board, rules });
  assert.equal(countMoves(moves, rules), expected, name);
  const goal = rules.goal ?? solved(board.rows, board.cols);
  assert.ok(countsAsSolved(apply(board, moves).tiles, { ...rules, goal }), name);
}

test("the documented examples", () => {
  assert.equal(solve("8 6 7/2 5 4/3 0 1", { metric }), 20);
  assert.equal(solve("1 2 3/5 4 0", { alike: [[4, 5]] }), 0);
  assert.equal(solve("1 2 0/4 5 3", { only: [1, 2] }), 0);
  assert.throws(
    () =>
      solve("1 2/3 0", {
        alike: [
          [1, 2],
          [2, 3],
        ],
      }),
    refusal("invalid-option"),
  );
  assert.throws(() => solve("1 2/3 0", { only: [4] }), refusal("invalid-option"));
});

test("every function agrees with a plain search, single lines included", async () => {
  const random = seeded(21);
  for (const [rows, cols] of [
    [1, 5],
    [6, 1],
    [2, 2],
    [2, 3],
    [3, 2],
  ]) {
    for (const rules of [0, 1, 2].flatMap(() => everyKindOfRules(rows, cols, random))) {
      const distance = oracle(rules);
      for (let round = 0; round < 8; round++) {
        const board = round % 2 ? walk(rules.goal, 9, random) : arrangement(rows, cols, random);
        const expected = distance(board.tiles) ?? -1;
        assert.equal(solve(board, rules), expected, JSON.stringify({ board, rules }));
        assert.equal(isSolvable(board, rules), expected >= 0);
        assert.equal(diagnose(board, rules).solvable, expected >= 0);
        assert.equal(isSolved(board, rules), expected === 0);
        if (expected < 0) continue;
        assertShortest(board, rules, expected);
        if (round > 1) continue;
        const { moves, length, optimal } = await search(board, { ...rules, ...patient });
        assert.deepEqual([length, optimal], [expected, true]);
        assertShortest(board, rules, expected, moves);
        assert.equal(distance(shuffle({ ...rules, distance: expected, seed: 1 }).tiles), expected);
      }
    }
  }
});

test("more freedom never makes an answer longer, with tables or without", () => {
  const random = seeded(22);
  for (const [rows, cols, steps] of [
    [2, 5, 200],
    [3, 4, 200],
    [7, 2, 30],
    [4, 4, 30],
    [5, 5, 12],
  ]) {
    const goal = arrangement(rows, cols, random);
    const board = walk(goal, steps, random);
    const tiles = arrangement(rows, cols, random).tiles.filter(Boolean);
    const looser = [
      {},
      { alike: [tiles.slice(0, 2)] },
      { alike: [tiles.slice(0, 4), tiles.slice(4, 7)] },
      { alike: [tiles.slice(0, 4), tiles.slice(4, 7)], only: tiles.slice(2, 8) },
    ];
    const [singles, clicks] = ["single-tile", metric].map((metric) =>
      looser.map((freedom) => {
        const rules = { goal, metric, ...freedom };
        const length = solve(board, { ...rules, ...patient });
        assertShortest(board, rules, length);
        if (steps <= 12 || freedom.only) {
          assert.equal(solve(board, { ...rules, ...patient, memoryLimitMb: 0.5 }), length);
        }
        return length;
      }),
    );
    for (const [index, length] of singles.entries()) {
      assert.ok(clicks[index] <= length);
      assert.ok(
        index === 0 || (length <= singles[index - 1] && clicks[index] <= clicks[index - 1]),
      );
    }
  }
});

test("published lengths: Korf's 100 under other rules", { skip: withoutData }, () => {
  const more = readTable("korf100-more");
  const columns = [{ metric }, ...["rows", "fringes", "checkerboard"].map(korfLabelling)];
  for (const [column, rules] of columns.entries()) {
    for (const [index, { board }] of readInstances("korf100").entries()) {
      assertShortest(board, rules, Number(more[index][column + 2]));
    }
  }
});

test("published lengths: labelled and multi-tile boards", { skip: withoutData }, () => {
  for (const [name, rules] of [
    ["labelled", {}],
    ["multi-tile", { metric }],
  ]) {
    // The boards of 43 moves take too long for a test, so the benchmark checks them.
    for (const { board, goal, optimal } of readLabelled(name).filter((row) => row.optimal < 43)) {
      const read = fromLabels(board, goal);
      assertShortest(read.board, { ...read.options, ...rules }, optimal);
    }
  }
});

test("published counts: boards at each multi-tile depth", { skip: withoutData }, () => {
  const table = readTable("multi-tile-depth-counts").map((fields) => fields.map(Number));
  for (const [rows, cols] of [
    [2, 2],
    [2, 3],
    [2, 4],
    [3, 3],
  ]) {
    const counts = [];
    for (const tiles of permutations(solved(rows, cols).tiles)) {
      const depth = solve({ rows, cols, tiles }, { metric });
      if (depth >= 0) counts[depth] = (counts[depth] ?? 0) + 1;
    }
    const published = table.filter((line) => line[0] === rows && line[1] === cols);
    assert.deepEqual(
      counts,
      published.map((line) => line[3]),
    );
  }
});
