// A round on the page: its steps, its teacher, and a real puzzle that it follows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  apply,
  format,
  isSolved,
  parse,
  parseMoves,
  shuffle,
  slide,
  solve,
  stages,
} from "sliding-puzzle-wasm";
import { fakeStorage, openTab, state } from "../support/page-state.js";
import { seeded } from "../support/reference.js";

const DIRECTIONS = ["up", "down", "left", "right"];

/** A round that stops its searches when the test ends. */
function roundFor(context, board, rules = {}, opening = {}) {
  const session = openTab(fakeStorage());
  const start = typeof board === "string" ? parse(board) : board;
  session.start({ board: start, goal: "blank-last", ...rules }, opening);
  const { round } = session;
  context.after(() => round.end());
  return round;
}

/** The round as it is after a reload. */
function reload(round) {
  const saved = JSON.parse(JSON.stringify(state.writeProgress(round)));
  const host = { changed() {}, failed: assert.ifError, stepMs: () => 0, threads: 1 };
  const reloaded = new round.constructor(state.readProgress(saved), host);
  reloaded.end();
  return reloaded;
}

async function until(isDone) {
  while (!isDone()) await sleep(5);
}

const stepsOf = (round) => until(() => !round.isPlanning).then(() => round.guide);

for (const rules of [{}, { metric: "multi-tile" }]) {
  test(`whatever is pressed during a search, all that is shown is true: ${JSON.stringify(rules)}`, async (context) => {
    const round = roundFor(context, shuffle({ rows: 2, cols: 5, seed: 1, distance: 20 }), rules);
    const pick = seeded(1);
    const acts = [
      () => round.slide(1 + pick(9)),
      () => round.slide(DIRECTIONS[pick(4)]),
      () => round.go("undo"),
      () => round.go("redo"),
      () => round.goToStep(pick(12)),
      () => round.solve(false),
      () => round.askForHint(),
      () => round.keepSearching(),
      () => round.isPlanning || round.stopSearching(),
      () => round.setTeaching(pick(3) === 0),
      () => round.demonstrate(),
      () => pick(3) || round.closeGuide(),
      () => sleep(5),
    ];
    await round.game.hint();
    for (let turn = 0; turn < 300; turn++) {
      await acts[pick(acts.length)]();
      const { game, guide, drawn } = round;
      assert.ok(isSolved(apply(game.board, game.plan)));
      assert.ok(game.left.atLeast <= solve(game.board, rules));
      assert.doesNotThrow(() => apply(game.board, drawn.flat()), `turn ${turn}`);
      if (round.planner?.guide) assert.ok(isSolved(apply(game.board, guide.rest)));
      if (guide?.standing === "shortest") assert.equal(guide.length, solve(guide.origin, rules));
      if (guide?.standing === "beaten") assert.ok(guide.length > solve(guide.origin, rules));
      const reloaded = reload(round);
      assert.deepEqual([reloaded.game.board, reloaded.guide?.moves], [game.board, guide?.moves]);
      assert.ok(reloaded.game.left.atLeast >= game.left.atLeast, `turn ${turn}`);
      assert.ok(reloaded.game.left.atMost <= game.left.atMost, `turn ${turn}`);
    }
  });
}

test("a link's moves are called what they are, at their start and at their end", (context) => {
  const board = "4 1 2/5 0 3";
  for (const [text, standing] of [
    ["RDL2U", "shortest"],
    ["LRRDL2U", "beaten"],
    ["RD", "unfinished"],
  ]) {
    const round = roundFor(context, board, {}, { moves: parseMoves(board, text) });
    assert.equal(round.guide.standing, standing);
    round.goToStep(Infinity);
    assert.equal(round.guide.standing, standing);
  }
});

test("Next, before the steps are settled, shows the first and plays nothing", async (context) => {
  const round = roundFor(context, shuffle({ rows: 6, seed: 1 }));
  await round.game.hint();
  round.solve(false);
  const { board } = round.game;
  assert.ok(round.isPlanning);
  round.goToStep(1);
  assert.deepEqual([round.guide.at, round.game.board], [0, board]);
});

test("a panel that is closed before the first plan stays closed, and Solve works after it", async (context) => {
  const round = roundFor(context, shuffle({ rows: 20, seed: 1 }));
  round.solve(true);
  round.closeGuide();
  await round.game.hint();
  assert.deepEqual([round.isGuided, round.playback], [false, "paused"]);
  round.solve(true);
  await stepsOf(round);
  assert.equal(round.playback, "playing");
});

test("Solve during Keep searching plays at once", async (context) => {
  const round = roundFor(context, shuffle({ rows: 6, seed: 1 }), {}, { solve: true });
  await stepsOf(round);
  round.keepSearching();
  round.solve(true);
  assert.equal(round.playback, "playing");
  round.stopSearching();
  assert.equal(round.planner.search, undefined);
});

