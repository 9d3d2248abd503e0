// The page's links and saved games, which every later release must open, and the page's weight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { format, formatMoves, parse } from "sliding-puzzle-wasm";
import { PACKAGE } from "../../tools/lib/entries.js";
import { renderPage } from "../../tools/lib/site.js";
import { fakeStorage, openTab, state } from "../support/page-state.js";

const { migrate, readLink, writeLink, writeSaved } = state;

test("the page's own code, but for photos and reviews, fits in 45 kB gzipped", async (context) => {
  const weigh = async (...without) => gzipSync(await renderPage([PACKAGE, ...without])).length;
  const bytes = await weigh("./www/photo/*", "./www/review/*");
  context.diagnostic(`${bytes} bytes, or ${await weigh()} with them`);
  assert.ok(bytes <= 45_000, `${bytes} bytes`);
});

test("the whole page, with the solver and the image reader, fits in 350 kB gzipped", async (context) => {
  const bytes = gzipSync(await renderPage()).length;
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 350_000, `${bytes} bytes`);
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

// Games like this are in people's browsers. Add examples; never change one.
const SAVED_V1 =
  '{"version":1,"board":"4,1,2/5,0,3","goal":"blank-last","moves":"R D L2 U","played":4,"elapsedMs":8200,' +
  '"solution":{"after":1,"moves":"DL2U","atLeast":4},"difficulty":"easy","speed":2,"numbers":false}';

const SAVED_V2 = {
  version: 2,
  game: {
    board: "4 1 2/5 0 3",
    goal: "1 2 3/4 5 0",
    moves: "R D L2 U",
    played: 4,
    known: [
      { after: 0, atLeast: 5, moves: "RDL2U" },
      { after: 4, atLeast: 1 },
    ],
  },
  source: "entered",
  touched: true,
  restarted: false,
  elapsedMs: 8200,
  guide: { after: 1, moves: "DL2U" },
  now: "1 2 0/4 5 3",
  solved: false,
};
const PICTURE = "data:image/jpeg;base64,AAAA";

function assertIsTheExample({ round, notices }) {
  const { game, guide } = round;
  assert.equal(format(game.board), "1 2 0/4 5 3");
  assert.deepEqual([round.elapsedMs, guide.at, guide.length, guide.isShortest], [8200, 3, 4, true]);
  assert.deepEqual(JSON.parse(JSON.stringify(writeSaved(round))), SAVED_V2);
  assert.equal(notices.size, 0);
}

test("a format 1 game opens whole, with its settings and picture, and is migrated once", () => {
  const storage = fakeStorage({
    "sliding-puzzle.game": SAVED_V1,
    "sliding-puzzle.picture": PICTURE,
  });
  for (const session of [openTab(storage), openTab(storage)]) {
    assertIsTheExample(session);
    assert.deepEqual(session.settings, { difficulty: "easy", speed: 2, numbers: false });
    assert.deepEqual(session.look, { picture: PICTURE, numbers: false });
    assert.deepEqual(session.others, []);
  }
  const { round } = openTab(storage);
  round.go("undo");
  assert.equal(round.game.moves.length, 2);
});

test("a format 1 game stays where it is while storage has no room for its successor", () => {
  const storage = fakeStorage({ "sliding-puzzle.game": SAVED_V1 }, SAVED_V1.length);
  assert.equal(format(openTab(storage).round.game.board), "1 2 0/4 5 3");
  assert.equal(storage.getItem("sliding-puzzle.game"), SAVED_V1);
});

test("a format 2 game loads, and is written back the same", () => {
  const text = JSON.stringify({ ...SAVED_V2, savedAt: 1 });
  assertIsTheExample(openTab(fakeStorage({ "sliding-puzzle.games.1-2": text })));
});

test("a damaged or newer format 1 game is refused with its cause", () => {
  for (const [fields, cause] of [
    [{ version: undefined }, /damaged/],
    [{ version: 3 }, /newer version/],
    [{ board: 7 }, /board/],
    [{ played: 6 }, /played/],
    [{ elapsedMs: -1 }, /elapsedMs/],
    [{ moves: "U U" }, { code: "invalid-move" }],
    [{ solution: { after: 1, moves: "L", atLeast: 4 } }, /solution/],
  ]) {
    assert.throws(() => migrate({ ...JSON.parse(SAVED_V1), ...fields }), cause);
  }
});

test("a damaged game is set aside, and one from a newer page is left alone", () => {
  const damaged = JSON.stringify({ ...SAVED_V2, elapsedMs: "x", savedAt: 1 });
  const newer = JSON.stringify({ version: 3 });
  const storage = fakeStorage({
    "sliding-puzzle.games.a": damaged,
    "sliding-puzzle.games.b": newer,
  });
  assert.match(openTab(storage).notices.get("unread"), /could not be restored.*elapsedMs/);
  assert.equal(storage.getItem("sliding-puzzle.unread-game.a"), damaged);
  assert.equal(storage.getItem("sliding-puzzle.games.b"), newer);
});
