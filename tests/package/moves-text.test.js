import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, formatMoves, parseMoves, path, slide } from "sliding-puzzle-wasm";
import { arrangement, seeded, solved } from "../support/reference.js";
import { refusal } from "../support/refusal.js";

const board = "4 1 2/5 0 3";
const moves = path(board);

test("a path is written in each notation", () => {
  assert.equal(formatMoves(moves), "RDL2U");
  assert.equal(formatMoves(moves, { notation: "blank" }), "LUR2D");
  assert.equal(formatMoves(moves, { notation: "numbers" }), "5 4 1 2 3");
});

test("letters, words, arrows and numbers are read, however they are separated", () => {
  const texts = {
    tile: [
      "RDL2U",
      "rdllu",
      "r d l l u",
      "R-D-L2-U.",
      "R -> D -> L -> L -> U",
      "Right, Down, Left, Left, Up",
      "rightdownleft2UP",
      '["right", "down", "left", "left", "up"]',
      "1. right\r\n2. down\r\n3. left\r\n4) left\r\n5: up\r\n",
      "- R\n- D\n- L2\n- U",
      "→↓←←↑",
      "\uffeb \uffec \uffe92 \uffea",
      "Scramble: R D L2 U",
      "Solution (5 moves):\nRDL2U",
      "➡️ ⬇️ ⬅️2 ⬆️",
      "R ↓ left2 u",
      "\ufeffＲＤＬ２Ｕ",
    ],
    blank: ["LUR2D", "lurrd", "left up right right down"],
    numbers: [
      "5 4 1 2 3",
      "[5,4,1,2,3]",
      "5-4-1-2-3",
      "5 → 4 → 1 → 2 → 3",
      "5. 4. 1. 2. 3.",
      "1. 5\n2. 4\n3. 1\n4. 2\n5. 3",
      "5 4 2 3",
    ],
  };
  for (const [notation, forms] of Object.entries(texts)) {
    for (const text of forms) assert.deepEqual(parseMoves(board, text, { notation }), moves, text);
  }
  assert.deepEqual(parseMoves(board, " \n"), []);
});

test("a refusal says which move is wrong and why", () => {
  const cases = [
    ["RR", "tile", 'Move 2 ("R")', "no tile can slide right"],
    ["RDL3", "tile", 'Move 5 ("L3")'],
    ["D", "blank", "Move 1", "the blank cannot go down"],
    ["R undo", "tile", 'Move 2 ("undo")'],
    ["R0", "tile", '"R0"'],
    ["R 2", "tile", 'Move 2 ("2")'],
    ["2R", "tile", '"2R"'],
    ["R1.5", "tile", '".5"'],
    ["L → R", "tile", "arrow"],
    ["5 2", "numbers", 'Move 2 ("2")', "not in line"],
    ["5 9", "numbers", '"9"'],
    ["0", "numbers", '"0"'],
    ["5 -4", "numbers", '"-4"'],
    ["5.4", "numbers", '"5.4"'],
    ["4294967301", "numbers", "4294967301"],
  ];
  for (const [text, notation, ...mentions] of cases) {
    assert.throws(
      () => parseMoves(board, text, { notation }),
      refusal("invalid-move", ...mentions),
    );
  }
});

test("the notation is never guessed, but a refusal names one that fits", () => {
  const fits = (notation) => refusal("invalid-move", `legal in "${notation}" notation`);
  assert.throws(() => parseMoves(board, "lurrd"), fits("blank"));
  assert.throws(() => parseMoves(board, "5 4 1 2 3"), fits("numbers"));
  assert.throws(() => parseMoves(board, "RDL2U", { notation: "blank" }), fits("tile"));
  assert.throws(
    () => parseMoves(board, "UD2"),
    (error) => !error.message.includes("legal"),
  );
});

test("huge counts and texts are refused without being expanded", () => {
  assert.throws(() => parseMoves(board, "R9999999"), refusal("invalid-move", "Move 2"));
  for (const text of ["R10000001", "R4294967297", `R${"9".repeat(1000)}`]) {
    assert.throws(() => parseMoves(board, text), refusal("too-large", "10 million"));
  }
  assert.throws(() => parseMoves(board, " ".repeat(2 ** 24 + 1)), refusal("too-large", "16 MB"));
  const shuttle = "R63L63".repeat(80_000);
  assert.throws(() => parseMoves(solved(1, 64), shuttle), refusal("too-large", "10 million"));
});

test("any moves are read back in each notation", () => {
  const random = seeded(4);
  for (let trial = 0; trial < 60; trial++) {
    const start = arrangement(1 + random(14), 2 + random(14), random);
    const played = [];
    for (let now = start; played.length < 50; ) {
      const run = slide(now, random(start.tiles.length));
      now = apply(now, run);
      played.push(...run);
    }
    for (const notation of ["tile", "blank", "numbers"]) {
      assert.deepEqual(parseMoves(start, formatMoves(played, { notation }), { notation }), played);
    }
  }
});
