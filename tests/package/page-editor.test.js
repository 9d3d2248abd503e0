// "Enter a board": what it makes of a text or of typed keys, and that it loses and inherits nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { format, parse, shuffle } from "sliding-puzzle-wasm";
import { refused } from "../fixtures/refused-boards.js";
import { fakeStorage, state } from "../support/page-state.js";
import { seeded } from "../support/reference.js";

const { Editor, Store, judgeSheet, readTyping, rulesOf, withCells, withEntry, withText } = state;

const LOOK = { picture: "image-1", numbers: false };
const GAME = { board: parse("1 3 4/8 0 2/7 6 5"), goal: "snail", metric: "multi-tile", look: LOOK };

function openEditor(storage = fakeStorage(), gameId = "first") {
  const editor = new Editor(new Store(() => storage));
  editor.open({ gameId, puzzle: GAME, metric: "single-tile" });
  return editor;
}

function enter(editor, text, choice) {
  const draft = withText(editor.sheet.board, text);
  const chosen = draft.choices?.find(([label]) => label === choice);
  editor.replaceBoard(chosen ? withEntry(draft, chosen[1]) : draft);
}

const verdictOf = (editor) => judgeSheet(editor.sheet).text;

test("the verdict names the text's size, goal and count, also after a reload", () => {
  for (const [text, verdict, choice] of [
    ["4 1 2/5 0 3", "2×3 board can be solved. Goal: blank last."],
    ["start: 1 0 2/3 4 5\ngoal: 0 1 2/3 4 5", "2×3 board can be solved. Goal: blank first."],
    ["start: 1 2/3 0\ngoal: 2 0/1 3", "2×2 board can be solved. Goal: your own."],
    ["1 2/3 0\n\n1 2 3/5 4 0", "2×3 board cannot be solved. Goal: blank last.", "Board 2"],
    ["puzzle2 = [1,2,3,4,5,6,7,0]", "4×2 board is already solved. Goal: blank last.", "4×2"],
    [
      "index.html#board=1,2/0,3&goal=with-rules&target=snail&only=3",
      "2×2 board is already solved. Goal: snail, only 3.",
    ],
  ]) {
    const storage = fakeStorage();
    const editor = openEditor(storage);
    enter(editor, text, choice);
    for (const one of [editor, openEditor(storage)]) {
      assert.equal(verdictOf(one), `This ${verdict} Counted in moves.`);
      assert.equal(one.sheet.board.text, text);
    }
  }
});

test("a link without a count is counted in moves, whatever the player prefers", () => {
  const editor = new Editor(new Store(fakeStorage));
  editor.open({ gameId: "first", puzzle: GAME, metric: "multi-tile" });
  enter(editor, "4 1 2/5 0 3");
  assert.match(verdictOf(editor), /Counted in clicks\.$/);
  enter(editor, "https://example.org/#board=4,1,2/5,0,3");
  assert.match(verdictOf(editor), /Counted in moves\.$/);
});

test("a refusal keeps the text and the grid, and names nothing that only programmers know", () => {
  const { board } = openEditor().sheet;
  for (const [text] of Object.values(refused).flatMap(Object.values).flat()) {
    const { problem, cells, text: kept } = withText(board, text);
    assert.deepEqual([kept, cells.length > 0], [text, true]);
    assert.doesNotMatch(problem?.message ?? "", /\b(cols|fromLabels|parseAll)\b/);
  }
});

test("a goal that was just chosen holds for the next board, unless the choice was undone", () => {
  const editor = openEditor();
  editor.chooseGoal("blank-first");
  enter(editor, "4 1 2/5 0 3");
  assert.match(verdictOf(editor), /Goal: blank first/);
  editor.undo();
  editor.undo();
  enter(editor, "4 1 2/5 0 3");
  assert.match(verdictOf(editor), /Goal: blank last\. Counted in moves\.$/);
});

test("a draft waits behind a later game, and outlasts another board's being solved", () => {
  const storage = fakeStorage();
  enter(openEditor(storage), "4 1 2/5 0 3");
  const later = openEditor(storage, "second");
  assert.deepEqual(judgeSheet(later.sheet).puzzle, GAME);
  enter(later, "1 2/0 3");
  later.finish();
  const last = openEditor(storage, "third");
  last.toggleGame();
  assert.equal(last.sheet.board.text, "4 1 2/5 0 3");
  last.finish();
  assert.equal(storage.length, 0);
});

