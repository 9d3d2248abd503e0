// Long use of the entries that have a WebAssembly module of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, isSolved, path, shuffle, solve } from "sliding-puzzle-wasm/small";
import { readImage } from "sliding-puzzle-wasm/vision";
import { watchMemory } from "../../tools/lib/watch-memory.js";
import { assertLevel } from "../support/level.js";
import { drawPuzzle, paint } from "../support/vision-scenes.js";

// This follows the newest instance, which is that of the entry under test.
const wasmMb = watchMemory();

test("/small: games over every goal, large shuffles and refusals", (t) =>
  assertLevel(t, wasmMb, 10_000, (seed) => {
    const shape = { rows: 2, cols: 2 + (seed % 3) };
    const goal = shuffle({ ...shape, seed });
    const board = shuffle({ ...shape, goal, seed: -seed });
    assert.ok(isSolved(apply(board, path(board, { goal })), { goal }));
    assert.throws(() => solve(shuffle({ rows: 4 + (seed % 17), seed })), { code: "too-large" });
  }));

test("/vision: readings and refusals, on the calling thread", (t) => {
  t.mock.method(process, "getBuiltinModule", () => undefined);
  const scenes = [2, 3, 4, 5].map((rows) => drawPuzzle({ rows, cols: 4, seed: rows }));
  const empty = paint(200, 150, () => [90, 90, 90]);
  return assertLevel(t, wasmMb, 40, async (index) => {
    const { image, tiles } = scenes[index % scenes.length];
    assert.deepEqual((await readImage(image)).board.tiles, tiles);
    await assert.rejects(readImage(empty), { code: "unreadable-image" });
    assert.ok(wasmMb() > 0);
  });
});
