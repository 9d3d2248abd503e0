// One game on the page, with what the page adds to it: a clock, a hint on show, a guide that
// can play itself, and the searches that the player asks for.

import { countMoves, type Game, isSolvable, type Move, type Solution } from "sliding-puzzle-wasm";
import type { Direction } from "./grid.js";
import { Guide } from "./guide.js";
import { Stopwatch } from "./stopwatch.js";

const REPAIR_MS = 1000;
const LONG_SEARCH_MS = 60_000;

/** A proof is worth waiting for up to 16 cells, and unlikely beyond. */
const solveMs = ({ board }: Game): number => (board.tiles.length <= 16 ? 10_000 : 3000);

/** All that is kept of a round. */
export interface Progress {
  game: Game;
  /** Whether the player has done anything with it. A link's replay is not their doing. */
  isTouched?: boolean | undefined;
  isRestarted?: boolean | undefined;
  elapsedMs?: number | undefined;
  guide?: Guide | undefined;
}

export interface RoundHost {
  changed(): void;
  failed(error: unknown): void;
  /** The time between steps when a guide plays. */
  stepMs(): number;
  /** How many threads a long search may take. */
  threads: number;
}

export class Round implements Progress {
  readonly game: Game;
  readonly isSolvable: boolean;
  readonly clock = new Stopwatch();
  isTouched: boolean;
  /** The clock shows zero, but keeps its reading in case the moves are redone. */
  isRestarted: boolean;
  guide: Guide | undefined;
  /** "waiting" plays as soon as the search ends. */
  playback: "paused" | "waiting" | "playing" = "paused";
  /** One step. It stays as it is while it is on show. */
  hint: readonly Move[] | "wanted" | undefined;
  search: { control: AbortController; limitMs: number; stats?: Solution["stats"] } | undefined;
  #seen: readonly Move[];
  #nextStep: ReturnType<typeof setTimeout> | undefined;
  readonly #host: RoundHost;

  constructor(progress: Progress, host: RoundHost) {
    const { game } = progress;
    this.game = game;
    this.isTouched = progress.isTouched ?? false;
    this.isRestarted = progress.isRestarted ?? false;
    this.guide = progress.guide;
    this.isSolvable = isSolvable(game.start, game.options);
    this.clock.set(progress.elapsedMs ?? 0);
    this.#seen = game.moves;
    this.#host = host;
    game.subscribe(() => this.#settle());
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs;
  }

  /** The player's moves, in the game's metric. */
  get count(): number {
    const { moves, options } = this.game;
    return options.metric === "multi-tile" ? countMoves(moves, options) : moves.length;
  }

  /** Stops all work in the background. */
  end(): void {
    this.#halt();
    this.#stopSearch();
    this.hint = undefined;
    this.clock.run(false);
    this.game.dispose();
  }

  /** Returns whether anything moved. */
  slide(tileOrDirection: number | Direction): boolean {
    const { isRestarted } = this;
    this.#halt();
    const hasMoved = this.game.slide(tileOrDirection).length > 0;
    if (hasMoved) this.#playAnew(isRestarted);
    this.#settle();
    return hasMoved;
  }

  go(way: "undo" | "redo" | "restart"): void {
    this.#halt();
    this.game[way]();
    if (way === "restart") this.isRestarted = true;
    this.#settle();
  }

  async askForHint(): Promise<void> {
    const { game } = this;
    this.#halt();
    this.hint = "wanted";
    this.#settle();
    try {
      // The hint comes with the first plan. This only brings a failed search to light.
      if (!game.plan) await game.hint();
    } catch (error) {
      this.hint = undefined;
      this.#host.failed(error);
    }
  }

  /** Opens a guide from the present board, or carries on with one that is as good. */
  solve(thenPlay: boolean): void {
    const { game, guide } = this;
    if (!this.isSolvable || game.solved) return;
    this.#halt();
    this.isTouched = true;
    this.hint = undefined;
    if (!guide?.reachesGoal || guide.saving > 0) {
      this.guide = new Guide(game);
      void this.#search(solveMs(game));
    }
    if (thenPlay) this.playback = "waiting";
    this.#settle();
  }

  closeGuide(): void {
    this.guide = undefined;
    this.stopSearching();
  }

  stopSearching(): void {
    this.#halt();
    this.#stopSearch();
    this.#settle();
  }

  keepSearching(): void {
    this.#halt();
    this.isTouched = true;
    void this.#search(LONG_SEARCH_MS, this.#host.threads);
    this.#settle();
  }

  takeShorterPlan(): void {
    this.#halt();
    this.guide = new Guide(this.game);
    this.#fixGuide();
    this.#settle();
  }

  goToStep(step: number): void {
    this.#halt();
    this.#fixGuide();
    this.#seekStep(step);
    this.#settle();
  }

  /** Plays the guide, from its start if it has ended. */
  play(): void {
    this.#halt();
    this.#fixGuide();
    const { guide } = this;
    if (!guide?.moves) return;
    if (guide.at === guide.length) this.#seekStep(0);
    this.playback = "playing";
    const stepLater = () => {
      this.#nextStep = setTimeout(() => {
        if (guide.at + 1 < guide.length) stepLater();
        else this.#halt();
        this.#seekStep(guide.at + 1);
      }, this.#host.stepMs());
    };
    stepLater();
    this.#settle();
  }

