// The class of <sliding-puzzle>. It chooses the game that its properties call for, and turns that
// game's changes into events. Its comments are also the source of the custom-elements manifest.

import { type BoardLike, Game, type GameChange } from "sliding-puzzle-wasm";
import type { Direction } from "../board-view/index.js";
import { mismatch, show } from "../input/refusal.js";
import type { MoveEventDetail } from "./events.js";
import type { Messages } from "./messages.js";
import { Panel } from "./panel.js";
import { PROPERTY_NAMES, Properties } from "./properties.js";
import { PUZZLE_NAMES, readPuzzle, reshuffle } from "./puzzle.js";
import { readSettings } from "./settings.js";
import { adoptStyle } from "./style.js";

// A server has no HTMLElement, and must still be able to import this.
const HTMLElement: typeof globalThis.HTMLElement = globalThis.HTMLElement ?? class {};

/** Games that a page has handed over. They are the page's to dispose of. */
const borrowedGames = new WeakSet<Game>();

function isGame(value: unknown): value is Game {
  try {
    // A proxy of a game, such as a framework's reactive one, fails on the private fields.
    return value instanceof Game && Boolean(value.board);
  } catch {
    return false;
  }
}

/**
 * A sliding puzzle that can be played by mouse, touch and keyboard.
 *
 * @tag sliding-puzzle
 *
 * @fires {CustomEvent<MoveEventDetail>} move - The board changed.
 * @fires {CustomEvent<PuzzleEventDetail>} solved - That change reached the goal.
 * @fires {CustomEvent<null>} hint - The Hint button is about to act. It can be cancelled.
 * @fires {CustomEvent<null>} shuffle - The Shuffle button is about to act. It can be cancelled.
 *
 * @cssprop --puzzle-tray - The colour behind the tiles
 * @cssprop --puzzle-tile - The colour of a tile
 * @cssprop --puzzle-ink - The colour of its number
 * @cssprop --puzzle-home - The colour of a tile in its goal cell
 * @cssprop --puzzle-home-ink - The colour of its number
 * @cssprop --puzzle-mark - The colour of a hint's ring
 * @cssprop --puzzle-arrow - The colour of a hint's arrow
 * @cssprop --puzzle-focus - The colour of the keyboard's focus ring
 * @cssprop --puzzle-radius - The radius of a tile's corners
 * @cssprop [--puzzle-slide=140ms] - The time that a slide takes
 *
 * @csspart board - The board, and the preview's
 * @csspart goal - The preview's board
 * @csspart tile - A tile
 * @csspart home - A tile in its goal cell
 * @csspart number - A tile's number
 * @csspart mark - A hint's ring and arrow
 * @csspart status - The count, or a hint in words
 * @csspart error - The explanation of a bad value
 * @csspart controls - The row of buttons
 * @csspart button - Any button
 * @csspart undo - The Undo button
 * @csspart restart - The Restart button
 * @csspart hint - The Hint button
 * @csspart shuffle - The Shuffle button
 * @csspart preview - The Preview button
 */
export class SlidingPuzzleElement extends HTMLElement {
  // `game` and `messages` are no attributes. They are watched so that the mistake is explained.
  static readonly observedAttributes = [...PROPERTY_NAMES, "game"];

