// What "Enter a board" makes of a text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "sliding-puzzle-wasm";
import { refused } from "../fixtures/refused-boards.js";
import { fakeStorage, state } from "../support/page-state.js";

const { Editor, Store, withReading, withText } = state;

function openEditor(storage = fakeStorage()) {
  const game = new Game("1 3 4/8 0 2/7 6 5", { goal: "snail" });
  const editor = new Editor(new Store(() => storage), game);
  editor.open(game);
  return editor;
}

function enter(editor, text, choice) {
  const draft = withText(editor.sheet.board, text);
  const chosen = draft.choices?.find(([label]) => label === choice);
  editor.setBoard(chosen ? withReading(draft, chosen[1]) : draft, true);
}

test("the verdict names the text's size and goal, also after a reload", () => {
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
      assert.equal(one.judge().text, `This ${verdict}`);
      assert.equal(one.sheet.board.text, text);
    }
  }
});

test("a refusal keeps the text and the grid, and names nothing that only programmers know", () => {
  const { board } = openEditor().sheet;
  for (const [text] of Object.values(refused).flatMap(Object.values).flat()) {
    const { problem, cells, text: kept } = withText(board, text);
    assert.deepEqual([kept, cells.length > 0], [text, true]);
    assert.doesNotMatch(
      problem?.message ?? "",
      /\b(cols|fromLabels|parseAll)\b|blank-(first|last)/,
    );
  }
});
