import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  diagnose,
  format,
  formatMoves,
  PuzzleError,
  parse,
  parseAll,
  parseMoves,
  search,
  slide,
  solve,
} from "sliding-puzzle-wasm";
import { readable } from "../fixtures/readable-boards.js";
import { refused } from "../fixtures/refused-boards.js";
import { arrangement, grid, seeded, solved } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const samples = JSON.parse(readFileSync(new URL("../fixtures/board-texts.json", import.meta.url)));

/** Runs `check`, naming the text if it fails. */
function about(text, check) {
  try {
    check();
  } catch (error) {
    assert.fail(`${JSON.stringify(text)}: ${error.message}`);
  }
}

test("the sample texts are read or refused", () => {
  for (const { text, cols, board, error, mentions } of samples) {
    about(text, () => {
      if (error) assert.throws(() => parse(text, { cols }), refusal(error, ...mentions));
      else assert.deepEqual(parse(text, { cols }), board);
    });
  }
});

for (const [kind, readings] of Object.entries(readable)) {
  test(`reads ${kind}, with any line ends and spare lines`, () => {
    for (const [reading, texts] of Object.entries(readings)) {
      const board = grid(reading.replace(/\/$/, ""));
      for (const text of texts.flatMap((text) => [
        text,
        `\n${text}\n\n`.replaceAll("\n", "\r\n"),
      ])) {
        about(text, () => assert.deepEqual(parse(text), board));
      }
    }
  });
}

for (const [code, kinds] of Object.entries(refused)) {
  for (const [kind, cases] of Object.entries(kinds)) {
    test(`refuses ${kind}`, () => {
      for (const [text, ...mentions] of cases) {
        about(text, () => assert.throws(() => parse(text), refusal(code, ...mentions)));
      }
    });
  }
}

test("format is read back at every shape", () => {
  assert.equal(format([4, 1, 2, 5, 0, 3]), "4 1 2/5 0 3");
  assert.equal(format([2, 3, 1, 0], { cols: 4 }), "2 3 1 0/");
  const random = seeded(1);
  for (let rows = 1; rows <= 64; rows++) {
    for (let cols = 1; cols <= 64; cols += rows < 5 || cols < 5 ? 1 : 1 + random(16)) {
      const board = arrangement(rows, cols, random);
      assert.deepEqual(parse(format(board)), board);
    }
  }
});

const join = (rows, between, within) => rows.map((row) => row.join(within)).join(between);
const padded = (rows) => rows.map((row) => row.map((cell) => String(cell).padStart(5)));
const hollow = (rows) => rows.map((row) => row.map((cell) => cell || ""));
const WRITERS = [
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify({ id: 7, board: rows }, null, 2),
  (rows) => `int a[${rows.length}][${rows[0].length}] = {{${join(rows, "},\n{", ", ")}}};`,
  (rows) => `vec![vec![${join(rows, "], vec![", ", ")}]]`,
  (rows) => `${rows[0].length}x${rows.length}:${rows.flat()}`,
  (rows) => `Puzzle 3\n${join(rows, "\n", " ")}\nGood luck!`,
  (rows) => `${rows.length} ${rows[0].length}\n${join(padded(rows), "\n", "")}`,
  (rows) => join(padded(hollow(rows)), "\n", ""),
  (rows) => join(hollow(rows), "\r\n", ","),
  (rows) => `\t\t\n\t${join(hollow(rows), "\t\n\t", "\t")}\t\n`,
  (rows) => `|${join(padded(hollow(rows)), " |\n+---+\n|", " |")} |`,
  (rows) => rows.map((row, index) => `Row ${index + 1}: ${row.join(" ")}`).join("\n"),
];

function randomRows(random) {
  const side = () => 2 + random(random(20) ? 4 : 63);
  const board = arrangement(side(), side(), random);
  const row = (_, index) => board.tiles.slice(index * board.cols, (index + 1) * board.cols);
  return [board, Array.from({ length: board.rows }, row)];
}

test("any board is read in each common form", () => {
  const random = seeded(2);
  for (let trial = 0; trial < 400; trial++) {
    const [board, rows] = randomRows(random);
    for (const text of WRITERS.map((write) => write(rows))) {
      about(text, () => assert.deepEqual(parse(text), board));
    }
  }
});

test("a board with one tile repeated, dropped or garbled is never read", () => {
  const random = seeded(3);
  for (let trial = 0; trial < 600; trial++) {
    const [{ tiles }, rows] = randomRows(random);
    // Not the highest, without which the rest may be a smaller board.
    const tile = 1 + random(tiles.length - 2);
    const row = rows.find((row) => row.includes(tile));
    const slips = [[tile + 1], [], ["oops"], [tile, tile]];
    row.splice(row.indexOf(tile), 1, ...slips[trial % slips.length]);
    // A first row of two that is spoilt may look just like a title or a size.
    if (row === rows[0] && rows[1].length === 2) continue;
    for (const text of WRITERS.map((write) => write(rows))) {
      about(text, () => assert.throws(() => parse(text), PuzzleError));
    }
  }
});

/** What a row or a column may hold in the place of tiles. */
const SPOILS = ["?", "x", "_", "0", 1, "a", "oops", "#REF!", "N/A", "🙂"]
  .map((cell) => () => cell)
  .concat([(index) => 70 + index, (index) => index + 0.5, (index) => -2 - index]);