  pause(): void {
    this.#halt();
    this.#settle();
  }

  #halt(): void {
    clearTimeout(this.#nextStep);
    this.playback = "paused";
  }

  /** After a move that is not a redo. */
  #playAnew(wasRestarted: boolean, isOwn = true): void {
    this.isTouched ||= isOwn;
    if (!wasRestarted) return;
    this.clock.set(0);
    this.clock.run(!this.game.solved);
  }

  #seekStep(step: number): void {
    const { game, guide, isRestarted } = this;
    if (!guide?.moves) return;
    const offset = guide.startOf(step);
    if (offset <= guide.offset) game.seek(guide.base + offset);
    else {
      game.play(guide.moves.slice(guide.offset, offset));
      this.#playAnew(isRestarted, false);
    }
  }

  /** Gives a guide that has no steps yet the best that is known. */
  #fixGuide(): void {
    const { guide, game } = this;
    if (guide && !guide.moves && game.plan) guide.fix(game.plan);
  }

  #stopSearch(): void {
    this.search?.control.abort();
    this.search = undefined;
  }

  async #search(limitMs: number, threads = 1): Promise<void> {
    const { left } = this.game;
    this.#stopSearch();
    if (left && left.atLeast === left.atMost) return;
    const search: Round["search"] = { control: new AbortController(), limitMs };
    const { signal } = search.control;
    const onProgress = ({ stats }: Solution) => {
      search.stats = stats;
      this.#host.changed();
    };
    this.search = search;
    try {
      await this.game.search({ timeLimitMs: limitMs, threads, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.#host.failed(error);
    }
    if (signal.aborted) return;
    this.search = undefined;
    this.#settle();
  }

  #moved(): void {
    const { game, guide } = this;
    this.#seen = game.moves;
    this.hint = undefined;
    this.isRestarted = false;
    this.clock.run(!game.solved && game.moves.length > 0);
    if (game.solved) this.#stopSearch();
    const guides = guide ? [guide, ...guide.earlier] : [];
    const followed = guides.findLast(({ isFollowed }) => isFollowed);
    if (followed !== guide) this.#stopSearch();
    this.guide = followed;
    if (followed || !guide || game.solved || !this.isSolvable) return;
    this.guide = new Guide(game, undefined, guides);
    void this.#search(REPAIR_MS);
  }

  /** Brings everything that is derived up to date, and tells the host. */
  #settle(): void {
    const { game } = this;
    if (game.moves !== this.#seen) this.#moved();
    if (!this.search) this.#fixGuide();
    if (this.hint === "wanted" && game.plan) {
      const { guide } = this;
      this.hint = undefined;
      const guiding = guide?.moves && guide.reachesGoal ? guide : new Guide(game).fix(game.plan);
      this.hint = guiding.ahead(1)[0];
    }
    if (this.playback === "waiting" && this.guide?.moves && !this.search) this.play();
    this.#host.changed();
  }
}
