// Draws a board. Each tile keeps its element for as long as the shape stays, so it keeps the
// focus, and a transition carries it from wherever it is to its new cell however fast moves come.

import type { Board, Move } from "sliding-puzzle-wasm";
import { make, setAttributes } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import {
  type Direction,
  describeBoard,
  ENGLISH_LABELS,
  placeOf,
  sameShape,
  type TileLabels,
} from "./grid.js";
import { applyLook, applyShape, findHomes, type Look, placeTile, type Target } from "./tiles.js";

/** On larger boards, Tab stops only at the tiles beside the blank. */
const MOST_TAB_STOPS = 16;

export interface Play {
  /** Returns whether anything moved. */
  slide(tileOrDirection: number | Direction): boolean;
  /** Whether a tile's place is a part of its name, rather than its description. */
  namesPlaces?: boolean;
}

export class BoardView {
  readonly element: HTMLElement;
  #board: Board | undefined;
  #target: Target | undefined;
  /** By number. The blank has none. */
  #tiles: HTMLElement[] = [];
  #mark: HTMLElement | undefined;
  #homes: ReturnType<typeof findHomes> | undefined;
  #labels = ENGLISH_LABELS;
  readonly #play: Play | undefined;

  /** Without `play`, the board is only for looking at. */
  constructor(element: HTMLElement = make("div"), play?: Play) {
    this.element = element;
    this.#play = play;
    element.classList.toggle("live", Boolean(play));
    if (!play) return;
    listenForGestures(element, {
      board: () => this.#board as Board,
      slide: (what) => play.slide(what) || typeof what === "string" || this.#refuse(what),
      refuse: (tile) => this.#refuse(tile),
    });
  }

  /** Redraws only what changed, so pass the same `target` object while it stays the same. */
  draw(board: Board, target: Target = { goal: board }, look: Look = {}): void {
    applyLook(this.element, look);
    if (board === this.#board && target === this.#target) return;
    if (!this.#board || !sameShape(board, this.#board)) this.#build(board);
    if (target !== this.#target) this.#aim(target);
    const before = this.#board;
    this.#board = board;
    board.tiles.forEach((tile, cell) => {
      if (tile && before?.tiles[cell] !== tile) this.#place(board, tile, cell);
    });
    if (this.#play) this.#offerMoves(board);
    else setAttributes(this.element, { role: "img", "aria-label": describeBoard(board) });
  }

  /** Holds from the next `draw` on. */
  setLabels(labels: TileLabels): void {
    if (labels !== this.#labels) this.#target = undefined;
    this.#labels = labels;
  }

  /** Rings the tile to click for a step, and points its way. No moves, no mark. */
  mark(step: readonly Move[] = []): void {
    this.#mark?.parentElement?.classList.remove("marked");
    this.#mark?.remove();
    const last = step.at(-1);
    const tile = last && this.#tiles[last.tile];
    if (!tile) return;
    const mark = make("i", { className: `mark ${last.direction}` });
    this.#mark = setAttributes(mark, { part: "mark", "data-tile": last.tile });
    tile.classList.add("marked");
    tile.firstChild?.after(mark);
  }

  /** Singles out tiles that the text beside the board speaks of. */
  flag(tiles: readonly number[]): void {
    for (const tile of this.element.querySelectorAll(".flagged")) tile.classList.remove("flagged");
    for (const tile of tiles) this.#tiles[tile]?.classList.add("flagged");
  }

  #build(board: Board): void {
    this.#target = undefined;
    applyShape(this.element, board);
    this.#tiles = board.tiles.map((_, tile) => {
      const element = this.#play
        ? make("button", { type: "button", value: String(tile) })
        : make("span");
      element.className = "tile";
      element.append(setAttributes(make("span", {}, String(tile)), { part: "number" }));
      return element;
    });
    this.element.replaceChildren(...this.#tiles.slice(1));
  }

  #aim(target: Target): void {
    const homes = findHomes(target);
    this.#target = target;
    this.#homes = homes;
    this.#board = undefined;
    this.#tiles.forEach(homes.styleTile);
  }

  #place(board: Board, tile: number, cell: number): void {
    const element = this.#tiles[tile] as HTMLElement;
    const isHome = this.#homes?.isHome(tile, cell) ?? false;
    placeTile(element, board, cell);
    element.classList.toggle("home", isHome);
    element.setAttribute("part", isHome ? "tile home" : "tile");
    if (!this.#play) return;
    const [row, col] = placeOf(board, cell);
    const [name, place] = [this.#labels.tile(tile), this.#labels.place(row + 1, col + 1)];
    if (this.#play.namesPlaces) element.setAttribute("aria-label", `${name}, ${place}`);
    else setAttributes(element, { "aria-label": name, "aria-description": place });
  }

  #offerMoves(board: Board): void {
    const [blankRow, blankCol] = placeOf(board, board.tiles.indexOf(0));
    board.tiles.forEach((tile, cell) => {
      const element = this.#tiles[tile] as HTMLElement;
      const [row, col] = placeOf(board, cell);
      const isBesideBlank = Math.abs(row - blankRow) + Math.abs(col - blankCol) === 1;
      const tabIndex = isBesideBlank || board.tiles.length <= MOST_TAB_STOPS ? 0 : -1;
      if (element.tabIndex !== tabIndex) element.tabIndex = tabIndex;
      element.classList.toggle("free", row === blankRow || col === blankCol);
    });
    this.#scrollTo((blankRow + 0.5) / board.rows, (blankCol + 0.5) / board.cols);
  }

  /** A huge board scrolls inside its frame. Keeps a point, given as shares of the board, in sight. */
  #scrollTo(down: number, across: number): void {
    const frame = this.element.parentElement;
    if (!frame || !this.element.classList.contains("huge")) return;
    const top = down * frame.scrollHeight - frame.clientHeight / 2;
    const left = across * frame.scrollWidth - frame.clientWidth / 2;
    if (Math.abs(top - frame.scrollTop) > frame.clientHeight * 0.4) frame.scrollTop = top;
    if (Math.abs(left - frame.scrollLeft) > frame.clientWidth * 0.4) frame.scrollLeft = left;
  }

  #refuse(tile: number): void {
    if (globalThis.matchMedia?.("(prefers-reduced-motion)").matches) return;
    this.#tiles[tile]?.animate?.({ scale: [1, 0.96, 1] }, 160);
  }
}
