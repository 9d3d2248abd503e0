// Long use of the entries that have a WebAssembly module of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, isSolved, path, shuffle, solve } from "sliding-puzzle-wasm/small";
import { readImage, Tracker } from "sliding-puzzle-wasm/vision";
import { watchMemory } from "../../tools/lib/watch-memory.js";
import { frameOf } from "../install/app/frame.js";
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

const FRAMES = [frameOf([4, 1, 2, 5, 0, 3]), frameOf([4, 1, 2, 0, 5, 3])];

test("/vision: one tracker through a long video, on the calling thread", async (t) => {
  t.mock.method(process, "getBuiltinModule", () => undefined);
  const tracker = new Tracker(FRAMES[0].image, FRAMES[0]);
  t.after(() => tracker.dispose());
  await assertLevel(t, wasmMb, 3000, async (index) => {
    const { image, board } = FRAMES[Math.floor(index / 3) % 2];
    assert.deepEqual((await tracker.read(image)).board, board);
  });
});

test("/vision: trackers that are disposed of, some in the middle of a read", (t) => {
  t.mock.method(process, "getBuiltinModule", () => undefined);
  return assertLevel(t, wasmMb, 300, async (index) => {
    const tracker = new Tracker(FRAMES[0].image, FRAMES[0]);
    const reading = tracker.read(FRAMES[1].image);
    if (index % 2) assert.deepEqual((await reading).board, FRAMES[1].board);
    tracker.dispose();
    if (index % 2 === 0) await assert.rejects(reading, { name: "AbortError" });
  });
});
