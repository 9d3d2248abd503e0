// One board being entered: a text box and a grid that follow each other.

import { goalBoard } from "sliding-puzzle-wasm";
import { type Draft, draftOf, emptyDraft, withCells, withEntry, withText } from "../state/draft.js";
import { sameBoard } from "../state/grid.js";
import type { Look } from "../state/puzzle.js";
import { nameRivals } from "../state/typing.js";
import { size } from "../state/words.js";
import { mountChoices, mountShape } from "./choices.js";
import { make, makeButton, setAttributes, setText } from "./dom.js";
import { DraftGrid, type GridMode } from "./draft-grid.js";
import type { Target } from "./tiles.js";

const MODES: [GridMode, string][] = [
  ["swap", "tap two to swap"],
  ["type", "type numbers"],
];
const TEXT_LINES = { least: 3, most: 8 };

/** Changes of one `kind` in a row are undone together. */
export interface DraftChanges {
  /** The same board was corrected. */
  edit(draft: Draft, kind?: string): void;
  /** Another board has taken its place. */
  replace(draft: Draft, kind?: string): void;
}

export class DraftField {
  readonly element = make("div", { className: "field" });
  readonly text = make("textarea", { spellcheck: false, autocapitalize: "off" });
  /** The row with Clear in it. */
  readonly tools = make("div", { className: "row" });
  readonly #gridSide = make("div", { className: "stack tight" });
  #draft!: Draft;
  #mode: GridMode = "swap";
  #redraw = () => {};
  readonly #changes: DraftChanges;
  readonly #notes = { text: make("p"), grid: make("p") };
  readonly #choices = make("div", { className: "row readings" });
  readonly #rivals = make("div", { className: "row readings" });
  readonly #grid: DraftGrid;
  readonly #showMode;
  readonly #showShape;

  /** `name` is "Board" or "Goal". */
  constructor(name: string, changes: DraftChanges) {
    const { text } = this;
    this.#changes = changes;
    this.#grid = new DraftGrid(`${name} grid`, (draft, kind) => {
      changes.edit(draft, kind && `${name} ${kind}`);
      if (draft.doubt) this.#rivals.scrollIntoView({ block: "nearest" });
    });
    let replacesAll = false;
    text.onbeforeinput = () => {
      replacesAll = text.selectionEnd - text.selectionStart === text.value.length;
    };
    text.oninput = () => {
      changes[replacesAll ? "replace" : "edit"](withText(this.#draft, text.value), name);
      // On a phone the verdict can grow over the text, or over what is said of it.
      this.#revealText();
    };
    this.#notes.text.id = `${name}-note`;
    setAttributes(this.text, { "aria-describedby": this.#notes.text.id });
    for (const note of Object.values(this.#notes)) setAttributes(note, { "aria-live": "polite" });

    const shape = make("div", { className: "row shape" });
    this.#showShape = mountShape(shape, (to) => {
      const isTyping = this.#draft.problem?.in === "grid" && this.#draft.problem.isUnfinished;
      changes.replace(isTyping ? emptyDraft(to) : draftOf(goalBoard(to)));
    });
    const modes = make("fieldset", { className: "choices" });
    setAttributes(modes, { "aria-label": `How to edit the ${name.toLowerCase()}` });
    this.#showMode = mountChoices(modes, MODES, (mode) => {
      this.#mode = mode;
      this.#redraw();
    });
    const clear = () => {
      this.#mode = "type";
      changes.replace(emptyDraft(this.#draft));
      this.#grid.grid.focus(0);
    };

    this.#gridSide.append(modes, this.#grid.grid.frame, this.#notes.grid, this.#rivals);
    this.tools.append(makeButton("Clear", clear, "quiet"));
    const label = make("label", { className: "labelled" }, `${name} as text`, this.text);
    const textSide = make(
      "div",
      { className: "stack tight" },
      label,
      this.#notes.text,
      this.#choices,
    );
    this.element.append(textSide, shape, this.tools, this.#gridSide);
  }

  /** Puts a whole text in place of what is there. */
  paste(text: string): void {
    this.#changes.replace(withText(this.#draft, text));
  }

  /** Scrolls to the board, or to the question that its text raises. */
  reveal(): void {
    if (!this.#draft.board) {
      this.#revealText();
      return;
    }
    this.#gridSide.scrollIntoView({ block: "nearest" });
    // Where the grid and the switch above it do not both fit, the grid matters more.
    this.#grid.grid.frame.scrollIntoView({ block: "nearest" });
  }

  #revealText(): void {
    this.text.closest(".stack")?.scrollIntoView({ block: "nearest" });
  }

  /** `target` shows which tiles are at home, and which piece of the picture each one has. */
  draw(
    draft: Draft,
    target: Target | undefined,
    look: Look | undefined,
    flagged: number[] = [],
  ): void {
    const { text, board, problem, choices = [] } = draft;
    const before = this.#draft;
    this.#draft = draft;
    this.#redraw = () => this.draw(draft, target, look, flagged);
    if (this.text.value !== text) this.text.value = text;
    this.text.rows = Math.min(Math.max(draft.rows, TEXT_LINES.least), TEXT_LINES.most);
    const reading = board ? `Read as ${size(draft)}. Paste any form; 0 is the blank.` : "";
    for (const side of ["text", "grid"] as const) {
      const here = problem?.in === side ? problem : undefined;
      setText(this.#notes[side], here?.message ?? (side === "text" ? reading : ""));
      this.#notes[side].className = here && !here.isUnfinished ? "problem" : "muted";
    }
    setAttributes(this.text, { "aria-invalid": problem?.in === "text" && !problem.isUnfinished });
    // The grid is stale while the text cannot be read, and an edit there would replace the text.
    this.#gridSide.inert = problem?.in === "text" && text.trim() !== "";
    if (draft.choices !== before?.choices || draft.doubt !== before?.doubt) this.#offer(draft);
    choices.forEach(([, choice], index) => {
      const isChosen = board !== undefined && sameBoard(board, choice.board);
      this.#choices.children[index]?.setAttribute("aria-pressed", String(isChosen));
    });
    this.#showMode(this.#mode);
    this.#showShape(draft);
    this.#grid.draw(draft, this.#mode, target, look, flagged);
  }

  /** Makes a button for each board that the text, or the keys typed into the grid, could mean. */
  #offer({ choices = [], doubt, cols }: Draft): void {
    const rivals = doubt?.rivals ?? [];
    this.#choices.replaceChildren(
      ...choices.map(([label, entry]) =>
        makeButton(label, () => this.#changes.replace(withEntry(this.#draft, entry))),
      ),
    );
    this.#rivals.replaceChildren(
      ...nameRivals(rivals, cols).map((label, index) =>
        makeButton(label, () => {
          this.#changes.edit(withCells(this.#draft, rivals[index] ?? []));
          this.#grid.grid.focus(this.#draft.cells.length - 1);
        }),
      ),
    );
  }
}
