// Game, and the element as a server sees it.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import {
  apply,
  countMoves,
  format,
  Game,
  isSolved,
  parseMoves,
  path,
  shuffle,
  solve,
  stages,
} from "sliding-puzzle-wasm";
import { seeded } from "../support/reference.js";

const DIRECTIONS = ["up", "down", "left", "right"];
const tilesOf = (moves) => moves.map(({ tile }) => tile);

/** A game that stops searching when the test ends. */
function gameFor(context, ...given) {
  const game = new Game(...given);
  context.after(() => game.dispose());
  return game;
}

test("a click slides a run, and undo and redo take it whole", () => {
  const game = new Game("4 1 2/0 5 3");
  const { board } = game;
  assert.deepEqual([game.slide(1), game.slide("up")], [[], []]);
  assert.equal(game.board, board);
  assert.deepEqual(tilesOf(game.slide(3)), [5, 3]);
  assert.deepEqual(tilesOf(game.slide("down")), [2]);
  assert.equal(format(board), "4 1 2/0 5 3");
  game.undo();
  game.undo();
  game.undo();
  assert.deepEqual([game.board, game.moves], [board, []]);
  game.redo();
  assert.deepEqual(tilesOf(game.moves), [5, 3]);
  game.restart();
  game.slide(4);
  game.redo();
  assert.deepEqual([tilesOf(game.moves), game.canRedo], [[4], false]);
});

for (const rules of [
  {},
  { goal: "snail" },
  { metric: "multi-tile" },
  { alike: [[1, 2, 3]] },
  { only: [1, 2, 3], metric: "multi-tile" },
]) {
  test(`on 3×3 the count is exact after any action: ${JSON.stringify(rules)}`, async () => {
    const game = new Game(shuffle({ rows: 3, seed: 1, ...rules }), rules);
    const pick = seeded(1);
    const acts = [
      () => game.slide(1 + pick(8)),
      () => game.slide(DIRECTIONS[pick(4)]),
      () => game.undo(),
      () => game.redo(),
      () => game.seek(pick(game.moves.length + 1)),
      async () => game.play(await game.hint()),
    ];
    for (let turn = 0; turn < 150; turn++) {
      await acts[pick(acts.length)]();
      const fewest = solve(game.board, rules);
      assert.deepEqual(game.left, { atLeast: fewest, atMost: fewest });
      assert.equal(countMoves(game.plan, rules), fewest);
      assert.deepEqual(apply(game.start, game.moves), game.board);
      assert.equal(game.solved, fewest === 0);
      assert.equal(game.count, countMoves(game.moves, rules));
      const reloaded = Game.fromJSON(JSON.parse(JSON.stringify(game)));
      for (const field of ["board", "moves", "left", "options", "canRedo"]) {
        assert.deepEqual(reloaded[field], game[field], field);
      }
    }
  });
}

for (const metric of ["single-tile", "multi-tile"]) {
  test(`on 5×5 every hint leaves fewer moves, and leads home: ${metric}`, async (context) => {
    const game = gameFor(context, shuffle({ rows: 5, seed: 2 }), { metric, timeLimitMs: 30 });
    const pick = seeded(2);
    assert.equal(game.left, null);
    for (let turn = 0; !game.solved; turn++) {
      if (turn < 6) game.slide(DIRECTIONS[pick(4)]);
      const hint = await game.hint();
      const before = game.left.atMost;
      assert.deepEqual(game.slide(hint.at(-1).tile), hint);
      assert.ok(game.left.atMost < before && game.left.atLeast <= game.left.atMost);
    }
    assert.ok(isSolved(game.board));
    assert.deepEqual([game.left, await game.hint()], [{ atLeast: 0, atMost: 0 }, []]);
  });
}

test("a hint is for the board as it is when the hint comes", async (context) => {
  const game = gameFor(context, shuffle({ rows: 5, seed: 3 }), { timeLimitMs: 30 });
  const asked = game.hint();
  for (const direction of ["up", "left", "up", "left", "down"]) game.slide(direction);
  assert.ok(game.moves.length > 0);
  const hint = await asked;
  assert.deepEqual(game.slide(hint.at(-1).tile), hint);
});

test("a hint that waits for a search outlives it, and never waits out a long one", async (context) => {
  for (const isAborted of [true, false]) {
    const game = gameFor(context, shuffle({ rows: 6, seed: 3 }), { timeLimitMs: 30 });
    const control = new AbortController();
    const searching = game.search({ signal: control.signal, timeLimitMs: Infinity });
    const stopped = assert.rejects(searching, { name: "AbortError" });
    const asked = game.hint();
    if (isAborted) control.abort();
    const hint = await asked;
    assert.deepEqual(game.slide(hint.at(-1).tile), hint);
    control.abort();
    await stopped;
  }
});

