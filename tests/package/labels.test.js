import assert from "node:assert/strict";
import { test } from "node:test";
import { format, fromLabels, PuzzleError } from "sliding-puzzle-wasm";
import { arrangement, seeded } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

function brief(board, goal) {
  const { options, labels, ...found } = fromLabels(board, goal);
  return {
    ...options,
    board: format(found.board),
    goal: format(options.goal),
    labels: labels.join(" "),
  };
}

test("equal labels are alike, and tiles are numbered in the order of the goal", () => {
  const expected = {
    board: "6 7 8/3 4 5/1 2 0",
    goal: "1 2 3/4 5 6/7 8 0",
    alike: [
      [1, 2],
      [3, 4, 5],
      [6, 7, 8],
    ],
    labels: "0 3 3 2 2 2 1 1 1",
  };
  const forms = [
    "111/222/330",
    "1 1 1 / 2 2 2 / 3 3 0",
    "\ufeff1,1,1\r\n2, 2, 2\r\n\r\n3\t3\t0\r\n",
    [
      [1, 1, 1],
      [2, "2", 2],
      [3, 3, 0],
    ],
  ];
  for (const board of forms) assert.deepEqual(brief(board, "332/221/110"), expected);
});

test("labels are any words or symbols", () => {
  assert.equal(brief("sky sun/sky _", "sun sky/sky _").labels, "_ sun sky sky");
  assert.equal(
    brief(
      [
        ["a b", "c/d"],
        ["_", "e,f"],
      ],
      "? ?/? _",
    ).labels,
    "_ a b c/d e,f",
  );
  assert.equal(brief("❤️👍🏽/👩‍🚀_", "❤️👍🏽/👩‍🚀_").labels, "_ ❤️ 👍🏽 👩‍🚀");
});

test("a number that appears once stays that tile's number", () => {
  assert.deepEqual(brief("3 1/2 0", "2 3/0 1"), {
    board: "3 1/2 0",
    goal: "2 3/0 1",
    alike: [],
    labels: "0 1 2 3",
  });
  assert.equal(brief("? 4 ?/1 0 ?", "4 ? ?/? 1 ?").board, "2 4 3/1 0 5");
});

test("0 is a label beside _, and either may be the goal's blank", () => {
  assert.deepEqual(brief("01/0_", "00/1_").alike, [[2, 3]]);
  assert.deepEqual(brief("01/2_", "0?/??").only, [3]);
  assert.equal(brief("12/3_", "12/03").goal, "1 2/0 3");
  assert.equal(brief("12/30", "12/_3").goal, "1 2/0 3");
});

test("only lists the cells that the goal shows, and spare tiles stay in their group", () => {
  assert.deepEqual(brief("a a b/a _ ?", "a ? ?/? ? b"), {
    board: "1 2 5/3 0 4",
    goal: "1 2 3/4 0 5",
    alike: [[1, 2, 3]],
    only: [1, 5],
    labels: "_ a a a ? b",
  });
  assert.deepEqual(brief("a ?/_ ?", "a ?/? _").only, [1, 0]);
});

test("any labelled puzzle keeps its labels", () => {
  const random = seeded(1);
  for (let trial = 0; trial < 500; trial++) {
    const [rows, cols] = [1 + random(5), 1 + random(5)];
    const names = Array.from({ length: rows * cols }, (_, tile) =>
      tile === 0 ? "_" : ["?", "a", "b", "0", String(random(30))][random(5)],
    );
    const start = arrangement(rows, cols, random).tiles.map((tile) => names[tile]);
    const end = arrangement(rows, cols, random).tiles.map((tile) =>
      random(4) ? names[tile] : "?",
    );
    const inRows = (cells) =>
      Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
    const { board, options, labels } = fromLabels(inRows(start), inRows(end));
    const { goal, alike, only = goal.tiles } = options;
    assert.equal(labels[0], "_");
    assert.deepEqual(
      board.tiles.map((tile) => labels[tile]),
      start,
    );
    assert.deepEqual(
      goal.tiles.map((tile) => (only.includes(tile) ? labels[tile] : "?")),
      end,
    );
    for (const tiles of [board.tiles, goal.tiles]) assert.equal(new Set(tiles).size, rows * cols);
    const groups = [...new Set(labels)]
      .filter((label) => label !== "?")
      .map((label) => [...labels.keys()].filter((tile) => labels[tile] === label));
    assert.deepEqual(
      alike,
      groups.filter((group) => group.length > 1),
    );
  }
});

test("labels that cannot fill the goal are refused", () => {
  const cases = [
    ["aa/b_", "ab/b_", '2 of "b"', "has 1"],
    ["a?/b_", "ac/b_", '"c"', "has 0"],
    ["ab/c0", "ab/0_", '"0"'],
    ["ab/c_", "a_/c_", '2 of "_"'],
    ["ab/cd", "ab/cd", "0 blanks"],
    ["a0/b0", "a0/b0", "2 blanks"],
    ["ab/c_", "abc_", "1×4", "2×2"],
    ["ab/c_", "ab/_", "goal", "row 2"],
    [[["a", "b"], ["_"]], "ab/c_", "row 2"],
    [[["a", null]], "a_", "column 2"],
    ["", "", "no cells"],
  ];
  for (const [board, goal, ...mentions] of cases) {
    assert.throws(() => fromLabels(board, goal), refusal("invalid-board", ...mentions));
  }
  for (const large of ["a".repeat(65), "a\n".repeat(5e5), " ".repeat(2e6), [Array(65).fill("a")]]) {
    assert.throws(() => fromLabels(large, large), refusal("too-large"));
  }
  for (const junk of [undefined, null, 7, [], [[]], ["ab"], {}, [[Symbol("s")]], [[Number.NaN]]]) {
    assert.throws(() => fromLabels(junk, "a_"), PuzzleError);
    assert.throws(() => fromLabels("a_", junk), PuzzleError);
  }
});
