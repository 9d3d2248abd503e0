// A seeded property of the page's state. One person plays, enters and scans in two tabs, with links
// and reloads in between. No sequence loses a move, a second or a correction, and what is shared replays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { apply, format, goalBoard, isSolved, shuffle } from "sliding-puzzle-wasm";
import { fakeStorage, openTab, state, storedGames } from "../support/page-state.js";
import { seeded } from "../support/reference.js";

const DIRECTIONS = ["up", "down", "left", "right"];
const RULES = [{ goal: "blank-last" }, { goal: "snail", metric: "multi-tile" }];
const IMAGE = { width: 30, height: 30, data: new Uint8ClampedArray(30 * 30 * 4) };
const READING = {
  kind: "numbers",
  board: shuffle({ rows: 3, seed: 1 }),
  goal: goalBoard({ rows: 3 }),
  alike: [],
  unsure: [],
  corners: state.wholeOf(IMAGE),
};
const ALBUM = { add: async () => state.newId(), get: async () => IMAGE, isSaved: () => true };

const lineOf = ({ board, moves, played }) => `${board}: ${moves} (${played})`;

/** The person, who remembers what they made and finds fault if the page does not. */
class Person {
  storage = fakeStorage();
  tabs = [this.load(), this.load()];
  at = 0;
  /** By id: each game as the person left it. */
  games = new Map();
  /** The boards in the editor and the arrangements in the scan, as far back as Undo must reach. */
  drafts = [];
  scans = [];
  checks = { games: 0, drafts: 0, scans: 0, replays: 0 };

  get tab() {
    return this.tabs[this.at];
  }

  load(id) {
    const session = openTab(this.storage, id);
    const { store } = session;
    const scan = new state.Scan({ album: ALBUM, store, read: async () => READING, changed() {} });
    return { session, scan, editor: new state.Editor(store) };
  }

  /** Does something to the game on show, which must be as it was left, in whichever tab. */
  async use(act) {
    const { session } = this.tab;
    const { id } = session;
    session.act();
    assert.equal(session.id, id, "the game was split");
    const left = this.games.get(id);
    if (left) {
      assert.equal(lineOf(session.round.game.toJSON()), left.line);
      // A clock that was left running in the other window has run on.
      const gainedMs = session.round.elapsedMs - left.elapsedMs;
      assert.ok(gainedMs >= 0 && gainedMs <= performance.now() - left.at, `${gainedMs} ms`);
      this.checks.games++;
    }
    await act(session);
    session.save();
    this.remember();
  }

  remember() {
    const { id, round } = this.tab.session;
    const line = lineOf(round.game.toJSON());
    const left = { line, elapsedMs: round.elapsedMs, at: performance.now() };
    if (this.games.has(id) || (round.isTouched && !round.isRestarted)) this.games.set(id, left);
  }

  start(puzzle, opening) {
    return this.use((session) => {
      session.start(puzzle, opening);
      if (!opening?.source) this.games.set(session.id, {});
    });
  }

  openEditor() {
    const { session, editor } = this.tab;
    editor.open({ gameId: session.id, puzzle: session.puzzle, metric: "single-tile" });
    if (!editor.draft && editor.hasOlderDraft) editor.toggleGame();
    assert.equal(editor.draft?.board.text, this.drafts.at(-1));
    this.checks.drafts += Number(this.drafts.length > 0);
    return editor;
  }

  async openScan() {
    const { scan } = this.tab;
    await scan.load();
    assert.deepEqual(scan.shot?.arrangement.homes, this.scans.at(-1));
    this.checks.scans += Number(this.scans.length > 1);
    return scan;
  }

  checkStorage() {
    const stored = new Map(storedGames(this.storage).map(({ id, saved }) => [id, saved]));
    for (const [id, { line }] of this.games) assert.equal(lineOf(stored.get(id).game), line);
  }

  checkShared() {
    const { session } = this.tab;
    const { puzzle, moves, movesName } = state.sharedOf(session);
    const link = state.readLink(state.writeLink(puzzle, moves));
    const { board, ...rules } = link.puzzle;
    const end = apply(board, link.moves ?? []);
    assert.deepEqual(state.tidy(rules), state.tidy(session.round.game.options));
    if (movesName === "your moves") assert.equal(format(end), format(session.round.game.board));
    else assert.equal(isSolved(end, rules), movesName === "the solution");
    this.checks.replays += Number(moves.length > 0);
  }
}

