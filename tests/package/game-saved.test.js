// Game.toJSON and Game.fromJSON: every save opens, and none shows a false proof.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { apply, format, formatMoves, Game, path, shuffle, slide, solve } from "sliding-puzzle-wasm";
import { seeded } from "../support/reference.js";

const FIXTURES = new URL("../fixtures/saved-games-5651305.json", import.meta.url);
const DIRECTIONS = ["up", "down", "left", "right"];

/** Opens a save as it comes back from storage, and keeps it from searching. */
function reopen(saved) {
  const game = Game.fromJSON(JSON.parse(JSON.stringify(saved)));
  game.dispose();
  return game;
}

async function prove(game) {
  await game.search({ timeLimitMs: Infinity });
  assert.equal(game.left.atLeast, game.left.atMost);
}

test("saves of the last release open with their moves, undone moves and plan", () => {
  for (const { saved, board, plan, redone } of JSON.parse(readFileSync(FIXTURES, "utf8"))) {
    const game = reopen(saved);
    assert.deepEqual([format(game.board), formatMoves(game.plan)], [board, plan]);
    assert.equal(game.toJSON().moves, saved.moves);
    game.redo();
    assert.equal(format(game.board), redone);
  }
});

test("a save's bounds count only for the board and rules that they were proven for", async () => {
  const game = new Game(shuffle({ rows: 4, seed: 1, distance: 20 }));
  await prove(game);
  game.dispose();
  const saved = game.toJSON();
  assert.deepEqual(reopen(saved).left, { atLeast: 20, atMost: 20 });
  const near = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15";
  const withoutPlan = [{ after: 0, atLeast: 20 }];
  for (const change of [
    { only: [1, 2] },
    { metric: "multi-tile" },
    { alike: [[1, 2, 3, 4, 5, 6, 7, 8]] },
    { board: near, known: withoutPlan },
    { goal: format(game.start), known: withoutPlan },
    { known: [{ after: 0, atLeast: 999 }] },
    { checksum: undefined, known: [{ after: 0, atLeast: 999 }] },
  ]) {
    const changed = reopen({ ...saved, ...change });
    changed.offer(path(changed.board, changed.options));
    const fewest = solve(changed.board, changed.options);
    assert.ok(changed.left.atLeast <= Math.min(fewest, 1), JSON.stringify(change));
    assert.deepEqual(reopen(changed).left, changed.left);
  }
});

test("a proof that was made after the first move still bounds the start when reopened", async () => {
  const game = new Game(shuffle({ rows: 4, seed: 1, distance: 20 }));
  const leadsAway = (way) => solve(apply(game.board, slide(game.board, way))) === 21;
  game.slide(DIRECTIONS.find(leadsAway));
  await prove(game);
  for (let hint = 0; hint < 10; hint++) game.play(await game.hint());
  game.dispose();
  assert.deepEqual(game.leftAt(0), { atLeast: 20, atMost: 20 });
  const reopened = reopen(game);
  for (let index = 0; index <= game.moves.length; index++) {
    assert.deepEqual(reopened.leftAt(index), game.leftAt(index), `after ${index}`);
  }
});

test("a game shares no move that its caller could change", async () => {
  const game = new Game("4 1 2/5 0 3");
  const reused = {};
  for (const tile of [5, 4]) game.play([Object.assign(reused, slide(game.board, tile)[0])]);
  const solution = path(game.board);
  game.offer(solution);
  for (const move of [...solution, ...(await game.hint()), ...game.slide(1)]) move.direction = "up";
  assert.throws(() => Object.assign(game.moves[0], { tile: 3 }), TypeError);
  const { moves, plan } = reopen(game);
  assert.deepEqual([formatMoves(moves), formatMoves(plan)], ["RDL", "LU"]);
});

test("whatever is played, the bounds are true and the save opens as the same game", async () => {
  const puzzles = [
    [{ rows: 1, cols: 5 }, {}],
    [{ rows: 5, cols: 1 }, { metric: "multi-tile" }],
    [{ rows: 2, cols: 5, distance: 12 }, {}],
    [{ rows: 2, cols: 5, distance: 8 }, { metric: "multi-tile" }],
    [{ rows: 2, cols: 5 }, { only: [1] }],
    [
      { rows: 5, cols: 2, distance: 10 },
      { goal: "blank-first", alike: [[1, 2, 3]] },
    ],
  ];
  for (const [seed, [shape, rules]] of puzzles.entries()) {
    const pick = seeded(seed + 1);
    const game = new Game(shuffle({ ...shape, ...rules, seed }), rules);
    game.dispose();
    const acts = [
      () => game.slide(1 + pick(game.board.tiles.length - 1)),
      () => game.slide(DIRECTIONS[pick(4)]),
      () => game.undo(),
      () => game.redo(),
      () => game.seek(pick(game.moves.length + 1)),
      async () => game.play(await game.hint()),
    ];
    for (let turn = 0; turn < 60; turn++) {
      await acts[pick(acts.length)]();
      const reopened = reopen(game);
      const where = `puzzle ${seed}, turn ${turn}`;
      for (const field of ["board", "moves", "count", "options", "canRedo", "plan"]) {
        assert.deepEqual(reopened[field], game[field], `${field} of ${where}`);
      }
      if (!game.left) continue;
      assert.ok(reopened.left.atLeast >= game.left.atLeast, where);
      const index = pick(game.moves.length + 1);
      const { atLeast, atMost } = reopened.leftAt(index);
      reopened.seek(index);
      const fewest = solve(reopened.board, rules);
      assert.ok(atLeast <= fewest && fewest <= atMost, where);
    }
  }
});
