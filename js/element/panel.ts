// The inside of <sliding-puzzle>: a board, a line of status, and the chosen buttons. It draws a
// game, and passes on what the player asks for.

import type { Game, Move } from "sliding-puzzle-wasm";
import {
  acceptsArrowKeys,
  BoardView,
  type Direction,
  inRows,
  make,
  makeButton,
  readKey,
  setAttributes,
} from "../board-view/index.js";
import { ENGLISH } from "./messages.js";
import { BUTTONS, type ButtonName, type Settings } from "./settings.js";

/** What the panel needs of its element. */
export interface PanelHost {
  /** The game, unless it takes no moves from the player. */
  playableGame(): Game | null;
  slide(tileOrDirection: number | Direction): boolean;
  /** Tells the page that a control is about to act, and says whether it may. */
  mayAct(control: "hint" | "shuffle"): boolean;
  shuffle(game: Game): void;
}

const part = <T extends Element>(element: T, name: string, role?: string): T =>
  setAttributes(element, role ? { part: name, role } : { part: name });

/** Leaves unchanged text alone, so that a live region does not repeat itself. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export class Panel {
  #game: Game | null = null;
  #settings: Settings = { look: {}, controls: [], isDisabled: false, wording: ENGLISH };
  /** What is wrong with the properties. A bad message joins these when it is used. */
  #problems: ReadonlySet<string> = new Set();
  /** Why a control failed. It is shown until the next move. */
  #failure: string | undefined;
  /** Empty if the board cannot be solved. */
  #hint: Move[] | "searching" | undefined;
  #isPreviewing = false;

  readonly #host: PanelHost;
  readonly #view: BoardView;
  readonly #goalView = new BoardView(part(make("div", { className: "solved" }), "board goal"));
  readonly #frame = make("div", { className: "frame", hidden: true });
  readonly #goalFrame = make("div", { className: "frame", hidden: true }, this.#goalView.element);
  readonly #alert = part(make("p", { hidden: true }), "error", "alert");
  readonly #status = part(make("p"), "status", "status");
  readonly #controls = part(make("div", { className: "controls" }), "controls");
  readonly #buttons = new Map<ButtonName, HTMLElement>();

  constructor(root: ShadowRoot, host: PanelHost) {
    const board = part(make("div", { tabIndex: -1 }), "board", "group");
    this.#host = host;
    this.#view = new BoardView(board, host);
    this.#frame.append(board);
    this.#goalFrame.onclick = () => this.#press("preview");
    for (const name of BUTTONS) {
      const button = makeButton("", () => this.#press(name));
      this.#buttons.set(name, button);
      this.#controls.append(part(button, `button ${name}`));
    }

    const sizer = make("div", { className: "sizer" });
    root.append(sizer, this.#alert, this.#frame, this.#goalFrame, this.#status, this.#controls);
    // Safari gives no focus to a button that is clicked, and the keys go where the focus is.
    root.addEventListener("click", () => {
      if (!root.activeElement) board.focus({ preventScroll: true });
    });
    root.addEventListener("keydown", (event) => this.#pressKey(event as KeyboardEvent));
  }

  configure(settings: Settings, problems: ReadonlySet<string>): void {
    this.#settings = settings;
    this.#problems = problems;
    this.#isPreviewing &&= settings.controls.includes("preview");
    this.#draw();
  }

  /** Shows a new game, or the same one after a move. */
  show(game: Game): void {
    this.#game = game;
    this.#hint = this.#failure = undefined;
    this.#isPreviewing = false;
    this.#draw();
  }

  #isEnabled(name: ButtonName, game: Game): boolean {
    if (name === "preview") return true;
    if (this.#settings.isDisabled) return false;
    if (name === "hint") return !game.solved;
    return name === "shuffle" || game.count > 0;
  }

  async #press(name: ButtonName): Promise<void> {
    const game = name === "preview" ? this.#game : this.#host.playableGame();
    if (!game || !this.#isEnabled(name, game)) return;
    this.#isPreviewing = name === "preview" && !this.#isPreviewing;
    try {
      if (name === "undo" || name === "restart") game[name]();
      else if (name === "hint") await this.#giveHint(game);
      else if (name === "shuffle" && this.#host.mayAct(name)) this.#host.shuffle(game);
    } catch (error) {
      this.#failure = (error as Error).message;
    }
    this.#draw();
  }

  async #giveHint(game: Game): Promise<void> {
    // A page may charge for each hint, so a second press for the same one is no event.
    if (this.#hint || !this.#host.mayAct("hint") || game !== this.#game) return;
    this.#hint = "searching";
    this.#draw();
    let hint: Move[] | undefined;
    try {
      hint = await game.hint();
    } finally {
      if (game === this.#game) this.#hint = game.solved ? undefined : hint;
    }
  }

  #pressKey(event: KeyboardEvent): void {
    const [game, key] = [this.#host.playableGame(), readKey(event)];
    if (!game || !key) return;
    event.preventDefault();
    if (key === "undo" || key === "redo") game[key]();
    else if (acceptsArrowKeys(game)) this.#host.slide(key);
  }

  #draw(): void {
    this.#controls.hidden = true;
    if (this.#game) {
      this.#drawBoard(this.#game);
      this.#drawStatus(this.#game);
      this.#drawButtons(this.#game);
    }
    const reasons = [...this.#problems, this.#failure ?? ""].join(" ").trim();
    this.#alert.hidden = !reasons;
    setText(this.#alert, reasons && this.#settings.wording.error(reasons));
  }

  #drawBoard({ board, options, solved }: Game): void {
    const { look, isDisabled, wording } = this.#settings;
    const view = this.#view;
    this.#frame.hidden = this.#isPreviewing;
    this.#goalFrame.hidden = !this.#isPreviewing;
    setAttributes(view.element, { "aria-label": wording.board(), "aria-disabled": isDisabled });
    view.element.classList.toggle("solved", solved);
    view.setLabels(wording);
    view.draw(board, options, look);
    view.mark(Array.isArray(this.#hint) ? this.#hint : []);
    if (!this.#isPreviewing) return;
    const rows = inRows(options.goal.tiles, board.cols).map((row) => row.join(" "));
    this.#goalView.draw(options.goal, options, look);
    this.#goalView.element.setAttribute("aria-label", wording.goal(rows.join(", ")));
  }

  #drawStatus(game: Game): void {
    const isUnsolvable = this.#hint?.length === 0;
    const isSeen = isUnsolvable || this.#settings.controls.includes("count");
    this.#status.className = isSeen ? "" : "unseen";
    setText(this.#status, this.#describe(game));
  }

  #describe({ solved, count }: Game): string {
    const { look, wording } = this.#settings;
    if (solved) return wording.solved(count);
    if (!this.#hint) return wording.count(count);
    if (this.#hint === "searching") return wording.searching();
    const last = this.#hint.at(-1);
    if (!last) return wording.unsolvable();
    const direction = wording[last.direction]();
    return look.picture && !look.numbers
      ? wording.slideMarked(direction)
      : wording.slide(last.tile, direction);
  }

  #drawButtons(game: Game): void {
    for (const [name, button] of this.#buttons) {
      button.hidden = !this.#settings.controls.includes(name);
      if (button.hidden) continue;
      this.#controls.hidden = false;
      setText(button, this.#settings.wording[name]());
      // Unlike `disabled`, this lets a button keep the keyboard's focus.
      button.setAttribute("aria-disabled", String(!this.#isEnabled(name, game)));
      if (name === "preview") button.setAttribute("aria-pressed", String(this.#isPreviewing));
    }
  }
}
