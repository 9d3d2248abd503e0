// A board in which every cell, the blank's too, is a control. It is one stop for Tab, and the
// arrow keys move within it.

import { ARROWS, applyLook, applyShape, findHomes, placeTile } from "../../js/board-view/index.js";
import { cellAlong, describePlace, type Shape } from "../state/grid.js";
import type { Look } from "../state/puzzle.js";
import { make, setAttributes, setText } from "./dom.js";
import { loadedLook, type Target } from "./tiles.js";

export type Cell = HTMLButtonElement | HTMLInputElement;

export const makeTileCell = (onclick: () => void): Cell =>
  make("button", { type: "button", onclick }, make("span"));

export class CellGrid {
  readonly element = make("fieldset", { className: "draft" });
  readonly frame = make("div", { className: "frame" }, this.element);
  cells: Cell[] = [];
  #layout: unknown[] = [];

  constructor(name: string) {
    setAttributes(this.element, { "aria-label": name });
  }

  /** Makes the cells anew if the shape or their maker has changed. */
  lay(shape: Shape, makeCell: (cell: number) => Cell): void {
    const layout = [shape.rows, shape.cols, makeCell];
    if (layout.every((part, index) => part === this.#layout[index])) return;
    this.#layout = layout;
    applyShape(this.element, shape);
    this.cells = Array.from({ length: shape.rows * shape.cols }, (_, cell) => {
      const element = Object.assign(makeCell(cell), { className: "tile", tabIndex: cell ? -1 : 0 });
      placeTile(element, shape, cell);
      (element as HTMLElement).addEventListener("keydown", (event) => {
        const direction = ARROWS[event.key];
        if (!direction) return;
        event.preventDefault();
        this.focus(cellAlong(shape, cell, direction) ?? cell);
      });
      return element;
    });
    this.element.replaceChildren(...this.cells);
  }

  /** `texts` holds each cell's number. Numbers always show, since the words around them use them. */
  draw(
    shape: Shape,
    texts: readonly string[],
    target: Target | undefined,
    look: Look | undefined,
  ): void {
    const homes = target && findHomes(target);
    applyLook(this.element, loadedLook(this.element, target && look && { ...look, numbers: true }));
    this.cells.forEach((element, cell) => {
      const text = texts[cell] ?? "";
      const place = describePlace(shape, cell);
      homes?.styleTile(element, +text);
      element.classList.toggle("home", +text > 0 && (homes?.isHome(+text, cell) ?? false));
      element.classList.toggle("blank", +text === 0);
      if (element instanceof HTMLInputElement) {
        if (element.value !== text) element.value = text;
        setAttributes(element, { "aria-label": place });
      } else {
        setText(element.firstChild as HTMLElement, text);
        setAttributes(element, { "aria-label": `${text || "Blank"} at ${place}` });
      }
    });
  }

  focus(cell: number): void {
    const target = this.cells[cell];
    if (!target) return;
    for (const element of this.cells) element.tabIndex = element === target ? 0 : -1;
    target.focus();
  }
}
