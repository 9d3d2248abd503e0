import assert from "node:assert/strict";
import { test } from "node:test";
import {
  diagnose,
  format,
  Game,
  isSolvable,
  isSolved,
  PuzzleError,
  parse,
  parseAll,
  parseEach,
  path,
  paths,
  review,
  search,
  solve,
} from "sliding-puzzle-wasm";
import { listed } from "../fixtures/listed-boards.js";
import { refusal } from "../support/refusal.js";

function brief({ board, goal, error }) {
  if (error) return "!";
  if (goal === undefined) return format(board);
  return `${format(board)} > ${typeof goal === "string" ? goal : format(goal)}`;
}

function briefly(text) {
  try {
    return parseEach(text).map(brief).join(" | ");
  } catch (error) {
    assert.ok(error instanceof PuzzleError && error.details.line > 0, error);
    return "!";
  }
}

for (const [kind, readings] of Object.entries(listed)) {
  test(`reads ${kind}, with any line ends and spare lines`, () => {
    for (const [expected, texts] of Object.entries(readings)) {
      for (const text of texts.flatMap((one) => [
        one,
        `\ufeff\n${one}\n\n`.replaceAll("\n", "\r\n"),
      ])) {
        assert.equal(briefly(text), expected, text);
      }
    }
  });
}

test("a fault names its entry and its line", () => {
  const text = "# Boards\n412503\n\n412553\n123405";
  assert.throws(() => parseAll(text), refusal("invalid-board", "Entry 2, line 4", "5 is repeated"));
  assert.throws(
    () => parseAll(text),
    ({ details }) => details.entry === 2 && details.line === 4,
  );
  assert.deepEqual(
    parseEach(text).map(({ line }) => line),
    [2, 4, 5],
  );
  assert.throws(() => parseAll("nothing here"), refusal("invalid-board", "no board"));
});

test("cols shapes every flat board of a list", () => {
  const entries = parseAll("1 1 2 3 4 5 6 7 0\n2 1 2 3 4 5 6 0 7", { cols: 4 });
  assert.deepEqual(entries.map(brief), ["1 2 3 4/5 6 7 0", "1 2 3 4/5 6 0 7"]);
});

test("every function uses a stated goal, unless one is given", async () => {
  const text = "start: 2 8 3/1 6 4/7 0 5\ngoal: 1 2 3/8 0 4/7 6 5";
  assert.equal(solve(text), 5);
  assert.equal(path(text).length, 5);
  assert.equal(paths(text).next().value.length, 5);
  assert.equal((await search(text)).length, 5);
  assert.equal((await review(text, [])).best.length, 5);
  assert.ok(isSolvable(text) && diagnose(text).solvable);
  assert.equal(solve(text, { goal: "blank-last" }), -1);
  assert.equal(
    solve("https://example.org:8080/#board=1,0,2/3,4,5/6,7,8&goal=blank-first&moves=R"),
    1,
  );

  const done = '{"start":[[0,1,2],[3,4,5]],"goal":[[0,1,2],[3,4,5]]}';
  const game = new Game(done);
  assert.deepEqual([solve(done), isSolved(done), game.solved], [0, true, true]);
  game.dispose();
  assert.throws(() => parse(text), refusal("invalid-board", "parseAll"));
});

test("a link's rules hold as its goal does, unless an option says otherwise", () => {
  const link = "https://example.org/#board=4,1,2/5,0,3&metric=multi-tile";
  assert.deepEqual([solve(link), solve(link, { metric: "single-tile" })], [4, 5]);
  assert.equal(solve("#board=1,2,3/5,4,0&goal=with-rules&alike=4,5"), 0);
  assert.equal(solve('{"board": "1 2 3/5 4 0", "only": [1, 2, 3]}'), 0);
  const [{ board, ...rules }] = parseAll(`${link}&goal=snail&alike=1,2&only=1,2,3`);
  assert.deepEqual(rules, {
    goal: "snail",
    metric: "multi-tile",
    alike: [[1, 2]],
    only: [1, 2, 3],
  });
  const game = new Game(link);
  assert.equal(game.toJSON().metric, "multi-tile");
  game.dispose();
});

test("a goal may follow a short list, and is refused below a long one", () => {
  const list = (length) => `${"134802765\n".repeat(length)}goal: snail`;
  assert.ok(parseAll(list(1000)).every(({ goal }) => goal === "snail"));
  assert.throws(() => parseEach(list(5000)), refusal("invalid-board", "Line 5001", "at the top"));
});