const IN_ROWS = [
  ...[0, 1, 2, 3, 5, 10, 11].map((index) => WRITERS[index]),
  ...[" ", ",", "\t"].map((within) => (rows) => join(rows, "\n", within)),
  (rows) => join(rows, "/", " "),
  (rows) => join(rows, "; ", " "),
];

test("spoiling a row or a column never leaves a smaller board", () => {
  const random = seeded(4);
  for (let trial = 0; trial < 700; trial++) {
    // The rest is a whole board, which is the case that could be missed.
    const [height, width] = [2 + random(3), 2 + random(3)];
    const { tiles } = random(4) ? arrangement(height, width, random) : solved(height, width);
    const rows = Array.from({ length: height }, (_, row) =>
      tiles.slice(row * width).slice(0, width),
    );
    const spoil = SPOILS[random(SPOILS.length)];
    if (random(2)) {
      rows.splice(random(height + 1), 0, [...Array(width).keys()].map(spoil));
    } else {
      const column = random(width + 1);
      for (const [index, row] of rows.entries()) row.splice(column, 0, spoil(index));
    }
    for (const text of IN_ROWS.map((write) => write(rows))) {
      about(text, () => assert.throws(() => parseAll(text), PuzzleError));
    }
  }
});

test("text serves wherever a board or a goal is taken", async () => {
  assert.equal(solve("4 1 2/5 0 3"), 5);
  assert.equal(slide("412503", 5).length, 1);
  assert.equal((await search("4 1 2\n5 0 3")).length, 5);
  assert.equal(solve("1 2/3 4/0 5", { goal: "1 2 0 4 3 5" }), 1);
  assert.equal(solve([1, 2, 3, 4, 0, 5], { goal: "１２３／４５０" }), 1);
  assert.throws(
    () => solve("1 2/3 4/0 5", { goal: "1 2 3/4 5 0" }),
    refusal("invalid-board", "2×3", "3×2"),
  );
  assert.throws(() => solve("412503", { goal: "112503" }), refusal("invalid-board", "goal"));
});

test("cols shapes a flat text and must agree with any other", () => {
  for (const text of ["4 1 2 5 0 3", "412503", "3 2\n4 1 2 5 0 3", "4\n1\n2\n5\n0\n3"]) {
    assert.equal(format(text, { cols: 2 }), "4 1/2 5/0 3");
  }
  for (const text of ["4 1 2/5 0 3", "[[4,1,2],[5,0,3]]", "3x2:4,1,2,5,0,3"]) {
    assert.throws(() => parse(text, { cols: 2 }), refusal("invalid-option", "cols is 2", "2×3"));
  }
  assert.throws(() => parse("412503", { cols: 4 }), refusal("invalid-board", "6", "4"));
});

test("oversized text is refused, and any text within the limit is dealt with", () => {
  const limit = 2 ** 20;
  assert.throws(() => parse("412503".padEnd(limit + 1)), refusal("too-large", "1 MB"));
  assert.throws(() => parse("é".repeat(limit / 2 + 1)), refusal("too-large", "1 MB"));
  assert.throws(() => parse(`${solved(1, 65).tiles.join(" ")}/`), refusal("too-large", "65"));
  assert.throws(() => parse("1 ".repeat(limit / 2)), refusal("too-large", "4096"));
  for (const filler of [" ", "\n", "word ", "# 1\n".padEnd(99)]) {
    assert.equal(solve("4 1 2\n5 0 3\n".padEnd(limit, filler)), 5);
  }
  // Each of these would crawl if any stage went back over the text.
  for (const filler of [
    "[",
    "[]",
    ",",
    "- ",
    "-\n",
    "/*",
    "<tr",
    "#(",
    '" ',
    "9",
    "a-1",
    "(a ",
    "1 a ",
  ]) {
    assert.throws(() => parse("1 1 ".padEnd(limit / 16, filler)), PuzzleError);
    assert.throws(() => parse("1 1".padStart(limit / 16, filler)), PuzzleError);
  }
});

test("the functions can be passed to map", () => {
  const texts = ["4 1 2/5 0 3", "1 2/3 0"];
  assert.deepEqual(texts.map(parse).map(format), texts);
  assert.deepEqual(
    texts.map(diagnose).map((found) => found.solvable),
    [true, true],
  );
  assert.deepEqual([parseMoves(texts[0], "RD"), []].map(formatMoves), ["RD", ""]);
});

test("junk values give only PuzzleErrors", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const junk = [null, 7, Number.NaN, 1n, Symbol("s"), () => {}, { a: 1 }, [null], "\ud800", proxy];
  const calls = [
    (value) => parse(value),
    (value) => parse("412503", value),
    (value) => parseAll(value),
    (value) => format(value),
    (value) => diagnose(value),
    (value) => diagnose("412503", { goal: value }),
    (value) => parseMoves(value, "R"),
    (value) => parseMoves("412503", value),
    (value) => parseMoves("412503", "R", { notation: value }),
    (value) => formatMoves(value),
    (value) => formatMoves([], value),
  ];
  for (const call of calls) for (const value of junk) assert.throws(() => call(value), PuzzleError);
  assert.throws(() => parse([4, 1, 2, 5, 0, 3]), refusal("invalid-board", "a string"));
});