test("in any sequence, an edit changes one thing, and Undo and reloads lose nothing", () => {
  const viewOf = ({ sheet }) => {
    const { goal, metric = "single-tile", alike } = rulesOf(sheet);
    const { look } = judgeSheet(sheet).puzzle ?? judgeSheet(sheet).unsolvable;
    return { board: format(sheet.board.board), goal, metric, alike, look };
  };
  for (let seed = 1; seed <= 30; seed++) {
    const pick = seeded(seed);
    const storage = fakeStorage();
    let editor = openEditor(storage);
    const views = [viewOf(editor)];
    const board = () => shuffle({ rows: 3, seed: pick(1000) });
    const setRule = (change) => {
      editor.setRules({ ...rulesOf(editor.sheet), ...change });
      return change;
    };
    /** Each returns what it is meant to change. */
    const edits = [
      () => {
        const [text, before] = [format(board()), editor.sheet.board];
        // On its way, the text is unreadable and then a board of another size.
        for (const typed of ["1 0/", "1 0/2 3", text]) {
          editor.editBoard(withText(before, typed), `typing ${views.length} ${text}`);
        }
        return { board: text };
      },
      () => {
        const cells = editor.sheet.board.cells.toReversed();
        editor.editBoard(withCells(editor.sheet.board, cells));
        return { board: format({ rows: 3, cols: 3, tiles: cells.map(Number) }) };
      },
      () => {
        const goal = board();
        editor.editGoal(withText(editor.sheet.board, format(goal)));
        return { goal };
      },
      () => {
        editor.chooseGoal("blank-first");
        return { goal: "blank-first" };
      },
      () => setRule({ metric: pick(2) ? "multi-tile" : "single-tile" }),
      () => setRule({ alike: [[1, 2 + pick(7)]] }),
      () => {
        const text = format(board());
        editor = openEditor(storage);
        enter(editor, text);
        const plain = { goal: "blank-last", metric: "single-tile", alike: undefined };
        return { board: text, ...plain, look: undefined };
      },
    ];
    for (let turn = 0; turn < 50; turn++) {
      const act = pick(edits.length + 3);
      if (act < edits.length) views.push({ ...views.at(-1), ...edits[act]() });
      else if (act === edits.length) editor = openEditor(storage);
      else if (views.length > 1) {
        editor.undo();
        views.pop();
      }
      assert.deepEqual(viewOf(editor), views.at(-1), `seed ${seed}, turn ${turn}`);
    }
  }
});

test("keys with a separator after some, all or none of the numbers give the board, or a choice with it", () => {
  let [typings, choices] = [0, 0];
  for (let seed = 1; seed <= 200; seed++) {
    const pick = seeded(seed);
    const side = 3 + (seed % 3);
    const { rows, cols, tiles } = shuffle({ rows: side, seed });
    const empty = { rows, cols, cells: tiles.map(() => ""), from: 0 };
    const separator = ["\n", "\t", " ", ",", "."][pick(5)];
    const habits = {
      all: () => true,
      rowEnds: (cell) => cell % cols === cols - 1,
      most: () => pick(5) > 0,
      none: () => false,
    };
    for (const [habit, separates] of Object.entries(habits)) {
      const keys = tiles.map((tile, cell) => tile + (separates(cell) ? separator : "")).join("");
      const { cells, doubt } = readTyping({ ...empty, keys });
      const offered = (doubt?.rivals ?? [cells]).map((cells) => cells.map(Number).join());
      assert.ok(offered.includes(tiles.join()), JSON.stringify(keys));
      if (habit === "all") assert.equal(doubt, undefined);
      if (side > 4) continue;
      typings++;
      if (doubt) choices++;
    }
  }
  assert.ok(choices < typings / 10, `${choices} of ${typings} needed a choice`);
});

test("drafts that 5651305 stored open whole", () => {
  const { drafts } = JSON.parse(
    readFileSync(new URL("../fixtures/entries-format-2.json", import.meta.url)),
  );
  const opened = (name) =>
    openEditor(fakeStorage({ "sliding-puzzle.draft": JSON.stringify(drafts[name]) }));
  assert.deepEqual(judgeSheet(opened("marked").sheet).puzzle, {
    board: parse("1 2 3/5 0 4"),
    goal: parse("2 1 3/4 5 0"),
    metric: "multi-tile",
    alike: [[4, 5]],
  });
  assert.equal(opened("halfTyped").sheet.board.cells.join(), "4,1,3,,,,,,");
  assert.equal(format(opened("chosen").sheet.board.board), "4 1 2/5 0 3");
  assert.equal(opened("chosen").sheet.board.choices.length, 3);
  assert.equal(opened("unreadable").sheet.board.text, "1 2 3/4 5");
});
