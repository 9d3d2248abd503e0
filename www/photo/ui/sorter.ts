// What was read, for checking: numbers where they lie, or pieces as the finished picture.
// Two taps swap any two.

import { describePlace } from "../../state/grid.js";
import { CellGrid, makeTileCell } from "../../ui/cell-grid.js";
import { make, setAttributes, setText, setVariables } from "../../ui/dom.js";
import { type Arrangement, arrangedPuzzle, finishedOrder, isGuess } from "../state/arrangement.js";
import type { Pieces } from "../state/pieces.js";
import { paint } from "./canvas.js";

export interface Sorting {
  /** Returns whether that was all that the tap was for. */
  tap(piece: number): boolean;
  swap(a: number, b: number): void;
}

export class Sorter {
  readonly #grid = new CellGrid("What was read");
  readonly element = this.#grid.frame;
  readonly #canvas = make("canvas");
  /** The piece that each cell shows. */
  #order: number[] = [];
  #drawn: { arrangement?: Arrangement; pieces?: Pieces | undefined } = {};
  #picked: number | undefined;
  readonly #sorting: Sorting;

  constructor(sorting: Sorting) {
    this.#sorting = sorting;
    this.element.classList.add("sorter");
  }

  /** Numbers need no `pieces`. */
  draw(arrangement: Arrangement, pieces: Pieces | undefined, ringed: readonly number[] = []): void {
    const grid = this.#grid;
    const { homes, blank } = arrangement;
    // A mark on most of a picture's pieces would only hide it. The verdict says that it is a guess.
    const unsure = pieces && isGuess(arrangement) ? [] : arrangement.unsure;
    const { tiles } = arrangedPuzzle(arrangement).board;
    grid.lay(arrangement, this.#makeCell);
    grid.element.classList.toggle("pieces", Boolean(pieces));
    setVariables(grid.element, { "tile-aspect": pieces?.tileAspect ?? 1 });
    this.#order = pieces ? finishedOrder(arrangement) : [...homes.keys()];
    if (arrangement !== this.#drawn.arrangement || pieces !== this.#drawn.pieces) {
      this.#pick(undefined);
      if (pieces) grid.element.prepend(paint(pieces.assemble(this.#order), this.#canvas));
      else this.#canvas.remove();
    }
    this.#drawn = { arrangement, pieces };

    grid.cells.forEach((element, cell) => {
      const piece = this.#order[cell] as number;
      const name = pieces ? `Piece from ${describePlace(arrangement, piece)},` : tiles[piece];
      const text = pieces ? (piece === blank ? "gap" : "") : String(tiles[piece] || "");
      const states = { unsure: unsure.includes(piece), ringed: ringed.includes(piece) };
      const notes = Object.entries(states).map(([state, isSo]) => (isSo ? `, ${state}` : ""));
      element.classList.toggle("blank", piece === blank);
      for (const [state, isSo] of Object.entries(states)) element.classList.toggle(state, isSo);
      setText(element.firstChild as HTMLElement, text);
      setAttributes(element, {
        "aria-label": `${piece === blank ? "Gap" : name} at ${describePlace(arrangement, cell)}${notes.join("")}`,
      });
    });
  }

  focus(): void {
    this.#grid.focus(0);
  }

  readonly #makeCell = (cell: number) =>
    makeTileCell(() => {
      const picked = this.#picked;
      const piece = this.#order[cell] as number;
      this.#pick(undefined);
      if (this.#sorting.tap(piece) || picked === cell) return;
      if (picked === undefined) this.#pick(cell);
      else this.#sorting.swap(this.#order[picked] as number, piece);
    });

  #pick(picked: number | undefined): void {
    this.#picked = picked;
    this.#grid.cells.forEach((element, cell) => {
      setAttributes(element, { "aria-pressed": cell === picked });
    });
  }
}
