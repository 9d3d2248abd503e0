// What "Enter a board" holds: a board and its rules, with undo. Unused work outlasts the tab.

import { type Game, isSolvable, isSolved, type Move } from "sliding-puzzle-wasm";
import { type Draft, draftOf, withCells, withText } from "./draft.js";
import { sameShape } from "./grid.js";
import {
  describeGoal,
  goalOn,
  isInOrder,
  type Puzzle,
  type Rules,
  resized,
  tidy,
} from "./puzzle.js";
import type { Store } from "./store.js";
import { causeOf, counted, size } from "./words.js";

export interface Sheet {
  readonly board: Draft;
  readonly rules: Rules;
  /** A goal that is being entered, in place of the one in `rules`. */
  readonly own?: Draft | undefined;
  /** Whether the rules came with an earlier board, and so must go when another is entered. */
  readonly isAssumed: boolean;
  /** Whether it is another puzzle than the game in play, whose own picture would then not fit. */
  readonly isAnother?: boolean;
}

export interface Verdict {
  text: string;
  tone: "muted" | "good" | "problem";
  /** Present if it can be played. */
  puzzle?: Puzzle;
  moves?: Move[] | undefined;
  /** Present if it is whole, but cannot be solved. */
  unsolvable?: Puzzle;
}

function sheetOf(board: Draft, given: Rules): Sheet {
  const rules = tidy(given);
  const { goal } = rules;
  const own = typeof goal === "string" || isInOrder(goal) ? undefined : draftOf(goal);
  return { board, rules, own, isAssumed: true };
}

const writeDraft = ({ rows, cols, cells, text, problem, reading }: Draft) => ({
  rows,
  cols,
  cells,
  text: reading || problem?.in === "text" ? text : undefined,
  isUnfinished: problem?.isUnfinished,
});

function readDraft({
  rows,
  cols,
  cells,
  text,
  isUnfinished,
}: ReturnType<typeof writeDraft>): Draft {
  if (cells.length !== rows * cols) throw new Error("The draft is damaged.");
  const grid = withCells({ rows, cols }, cells, isUnfinished && text === undefined);
  const draft = text === undefined ? grid : withText(grid, text);
  // The grid holds the board that was chosen from among several.
  return draft.choices && !isUnfinished
    ? { ...grid, text: draft.text, choices: draft.choices }
    : draft;
}

export class Editor {
  sheet: Sheet;
  /** Work that has not been used yet is still there when the dialog is opened again. */
  isEdited = false;
  #earlier: Sheet[] = [];
  /** Edits of one kind in a row, such as typing, are undone together. */
  #kind: string | undefined;
  readonly #store: Store;

  constructor(store: Store, game: Game) {
    this.#store = store;
    this.sheet = sheetOf(draftOf(game.board), game.options);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The rules, with the goal that is being entered if that is ready. */
  get rules(): Rules {
    const { rules, own, board } = this.sheet;
    return own?.board && sameShape(own, board) ? { ...rules, goal: own.board } : rules;
  }

  /** Shows unused work if there is any, from this tab or an earlier one, and otherwise the game. */
  open(game: Game): void {
    if (this.isEdited) return;
    this.#earlier = [];
    this.#kind = undefined;
    this.sheet = sheetOf(draftOf(game.board), game.options);
    try {
      const { board, own, rules, isAssumed } = Object(this.#store.fields("draft"));
      const kept = { board: readDraft(board), own: own && readDraft(own), rules, isAssumed };
      isSolvable(goalOn(kept.board, rules.goal), rules);
      this.#change({ ...kept, isAnother: true });
    } catch {
      // There is no draft, or none that can be read.
    }
  }

  /** `isAnother`: the board was replaced, rather than corrected. */
  setBoard(board: Draft, isAnother: boolean, kind?: string): void {
    const { rules, isAssumed, board: before } = this.sheet;
    const { goal, metric = rules.metric, alike, only } = board.reading ?? {};
    let sheet: Sheet = { ...this.sheet, board };
    if (goal || (isAnother && isAssumed)) {
      sheet = sheetOf(board, { goal: goal ?? "blank-last", metric, alike, only });
    } else if (!sameShape(board, before)) sheet = { ...sheet, rules: resized(rules) };
    this.#change(isAnother ? { ...sheet, isAnother } : sheet, kind);
  }

  setRules(rules: Rules, own: Draft | undefined, kind?: string): void {
    this.#change({ ...this.sheet, rules, own, isAssumed: false }, kind);
  }

  undo(): void {
    this.#kind = undefined;
    this.sheet = this.#earlier.pop() ?? this.sheet;
    this.#save();
  }

  /** The work has become a game. */
  finish(): void {
    this.isEdited = false;
    this.#store.remove("draft");
  }

  judge(): Verdict {
    const { board: draft, own } = this.sheet;
    const { board, reading } = draft;
    if (!board || (own && !own.board)) {
      return { text: `The ${board ? "goal" : "board"} is not ready yet.`, tone: "muted" };
    }
    if (own && !sameShape(own, board)) {
      return {
        text: `The goal is ${size(own)}, but the board is ${size(board)}.`,
        tone: "problem",
      };
    }
    const rules = tidy(this.rules);
    const puzzle = { board, ...rules };
    const say = (outcome: string) =>
      `This ${size(board)} board ${outcome} solved. Goal: ${describeGoal(rules)}.`;
    try {
      if (!isSolvable(board, rules)) {
        return { text: say("cannot be"), tone: "problem", unsolvable: puzzle };
      }
    } catch (error) {
      return { text: causeOf(error), tone: "problem" };
    }
    const moves = reading?.moves;
    const replay = moves ? ` Its link has ${counted(moves.length)} to follow.` : "";
    const text = say(isSolved(board, rules) ? "is already" : "can be") + replay;
    return { text, tone: "good", puzzle, moves };
  }

  #change(sheet: Sheet, kind?: string): void {
    if (!kind || kind !== this.#kind) this.#earlier.push(this.sheet);
    this.#kind = kind;
    this.sheet = sheet;
    this.isEdited = true;
    this.#save();
  }

  #save(): void {
    const { board, own } = this.sheet;
    const kept = { ...this.sheet, board: writeDraft(board), own: own && writeDraft(own) };
    this.#store.set("draft", JSON.stringify(kept));
  }
}
