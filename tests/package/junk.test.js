// Junk through every export: the only outcomes are a right answer or a PuzzleError.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as root from "sliding-puzzle-wasm";
import * as small from "sliding-puzzle-wasm/small";
import { readImage, Tracker } from "sliding-puzzle-wasm/vision";
import { frameOf } from "../install/app/frame.js";
import { JUNK, spoil } from "../support/junk.js";
import { assertIsBoard, CHECKS, goodArguments, puzzleOf, replay } from "../support/junk-checks.js";
import { seeded } from "../support/reference.js";
import { drawPuzzle } from "../support/vision-scenes.js";

const ROUNDS = 1000;
const CODES =
  "invalid-board ambiguous-shape invalid-move invalid-option too-large limit unreadable-image";
const REJECTING = ["search", "shuffleAsync", "review", "readImage", "Tracker.read"];
const { Game, PuzzleError } = root;

const brief = (value) => inspect(value, { depth: 4, showProxy: true, maxArrayLength: 12 });

/** Makes a call, checks the outcome, and says whether it was an answer. */
async function attempt(name, work, args, check) {
  const isAsync = REJECTING.includes(name);
  const call = () => `${name}(...${brief(args)})`;
  let answer;
  try {
    answer = work(...args);
    if (isAsync) answer = await answer;
  } catch (error) {
    if (isAsync && answer === undefined) assert.fail(`${call()} threw instead of rejecting`);
    const isRefusal = error instanceof PuzzleError && CODES.split(" ").includes(error.code);
    if (!isRefusal || error.message.length > 400) assert.fail(`${call()} threw ${inspect(error)}`);
    return false;
  }
  try {
    await check(answer, ...args);
  } catch (error) {
    assert.fail(`${call()} gave ${brief(answer)}: ${error.message}`);
  }
  return true;
}

/** Puts each piece of junk in each place, then spoils good arguments at random. */
async function pester(name, work, goodCall, check, rounds = ROUNDS) {
  const random = seeded([...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  for (const place of goodCall(random).keys()) {
    for (const junk of JUNK) await attempt(name, work, goodCall(random).with(place, junk), check);
  }
  let answers = 0;
  for (let round = 0; round < rounds; round++) {
    const args = goodCall(random);
    const place = random(args.length);
    if (await attempt(name, work, args.with(place, spoil(args[place], random)), check)) answers++;
  }
  assert.ok(answers > 2 && answers < rounds - 2, `${answers} of ${rounds} were answered`);
}

const goodCallOf = (kinds, isPlain) => (random) => {
  const good = goodArguments(random, isPlain);
  return kinds.split(" ").map((kind) => good[kind]);
};

for (const [prefix, entry] of Object.entries({ "": root, "/small's ": small })) {
  for (const [name, work] of Object.entries(entry)) {
    if (work === Game || work === PuzzleError) continue;
    test(`${prefix}${name} answers rightly or refuses`, () => {
      const [kinds, check] = CHECKS[name] ?? assert.fail("Add it to junk-checks.js.");
      return pester(name, work, goodCallOf(kinds, entry === small), check);
    });
  }
}

/** Checks that all that a game says is true. */
function assertSound(game, options = game.options) {
  const { fewest } = puzzleOf(game.board, options);
  assert.deepEqual(game.board, replay(game.start, game.moves));
  assert.equal(game.solved, fewest === 0);
  const { left } = game;
  if (left) assert.ok(left.atLeast <= fewest && fewest <= left.atMost, brief(left));
}

test("a Game starts rightly or refuses", () =>
  pester(
    "new Game",
    (...args) => new Game(...args),
    goodCallOf("board options"),
    (game, board, options) => {
      assert.deepEqual(game.board, puzzleOf(board, options).board);
      assertSound(game, options);
      game.dispose();
    },
  ));

/** A game some clicks in, with one of them undone. */
function playedGame(random) {
  const { board, options } = goodArguments(random);
  const game = new Game(board, options);
  for (let click = 0; click < 6; click++) game.slide(random(game.board.tiles.length));
  game.undo();
  return game;
}

test("a saved Game opens rightly or is refused", () =>
  pester(
    "Game.fromJSON",
    Game.fromJSON,
    (random) => [JSON.parse(JSON.stringify(playedGame(random))), { timeLimitMs: 100 }],
    (game) => {
      assertSound(game);
      game.dispose();
    },
  ));

const solutionOf = (game) => root.path(game.board, game.options) ?? [];
for (const [name, goodArgument] of Object.entries({
  slide: (_, random) => random(4),
  play: solutionOf,
  offer: solutionOf,
  seek: () => 0,
  leftAt: () => 0,
  subscribe: () => () => {},
  search: () => ({ timeLimitMs: 100, signal: new AbortController().signal, onProgress() {} }),
})) {
  test(`a Game's ${name} keeps it sound, and a refusal changes nothing`, async () => {
    const random = seeded(name.length);
    const outcomes = new Set();
    for (let round = 0; round < 2 * JUNK.length; round++) {
      const game = playedGame(random);
      // A spoilt solution is hardly ever a solution, so some arguments are left whole.
      const good = goodArgument(game, random);
      const argument = round < JUNK.length ? JUNK[round] : round % 8 ? spoil(good, random) : good;
      const before = [game.board, game.moves, game.canRedo];
      const isAnswer = await attempt(name, game[name].bind(game), [argument], () =>
        assertSound(game),
      );
      if (!isAnswer) assert.deepEqual([game.board, game.moves, game.canRedo], before);
      outcomes.add(isAnswer);
      game.dispose();
    }
    assert.equal(outcomes.size, 2, "some were answered and some refused");
  });
}

test("readImage reads a board or refuses", () => {
  const { image, rows, cols, corners } = drawPuzzle({ rows: 2, cols: 3, side: 30 });
  const { signal } = new AbortController();
  const hints = { kind: "numbers", rows, cols, corners, signal };
  const options = { ...hints, reference: image, referenceCorners: corners };
  const check = ({ board, goal, unsure }) => {
    assertIsBoard(board);
    assertIsBoard(goal);
    assert.ok(unsure.every((cell) => cell in board.tiles));
  };
  return pester("readImage", readImage, () => [image, options], check, ROUNDS / 8);
});

const [BEFORE, AFTER] = [frameOf([4, 1, 2, 5, 0, 3]), frameOf([4, 1, 2, 0, 5, 3])];

test("a Tracker starts rightly or refuses", () => {
  const { image, ...start } = BEFORE;
  const check = async (tracker, first, { board }) => {
    const seen = await tracker.read(first).finally(() => tracker.dispose());
    assert.deepEqual(seen.board, puzzleOf(board).board);
  };
  const construct = (...args) => new Tracker(...args);
  return pester("new Tracker", construct, () => [image, start], check, ROUNDS / 10);
});

test("a Tracker reads a frame or refuses it, and goes on", async (t) => {
  const tracker = new Tracker(BEFORE.image, BEFORE);
  t.after(() => tracker.dispose());
  let last = BEFORE.board;
  const check = ({ board, moves }) => {
    assert.ok(root.isSolvable(board, { goal: BEFORE.board }));
    if (moves) assert.deepEqual(replay(last, moves), board);
    last = board;
  };
  const goodCall = (random) => [[BEFORE, AFTER][random(2)].image];
  await pester("Tracker.read", (frame) => tracker.read(frame), goodCall, check, ROUNDS / 4);
  assert.deepEqual((await tracker.read(AFTER.image)).board, AFTER.board);
});
