// The page's stored games: what is kept, what can be undone, and which tab may write.

import assert from "node:assert/strict";
import { test } from "node:test";
import { format, parse, parseMoves, shuffle } from "sliding-puzzle-wasm";
import { fakeStorage, openTab, state, storedGames } from "../support/page-state.js";

const CLASSIC = { board: parse("4 1 2/5 0 3"), goal: "blank-last" };
const shown = (tab) => format(tab.round.game.board);
const newLook = (fields) => ({
  picture: state.images.hold(new Blob([])),
  numbers: false,
  ...fields,
});

function play(tab, ...directions) {
  tab.act();
  for (const direction of directions) tab.round.slide(direction);
  tab.save();
}

function begin(storage = fakeStorage(), puzzle = CLASSIC) {
  const tab = openTab(storage);
  tab.start(puzzle, { source: "link" });
  return tab;
}

test("every played game is kept, and only untouched shuffles make way", async () => {
  const storage = fakeStorage();
  const tab = openTab(storage);
  for (let seed = 0; seed < 300; seed++) {
    tab.start({ board: shuffle({ seed, distance: 9 }), goal: "blank-last" }, { source: "link" });
    play(tab, "up", "down");
    await tab.shuffle({ rows: 2, cols: 3 }, { goal: "blank-last" });
  }
  assert.equal(openTab(storage).others.length, 300);
  assert.equal(storage.length, 308);
});

test("full storage gives up no game and says so, and a removal makes room", () => {
  const storage = fakeStorage({}, 3000);
  const tab = openTab(storage);
  const ids = [];
  while (tab.isSaved) {
    tab.start({ board: shuffle({ rows: 3, seed: ids.length }), goal: "blank-last" });
    ids.push(tab.id);
  }
  const storedIds = () => storedGames(storage).map(({ id }) => id);
  assert.deepEqual(storedIds(), ids.slice(0, -1).reverse());
  tab.remove(ids[0]);
  tab.remove(ids[1]);
  assert.equal(tab.isSaved, true);
  assert.deepEqual(storedIds(), ids.slice(2).reverse());
});

test("Undo returns to the attempt before a restart, after a move and a reload too", () => {
  const storage = fakeStorage();
  const before = begin(storage);
  play(before, "right", "down");
  before.restart();
  assert.equal(before.others.length, 1);
  play(before, "left");
  const tab = openTab(storage);
  tab.undo();
  assert.equal(shown(tab), "4 1 2/5 0 3");
  tab.undo();
  assert.equal(shown(tab), "0 1 2/4 5 3");
});

test("the way back never goes round between two games", () => {
  const tab = begin();
  play(tab, "right");
  tab.start(CLASSIC, { source: "link" });
  play(tab, "left");
  tab.open(tab.unfinished.id);
  assert.deepEqual([shown(tab), tab.unfinished], ["4 1 2/0 5 3", undefined]);
});

test("two links of one board with different moves are two games, and one link is one", () => {
  const tab = openTab(fakeStorage());
  const ids = ["RDL2U", "LR", "RDL2U"].map((moves) => {
    tab.start(CLASSIC, { source: "link", moves: parseMoves(CLASSIC.board, moves) });
    return tab.id;
  });
  assert.notEqual(ids[0], ids[1]);
  assert.equal(ids[0], ids[2]);
});

test("a shuffle keeps the picture on show if it fits, and any other puzzle inherits nothing", async () => {
  const [scanned, chosen] = [newLook({ isScanned: true }), newLook()];
  const tab = begin(fakeStorage(), { ...CLASSIC, metric: "multi-tile", look: scanned });
  await tab.shuffle({ rows: 2, cols: 3 }, { goal: "blank-last" });
  assert.deepEqual(tab.look, scanned);
  await tab.shuffle({ rows: 3, cols: 3 }, { goal: "blank-last" });
  assert.equal(tab.look, undefined);
  tab.setLook(chosen);
  await tab.shuffle({ rows: 2, cols: 2 }, { goal: "snail", metric: "multi-tile" });
  assert.deepEqual(tab.look, chosen);
  tab.start(CLASSIC);
  assert.deepEqual(tab.puzzle, { ...CLASSIC, look: undefined });
});

test("a scanned game gets its pieces back after any number of pictures, and a reload", () => {
  const storage = fakeStorage();
  const scanned = newLook({ isScanned: true });
  const before = begin(storage, { ...CLASSIC, look: scanned });
  for (const look of [newLook(), undefined, newLook()]) before.setLook(look);
  const tab = openTab(storage);
  while (tab.earlierLook) tab.undoLook();
  assert.deepEqual(tab.look, scanned);
});

test("a save that was on its way when another tab took over is overruled", () => {
  const storage = fakeStorage();
  const [first, second] = [begin(storage), openTab(storage)];
  const key = `sliding-puzzle.games.${first.id}`;
  const late = JSON.stringify({ ...JSON.parse(storage.getItem(key)), savedAt: 1 });
  play(second, "right");
  storage.setItem(key, late);
  for (const tab of [second, first]) tab.refresh();
  assert.deepEqual([shown(first), shown(second)], ["4 1 2/0 5 3", "4 1 2/0 5 3"]);
});

test("if two tabs move before either hears of the other, both lines are kept", () => {
  const storage = fakeStorage();
  const tabs = [begin(storage), openTab(storage)];
  tabs[0].round.slide("right");
  tabs[1].round.slide("left");
  for (const tab of tabs) tab.save();
  const lines = storedGames(storage).map(({ saved }) => saved.game.moves);
  assert.deepEqual(lines.sort(), ["L", "R"]);
});
