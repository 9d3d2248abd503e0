import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { apply, explore, path, search, slide, solve } from "sliding-puzzle-wasm";
import { grid, solved } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const tiles = [4, 1, 2, 5, 0, 3];

test("every form of a board reads alike", () => {
  const typed = [
    Int8Array,
    Uint8Array,
    Uint8ClampedArray,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
  ];
  const forms = [
    ...typed.map((Type) => Type.from(tiles)),
    BigInt64Array.from(tiles, BigInt),
    Buffer.from(tiles),
    Int8Array.from([9, ...tiles]).subarray(1),
    runInNewContext(`Int8Array.of(${tiles})`),
    Object.freeze([...tiles]),
    [tiles.slice(0, 3), tiles.slice(3)],
    { rows: 2, cols: 3, tiles },
  ];
  for (const form of forms) {
    assert.equal(solve(form), 5);
    assert.equal(solve(form, { cols: 3, timeLimitMs: Infinity, seed: undefined }), 5);
  }
});

test("a flat board takes cols, and a flat goal takes the board's shape", () => {
  assert.equal(solve([1, 2, 3, 0, 4, 5], { cols: 2 }), -1);
  assert.equal(
    solve(
      [
        [1, 2],
        [3, 4],
        [0, 5],
      ],
      { goal: [1, 2, 0, 4, 3, 5] },
    ),
    1,
  );
  assert.equal(solve(solved(64, 64).tiles), 0);
});

test("bad boards are refused by name, and the next call works", () => {
  const cases = [
    [undefined, "invalid-board", "undefined"],
    [412503, "invalid-board", "412503"],
    [[], "invalid-board", "no cells"],
    [[[]], "invalid-board", "no cells"],
    [new Int8Array(0), "invalid-board", "no cells"],
    [Float64Array.from(tiles), "invalid-board", "Float64Array"],
    [[1, 2, 3, 4, 4, 0], "invalid-board", "tile 4 is repeated", "tile 5 is missing"],
    [Int8Array.of(1, 2, 3, 4, -5, 0), "invalid-board", "-5"],
    [Int8Array.of(1, 2, 3, 4, 37, 0), "invalid-board", "37"],
    [[4, 257, 2, 5, 0, 3], "invalid-board", "257"],
    [[4, 2 ** 32 + 1, 2, 5, 0, 3], "invalid-board", "4294967297"],
    [Uint8Array.of(1, 2, 3, 4, 200, 0), "invalid-board", "200"],
    [[4, 1.5, 2, 5, 0, 3], "invalid-board", "1.5"],
    [[4, "1", 2, 5, 0, 3], "invalid-board", '"1"'],
    [
      [
        [4, 1, 2],
        [5, null, 3],
      ],
      "invalid-board",
      "null",
      "Row 2, column 2",
    ],
    [[1, 2, 3, 4, 5, 6], "invalid-board", "tile 6", "blank"],
    [
      [
        [1, 2, 3],
        [4, 0],
      ],
      "invalid-board",
      "row 2",
    ],
    [{ rows: 3, cols: 3, tiles }, "invalid-board", "9", "6"],
    [{ rows: "2", cols: 3, tiles }, "invalid-board", '"2"'],
    [[1, 2, 3, 4, 5, 6, 7, 0], "ambiguous-shape", "8", "cols"],
    [solved(1, 65), "too-large", "65"],
    [new Uint16Array(65 * 65), "too-large", "4225"],
  ];
  for (const [board, ...expected] of cases) {
    assert.throws(() => solve(board), refusal(...expected));
    assert.throws(() => path(board, {}), refusal(...expected));
    assert.equal(solve(tiles), 5);
  }
});

test("bad options are refused by name", () => {
  const cases = [
    [2, "invalid-option", "2"],
    [null, "invalid-option", "null"],
    [{ colums: 3 }, "invalid-option", "colums"],
    [{ cols: 2 }, "invalid-option", "2×3"],
    [{ cols: "3" }, "invalid-option", '"3"'],
    [{ cols: 2 ** 32 + 3 }, "too-large", "4294967299"],
    [{ timeLimitMs: -1 }, "invalid-option", "-1"],
    [{ memoryLimitMb: Number.NaN }, "invalid-option", "NaN"],
    [{ goal: "spiral" }, "invalid-option", "spiral", "snail"],
    [{ goal: [1, 1, 2, 3, 4, 0] }, "invalid-board", "goal", "repeated"],
    [{ goal: solved(3, 2) }, "invalid-board", "3×2", "2×3"],
  ];
  for (const [options, ...expected] of cases) {
    assert.throws(() => solve(grid("4 1 2/5 0 3"), options), refusal(...expected));
  }
});

test("a move that is wrong in any field is refused, with its number", () => {
  const [first, second] = path(tiles);
  const wrong = [
    { tile: 1 },
    { from: 2 },
    { to: 0 },
    { direction: "up" },
    { direction: "D" },
    { tile: 65540 },
  ];
  for (const change of wrong) {
    assert.throws(
      () => apply(tiles, [first, { ...second, ...change }]),
      refusal("invalid-move", "Move 2"),
    );
  }
  assert.throws(() => slide(tiles, 9), refusal("invalid-move", "9"));
  assert.throws(() => slide(tiles, "5"), refusal("invalid-move", '"5"'));
});

test("the options of explore are refused by every other function", async () => {
  const board = "4 1 2/5 0 3";
  for (const options of [{ order: "greedy" }, { heuristic: "manhattan" }, { stopAtGoal: true }]) {
    const refused = { code: "invalid-option", message: RegExp(Object.keys(options)[0]) };
    for (const work of [solve, path]) assert.throws(() => work(board, options), refused);
    await assert.rejects(search(board, options), refused);
    assert.ok(explore(board, options).visits.length > 0);
  }
});

test("JavaScript and Rust have the same limits", () => {
  const limits = (file, pattern) => {
    const text = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
    return new Map(Array.from(text.matchAll(pattern), ([, name, value]) => [name, value]));
  };
  const inScript = limits("js/api/limits.ts", /const (\w+) = ([\d_]+);/g);
  const inRust = limits("src/limits.rs", /const (\w+): \w+ = ([\d_]+)/g);
  assert.ok(inRust.size > 2);
  for (const [name, value] of inRust) assert.equal(inScript.get(name), value, name);
});
