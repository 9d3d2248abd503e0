// `/small` against the root, whose own answers the other tests check.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as rootEntry from "sliding-puzzle-wasm";
import * as smallEntry from "sliding-puzzle-wasm/small";

const [root, small] = [{ ...rootEntry }, { ...smallEntry }];
const CLASSIC = [4, 1, 2, 5, 0, 3];
const SHAPES = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((rows) =>
  Array.from({ length: Math.floor(9 / rows) }, (_, index) => ({ rows, cols: index + 1 })),
);
const LARGE_SHAPES = [
  { rows: 2, cols: 5 },
  { rows: 1, cols: 12 },
  { rows: 4, cols: 4 },
  { rows: 64, cols: 64 },
];

function outcome(work) {
  try {
    return work();
  } catch (error) {
    assert.ok(error instanceof root.PuzzleError, error);
    return { refused: error.code, details: error.details };
  }
}

/** Returns what both entries gave. */
function assertSame(name, ...args) {
  const expected = outcome(() => root[name](...args));
  assert.deepEqual(
    outcome(() => small[name](...args)),
    expected,
    `${name} ${JSON.stringify(args).slice(0, 200)}`,
  );
  return expected;
}

/** Any order of the tiles, so half are unsolvable. */
function anyBoard({ rows, cols }, seed) {
  if (rows * cols === 1) return { rows, cols, tiles: [0] };
  if (rows === 1 || cols === 1 || seed % 2 === 0) return root.shuffle({ rows, cols, seed });
  const { tiles } = root.shuffle({ rows, cols, seed });
  return { rows, cols, tiles: tiles.map((tile) => [0, 2, 1][tile] ?? tile) };
}

const goalsFor = (shape) => [undefined, "blank-first", "snail", anyBoard(shape, 101)];

const orders = (tiles) =>
  tiles.length === 0
    ? [[]]
    : tiles.flatMap((tile, at) => orders(tiles.toSpliced(at, 1)).map((rest) => [tile, ...rest]));

test("it exports these names, and the root's own PuzzleError", () => {
  const names = "PuzzleError apply isSolvable isSolved path shuffle slide solve";
  assert.equal(Object.keys(small).join(" "), names);
  assert.equal(small.PuzzleError, root.PuzzleError);
  const required = createRequire(import.meta.url)("sliding-puzzle-wasm/small");
  assert.equal(required.PuzzleError, root.PuzzleError);
});

test("all 720 classic boards, in every form", () => {
  const boards = orders([0, 1, 2, 3, 4, 5]);
  for (const tiles of boards) {
    for (const board of [Int8Array.from(tiles), tiles, [tiles.slice(0, 3), tiles.slice(3)]]) {
      assertSame("solve", board);
      assertSame("path", board);
    }
  }
  assert.equal(Math.max(...boards.map(small.solve)), 21);
  assert.equal(boards.filter(small.isSolvable).length, 360);
});

test("every shape up to nine cells, with any goal", () => {
  for (const shape of SHAPES) {
    for (const goal of goalsFor(shape)) {
      for (let seed = 0; seed < 8; seed++) {
        const board = anyBoard(shape, seed);
        for (const name of ["solve", "isSolvable", "isSolved"]) assertSame(name, board, { goal });
        const moves = assertSame("path", board.tiles, { goal, cols: shape.cols });
        if (moves) assert.ok(small.isSolved(small.apply(board, moves), { goal }));
      }
    }
  }
});

test("seeds give the root's boards, and distances its refusals", () => {
  for (const shape of SHAPES) {
    for (const goal of goalsFor(shape)) {
      for (const seed of [0, "2030-01-01", "é🧩"]) {
        const options = { ...shape, goal, seed };
        assertSame("shuffle", options);
        for (const distance of [0, 1, 6, 21, 31, 32])
          assertSame("shuffle", { ...options, distance });
        for (const difficulty of ["easy", "hard"])
          assertSame("shuffle", { ...options, difficulty });
      }
    }
  }
  const goal = { rows: 2, cols: 4, tiles: [0, 1, 2, 3, 4, 5, 6, 7] };
  for (const size of [{}, { rows: 3 }, { cols: 2 }, { goal }, { goal: goal.tiles }, { rows: 65 }]) {
    assertSame("shuffle", { ...size, seed: 1 });
  }
  assertSame("shuffle", { distance: 3, difficulty: "easy" });
  assert.notDeepEqual(small.shuffle({ rows: 8 }), small.shuffle({ rows: 8 }));
});

