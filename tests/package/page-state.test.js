// Seeded properties of the page's state.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { apply, format, isSolved, shuffle, solve } from "sliding-puzzle-wasm";
import { fakeStorage, openTab, state } from "../support/page-state.js";
import { seeded } from "../support/reference.js";

const { ROOM, Recent, Store, readSaved, writeSaved } = state;
const DIRECTIONS = ["up", "down", "left", "right"];

const positionOf = ({ board, moves, played }) => `${board}: ${moves} (${played})`;

test("no sequence of actions in two tabs loses an unfinished game while the list has room", async () => {
  let checked = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const pick = seeded(seed);
    const storage = fakeStorage();
    const tabs = [openTab(storage), openTab(storage)];
    const board = () => shuffle({ rows: 3, seed: pick(4) });
    /** Each position that someone worked for and has not since played on from. */
    const owed = new Set();
    const shown = (tab) => positionOf(tab.round.game.toJSON());
    const stored = () => new Recent(new Store(() => storage)).all();

    const play = (act) => (tab) => {
      const before = shown(tab);
      act(tab.round);
      if (shown(tab) === before) return;
      owed.delete(before);
      const { isTouched, source, game } = tab.round;
      if (!game.solved && (isTouched || source === "entered")) owed.add(shown(tab));
    };
    const slide = play((round) => round.slide(DIRECTIONS[pick(4)]));
    const acts = [
      slide,
      slide,
      slide,
      play((round) => round.go(["undo", "redo", "restart"][pick(3)])),
      play((round) => round.goToStep(pick(5))),
      (tab) => tab.round.solve(false),
      (tab) => tab.shuffle({ rows: 2, cols: 3 }, { goal: "blank-last" }),
      (tab) => {
        tab.start({ board: board(), goal: "blank-last" });
        owed.add(shown(tab));
      },
      (tab) => tab.start({ board: board(), goal: "blank-last" }, { source: "link" }),
      (tab) => tab.open(tab.others[pick(tab.others.length)]?.id),
      (tab) => tab.save(),
      (tab) => tab.refresh(),
      (tab) => {
        tab.save();
        tabs[tabs.indexOf(tab)] = openTab(storage, pick(2) ? tab.id : undefined);
      },
    ];

    const unfinished = () => stored().filter((entry) => state.standingOf(entry) === "unfinished");
    // Each tab may hold one more that it has yet to save.
    for (let turn = 0; turn < 80 && unfinished().length < ROOM.unfinished - 2; turn++) {
      await acts[pick(acts.length)](tabs[pick(2)]);
      const held = [...tabs.map(shown), ...unfinished().map(({ game }) => positionOf(game))];
      for (const position of owed) {
        // A board that was only entered is still there once another tab has played on from it.
        const wanted = position.replace(/: {2}\(0\)$/, ":");
        assert.ok(
          held.some((other) => other.startsWith(wanted)),
          `seed ${seed}, turn ${turn} lost ${position}`,
        );
        checked++;
      }
    }
  }
  assert.ok(checked > 5000, `${checked} checks`);
});

test("a full list gives up its oldest game, and full storage gives up only finished ones", () => {
  const enter = (tab, seed, opening) =>
    tab.start({ board: shuffle({ rows: 3, seed }), goal: "blank-last" }, opening);
  const tab = openTab(fakeStorage());
  for (let seed = 0; seed <= ROOM.unfinished; seed++) enter(tab, seed);
  assert.equal(tab.others.length, ROOM.unfinished - 1);
  assert.equal(tab.others.at(-1).now, format(shuffle({ rows: 3, seed: 1 })));

  const storage = fakeStorage({}, 12_000);
  const cramped = openTab(storage);
  const picture = "x".repeat(5000);
  enter(cramped, 1, { picture });
  enter(cramped, 2, { picture, source: "link" });
  enter(cramped, 3, { picture });
  assert.deepEqual([cramped.others.length, cramped.notices.size], [1, 0]);
  enter(cramped, 4, { picture });
  assert.match(cramped.notices.get("storage"), /full/);
  assert.equal(storage.length, 2);
});

for (const rules of [{}, { metric: "multi-tile" }]) {
  test(`whatever the player does during a search, the plan solves and the bound holds: ${JSON.stringify(rules)}`, async () => {
    const session = openTab(fakeStorage());
    const board = shuffle({ rows: 2, cols: 5, seed: 1, distance: 20 });
    session.start({ board, goal: "blank-last", ...rules });
    const { round } = session;
    const { game } = round;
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
      () => round.closeGuide(),
      () => sleep(5),
    ];
    try {
      await game.hint();
      for (let turn = 0; turn < 300; turn++) {
        await acts[pick(acts.length)]();
        const { guide } = round;
        assert.ok(isSolved(apply(game.board, game.plan)));
        assert.ok(game.left.atLeast <= solve(game.board, rules));
        if (guide?.moves) assert.ok(isSolved(apply(game.board, guide.rest)));
        if (guide?.isShortest) assert.equal(guide.length, solve(guide.origin, rules));
        const { game: reloaded } = readSaved(writeSaved(round));
        reloaded.dispose();
        assert.deepEqual(reloaded.board, game.board);
        assert.ok(reloaded.left.atLeast >= game.left.atLeast, `turn ${turn}`);
        assert.ok(reloaded.left.atMost <= game.left.atMost, `turn ${turn}`);
      }
    } finally {
      round.end();
    }
  });
}
