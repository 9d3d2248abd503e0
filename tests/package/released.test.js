// What the released docs show. People depend on it: if a test here fails, mend the code.
// Seeds are pinned in shuffle.test.js, and the Rust items in tests/released.rs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import * as puzzle from "sliding-puzzle-wasm";
import { root } from "../../tools/lib/run.js";
import { grid } from "../support/reference.js";

const require = createRequire(import.meta.url);
const BOARD = "4 1 2/5 0 3";
const NEAR = "1 2 3/4 0 5";
const LAST_MOVE = { tile: 5, from: 5, to: 4, direction: "left" };
const LARGE = puzzle.shuffle({ rows: 12, seed: 1 });

/** Later releases may add fields. */
function assertHas(actual, expected) {
  const fields = Object.keys(expected).map((name) => [name, actual[name]]);
  assert.deepEqual(Object.fromEntries(fields), expected);
}

test("the exports, by import and by require", () => {
  const names = `PuzzleError apply diagnose explore format formatMoves isSolvable parse parseMoves
    path search shuffle shuffleAsync slide solve`.split(/\s+/);
  for (const entry of [{ ...puzzle }, require("sliding-puzzle-wasm")]) {
    for (const name of names) assert.equal(typeof entry[name], "function", name);
  }
});

test("the forms of boards and goals", () => {
  const { tiles } = grid(BOARD);
  const typed = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array];
  const boards = [
    ...[BOARD, grid(BOARD), tiles, [tiles.slice(0, 3), tiles.slice(3)]],
    ...[...typed, Uint32Array].map((Type) => Type.from(tiles)),
    ...[BigInt64Array, BigUint64Array].map((Type) => Type.from(tiles, BigInt)),
  ];
  assert.deepEqual(new Set(boards.map(puzzle.solve)), new Set([5]));
  for (const goal of boards) assert.equal(puzzle.solve("1 2 3/4 5 0", { goal }), 5);
  assert.equal(puzzle.solve([1, 2, 3, 4, 5, 6, 0, 7], { cols: 4 }), 1);
  for (const [goal, board] of [
    ["blank-last", "1 2 3/4 5 6/7 8 0"],
    ["blank-first", "0 1 2/3 4 5/6 7 8"],
    ["snail", "1 2 3/8 0 4/7 6 5"],
  ]) {
    assert.deepEqual(puzzle.shuffle({ rows: 3, goal, distance: 0 }), grid(board));
  }
});

test("the shapes of answers", async () => {
  assert.deepEqual([NEAR, "2 1/3 0"].map(puzzle.solve), [1, -1]);
  assert.deepEqual([NEAR, "1 2/3 0", "2 1/3 0"].map(puzzle.path), [[LAST_MOVE], [], null]);
  assert.deepEqual([NEAR, "2 1/3 0"].map(puzzle.isSolvable), [true, false]);
  assert.deepEqual(puzzle.slide(NEAR, 5), [LAST_MOVE]);
  assert.deepEqual(puzzle.apply(NEAR, [LAST_MOVE]), grid("1 2 3/4 5 0"));
  assert.deepEqual(puzzle.parse("[[4,1,2],[5,0,3]]"), grid(BOARD));
  assert.equal(puzzle.format(grid(BOARD)), BOARD);

  const { reason, ...diagnosis } = puzzle.diagnose("2 1/3 0");
  assert.equal(typeof reason, "string");
  assertHas(diagnosis, { solvable: false, swap: [1, 2], solvableFor: ["blank-first"] });

  const { visits, goalIndex } = puzzle.explore(BOARD, { order: "breadth-first" });
  assertHas(visits[0], { tiles: grid(BOARD).tiles, depth: 0, parent: -1, waiting: 3 });
  assert.deepEqual([visits.length, visits[goalIndex].depth], [360, 5]);

  const found = await puzzle.search(NEAR);
  assertHas(found, { moves: [LAST_MOVE], length: 1, lowerBound: 1, optimal: true });
  assert.ok(found.stats.nodes >= 0 && found.stats.elapsedMs >= 0);
  assert.equal(await puzzle.search("2 1/3 0"), null);
});

const NOTATIONS = { tile: "RDL2U", blank: "LUR2D", numbers: "5 4 1 2 3" };