test("the rules and uniform shuffles work at any size", () => {
  for (const shape of LARGE_SHAPES) {
    for (let seed = 0; seed < 4; seed++) {
      assertSame("shuffle", { ...shape, seed, goal: "snail" });
      const board = anyBoard(shape, seed);
      assertSame("isSolvable", board);
      assertSame("isSolved", board, { goal: board });
      for (const tile of [0, 1, 5, 9, 5000, "up", "down", "left", "right"]) {
        const moves = assertSame("slide", board, tile);
        if (Array.isArray(moves)) assertSame("apply", board, moves);
      }
    }
  }
});

test("what only the root can do is refused, and the message says where to go", () => {
  const assertRefused = (code, work) =>
    assert.throws(work, { name: "PuzzleError", code, message: /"sliding-puzzle-wasm"/ });
  for (const shape of LARGE_SHAPES) {
    assertRefused("too-large", () => small.solve(anyBoard(shape, 1)));
    assertRefused("too-large", () => small.path(anyBoard(shape, 2)));
    assertRefused("too-large", () => small.shuffle({ ...shape, distance: 1 }));
  }
  assertRefused("too-large", () => small.solve(Int8Array.from(root.shuffle({ rows: 4 }).tiles)));
  assertRefused("too-large", () => small.shuffle({ rows: 4, difficulty: "easy" }));
  assertRefused("invalid-board", () => small.solve("4 1 2/5 0 3"));
  for (const options of [
    { metric: "multi-tile" },
    { alike: [[4, 5]] },
    { only: [1] },
    { goal: "1 2 3/4 5 0" },
  ]) {
    for (const name of ["solve", "path", "isSolvable", "isSolved"]) {
      assertRefused("invalid-option", () => small[name](CLASSIC, options));
    }
    assertRefused("invalid-option", () => small.shuffle(options));
  }
});

test("bad input gets the root's refusals, and is left untouched", () => {
  const liar = Object.defineProperty(Int8Array.from(CLASSIC), "length", { value: -1 });
  const thrower = Object.defineProperty(Int8Array.from(CLASSIC), "length", {
    get: () => assert.fail("a getter that throws"),
  });
  const flat = [[], [1, 1, 2, 0], [1, 2, 3, 4, 0], [1, 2, 3, -1], [1, 2, 3, 4, 5, 6, 7, 8, 9]];
  const boards = [
    ...flat,
    ...flat.map((tiles) => Int8Array.from(tiles)),
    ...[undefined, null, 5, {}, [1.5, 0], [[1, 2], [0]], [257, 2, 3, 0], [2 ** 32 + 1, 2, 3, 0]],
    ...[new Float64Array(6), new Int8Array(5000), liar, thrower],
  ];
  for (const [at, board] of boards.entries()) {
    for (const name of ["solve", "path", "isSolvable", "isSolved"]) {
      const [found, expected] = [small, root].map((entry) => outcome(() => entry[name](board)));
      assert.deepEqual(found, expected, `${name} of board ${at}`);
    }
  }
  const frozen = Object.freeze([...CLASSIC]);
  for (const options of [
    ...[7, null, { columns: 3 }, { cols: 4 }, { cols: 2 ** 32 + 3 }],
    ...[{ goal: [1, 2, 3, 0] }, { goal: [1, 1, 2, 3, 4, 0] }, { goal: root.shuffle({ rows: 3 }) }],
  ]) {
    assert.ok(assertSame("solve", frozen, options).refused, JSON.stringify(options));
  }
  assert.throws(() => small.solve(frozen, { goal: "spiral" }), /"spiral".*"snail"/);
  assert.ok(assertSame("solve", root.shuffle({ seed: 1 }), { cols: 2 }).refused);
  for (const tile of [1.5, "north", null]) assert.ok(assertSame("slide", frozen, tile).refused);
  for (const moves of [null, [{}], [{ tile: 4, from: 0, to: 1, direction: "right" }]]) {
    assert.ok(assertSame("apply", frozen, moves).refused);
  }
});
