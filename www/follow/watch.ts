// Watching: joins a feed to the game in play, and shows the guide in place of the board, or in a
// window that floats above the others. It ends with a press, with the feed, or with another game.

import type { Board, Move } from "sliding-puzzle-wasm";
import { caption } from "../solution/words.js";
import { sameBoard } from "../state/grid.js";
import type { Session } from "../state/session.js";
import { causeOf } from "../state/words.js";
import { byId, make, makeButton, setAttributes, setShown, setText } from "../ui/dom.js";
import type { Feed } from "./feed.js";
import { canFloat, openFloatingWindow } from "./floating.js";
import { LiveView } from "./live-view.js";
import { type Sighting, Watcher } from "./watcher.js";

const SIGHTS = {
  "out-of-sight": "The puzzle is out of sight. Its steps will wait.",
  replaced: "Another puzzle has taken its place.",
};
const NO_STEPS = "Press Solve to see the next steps.";
const STEPS_STAY = "Your game and its steps are still here.";

export class Watch {
  /** The game that is watched. It is unset while this starts the next one itself. */
  #gameId: string | undefined;
  #isOn = true;
  #floating: Window | undefined;
  readonly #title = document.title;
  readonly #session: Session;
  readonly #feed: Feed;
  readonly #watcher: Watcher;
  readonly #view: LiveView;
  #unwatch = () => {};
  readonly #status = make("p", { id: "watch-status", role: "status" });
  readonly #float = makeButton("Float", () => this.float(), "quiet");
  readonly #reread: HTMLElement;
  /** What floats. Its place on the page keeps a bar of its own meanwhile. */
  readonly #guide: HTMLElement;
  readonly #barOnPage: HTMLElement;
  readonly #element: HTMLElement;

  /** `readAgain` takes the feed back, to read a puzzle from it afresh. */
  constructor(session: Session, feed: Feed, first: Sighting, readAgain: () => void) {
    this.#session = session;
    this.#gameId = session.id;
    this.#feed = feed;
    this.#view = new LiveView(feed.stream);
    this.#watcher = new Watcher(first, {
      nextFrame: () => feed.nextFrame(),
      saw: (board, moves) => this.#follow(board, moves),
      changed: () => this.#draw(),
    });

    this.#reread = makeButton("Read it again", () => {
      this.#leave();
      window.focus();
      readAgain();
    });
    const footer = make("div", { className: "watch-says" }, this.#status, this.#reread);
    const parts = [this.#makeBar(this.#float), this.#view.element, footer];
    this.#guide = make("div", { className: "watch-guide" }, ...parts);
    this.#barOnPage = this.#makeBar();
    this.#element = make("section", { id: "watch" }, this.#barOnPage, this.#guide);
    byId("board").parentElement?.before(setAttributes(this.#element, { "aria-label": "Watching" }));
    document.title = `● Watching: ${this.#title}`;

    feed.onEnd = () => this.stop(`Your ${feed.kind} is no longer shared. ${STEPS_STAY}`);
    session.round.setWatched(true);
    this.#unwatch = session.watch(() => this.#drawGame());
    this.#watcher.run().catch((error) => this.stop(`Watching failed. ${causeOf(error)}`));
  }

  /** Only a press may open the window, and the guide returns when that is closed. */
  async float(): Promise<void> {
    const floating = await openFloatingWindow();
    if (!floating) return;
    if (!this.#isOn) return floating.close();
    this.#floating = floating;
    floating.document.body.append(this.#guide);
    floating.onpagehide = () => {
      this.#floating = undefined;
      this.#element.append(this.#guide);
      this.#draw();
    };
    this.#draw();
  }

  stop(message?: string): void {
    if (!this.#isOn) return;
    this.#leave();
    this.#feed.stop();
    if (message) this.#session.warn(message);
  }

  /** A solved puzzle may still have steps, to another order of its look-alike pieces. */
  get #isDone(): boolean {
    const { game, drawn } = this.#session.round;
    return game.solved && drawn.length === 0;
  }

  /** Ends everything but the feed. */
  #leave(): void {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#isOn = false;
    this.#unwatch();
    this.#watcher.stop();
    this.#floating?.close();
    this.#element.remove();
    document.title = this.#title;
    this.#session.round.setWatched(false);
    if (hadFocus) byId("look-again").focus();
  }

  #makeBar(...buttons: HTMLElement[]): HTMLElement {
    const { label } = this.#feed;
    const stop = setAttributes(
      makeButton("Stop", () => this.stop()),
      { "aria-label": "Stop watching" },
    );
    return make("div", { className: "watch-bar" }, make("strong", {}, label), ...buttons, stop);
  }

  async #follow(board: Board, moves: Move[] | null): Promise<void> {
    const session = this.#session;
    // A new game, or another tab's move, brings a new round.
    if (!session.round.isWatched) session.round.setWatched(true);
    if (this.#isDone && !moves && !sameBoard(board, session.round.game.board)) {
      // The solved puzzle was shuffled again, which begins another game.
      this.#gameId = undefined;
      session.start({ ...session.puzzle, board }, { solve: true });
      this.#gameId = session.id;
    } else if (!(await session.round.see(board, moves))) {
      this.stop(`The puzzle in sight no longer fits this game. ${STEPS_STAY}`);
    }
  }

  #drawGame(): void {
    if (this.#gameId !== undefined && this.#gameId !== this.#session.id) this.stop();
    else this.#view.drawSteps(this.#session);
    this.#draw();
  }

  #draw(): void {
    if (!this.#isOn) return;
    const { sight } = this.#watcher;
    // Many games cover a solved puzzle with their own congratulations.
    const isSolved = this.#isDone && sight !== "replaced";
    const step = sight === "in-sight" ? caption(this.#session) || NO_STEPS : SIGHTS[sight];
    setText(this.#status, isSolved ? "Solved!" : step);
    setShown(this.#reread, sight !== "in-sight");
    setShown(this.#float, canFloat() && !this.#floating);
    setShown(this.#barOnPage, this.#floating);
    this.#view.place(this.#watcher);
  }
}
