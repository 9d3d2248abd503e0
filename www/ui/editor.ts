// The "Enter a board" dialog: a board, its goal and rules, and whether it can be solved.

import type { GoalName } from "sliding-puzzle-wasm";
import { askForGame } from "../review/open.js";
import { focusSolution } from "../solution/panel.js";
import { draftOf, withText } from "../state/draft.js";
import { Editor } from "../state/editor.js";
import { sameShape } from "../state/grid.js";
import { GOAL_NAMES, goalOn, named, type Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { judgeSheet, lookOf, rulesOf, type Sheet } from "../state/sheet.js";
import { NOT_SAVED } from "../state/words.js";
import { makeChoices } from "./choices.js";
import { closeDialogs, mountDialog } from "./dialog.js";
import { byId, hasMouse, makeButton, onClick, setEnabled, setShown, setText } from "./dom.js";
import { DraftField } from "./draft-field.js";
import { explainUnsolvable } from "./fixes.js";
import { OptionsField } from "./options.js";
import { onPastedText } from "./paste.js";

const CHECK = "Most often two tiles are mistyped, so check each one against your puzzle.";
const GOALS = Object.entries({ ...GOAL_NAMES, own: "my own" }) as [GoalName | "own", string][];

/** Adds a button beside Clear and Undo. */
export function addEditorTool(label: string, act: () => void): HTMLButtonElement {
  return byId("editor-tools").appendChild(makeButton(label, act, "quiet"));
}

export function mountEditor(session: Session): void {
  const dialog = mountDialog("editor");
  const editor = new Editor(session.store);
  /** The unsolvable sheet that its owner has compared with the real puzzle. */
  let checked: Sheet | undefined;
  /** Whether a paste outside both fields is meant as the goal. */
  let isAtGoal = false;

  const boardField = new DraftField("Board", {
    edit: (draft, kind) => editor.editBoard(draft, kind),
    replace: (draft, kind) => editor.replaceBoard(draft, kind),
  });
  const goalField = new DraftField("Goal", {
    edit: (draft, kind) => editor.editGoal(draft, kind),
    replace: (draft, kind) => editor.editGoal(draft, kind),
  });
  const goals = makeChoices("Goal", GOALS, (goal) => {
    editor.chooseGoal(goal);
    isAtGoal = goal === "own";
    if (!isAtGoal) return;
    goalField.element.scrollIntoView({ block: "nearest" });
    goalField.reveal();
  });
  const options = new OptionsField((rules) => {
    const { metric } = rules;
    if (metric && metric !== rulesOf(editor.sheet).metric) session.configure({ metric });
    editor.setRules(rules);
  });
  const toggleGame = makeButton("", () => editor.toggleGame(), "quiet link");
  const fields = [boardField, goals, goalField, options].map(({ element }) => element);
  byId("editor-body").append(toggleGame, ...fields);
  boardField.element.addEventListener("focusin", () => {
    isAtGoal = false;
  });
  boardField.tools.id = "editor-tools";
  const undo = addEditorTool("Undo", () => editor.undo());
  addEditorTool("Review", () => {
    const { board } = editor.sheet;
    void askForGame(session, board.text, {
      ...rulesOf(editor.sheet),
      board: board.board ?? goalOn(board, "blank-last"),
    });
  });

  function fix({ board, goal }: Puzzle): void {
    if (board === editor.sheet.board.board) editor.chooseGoal(goal);
    else editor.editBoard(draftOf(board));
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

  function drawVerdict(): number[] {
    const { text, tone, puzzle, unsolvable } = judgeSheet(editor.sheet);
    const obstacle = unsolvable && advise(unsolvable);
    const unsaved = !editor.isSaved && NOT_SAVED;
    setText("verdict", [text, obstacle?.advice, unsaved].filter(Boolean).join(" "));
    byId("verdict").className = tone;
    byId("editor-fixes").replaceChildren(...(obstacle?.buttons ?? []));
    setShown("editor-actions", !obstacle?.buttons.length);
    setEnabled("editor-play", puzzle);
    setEnabled("editor-solve", puzzle);
    return obstacle?.tiles ?? [];
  }

  function draw(): void {
    const { sheet, draft } = editor;
    const { board, own } = sheet;
    const [rules, look] = [rulesOf(sheet), lookOf(sheet)];
    const hasGoal = !own || (own.board && sameShape(own, board));
    const target = hasGoal ? { ...rules, goal: goalOn(board, rules.goal) } : undefined;
    setShown(toggleGame, editor.hasOlderDraft);
    setText(toggleGame, draft ? "Show the game in play" : "Back to the board you were entering");
    setEnabled(undo, draft);
    boardField.draw(board, target, look, drawVerdict());
    goals.show(own ? "own" : String(named(rules.goal)));
    setShown(goalField.element, own);
    if (own) goalField.draw(own, own.board && { goal: own.board }, look);
    options.draw(board, rules, look, own !== undefined);
  }

  function open(): void {
    session.round.pause();
    isAtGoal = false;
    editor.open({
      gameId: session.id,
      puzzle: { ...session.puzzle, board: session.round.game.board },
      metric: session.settings.metric,
    });
    options.foldFor(rulesOf(editor.sheet));
    dialog.showModal();
    byId("editor-body").scrollTop = 0;
    // On a touch screen this would raise the keyboard over the grid.
    if (!hasMouse()) return;
    boardField.text.focus();
    if (!editor.draft) boardField.text.select();
  }

  function use(solve: boolean): void {
    const { puzzle, moves } = judgeSheet(editor.sheet);
    if (!puzzle) return;
    dialog.close();
    session.start(puzzle, { solve, moves: solve ? moves : undefined });
    editor.finish();
    focusSolution();
  }

  /** A few numbers go in at the cursor. A whole board takes the place of what is there. */
  function isFragment(text: string, box: Element): boolean {
    if (!box.matches("textarea")) return /^\s*\d{1,4}\s*$/.test(text);
    const { board, choices } = withText(editor.sheet.board, text);
    return (board?.tiles.length ?? 0) <= 3 && !choices?.length && !/\S\s*\n\s*\S/.test(text);
  }

  function paste(text: string, target: Element): boolean {
    const isInBox = target.matches("textarea, input:read-write:not([type])");
    if (isInBox && (!dialog.contains(target) || isFragment(text, target))) return false;
    if (!dialog.open) {
      closeDialogs();
      open();
    }
    const aimedAt = [boardField, goalField].find(({ element }) => element.contains(target));
    const field = aimedAt ?? (isAtGoal && editor.sheet.own ? goalField : boardField);
    field.paste(text);
    options.foldFor(rulesOf(editor.sheet));
    field.reveal();
    return true;
  }

  editor.onChange = draw;
  onClick("open-editor", open);
  onClick("editor-play", () => use(false));
  onClick("editor-solve", () => use(true));
  onPastedText(paste);
  addEventListener("storage", () => dialog.open && editor.refresh());
}
