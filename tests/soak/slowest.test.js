// The 4×4 boards on which every estimate falls furthest short. The benchmarks time them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { path } from "sliding-puzzle-wasm";
import { assertSolves, grid } from "../support/reference.js";

for (const [text, length] of [
  ["1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", 72],
  ["0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1", 72],
  ["1 5 9 13/2 6 10 14/3 0 11 15/4 8 12 7", 71],
]) {
  test(`${text} takes ${length} moves, with no option`, () => {
    const moves = path(text);
    assert.equal(moves.length, length);
    assertSolves(grid(text), moves);
  });
}
