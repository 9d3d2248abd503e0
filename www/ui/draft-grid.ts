// The grid of a draft: tiles to swap by tapping, or boxes to type into.

import { type Draft, withCells } from "../state/draft.js";
import type { Look } from "../state/puzzle.js";
import { readTyping, type Typing } from "../state/typing.js";
import { type Cell, CellGrid, makeTileCell } from "./cell-grid.js";
import { make, setAttributes } from "./dom.js";
import type { Target } from "./tiles.js";

export type GridMode = "swap" | "type";

const SEPARATOR_KEYS: Record<string, string> = { Enter: "\n", Tab: "\t" };

export class DraftGrid {
  readonly grid: CellGrid;
  #draft!: Draft;
  /** The first tile of a swap. */
  #picked: number | undefined;
  /** The keys typed since the cursor was last put somewhere by hand, and what came of them. */
  #run: { typing: Typing; draft: Draft; cursor: number } | undefined;
  readonly #edit: (draft: Draft, kind?: string) => void;

  constructor(name: string, edit: (draft: Draft, kind?: string) => void) {
    this.#edit = edit;
    this.grid = new CellGrid(name);
  }

  draw(
    draft: Draft,
    mode: GridMode,
    target: Target | undefined,
    look: Look | undefined,
    flagged: number[],
  ) {
    this.#draft = draft;
    if (draft !== this.#run?.draft) this.#run = undefined;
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
    // A phone's number pad has no Enter, but in this mode it has a comma or a full stop.
    const box = make("input", { inputMode: "decimal", enterKeyHint: "next", autocomplete: "off" });
    box.onfocus = box.onclick = () => {
      this.#run = undefined;
      box.select();
    };
    // A phone's keyboard does not name its keys, so all but a few are taken as they arrive as text.
    box.oninput = (event) => {
      const { data } = event as InputEvent;
      if (data) this.#type(cell, (keys) => keys + data.replace(/[^\d\s,.]/g, ""));
      else this.#erase(cell);
    };
    box.onkeydown = (event) => {
      const separator = SEPARATOR_KEYS[event.key];
      const isAtEnd = (this.#run?.cursor ?? cell + 1) === this.#draft.cells.length;
      if (event.key === "Tab" && (event.shiftKey || isAtEnd)) return;
      if (separator) this.#type(cell, (keys) => keys + separator);
      else if (event.key !== "Backspace") return;
      else if (this.#run?.typing.keys) this.#type(cell, (keys) => keys.slice(0, -1));
      else if (box.value) this.#erase(cell);
      else this.grid.focus(cell - 1);
      event.preventDefault();
    };
    return box;
  };

  /** Changes the keys of the run, or begins one in `cell`. */
  #type(cell: number, change: (keys: string) => string): void {
    const { rows, cols, cells } = this.#draft;
    const before = this.#run?.typing ?? { rows, cols, cells, from: cell, keys: "" };
    const typing = { ...before, keys: change(before.keys) };
    const typed = readTyping(typing);
    const draft = withCells(typing, typed.cells, typed.doubt);
    // Moving the focus ends the run before.
    this.grid.focus(Math.min(typed.cursor, cells.length - 1));
    this.#run = { typing, draft, cursor: typed.cursor };
    this.#edit(draft, `typing from ${typing.from}`);
  }

  #erase(cell: number): void {
    this.#edit(withCells(this.#draft, this.#draft.cells.with(cell, "")), `typing from ${cell}`);
  }

  #pick(picked: number | undefined): void {
    this.#picked = picked;
    this.grid.cells.forEach((element, cell) => {
      if (element.type === "button") setAttributes(element, { "aria-pressed": cell === picked });
    });
  }
}
