// The inside of <sliding-puzzle>: a board, a line of status, and the optional buttons.

/// <reference path="./css.d.ts" />

import type { Game, Move } from "sliding-puzzle-wasm";
import boardStyle from "../board-view/board.css" with { type: "text" };
import type { Look } from "../board-view/index.js";
import {
  acceptsArrowKeys,
  BoardView,
  make,
  makeButton,
  readKey,
  setAttributes,
} from "../board-view/index.js";
import elementStyle from "./element.css" with { type: "text" };

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is parsed once, and passes a Content Security Policy that bars `<style>`. */
function addStyle(root: ShadowRoot): void {
  const text = boardStyle + elementStyle;
  if (root.adoptedStyleSheets) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
    }
    root.adoptedStyleSheets = [sheet];
  } else root.append(make("style", {}, text));
}

const counted = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;

export class Panel {
  #game: Game | null = null;
  /** Empty if the board cannot be solved. */
  #hint: Move[] | undefined;
  readonly #view: BoardView;
  readonly #status = setAttributes(make("p"), { role: "status", part: "status" });
  readonly #problem = setAttributes(make("p", { hidden: true }), { role: "alert", part: "error" });
  readonly #controls = setAttributes(make("div", { className: "controls" }), { part: "controls" });
  readonly #buttons: [HTMLElement, isEnabled: (game: Game) => boolean][] = [];
  #look: Look = {};

  constructor(root: ShadowRoot, shuffle: () => void) {
    const board = make("div", { tabIndex: -1, hidden: true });
    setAttributes(board, { role: "group", "aria-label": "Sliding puzzle", part: "board" });
    this.#view = new BoardView(board, { slide: (what) => Boolean(this.#game?.slide(what).length) });

    const hasMoved = (game: Game) => game.moves.length > 0;
    this.#addButton("Undo", (game) => game.undo(), hasMoved);
    this.#addButton("Restart", (game) => game.restart(), hasMoved);
    this.#addButton(
      "Hint",
      (game) => this.#askForHint(game),
      (game) => !game.solved,
    );
    this.#addButton("Shuffle", shuffle, () => true);

    addStyle(root);
    const frame = make("div", { className: "frame" }, board);
    root.append(this.#problem, frame, this.#status, this.#controls);
    // Safari gives no focus to a button that is clicked, and the keys go where the focus is.
    root.addEventListener(
      "click",
      () => root.activeElement || board.focus({ preventScroll: true }),
    );
    root.addEventListener("keydown", (event) => this.#pressKey(event as KeyboardEvent));
  }

  dress(look: Look, hasControls: boolean): void {
    this.#look = look;
    this.#controls.hidden = !hasControls;
    this.#status.className = hasControls ? "" : "unseen";
    this.#draw();
  }

  /** Shows a new game, or the same one after a move. */
  show(game: Game): void {
    this.#game = game;
    this.#hint = undefined;
    this.#problem.hidden = true;
    this.#draw();
  }

  complain(error: unknown): void {
    this.#problem.hidden = false;
    this.#problem.textContent = error instanceof Error ? error.message : String(error);
  }

  #addButton(name: string, act: (game: Game) => void, isEnabled: (game: Game) => boolean): void {
    const button = makeButton(name, () => this.#game && isEnabled(this.#game) && act(this.#game));
    this.#controls.append(setAttributes(button, { part: `button ${name.toLowerCase()}` }));
    this.#buttons.push([button, isEnabled]);
  }

  async #askForHint(game: Game): Promise<void> {
    this.#status.textContent = "Looking for a hint…";
    try {
      const hint = await game.hint();
      if (game === this.#game && !game.solved) this.#hint = hint;
    } catch (error) {
      this.complain(error);
    }
    this.#draw();
  }

  #pressKey(event: KeyboardEvent): void {
    const [game, key] = [this.#game, readKey(event)];
    if (!game || !key) return;
    event.preventDefault();
    if (key === "undo" || key === "redo") game[key]();
    else if (acceptsArrowKeys(game)) game.slide(key);
  }

  #describe({ solved, moves }: Game): string {
    if (solved) return moves.length > 0 ? `Solved in ${counted(moves.length)}` : "Solved";
    if (!this.#hint) return counted(moves.length);
    const last = this.#hint.at(-1);
    if (!last) return "This board cannot be solved.";
    const hasNumbers = !this.#look.picture || this.#look.numbers;
    return `Hint: slide ${hasNumbers ? last.tile : "the marked tile"} ${last.direction}`;
  }

  #draw(): void {
    const game = this.#game;
    if (!game) return;
    const { element } = this.#view;
    element.hidden = false;
    element.classList.toggle("solved", game.solved);
    this.#view.draw(game.board, game.options, this.#look);
    this.#view.mark(this.#hint?.length ? [this.#hint] : []);
    this.#status.textContent = this.#describe(game);
    for (const [button, isEnabled] of this.#buttons) {
      // Unlike `disabled`, this lets a button keep the keyboard's focus.
      button.setAttribute("aria-disabled", String(!isEnabled(game)));
    }
  }
}
