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

test("a refusal has a kind and a line, and names the line if there are several", () => {
  const cases = [
    ["1 2 3\n4 5\n6 7 8", "ragged-rows", 2],
    ["Title\n\n4 1 2\n5 oops 3", "not-a-tile", 4],
    ["Title\n1 2 3 4 5 6 7 0", "ambiguous-shape", 2],
    ["412503\n123405", "several-boards", 2],
    ["412503\nGoal: snial", "unknown-goal", 2],
    ["\nx\n412553", "repeated-tile", 3],
    ["[\n [4, 1, 2],\n [5, 0]\n]", "ragged-rows", 3],
  ];
  for (const [text, kind, line] of cases) {
    assert.throws(
      () => solve(text),
      ({ details, message }) => {
        assert.deepEqual([details.kind, details.line], [kind, line], text);
        return message.startsWith(`Line ${line}: `);
      },
    );
  }
});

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

test("oversized text is refused, and text up to the limit is read", () => {
  const limit = 2 ** 20;
  assert.throws(() => parse("412503".padEnd(limit + 1)), refusal("too-large", "1 MB"));
  assert.throws(() => parse("é".repeat(limit / 2 + 1)), refusal("too-large", "1 MB"));
  assert.throws(() => parse(`${solved(1, 65).tiles.join(" ")}/`), refusal("too-large", "65"));
  assert.throws(() => parse("1 ".repeat(limit / 2)), refusal("too-large", "4096"));
  for (const filler of [" ", "\n", "word ", "# 1\n".padEnd(99)]) {
    assert.equal(solve("4 1 2\n5 0 3\n".padEnd(limit, filler)), 5);
  }
});

/** The least CPU time of a few runs, which other work on the machine hardly changes. */
function cpuTime(run) {
  const times = [1, 2].map(() => {
    const start = process.cpuUsage();
    run();
    const { user, system } = process.cpuUsage(start);
    return user + system;
  });
  return Math.min(...times);
}

test("the time to read a text grows in step with its length", () => {
  const fillers = [
    "[",
    "[]",
    "[1,",
    ",",
    "- ",
    "=",
    "/*",
    "<tr",
    "#(",
    '" ',
    "9",
    "a-1",
    "(a ",
    "1 a ",
  ];
  const lines = ["1 2\n", "[\n", '"a,"\n', "412503\n", "goal: 1 2/3 0\n1230\n", "1x1 ", "①", "\\"];
  for (const filler of [...fillers, ...lines]) {
    const read = (length) => () => {
      const text = filler.repeat(length / filler.length);
      assert.throws(() => parse(`1 1 ${text}\n1 1`), PuzzleError);
    };
    // As much text in 64 parts takes about as long, or 64 times less if a stage goes back over it.
    const inParts = cpuTime(() => Array.from({ length: 64 }, read(1024)));
    const atOnce = cpuTime(read(64 * 1024));
    assert.ok(
      atOnce < 12 * inParts + 50_000,
      `${JSON.stringify(filler)}: ${atOnce}, ${inParts} µs`,
    );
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
