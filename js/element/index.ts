// <sliding-puzzle>: one tag that gives a playable puzzle. Importing this module defines it.

import {
  type Board,
  type BoardLike,
  format,
  Game,
  invertMoves,
  type Move,
  type ShuffleOptions,
  shuffle,
} from "sliding-puzzle-wasm";
import { Panel } from "./panel.js";

/** The `detail` of `move` and `solved`. */
export interface PuzzleEventDetail {
  board: Board;
  /** For `move`, those just made, which an undo makes backwards. For `solved`, the whole game's. */
  moves: readonly Move[];
}

const TAG = "sliding-puzzle";
/** A change to any of these starts a new game. */
const PUZZLE_ATTRIBUTES = ["board", "rows", "cols", "goal", "seed", "difficulty"];
const SWITCHES = ["numbers", "controls"];
const ATTRIBUTES = [...PUZZLE_ATTRIBUTES, "image", ...SWITCHES];

// A server has no HTMLElement, and must still be able to import this.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class SlidingPuzzleElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  // Each attribute has a property, which is what frameworks set.
  declare board: BoardLike | null;
  declare rows: number | string | null;
  declare cols: number | string | null;
  declare goal: BoardLike | null;
  declare seed: number | string | null;
  declare difficulty: string | null;
  declare image: string | null;
  declare numbers: boolean;
  declare controls: boolean;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(SlidingPuzzleElement.prototype, name, {
        get(this: Element) {
          const text = this.getAttribute(name);
          // React 18 writes `controls={false}` as controls="false".
          return SWITCHES.includes(name) ? text !== null && text !== "false" : text;
        },
        set(this: Element, value: unknown) {
          if (value === undefined || value === null || value === false) this.removeAttribute(name);
          else if (typeof value === "object") this.setAttribute(name, format(value as BoardLike));
          else this.setAttribute(name, value === true ? "" : String(value));
        },
      });
    }
  }

  #game: Game | null = null;
  /** Whether the attributes have changed since the game was made. */
  #isStale = true;
  #isFollowing = false;
  readonly #panel = new Panel(this.attachShadow({ mode: "open", delegatesFocus: true }), () =>
    this.#start(() => this.#reshuffle()),
  );

  /** Null only while no attributes have described a puzzle. A change to them makes a new one. */
  get game(): Game | null {
    this.#refresh();
    return this.#game;
  }

  connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#dress();
    this.#refresh();
    if (this.#game && !this.#isFollowing) this.#follow(this.#game);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its game keeps its listeners.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (PUZZLE_ATTRIBUTES.includes(name)) {
      this.#isStale = true;
      // Attributes change one at a time, and only make sense together.
      queueMicrotask(() => this.isConnected && this.#refresh());
    } else this.#dress();
  }

  #dress(): void {
    this.#panel.dress({ picture: this.image || undefined, numbers: this.numbers }, this.controls);
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#start(() => {
      const options = this.#options();
      const { goal, cols } = options;
      if (this.board) return new Game(this.board, { goal, cols });
      return new Game(shuffle(options), { goal });
    });
  }

  #reshuffle(): Game {
    const { board, options } = this.#game as Game;
    const { difficulty } = this.#options();
    const { rows, cols } = board;
    return new Game(shuffle({ rows, cols, difficulty, ...options }), options);
  }

  /** The package checks these, so a text that is no number goes to it as it was written. */
  #options(): ShuffleOptions {
    const given = PUZZLE_ATTRIBUTES.slice(1).map((name) => {
      const text = this.getAttribute(name) || undefined;
      const isSide = name === "rows" || name === "cols";
      return [name, isSide && Number.isFinite(Number(text)) ? Number(text) : text];
    });
    return Object.fromEntries(given);
  }

  /** A fault is shown, and leaves the game in play alone. */
  #start(makeGame: () => Game): void {
    try {
      const game = makeGame();
      this.#release();
      this.#game = game;
      if (this.isConnected) this.#follow(game);
    } catch (error) {
      this.#panel.complain(error);
    }
  }

  #follow(game: Game): void {
    let shown = game.moves;
    this.#panel.show(game);
    this.#isFollowing = true;
    game.subscribe(() => {
      const { board, moves, solved } = game;
      if (moves === shown) return;
      const made =
        moves.length > shown.length
          ? moves.slice(shown.length)
          : invertMoves(shown.slice(moves.length));
      shown = moves;
      this.#panel.show(game);
      this.#fire("move", { board, moves: made });
      if (solved && moves.length > 0) this.#fire("solved", { board, moves });
    });
  }

  #release(): void {
    this.#game?.dispose();
    this.#isFollowing = false;
  }

  #fire(type: string, detail: PuzzleEventDetail): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: SlidingPuzzleElement;
  }
}

if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(TAG, SlidingPuzzleElement);
}