test("the notations", () => {
  const moves = puzzle.path(BOARD);
  assert.equal(puzzle.formatMoves(moves), NOTATIONS.tile);
  for (const [notation, text] of Object.entries(NOTATIONS)) {
    assert.equal(puzzle.formatMoves(moves, { notation }), text);
    assert.deepEqual(puzzle.parseMoves(BOARD, text, { notation }), moves);
  }
});

test("one options object serves every function", async () => {
  const moves = puzzle.path(BOARD);
  const options = {
    ...{ cols: 3, rows: 2, goal: "blank-last", timeLimitMs: Infinity, memoryLimitMb: 64 },
    ...{ known: moves, signal: new AbortController().signal, onProgress() {} },
    ...{ seed: 1, distance: 5, notation: "tile" },
  };
  const { solve, path, isSolvable, diagnose, explore, parse, format } = puzzle;
  for (const work of [solve, path, isSolvable, diagnose, explore, parse, format]) {
    assert.deepEqual(work(BOARD, options), work(BOARD), work.name);
  }
  assert.deepEqual(puzzle.slide(BOARD, 5, options), [moves[0]]);
  assert.deepEqual(puzzle.apply(BOARD, moves, options), grid("1 2 3/4 5 0"));
  assert.deepEqual(puzzle.parseMoves(BOARD, puzzle.formatMoves(moves, options), options), moves);
  assert.equal((await puzzle.search(BOARD, options)).length, 5);
  assert.equal(solve(puzzle.shuffle(options)), 5);
  assert.deepEqual(await puzzle.shuffleAsync(options), puzzle.shuffle(options));
});

test("the error codes", () => {
  for (const [code, work] of Object.entries({
    "invalid-board": () => puzzle.solve([1, 1, 2, 0]),
    "ambiguous-shape": () => puzzle.solve([1, 2, 3, 4, 5, 6, 7, 0]),
    "invalid-move": () => puzzle.apply(BOARD, [LAST_MOVE]),
    "invalid-option": () => puzzle.solve(BOARD, { columns: 3 }),
    "too-large": () => puzzle.shuffle({ rows: 65 }),
    limit: () => puzzle.solve(LARGE, { timeLimitMs: 1 }),
  })) {
    assert.throws(work, puzzle.PuzzleError);
    assert.throws(work, { name: "PuzzleError", code });
  }
});

const { bin, version } = require("sliding-puzzle-wasm/package.json");
const JSON_ANSWER = { board: BOARD, solvable: true, length: 5, optimal: true, lowerBound: 5 };

for (const [args, status, expected] of [
  [[BOARD], 0, "5\n"],
  [["2 1/3 0"], 0, "-1\n"],
  [[], 0, "1\n"],
  [["--file", "-"], 0, "1\n"],
  [["--cols", "2", "--goal", "blank-first", "1 0 2 3 4 5"], 0, "1\n"],
  [["--moves", "--", BOARD], 0, "5\nRDL2U\n"],
  [["--notation", "numbers", BOARD], 0, "5\n5 4 1 2 3\n"],
  [["--steps"], 0, /4 . 5.*4 5 ./s],
  [["--json", BOARD], 0, { ...JSON_ANSWER, notation: "tile", moves: "RDL2U" }],
  [["--json", "2 1/3 0"], 0, { solvable: false, length: -1, swap: [1, 2] }],
  [["--time-limit", "0.01", puzzle.format(LARGE)], 1, ""],
  [
    ["--best-effort", "--time-limit", "0", puzzle.format(LARGE)],
    0,
    /^at most \d+ \(not proven; at least \d+\)\n$/,
  ],
  [["1 1/2 0"], 2, ""],
  [["--version"], 0, `${version}\n`],
  [["--help"], 0, /^Usage: /],
  [["-h"], 0, /^Usage: /],
]) {
  test(`the command, with ${JSON.stringify(args).slice(0, 60)}`, () => {
    const command = [join(root, bin["sliding-puzzle-wasm"]), ...args];
    const ran = spawnSync(process.execPath, command, { input: NEAR, encoding: "utf8" });
    assert.equal(ran.status, status, ran.stderr);
    if (typeof expected === "string") assert.equal(ran.stdout, expected);
    else if (expected instanceof RegExp) assert.match(ran.stdout, expected);
    else assertHas(JSON.parse(ran.stdout), expected);
  });
}
