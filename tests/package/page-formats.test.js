// The page's links and saved games, which every later release must open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { apply, format, formatMoves, parse } from "sliding-puzzle-wasm";
import { fakeStorage, openTab, state, storedGames } from "../support/page-state.js";

const { Store, migrate, readLink, writeLink } = state;

const RELEASED = [1, 2].map((version) => {
  const file = new URL(`../fixtures/stored-format-${version}.json`, import.meta.url);
  return { version, ...JSON.parse(readFileSync(file, "utf8")) };
});

// Links like these are out in the world. Add rows; never change one.
const LINKS = [
  ["#board=4,1,2/5,0,3", "4 1 2/5 0 3", "blank-last", ""],
  ["#board=4,1,2/5,0,3&moves=RDL2U", "4 1 2/5 0 3", "blank-last", "5 4 1 2 3"],
  ["#board=1,0,2/3,4,5/6,7,8&goal=blank-first&moves=R", "1 0 2/3 4 5/6 7 8", "blank-first", "1"],
  ["#board=1,3,4/8,0,2/7,6,5&goal=snail", "1 3 4/8 0 2/7 6 5", "snail", ""],
  ["#board=1,2/3,0&goal=1,0/3,2&moves=D", "1 2/3 0", parse("1 0/3 2"), "2"],
  ["#board=1,0,2,3/&moves=L2", "1 0 2 3/", "blank-last", "2 3"],
];

test("links read and write as they always have", () => {
  for (const [hash, board, goal, tiles] of LINKS) {
    const { puzzle, moves = [], problem } = readLink(hash);
    assert.equal(problem, undefined);
    assert.deepEqual(puzzle, { board: parse(board), goal });
    assert.equal(formatMoves(moves, { notation: "numbers" }), tiles);
    assert.equal(writeLink(puzzle, moves), hash);
  }
});

test("a link may be percent-encoded, reordered or carry unknown fields", () => {
  assert.deepEqual(
    readLink("#from=chat&moves=RDL2U&board=4%2C1%2C2%2F5%2C0%2C3"),
    readLink(LINKS[1][0]),
  );
  assert.deepEqual(readLink("#top"), {});
});

test("a fault is put in a player's words, with no name of an option or a function", () => {
  for (const [hash, words] of [
    ["#board=1,2,2/4,5,0", /2 is repeated and 3 is missing\..*“Mark look-alikes”/],
    ["#board=1,2,0/4,5,0", /blank|gap/],
    ["#board=1,2,3,4,5,6,7,8,9,10,11,0", /Its size is unclear/],
    ["#board=1,2/3,0&only=7", /Tile 7 is marked, but is not on this 2×2 board/],
  ]) {
    const { problem } = readLink(hash);
    assert.match(problem, words);
    assert.doesNotMatch(problem, /fromLabels|parseAll|cols|undefined/);
  }
});

test("a link with a bad goal is refused, not played to another goal", () => {
  assert.match(readLink("#board=1,2/3,0&goal=spiral").problem, /no goal called “spiral”/);
  assert.deepEqual(readLink("#board=1,2/3,0&goal=1,2,3/4,5,0"), {
    problem: "This link is broken. The goal is 2×3, but the board is 2×2.",
  });
});

const LINKS_WITH_RULES = [
  ["&metric=multi-tile", { goal: "blank-last", metric: "multi-tile" }],
  [
    "&target=snail&alike=1,2/4,5",
    {
      goal: "snail",
      alike: [
        [1, 2],
        [4, 5],
      ],
    },
  ],
  ["&target=1,0,2/3,4,5&only=0,1", { goal: parse("1 0 2/3 4 5"), only: [0, 1] }],
];

test("a link carries further rules, and one that says goal=with-rules opens too", () => {
  for (const [fields, rules] of LINKS_WITH_RULES) {
    const hash = `#board=4,1,2/5,0,3&goal=with-rules${fields}`;
    const puzzle = { board: parse("4 1 2/5 0 3"), ...rules };
    assert.deepEqual(readLink(hash), { puzzle });
    const written = `#board=4,1,2/5,0,3${fields.replace("target", "goal")}`;
    assert.equal(writeLink(puzzle), written);
    assert.deepEqual(readLink(written), { puzzle });
  }
});

test("a link whose rules are damaged or cut off opens no other puzzle", () => {
  for (const fields of ["", "&target=snail", "&alike=1,9", "&only=x", "&metric=pushes"]) {
    const { puzzle, problem } = readLink(`#board=4,1,2/5,0,3&goal=with-rules${fields}`);
    assert.equal(puzzle, undefined, fields);
    assert.match(problem, /^This link is broken\. \S/);
  }
});

test("a link that was escaped on its way opens whole, and one past repair says so", () => {
  const [hash] = LINKS[2];
  const once = encodeURIComponent(hash.slice(1));
  for (const mangled of [
    `#${once}`,
    `#${encodeURIComponent(once)}`,
    hash.replaceAll("&", "&amp;"),
  ]) {
    assert.deepEqual(readLink(mangled), readLink(hash), mangled);
  }
  assert.match(readLink("#board:1,2/0,3").problem, /broken/);
});

test("the links that the released pages wrote lead to the boards that they showed", () => {
  for (const { link, board } of RELEASED.flatMap(({ games }) => games)) {
    const { puzzle, moves = [], problem } = readLink(link);
    assert.equal(problem, undefined);
    const boardAfter = (count) => format(apply(puzzle.board, moves.slice(0, count)));
    assert.ok([...moves.keys(), moves.length].map(boardAfter).includes(board), link);
  }
  const { board: _, ...rules } = readLink(RELEASED[1].games.at(-1).link).puzzle;
  assert.deepEqual(rules, { goal: "snail", metric: "multi-tile", alike: [[6, 7]] });
});