function gameActions(person, pick) {
  const use = (act) => () => person.use(act);
  const slide = use(({ round }) => round.slide(DIRECTIONS[pick(4)]));
  const puzzle = (rules = RULES[pick(2)]) => ({
    ...rules,
    board: shuffle({ rows: 3, seed: pick(3), ...rules }),
  });
  return [
    ...Array(6).fill(slide),
    use((session) => session.undo()),
    use(({ round }) => round.go("redo")),
    use((session) => {
      const { id, round } = session;
      const isPlayed = round.isTouched && !round.isRestarted;
      session.restart();
      if (isPlayed) assert.notEqual(session.id, id, "the attempt was not kept");
    }),
    use(({ round }) => round.solve(false)),
    use(({ round }) => round.goToStep(pick(6))),
    use((session) => session.shuffle({ rows: 2, cols: 3 }, RULES[0])),
    use((session) => session.open(session.others[pick(session.others.length || 1)]?.id)),
    use((session) => session.others[0] && session.remove(session.others[0].id)()),
    () => person.start(puzzle(), { source: "link" }),
    () => {
      const { puzzle, moves } = state.sharedOf(person.tab.session);
      return person.start(puzzle, { source: "link", moves });
    },
  ];
}

function tabActions(person, pick, clock) {
  const switchTabs = () => {
    person.tab.session.save();
    person.at = 1 - person.at;
  };
  return [
    switchTabs,
    switchTabs,
    // The idle tab hears of a save, or has a search result of its own to save.
    () => person.tabs[1 - person.at].session.refresh(),
    () =>
      person.use(() => {
        // The idle tab's clock runs too, until that tab hears that its turn is over.
        person.tabs[1 - person.at].session.refresh();
        clock.now += 1000 * pick(30);
      }),
    // The person reloads, or opens the idle tab's game here too.
    ...[0, 1].map((other) => () => {
      const { session } = person.tab;
      session.save();
      session.round.end();
      person.tabs[person.at] = person.load(person.tabs[person.at ^ other].session.id);
    }),
  ];
}

function entryActions(person, pick) {
  const { drafts, scans } = person;
  const correctDraft = () => {
    const editor = person.openEditor();
    editor.editBoard(state.draftOf(shuffle({ rows: 3, seed: pick(1000) })));
    drafts.push(editor.draft.board.text);
  };
  const correctScan = async () => {
    const scan = await person.openScan();
    if (scan.shot) scan.correct((arrangement) => state.swapped(arrangement, pick(9), pick(9)));
    else await scan.find(IMAGE);
    while (!scan.shot.arrangement) await sleep(0);
    scans.push(scan.shot.arrangement.homes);
  };
  return [
    correctDraft,
    correctDraft,
    () => {
      person.openEditor().undo();
      drafts.pop();
    },
    async () => {
      const editor = person.openEditor();
      const { puzzle } = state.judgeSheet(editor.sheet);
      if (!puzzle) return;
      await person.start(puzzle);
      editor.finish();
      drafts.length = 0;
    },
    correctScan,
    correctScan,
    async () => {
      (await person.openScan()).undo();
      if (scans.length > 1) scans.pop();
    },
    async () => {
      const scan = await person.openScan();
      if (!scan.shot) return;
      await person.start(state.puzzleOf(scan.shot, scan.shot.arrangement));
      scan.finish();
      scans.length = 0;
    },
  ];
}

test("no sequence in two tabs loses a move, a second or a correction, and what is shared replays", async (context) => {
  const clock = { now: 0 };
  context.mock.method(performance, "now", () => clock.now);
  const checks = {};
  for (let seed = 1; seed <= 40; seed++) {
    const pick = seeded(seed);
    const person = new Person();
    const actions = [gameActions, tabActions, entryActions].flatMap((make) =>
      make(person, pick, clock),
    );
    for (let turn = 0; turn < 150; turn++) {
      try {
        await actions[pick(actions.length)]();
        person.checkStorage();
        person.checkShared();
      } catch (cause) {
        throw new Error(`Seed ${seed}, turn ${turn}: ${cause.message}`, { cause });
      }
    }
    for (const { session } of person.tabs) session.round.end();
    for (const [name, count] of Object.entries(person.checks)) {
      checks[name] = (checks[name] ?? 0) + count;
    }
  }
  context.diagnostic(JSON.stringify(checks));
  for (const [name, count] of Object.entries(checks)) assert.ok(count > 200, `${count} ${name}`);
});