  /**
   * The starting board. Without it, the board is shuffled.
   * @attribute
   */
  declare board: BoardLike | null;
  /**
   * The height of the shuffle.
   * @attribute
   */
  declare rows: number | string | null;
  /**
   * The width of the shuffle, or of a flat `board`.
   * @attribute
   */
  declare cols: number | string | null;
  /**
   * The same seed gives every player the same shuffle.
   * @attribute
   */
  declare seed: number | string | null;
  /**
   * "easy", "medium" or "hard".
   * @attribute
   */
  declare difficulty: string | null;
  /**
   * A goal's name, or a board.
   * @attribute
   */
  declare goal: BoardLike | null;
  /**
   * "single-tile", or "multi-tile" to count clicks.
   * @attribute
   */
  declare metric: string | null;
  /**
   * Groups of tiles that may take each other's places, such as "1,2/4-6".
   * @attribute
   */
  declare alike: string | readonly (readonly number[])[] | null;
  /**
   * The tiles whose goal cells matter, such as "1-4".
   * @attribute
   */
  declare only: string | readonly number[] | null;
  /**
   * The address of the finished picture.
   * @attribute
   */
  declare image: string | URL | null;
  /**
   * Keeps the numbers over the picture.
   * @attribute
   */
  declare numbers: boolean;
  /**
   * Any of "count undo restart hint shuffle preview". Bare, it shows all but the last.
   * @attribute
   */
  declare controls: boolean | string;
  /**
   * Takes no moves from the player.
   * @attribute
   */
  declare disabled: boolean;
  /** Replaces any text that is shown or spoken. */
  declare messages: Messages | null;

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(SlidingPuzzleElement.prototype, name, {
        get(this: SlidingPuzzleElement) {
          return this.#properties.get(name);
        },
        set(this: SlidingPuzzleElement, value: unknown) {
          this.#properties.set(name, value);
          this.#updateSoon(name);
        },
      });
    }
  }

  #game: Game | null = null;
  /** What `game` was set to, until it is taken up. Null asks for a new game. */
  #offered: unknown;
  /** The key of the puzzle that the properties last described. */
  #puzzleKey: string | undefined;
  /** The properties that have been set since the last update. */
  readonly #changed = new Set(["game"]);
  /** Why the properties did not give the game that they ask for. */
  #gameProblems: unknown[] = [];
  #isPlayerSliding = false;
  #unsubscribe: (() => void) | undefined;
  readonly #properties = new Properties(this);
  readonly #panel = new Panel(this.attachShadow({ mode: "open", delegatesFocus: true }), {
    playableGame: () => this.#playableGame(),
    slide: (tileOrDirection) => this.#slide(tileOrDirection),
    mayAct: (control) => this.#fire(control, { cancelable: true }),
    shuffle: (game) => this.#start(reshuffle(game, this.#properties)),
  });

  /** Null only while the properties have described no puzzle. Setting it fires no event. */
  get game(): Game | null {
    this.#update();
    return this.#game;
  }

  set game(game: Game | null | undefined) {
    this.#offered = game ?? null;
    this.#updateSoon("game");
  }

  connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of SlidingPuzzleElement.observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    adoptStyle(this.shadowRoot as ShadowRoot);
    this.#update();
    if (this.#game && !this.#unsubscribe) this.#follow(this.#game);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its game keeps its listeners.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    if (name === "game") this.#offered = text ?? undefined;
    this.#properties.forget(name);
    this.#updateSoon(name);
  }

  /** Properties change one at a time, and only make sense together. */
  #updateSoon(name: string): void {
    this.#changed.add(name);
    queueMicrotask(() => this.isConnected && this.#update());
  }

  /** A bad value is explained, and leaves the game in play alone. */
  #update(): void {
    if (this.#changed.size === 0) return;
    // A page may go on using the array that it gave as the board, so that is read only when set.
    const mayChangeGame = ["game", ...PUZZLE_NAMES].some((name) => this.#changed.has(name));
    this.#changed.clear();
    if (mayChangeGame) this.#chooseGame();

    const problems = new Set<string>();
    const report = (error: unknown) => {
      problems.add(error instanceof Error ? error.message : show(error));
    };
    this.#gameProblems.forEach(report);
    this.#panel.configure(readSettings(this.#properties, report), problems);
  }

  /** A game that is set wins over the properties that are set along with it. */
  #chooseGame(): void {
    const offered = this.#offered;
    const isGiven = isGame(offered);
    this.#offered = undefined;
    this.#gameProblems = [];
    if (isGiven) {
      borrowedGames.add(offered);
      this.#start(offered);
    } else if (offered === null) {
      this.#puzzleKey = undefined;
    } else if (offered !== undefined) {
      const expected = "a Game, as Game.fromJSON returns";
      this.#gameProblems.push(mismatch("invalid-option", "game", offered, expected));
    }

    try {
      const puzzle = readPuzzle(this.#properties);
      if (!isGiven && puzzle.key !== this.#puzzleKey) this.#start(puzzle.deal());
      this.#puzzleKey = puzzle.key;
    } catch (error) {
      this.#gameProblems.push(error);
    }
  }

  #start(game: Game): void {
    this.#release();
    this.#game = game;
    if (this.isConnected) this.#follow(game);
  }

  #follow(game: Game): void {
    this.#panel.show(game);
    this.#listen(game);
  }

  #listen(game: Game): void {
    this.#unsubscribe?.();
    this.#unsubscribe = game.subscribe((change) => change && this.#announce(game, change));
  }

  #release(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    if (this.#game && !borrowedGames.has(this.#game)) this.#game.dispose();
  }

  #playableGame(): Game | null {
    const { game } = this;
    // Its owner may have disposed of it, as React's StrictMode does once, which drops the listeners.
    if (game && borrowedGames.has(game) && this.isConnected) this.#listen(game);
    return this.disabled ? null : game;
  }

  #slide(tileOrDirection: number | Direction): boolean {
    const game = this.#playableGame();
    this.#isPlayerSliding = true;
    try {
      return Boolean(game?.slide(tileOrDirection).length);
    } finally {
      this.#isPlayerSliding = false;
    }
  }

  #causeOf({ cause }: GameChange): MoveEventDetail["cause"] {
    if (cause === "undo" || cause === "redo" || cause === "restart") return cause;
    return this.#isPlayerSliding ? "player" : "script";
  }

  #announce(game: Game, change: GameChange): void {
    const { board, count } = game;
    const cause = this.#causeOf(change);
    const solution = game.solved && count > 0 ? game.moves : undefined;
    // A move that a listener makes in reply is not the player's.
    this.#isPlayerSliding = false;
    this.#panel.show(game);
    this.#fire("move", { detail: { board, moves: change.moves, count, cause } });
    if (solution) this.#fire("solved", { detail: { board, moves: solution, count } });
  }

  #fire(type: string, init: CustomEventInit): boolean {
    return this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, ...init }));
  }
}
