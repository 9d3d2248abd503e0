// The state of "Enter a board". It shows the game in play until something is changed. An edit
// changes only what was edited, and another board starts from the plain rules.

import { type Draft, draftOf } from "./draft.js";
import { History } from "./history.js";
import { type Goal, goalOn, type Puzzle, type Rules } from "./puzzle.js";
import {
  rulesOf,
  SHEET_FORMAT,
  type Sheet,
  sheetOf,
  withGoal,
  withRules,
  withStatedRules,
} from "./sheet.js";
import type { Store } from "./store.js";

/** What the page holds when the editor opens. */
export interface EditorStart {
  gameId: string;
  /** The game in play, with its board as it stands. */
  puzzle: Puzzle;
  /** How the player likes new puzzles to be counted. */
  metric: Rules["metric"];
}

export class Editor {
  onChange = () => {};
  readonly #history: History<Sheet>;
  #start!: EditorStart;
  #gameSheet!: Sheet;
  #showsGame = true;
  #hadDraft = false;
  /** Sheets whose rules were chosen since the editor opened, and so are meant for the next board too. */
  #chosen = new WeakSet<Sheet>();

  constructor(store: Store) {
    this.#history = new History(SHEET_FORMAT, store);
  }

  /** The unused work on show. Without it, the editor shows the game in play. */
  get draft(): Sheet | undefined {
    return this.#showsGame ? undefined : this.#history.current;
  }

  get sheet(): Sheet {
    return this.draft ?? this.#gameSheet;
  }

  /** Whether work from before this opening is on show, or waits behind the game in play. */
  get hasOlderDraft(): boolean {
    return this.#hadDraft && this.#history.current !== undefined;
  }

  get isSaved(): boolean {
    return this.#history.isSaved;
  }

  /** Shows unused work, unless the player has gone on to another game since. */
  open(start: EditorStart): void {
    const { board, look, ...rules } = start.puzzle;
    this.#history.load();
    this.#start = start;
    this.#gameSheet = sheetOf(draftOf(board), rules, look);
    this.#showsGame = (this.#history.current?.gameId ?? start.gameId) !== start.gameId;
    this.#hadDraft = this.#history.current !== undefined;
    this.#chosen = new WeakSet();
    this.onChange();
  }

  /** Takes up what another tab has entered, so that the next change here builds on it. */
  refresh(): void {
    if (this.#history.load()) this.onChange();
  }

  /** Changes between the game in play and the unused work. */
  toggleGame(): void {
    this.#showsGame = !this.#showsGame;
    this.onChange();
  }

  editBoard(board: Draft, kind?: string): void {
    this.#change(withStatedRules({ ...this.sheet, board }), kind);
  }

  replaceBoard(board: Draft, kind?: string): void {
    const plain = sheetOf(board, { goal: "blank-last", metric: this.#start.metric });
    const chosen = { ...this.sheet, board, look: undefined };
    this.#change(withStatedRules(this.#chosen.has(this.sheet) ? chosen : plain), kind);
  }

  chooseGoal(goal: Goal | "own"): void {
    const { sheet } = this;
    if (goal !== "own") this.#choose(withGoal(sheet, goal));
    else this.editGoal(draftOf(goalOn(sheet.board, rulesOf(sheet).goal)));
  }

  editGoal(own: Draft, kind?: string): void {
    this.#choose({ ...this.sheet, own }, kind);
  }

  setRules(rules: Rules): void {
    this.#choose(withRules(this.sheet, rules));
  }

  undo(): void {
    if (this.draft) this.#history.undo();
    this.onChange();
  }

  /** What is on show has become a game. Work that was begun during another game stays. */
  finish(): void {
    const { draft } = this;
    if (draft) this.#history.dropWhile(({ gameId = draft.gameId }) => gameId === draft.gameId);
  }

  #choose(sheet: Sheet, kind?: string): void {
    this.#change(sheet, kind, true);
  }

  #change(sheet: Sheet, kind?: string, isChosen = this.#chosen.has(this.sheet)): void {
    const next = { ...sheet, gameId: this.draft?.gameId ?? this.#start.gameId };
    if (isChosen) this.#chosen.add(next);
    // A change to the game in play must not be merged into the work that it covers.
    if (!this.draft) this.#history.endRun();
    this.#history.push(next, kind);
    this.#showsGame = false;
    this.onChange();
  }
}
