// What must hold for any board in any layout. Every text starts out as one that is read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PuzzleError, parse, parseAll, parseEach } from "sliding-puzzle-wasm";
import { LISTS, ONE_BOARD, randomRows, withSlip } from "../support/board-writers.js";
import { seeded, solved } from "../support/reference.js";

const anySide = (random) => 2 + random(random(100) ? 4 : 63);

/** The boards of a text, with `null` for each refusal. */
function boardsOf(text) {
  try {
    return parseEach(text).map(({ board }) => board ?? null);
  } catch (error) {
    assert.ok(error instanceof PuzzleError, error);
    return [null];
  }
}

for (const [name, write] of Object.entries(ONE_BOARD)) {
  test(`${name}: a board reads back, and one slip never gives another`, () => {
    const random = seeded(2);
    for (let trial = 0; trial < 200; trial++) {
      const [board, rows] = randomRows(anySide(random), anySide(random), random);
      assert.deepEqual(parse(write(rows)), board, write(rows));
      const spoilt = withSlip(rows, random);
      // Above a board of two columns, a word and a number are a title.
      if (spoilt[0].length === 2 && spoilt[0][0] === "oops") continue;
      // An empty cell at the end of a row changes nothing.
      for (const read of boardsOf(write(spoilt)))
        assert.deepEqual(read ?? board, board, write(spoilt));
    }
  });
}

for (const [name, write] of Object.entries(LISTS)) {
  test(`${name}: a list reads back, and a slip spoils only its own record`, () => {
    const random = seeded(5);
    for (let trial = 0; trial < 25; trial++) {
      // The first is long enough to be read in parts.
      const [side, length] = trial === 0 ? [3, 1100] : [3 + random(3), 4 + random(12)];
      const made = Array.from({ length }, () => randomRows(side, side, random));
      const [boards, written] = [made.map(([board]) => board), made.map(([, rows]) => rows)];
      assert.deepEqual(boardsOf(write(written)), boards, write(written));
      const spoilt = random(length);
      const text = write(written.with(spoilt, withSlip(written[spoilt], random)));
      assert.deepEqual(boardsOf(text), boards.with(spoilt, null), text);
    }
  });
}

/** What a row or a column may hold in the place of tiles. */
const SPOILS = ["?", "x", "_", "0", 1, "a", "oops", "#REF!", "N/A", "🙂"]
  .map((cell) => () => cell)
  .concat([(index) => 70 + index, (index) => index + 0.5, (index) => -2 - index]);
const IN_ROWS = "json record c rust titled boxed named lines csv slashes semicolons".split(" ");

test("spoiling a row or a column never leaves a smaller board", () => {
  const random = seeded(4);
  for (let trial = 0; trial < 400; trial++) {
    // The rest is a whole board, which is the case that could be missed.
    const [height, width] = [2 + random(3), 2 + random(3)];
    const { tiles } = random(4) ? randomRows(height, width, random)[0] : solved(height, width);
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
    for (const text of IN_ROWS.map((name) => ONE_BOARD[name](rows))) {
      assert.throws(() => parseAll(text), PuzzleError, text);
    }
  }
});
