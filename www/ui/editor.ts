// The "Enter a board" dialog: a board, its rules, and whether it can be solved.

import type { GoalName } from "sliding-puzzle-wasm";
import { askForGame } from "../review/open.js";
import { focusSolution } from "../solution/panel.js";
import { draftOf, withText } from "../state/draft.js";
import { Editor, type Sheet } from "../state/editor.js";
import { sameShape } from "../state/grid.js";
import { GOAL_NAMES, goalOn, named, type Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { makeChoices } from "./choices.js";
import { closeDialogs, mountDialog } from "./dialog.js";
import { byId, hasMouse, makeButton, onClick, setEnabled, setShown, setText } from "./dom.js";
import { DraftField } from "./draft-field.js";
import { explainUnsolvable } from "./fixes.js";
import { OptionsField } from "./options.js";
import { onPastedText } from "./paste.js";

const CHECK = "Most often two tiles are mistyped, so check each one against your puzzle.";

/** Adds a button beside Clear and Undo. */
export function addEditorTool(label: string, act: () => void): HTMLButtonElement {
  return byId("editor-tools").appendChild(makeButton(label, act, "quiet"));
}

export function mountEditor(session: Session): void {
  const dialog = mountDialog("editor");
  const editor = new Editor(session.store, session.round.game);
  /** The unsolvable sheet that its owner has compared with the real puzzle. */
  let checked: Sheet | undefined;

  const boardField = new DraftField("Board", (draft, isAnother, kind) => {
    editor.setBoard(draft, isAnother, kind);
    draw();
  });
  const goalField = new DraftField("Goal", (own, _, kind) =>
    setRules(editor.sheet.rules, own, kind),
  );
  const goals = makeChoices(
    "Goal",
    Object.entries({ ...GOAL_NAMES, own: "my own" }) as [GoalName | "own", string][],
    (goal) => {
      const { board, rules } = editor.sheet;
      if (goal !== "own") return setRules({ ...rules, goal }, undefined);
      setRules(rules, draftOf(goalOn(board, rules.goal)));
      goalField.element.scrollIntoView({ block: "nearest" });
    },
  );
  const options = new OptionsField((rules) => {
    // Moving the gap makes a new goal, in place of one that was entered.
    const isKept = rules.goal === editor.rules.goal && editor.sheet.own;
    setRules(isKept ? { ...rules, goal: editor.sheet.rules.goal } : rules, isKept || undefined);
  });
  byId("editor-body").append(boardField.element, goals.element, goalField.element, options.element);
  boardField.tools.id = "editor-tools";
  const undo = addEditorTool("Undo", () => {
    editor.undo();
    draw();
  });
  addEditorTool("Review", () => {
    const { board } = editor.sheet;
    void askForGame(session, board.text, {
      ...editor.rules,
      board: board.board ?? goalOn(board, "blank-last"),
    });
  });

  function setRules(...change: Parameters<Editor["setRules"]>): void {
    editor.setRules(...change);
    draw();
  }

  function fix({ board, goal }: Puzzle): void {
    if (board === editor.sheet.board.board)
      editor.setRules({ ...editor.sheet.rules, goal }, undefined);
    else editor.setBoard(draftOf(board), false);
    draw();
    byId("editor-solve").focus();
  }

  /** A fix is right only if the entry is, so it is offered only after a check. */
  function advise(puzzle: Puzzle): ReturnType<typeof explainUnsolvable> {
    if (checked === editor.sheet) return explainUnsolvable(puzzle, fix);
    const confirm = makeButton("It matches my puzzle", () => {
      checked = editor.sheet;
      draw();
      boardField.reveal();
      byId("editor-fixes").querySelector("button")?.focus();
    });
    return { advice: CHECK, buttons: [confirm], tiles: [] };
  }

  function draw(): void {
    const { sheet, rules } = editor;
    const { board, own } = sheet;
    const { text, tone, puzzle, unsolvable } = editor.judge();
    const obstacle = unsolvable && advise(unsolvable);
    const look = sheet.isAnother ? undefined : session.look;
    const hasGoal = !own || (own.board && sameShape(own, board));
    const target = hasGoal ? { ...rules, goal: goalOn(board, rules.goal) } : undefined;
    setText("verdict", obstacle ? `${text} ${obstacle.advice}` : text);
    byId("verdict").className = tone;
    byId("editor-fixes").replaceChildren(...(obstacle?.buttons ?? []));
    setShown("editor-actions", !obstacle?.buttons.length);
    setEnabled("editor-play", puzzle);
    setEnabled("editor-solve", puzzle);
    setEnabled(undo, editor.canUndo);
    boardField.draw(board, target, look, obstacle?.tiles);
    goals.show(own ? "own" : String(named(rules.goal)));
    setShown(goalField.element, own);
    if (own) goalField.draw(own, own.board && { goal: own.board }, look);
    options.draw(board, rules, look);
  }

  function open(): void {
    session.round.pause();
    editor.open(session.round.game);
    options.foldFor(editor.rules);
    draw();
    dialog.showModal();
    byId("editor-body").scrollTop = 0;
    // On a touch screen this would raise the keyboard over the grid.
    if (!hasMouse()) return;
    boardField.text.focus();
    if (!editor.isEdited) boardField.text.select();
  }

  function use(solve: boolean): void {
    const { puzzle, moves } = editor.judge();
    if (!puzzle) return;
    const look = editor.sheet.isAnother ? undefined : session.look;
    dialog.close();
    session.start({ ...puzzle, look }, { solve, moves: solve ? moves : undefined });
    editor.finish();
    focusSolution();
  }

  onClick("open-editor", open);
  onClick("editor-play", () => use(false));
  onClick("editor-solve", () => use(true));
  session.watch(() => dialog.open && byId<HTMLDialogElement>("picture").open && draw());
  onPastedText((text, target) => {
    if (target.matches("textarea, input:read-write:not([type])")) {
      // A few numbers go in at the cursor. A whole board takes the place of what is there.
      const { board, choices } = withText(editor.sheet.board, text);
      const isWhole =
        (board?.tiles.length ?? 0) > 3 || choices?.length || /\S\s*\n\s*\S/.test(text);
      const isFragment = target.matches("textarea") ? !isWhole : /^\s*\d{1,4}\s*$/.test(text);
      if (isFragment || !dialog.contains(target)) return false;
    }
    if (!dialog.open) {
      closeDialogs();
      open();
    }
    const field = goalField.element.contains(target) ? goalField : boardField;
    field.paste(text);
    options.foldFor(editor.rules);
    field.reveal();
    return true;
  });
}