test("the count arrives unasked, and a saved game keeps its proof", async (context) => {
  const board = shuffle({ rows: 4, seed: 1, distance: 20 });
  const game = gameFor(context, board, { timeLimitMs: Infinity });
  await new Promise((proven) =>
    game.subscribe(() => game.left.atLeast === game.left.atMost && proven()),
  );
  game.play(path(board).slice(0, 5));
  const reloaded = Game.fromJSON(game.toJSON());
  reloaded.dispose();
  assert.deepEqual(reloaded.leftAt(0), { atLeast: 20, atMost: 20 });
  assert.equal(reloaded.left.atLeast, 15);
});

test("a click late in a long game costs no more than an early one", () => {
  for (const rows of [3, 4]) {
    const game = new Game(shuffle({ rows, seed: 1 }));
    game.dispose();
    game.offer(stages(game.board).flatMap(({ moves }) => moves));
    const pick = seeded(rows);
    const cpuTimes = Array.from({ length: 10 }, () => {
      const before = process.cpuUsage();
      for (let click = 0; click < 3000; ) click += game.slide(DIRECTIONS[pick(4)]).length;
      return process.cpuUsage(before).user;
    });
    // If a click's cost grew with the game, the last tenth would take 19 times as long as the first.
    assert.ok(Math.min(...cpuTimes.slice(-3)) < 4 * cpuTimes[0], String(cpuTimes));
  }
});

test("a text's own goal holds unless another is given", () => {
  const text = "start: 1 0 2/3 4 5\ngoal: 0 1 2/3 4 5";
  assert.equal(new Game(text, { goal: undefined }).left.atMost, 1);
  assert.equal(format(new Game(text, { goal: "blank-last" }).options.goal), "1 2 3/4 5 0");
});

test("an unsolvable board can be played, and has no count and no hint", async () => {
  const game = new Game("1 2 3/5 4 0");
  game.slide(4);
  assert.deepEqual([game.moves.length, game.left, await game.hint()], [1, null, []]);
});

test("listeners hear each change once, and snapshots hold still between changes", () => {
  const game = new Game("4 1 2/5 0 3");
  const { subscribe } = game;
  const heard = [];
  const stop = subscribe(() => heard.push(game.left.atMost));
  const [board, moves, left] = [game.board, game.moves, game.left];
  game.slide(2);
  game.undo();
  assert.ok(board === game.board && moves === game.moves && left === game.left);
  game.slide(5);
  game.slide(4);
  stop();
  game.slide(2);
  assert.deepEqual(heard, [4, 3]);
  subscribe(() => assert.fail("It was disposed."));
  game.dispose();
  game.undo();
});

test("listeners are told what changed the board", () => {
  const game = new Game("4 1 2/0 5 3");
  const heard = [];
  game.subscribe(({ cause, moves }) => heard.push(`${cause} ${tilesOf(moves)}`));
  game.slide(3);
  game.undo();
  game.redo();
  game.play(parseMoves(game.board, "D"));
  game.seek(1);
  game.restart();
  assert.deepEqual(heard, ["slide 5,3", "undo 3,5", "redo 5,3", "play 2", "seek 2,3", "restart 5"]);
});

test("bad input is refused, and leaves the game as it was", async () => {
  assert.throws(() => new Game("1 1/2 0"), { code: "invalid-board" });
  assert.throws(() => new Game("1 2/3 0", { alike: [[1, 9]] }), { code: "invalid-option" });
  const game = new Game("4 1 2/5 0 3");
  game.slide(5);
  const saved = game.toJSON();
  for (const [act, code] of [
    [() => game.slide("north"), "invalid-move"],
    [() => game.play(parseMoves("1 2 3/4 5 0", "R")), "invalid-move"],
    [() => game.seek(2), "invalid-option"],
    [() => game.offer([]), "invalid-option"],
    [() => game.subscribe(), "invalid-option"],
    [() => Game.fromJSON({ ...saved, played: 2 }), "invalid-option"],
    [() => Game.fromJSON({ ...saved, known: [{ after: 0, atLeast: -1 }] }), "invalid-option"],
    [() => Game.fromJSON(null), "invalid-board"],
  ]) {
    assert.throws(act, { name: "PuzzleError", code }, String(act));
  }
  await assert.rejects(game.search({ signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.deepEqual(game.toJSON(), saved);
});

test("a server can import or require the element", async () => {
  const name = "sliding-puzzle-wasm/element";
  assert.equal(globalThis.HTMLElement, undefined);
  for (const entry of [await import(name), createRequire(import.meta.url)(name)]) {
    assert.deepEqual(Object.keys(entry), ["SlidingPuzzleElement"]);
  }
});