async function visit(storage) {
  const unread = await migrate(new Store(() => storage));
  return Object.assign(openTab(storage), unread && { unread });
}

/** The games of a release's storage, as that release wrote them. */
const gamesOf = (storage) =>
  Object.entries(storage)
    .filter(([key]) => /\.game(s\.|$)/.test(key))
    .map(([, text]) => JSON.parse(text));

// Node has no IndexedDB, so pictures stay data URLs here. tests/browser/page-storage.spec.js moves them.
for (const { version, games, storage: released } of RELEASED) {
  test(`format ${version} opens whole, and is migrated once`, async () => {
    const storage = fakeStorage(released);
    await visit(storage);
    const migrated = new Map(storage.items);
    const tab = await visit(storage);
    assert.deepEqual(storage.items, migrated);
    assert.equal(tab.unread, undefined);
    assert.deepEqual([tab.settings.speed, tab.settings.numbers], [2, false]);

    // The latest game has the proven solution of a 4×4 on show.
    assert.deepEqual(
      [tab.round.game.left, tab.round.guide.standing],
      [{ atLeast: 18, atMost: 18 }, "shortest"],
    );

    const opened = storedGames(storage).map(({ id }) => {
      assert.ok(tab.open(id));
      const { game, guide, elapsedMs } = tab.round;
      const { moves, played } = game.toJSON();
      const steps = guide && formatMoves(guide.moves);
      const shown = [format(game.board), String(game.count), tab.hasNumbers, Boolean(guide)];
      return { shown, kept: [moves, played, elapsedMs, steps, tab.look.picture] };
    });
    tab.round.end();
    const shown = opened.map((game) => game.shown.join());
    for (const { board, count, steps = false } of games) {
      assert.ok(shown.includes([board, count, false, steps].join()), board);
    }
    const written = gamesOf(released).map((old) => {
      const { moves, played } = old.game ?? old;
      const picture = old.look?.picture ?? released["sliding-puzzle.picture"];
      return [moves, played, old.elapsedMs, (old.guide ?? old.solution)?.moves, picture];
    });
    assert.deepEqual(opened.map((game) => game.kept).sort(), written.sort());
  });

  test(`format ${version} opens, and stays as it is, while storage has no room`, async () => {
    const storage = fakeStorage(released, 0);
    const store = new Store(() => storage);
    await migrate(store);
    const tab = new state.Session(store, { memoryLimitMb: 64, threads: 1 });
    tab.open();
    tab.round.end();
    assert.equal(format(tab.round.game.board), games[0].board);
    assert.equal(tab.isSaved, false);
    assert.deepEqual(Object.fromEntries(storage.items), released);
  });
}

// Games like this are in people's browsers. Add examples; never change one.
const SAVED_V3 = {
  version: 3,
  game: { board: "4 1 2/5 0 3", goal: "1 2 3/4 5 0", moves: "R D L2 U", played: 4 },
  touched: true,
  restarted: false,
  elapsedMs: 8200,
  guide: { after: 1, moves: "DL2U" },
  source: "entered",
  startedAt: 1,
  look: { picture: "image-1-2", numbers: false, isScanned: true },
  now: "1 2 0/4 5 3",
  solved: false,
  savedAt: 2,
  turn: 1,
};

test("a format 3 game opens whole, and shows numbers if its picture turns out to be gone", async () => {
  const tab = openTab(fakeStorage({ "sliding-puzzle.games.a": JSON.stringify(SAVED_V3) }));
  const { game, guide, elapsedMs } = tab.round;
  assert.deepEqual(
    [format(game.board), game.canRedo, formatMoves(guide.rest), elapsedMs, tab.look],
    ["1 2 0/4 5 3", true, "U", 8200, SAVED_V3.look],
  );
  await state.images.load(SAVED_V3.look.picture);
  assert.equal(tab.hasNumbers, true);
});

test("a damaged or newer format 1 game is set aside with its cause", async () => {
  const whole = JSON.parse(RELEASED[0].storage["sliding-puzzle.game"]);
  for (const [fields, cause] of [
    [{ version: undefined }, /damaged/],
    [{ version: 9 }, /newer version/],
    [{ board: 7 }, /board/],
    [{ played: 6 }, /played/],
    [{ elapsedMs: -1 }, /elapsedMs/],
    [{ moves: "U U U" }, /Move 3/],
    [{ solution: { after: 1, moves: "L", atLeast: 4 } }, /solution/],
  ]) {
    const text = JSON.stringify({ ...whole, ...fields });
    const storage = fakeStorage({ "sliding-puzzle.game": text });
    assert.match((await visit(storage)).unread.message, cause);
    assert.equal(storage.getItem("sliding-puzzle.unread-game"), text);
  }
});

test("a damaged game is set aside, and one from a newer page is left alone", async () => {
  const damaged = JSON.stringify({ ...SAVED_V3, elapsedMs: "x" });
  const newer = JSON.stringify({ version: 4 });
  const storage = fakeStorage({
    "sliding-puzzle.games.a": damaged,
    "sliding-puzzle.games.b": newer,
  });
  assert.match((await visit(storage)).unread.message, /elapsedMs/);
  assert.equal(storage.getItem("sliding-puzzle.unread-game.a"), damaged);
  assert.equal(storage.getItem("sliding-puzzle.games.b"), newer);
});
