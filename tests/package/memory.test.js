import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { shuffle, solve } from "sliding-puzzle-wasm";
import { root } from "../../tools/lib/run.js";
import { watchMemory } from "../../tools/lib/watch-memory.js";
import { arrangement, seeded, solved, walk } from "../support/reference.js";

// WebAssembly memory only grows, so these tests go from small to large.
const memoryMb = watchMemory();

test("importing makes no instance, and all small shapes together take under 2 MB", () => {
  assert.ok(Number.isNaN(memoryMb()));
  solve(solved(2, 3));
  const atFirst = memoryMb();
  assert.ok(atFirst < 1.5, `${atFirst} MB`);
  for (const [rows, cols] of [
    [2, 2],
    [3, 2],
    [2, 4],
    [4, 2],
    [3, 3],
  ])
    solve(solved(rows, cols));
  assert.ok(memoryMb() - atFirst < 2, `${memoryMb()} MB`);
});

test("memory stays within the limit over many shapes and goals", () => {
  const random = seeded(5);
  const memoryLimitMb = 12;
  for (let round = 0; round < 60; round++) {
    const [rows, cols] = [
      [3, 3],
      [3, 4],
      [2, 6],
      [5, 2],
      [2, 7],
      [4, 4],
    ][round % 6];
    const goal = arrangement(rows, cols, random);
    solve(walk(goal, 90, random), { goal, memoryLimitMb, timeLimitMs: Infinity });
  }
  // The module's own data and the tables for up to nine cells come on top.
  assert.ok(memoryMb() <= memoryLimitMb + 8, `${memoryMb()} MB`);
});

test("a typical 4×4 takes under 64 MB", () => {
  solve(shuffle({ rows: 4, seed: 1 }), { timeLimitMs: Infinity });
  assert.ok(memoryMb() < 64, `${memoryMb()} MB`);
});

test("when the machine refuses memory, answers are slower but still right", () => {
  const script = `
    import { apply, search, shuffle, solve } from "sliding-puzzle-wasm";
    const lengths = ["8 6 7/2 5 4/3 0 1", shuffle({ rows: 3, cols: 4, distance: 40, seed: 1 }), shuffle({ rows: 4, distance: 40, seed: 1 })]
      .map((board) => solve(board, { timeLimitMs: Infinity }));
    for (const rows of [6, 12]) {
      const board = shuffle({ rows, seed: 1 });
      lengths.push(solve(apply(board, (await search(board, { timeLimitMs: 150 })).moves)));
    }
    console.log(lengths.join());`;
  // A page is 64 kB, so these are 3 to 8 MB.
  for (const pages of [48, 64, 80, 128]) {
    const args = [`--wasm-max-mem-pages=${pages}`, "--input-type=module", "--eval", script];
    assert.equal(
      execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" }),
      "31,40,40,0,0\n",
    );
  }
});