test("a 15-puzzle's proof goes on behind steps that hold still", async (context) => {
  const board = shuffle({ rows: 4, seed: 1, distance: 30 });
  const moves = stages(board).flatMap((stage) => stage.moves);
  const round = roundFor(context, board, {}, { moves });
  assert.equal(round.planner.search.timeLimitMs, Infinity);
  assert.equal(round.guide.standing, "unproven");
  round.goToStep(1);
  await until(() => !round.planner.search);
  assert.equal(round.guide.standing, "beaten");
  assert.deepEqual(round.game.leftAt(0), { atLeast: 30, atMost: 30 });
  assert.deepEqual([round.guide.moves, round.guide.at], [moves, 1]);
});

test("the other metric keeps the moves, and gives steps that are shortest in it", (context) => {
  const round = roundFor(context, shuffle({ rows: 3, seed: 4 }), {}, { solve: true });
  round.goToStep(3);
  const { moves, board } = round.game;
  round.countBy("multi-tile");
  assert.deepEqual([round.game.moves, round.game.count], [moves, 3]);
  assert.equal(round.guide.steps.length, solve(board, { metric: "multi-tile" }));
  assert.equal(reload(round).guide.standing, "shortest");
});

test("a watched puzzle is led home through slips, missed moves and jumps", async (context) => {
  for (const isTeaching of [false, true]) {
    const pick = seeded(3);
    let real = shuffle({ rows: 3, cols: 4, seed: 1 });
    const round = roundFor(context, real);
    round.setWatched(true);
    round.setTeaching(isTeaching);
    assert.equal(
      DIRECTIONS.some((direction) => round.slide(direction)),
      false,
    );
    for (let turn = 0; !round.game.solved; turn++) {
      await stepsOf(round);
      if (round.drawn.length === 0) round.demonstrate();
      assert.equal(round.playback, "paused");
      const { guide, drawn } = round;
      const isSlip = turn < 12 && turn % 4 === 1;
      const moves = isSlip ? slide(real, DIRECTIONS[pick(4)]) : drawn.slice(0, 1 + pick(3)).flat();
      real = turn === 6 ? shuffle({ rows: 3, cols: 4, seed: 2 }) : apply(real, moves);
      assert.ok(await round.see(real, pick(2) ? moves : null));
      assert.deepEqual(round.game.board, real);
      if (!isSlip && turn !== 6) assert.equal(round.guide, guide, "it keeps its place");
      assert.ok(turn < 150);
    }
    assert.equal(await round.see(parse("2 1 3 4/5 6 7 8/9 10 11 0")), false);
    assert.deepEqual(apply(round.game.start, round.game.moves), real);
  }
});

test("another order of look-alike pieces is offered until each has been tried", async (context) => {
  const alike = [
    [1, 2, 3],
    [4, 5],
  ];
  const round = roundFor(context, "1 2 3/4 5 6/7 8 0", { alike });
  const orders = new Set();
  for (let tries = 0; tries < 6; tries++) {
    await round.reorder();
    assert.deepEqual([reload(round).guide.standing, round.guide.saving], ["reordering", 0]);
    round.goToStep(Infinity);
    assert.ok(round.game.solved);
    orders.add(format(round.game.board));
  }
  // Sliding reaches half of the 3! × 2! orders.
  assert.equal(orders.size, 6);
  assert.equal(roundFor(context, "1 2/3 0", { alike: [[1, 2]] }).otherOrder, undefined);
});

test("a learner who wanders is taught to the end, on any shape and for any goal", async (context) => {
  const puzzles = [
    [{ rows: 4 }, {}],
    [{ rows: 4 }, { goal: "blank-first", metric: "multi-tile" }],
    [{ rows: 5 }, { goal: "snail" }],
    [{ rows: 5, cols: 2 }, {}],
    [{ rows: 2, cols: 5 }, {}],
    [{ rows: 1, cols: 5 }, {}],
    [{ rows: 3, cols: 4 }, { alike: [[1, 2, 6, 11]] }],
  ];
  let disturbances = 0;
  for (const [seed, [shape, rules]] of puzzles.entries()) {
    const pick = seeded(seed + 1);
    const round = roundFor(context, shuffle({ ...shape, ...rules, seed }), rules);
    round.setTeaching(true);
    const { game, teacher } = round;
    for (let turn = 0; !game.solved; turn++) {
      const where = `puzzle ${seed}, turn ${turn}`;
      const { task } = teacher;
      if (turn < 200 && pick(4) === 0) round.slide(DIRECTIONS[pick(4)]);
      else {
        await round.askForHint();
        assert.ok(round.slide(round.drawn[0].at(-1).tile), where);
      }
      disturbances += teacher.disturbed.length;
      if (teacher.task && teacher.task !== task) {
        assert.deepEqual(teacher.disturbed, [], where);
        assert.deepEqual(reload(round).teacher.task.homes, teacher.task.homes, where);
      }
      assert.ok(turn < 600, where);
    }
    assert.equal(teacher.task, undefined);
  }
  assert.ok(disturbances > 0);
});
