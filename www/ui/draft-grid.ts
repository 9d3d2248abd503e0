// The grid of a draft: tiles to swap by tapping, or boxes to type into.

import { type Draft, withCells } from "../state/draft.js";
import type { Look } from "../state/puzzle.js";
import { type Cell, CellGrid, makeTileCell } from "./cell-grid.js";
import { make, setAttributes } from "./dom.js";
import type { Target } from "./tiles.js";

export type GridMode = "swap" | "type";

const SEPARATORS = ["Enter", " ", ","];

export class DraftGrid {
  readonly grid: CellGrid;
  #draft!: Draft;
  /** The first tile of a swap. */
  #picked: number | undefined;
  // The cursor moves on by itself after a whole number. An Enter or a space then means one of two
  // things: the end of that number, or the blank. What this typist did last time tells which.
  #hasMovedOn = false;
  #endsNumbers = true;
  #hasIgnoredKey = false;
  readonly #edit: (draft: Draft, kind?: string) => void;

  constructor(name: string, edit: (draft: Draft, kind?: string) => void) {
    this.#edit = edit;
    this.grid = new CellGrid(name);
  }

  /** Forgets the typist's habits, and puts the cursor in the first cell. */
  beginTyping(): void {
    this.#hasIgnoredKey = false;
    this.#endsNumbers = true;
    this.grid.focus(0);
  }

  draw(
    draft: Draft,
    mode: GridMode,
    target: Target | undefined,
    look: Look | undefined,
    flagged: number[],
  ) {
    this.#draft = draft;
    this.grid.lay(draft, mode === "swap" ? this.#makeTile : this.#makeBox);
    this.grid.draw(draft, draft.cells, target, look);
    this.#pick(undefined);
    const counts = new Map<number, number>();
    for (const text of draft.cells) if (text) counts.set(+text, (counts.get(+text) ?? 0) + 1);
    this.grid.cells.forEach((element, cell) => {
      const text = draft.cells[cell] ?? "";
      const isWrong = text !== "" && (!(+text < draft.cells.length) || counts.get(+text) !== 1);
      element.classList.toggle("wrong", isWrong);
      element.classList.toggle("flagged", flagged.includes(+text));
      if (mode === "type") setAttributes(element, { "aria-invalid": isWrong });
    });
  }

  readonly #makeTile = (cell: number): Cell =>
    makeTileCell(() => {
      const picked = this.#picked;
      if (picked === undefined || picked === cell) {
        return this.#pick(picked === cell ? undefined : cell);
      }
      const { cells } = this.#draft;
      const swapped = cells.with(cell, cells[picked] ?? "").with(picked, cells[cell] ?? "");
      this.#edit(withCells(this.#draft, swapped));
    });

  readonly #makeBox = (cell: number): Cell => {
    const box = make("input", { inputMode: "numeric", enterKeyHint: "next", autocomplete: "off" });
    box.onfocus = () => {
      this.#hasMovedOn = false;
      box.select();
    };
    box.oninput = () => {
      // A phone's keyboard does not name its keys, so there a separator arrives as text.
      const text = box.value.replace(/[\s,]/g, "");
      if (text !== box.value && text === this.#draft.cells[cell]) return this.#separate(cell);
      if (this.#hasMovedOn) this.#endsNumbers = false;
      this.#type(cell, text);
      // Move on once no further digit could follow.
      const isWhole = text === "0" || Number(text) * 10 >= this.#draft.cells.length;
      if (isWhole) this.grid.focus(cell + 1);
      this.#hasMovedOn = isWhole;
    };
    box.onkeydown = (event) => {
      if (SEPARATORS.includes(event.key)) this.#separate(cell);
      else if (box.value === "" && event.key === "Backspace") this.grid.focus(cell - 1);
      else return;
      event.preventDefault();
    };
    return box;
  };

  #type(cell: number, text: string): void {
    const cells = this.#draft.cells.with(cell, text);
    this.#edit(withCells(this.#draft, cells, this.#hasIgnoredKey), `cell ${cell}`);
  }

  #separate(cell: number): void {
    const { cells } = this.#draft;
    const isIgnored = this.#hasMovedOn && this.#endsNumbers;
    const isBlank = !isIgnored && cells[cell] === "" && !cells.includes("0");
    this.#hasIgnoredKey ||= isIgnored;
    this.#hasMovedOn = false;
    this.#type(cell, isBlank ? "0" : (cells[cell] ?? ""));
    if (!isIgnored) this.grid.focus(cell + 1);
  }

  #pick(picked: number | undefined): void {
    this.#picked = picked;
    this.grid.cells.forEach((element, cell) => {
      if (element.type === "button") setAttributes(element, { "aria-pressed": cell === picked });
    });
  }
}
