// The one owner of a game's search. It decides when to search, runs at most one search at a time,
// and passes what that finds to the bounds. A search carries on while the player moves: its answers
// are for a landmark, wherever the board is by then.

import { PuzzleError } from "../api/error.js";
import { search } from "../api/search.js";
import { isSolvable, path } from "../api/solve.js";
import type { Board, Limits, Move, SearchOptions, Solution } from "../api/types.js";
import type { Bounds } from "./bounds.js";
import { Route } from "./route.js";
import type { Rules } from "./types.js";

/** Up to here an exact answer is quick enough for the calling thread. */
const MOST_SMALL_CELLS = 9;
/** A burst of moves costs one search, after this pause. */
const PAUSE_MS = 120;
/** Handing a very long plan to the worker takes a while, so that waits for a longer pause. */
const PAUSE_MS_PER_MOVE = 0.01;

interface RunningSearch {
  readonly control: AbortController;
  /** Being stopped is no failure, so this resolves then too. */
  readonly ended: Promise<void>;
  /** What a hint waits for. */
  readonly advised: Promise<void>;
  /** Whether `Game.search` began it. Only its caller or another such call cuts it short. */
  readonly isAsked: boolean;
  /** Whether the player has left the plan since it began. */
  isOutdated: boolean;
}

export class Advisor {
  /** Whether a search has ended since the player last left the plan. */
  #isPlanSearched = false;
  /** Whether the board has changed since the last search began. */
  #isSearchDue = true;
  #isAwake = true;
  #board: Board;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #running: RunningSearch | undefined;
  readonly #start: Board;
  readonly #isSolvable: boolean;
  readonly #bounds: Bounds;
  readonly #options: Rules & Limits;
  readonly #onLearnt: () => void;

  constructor(start: Board, bounds: Bounds, options: Rules & Limits, onLearnt: () => void) {
    this.#start = this.#board = start;
    this.#bounds = bounds;
    this.#options = options;
    this.#onLearnt = onLearnt;
    this.#isSolvable = isSolvable(start, options);
  }

  /** Takes in the first board, or the one that `made` led to. */
  arrive(board: Board, isSolved: boolean, made: readonly Move[]): void {
    const bounds = this.#bounds;
    if (!this.#isSolvable) return;
    const sizeBefore = bounds.plan?.size ?? 0;
    bounds.moved(made);
    this.#board = board;
    this.#isSearchDue = true;
    if ((bounds.plan?.size ?? 0) > sizeBefore) {
      this.#isPlanSearched = false;
      if (this.#running) this.#running.isOutdated = true;
    }
    if (isSolved) {
      bounds.learn(bounds.here(), 0, Route.EMPTY);
      this.#stop();
    } else if (board === this.#start) bounds.learn(bounds.start, 1);
    if (board.tiles.length <= MOST_SMALL_CELLS && this.#isUnproven) this.#lookUp();
    this.#searchSoon();
  }

  /** Resolves once the plan is worth following, which a search's first answer is not. */
  async advise(): Promise<void> {
    if (!this.#isUnproven || (this.#isPlanSearched && this.#bounds.plan)) return;
    if (this.#running?.isOutdated && !this.#running.isAsked) this.#stop();
    do await (this.#running ?? this.#begin()).advised;
    while (!this.#bounds.plan && this.#isAwake);
  }

  /** Takes the place of any search that is running. */
  async search(asked: SearchOptions): Promise<void> {
    if (this.#isUnproven) await this.#begin(asked).ended;
    if (asked.signal?.aborted) throw asked.signal.reason;
  }

  /** Asleep, it searches only when asked. */
  setAwake(isAwake: boolean): void {
    if (isAwake === this.#isAwake) return;
    this.#isAwake = isAwake;
    this.#isSearchDue = true;
    if (isAwake) this.#searchSoon();
    else this.#stop();
  }

  get #isUnproven(): boolean {
    const left = this.#bounds.left();
    return this.#isSolvable && (!left || left.atLeast < left.atMost);
  }

  /** Once the game is won, all that is left to learn is how good the player's count was. */
  get #isJudging(): boolean {
    return this.#bounds.plan?.size === 0 && !this.#bounds.isStartProven;
  }

  #lookUp(): void {
    const bounds = this.#bounds;
    try {
      const moves = path(this.#board, { ...this.#options, timeLimitMs: undefined }) as Move[];
      const shortest = Route.of(moves);
      bounds.learn(bounds.here(), shortest.lengthIn(this.#options), shortest);
    } catch (error) {
      // With too little memory for the table, a search still finds a way.
      if (!(error instanceof PuzzleError && error.code === "limit")) throw error;
    }
  }

  #searchSoon(): void {
    const isWorthwhile = () => this.#isUnproven || this.#isJudging;
    clearTimeout(this.#pause);
    if (!this.#isAwake || !this.#isSearchDue || this.#running || !isWorthwhile()) return;
    const { plan } = this.#bounds;
    this.#pause = setTimeout(
      // Nobody is waiting for this search. Should it fail, `hint` meets the same fault and rejects.
      () => isWorthwhile() && this.#begin().ended.catch(() => {}),
      plan ? PAUSE_MS + plan.size * PAUSE_MS_PER_MOVE : 0,
    );
  }

  #stop(): void {
    clearTimeout(this.#pause);
    this.#running?.control.abort();
    this.#running = undefined;
  }

  #begin(asked?: SearchOptions): RunningSearch {
    this.#stop();
    this.#isSearchDue = false;
    const control = new AbortController();
    const abort = () => control.abort();
    asked?.signal?.addEventListener("abort", abort);
    let answered = () => {};
    const firstAnswer = new Promise<void>((resolve) => {
      answered = resolve;
    });
    const onProgress = (best: Solution) => {
      answered();
      asked?.onProgress?.(best);
    };
    const ended = this.#run({ ...asked, signal: control.signal, onProgress }).finally(() => {
      asked?.signal?.removeEventListener("abort", abort);
      answered();
      if (this.#running?.control !== control) return;
      this.#isPlanSearched ||= !this.#running.isOutdated && !control.signal.aborted;
      this.#running = undefined;
      // A game whose first search was stopped still needs a plan.
      this.#isSearchDue ||= control.signal.aborted && !this.#bounds.plan;
      this.#searchSoon();
    });
    // A search that was asked for may be long, so a hint waits only for its first answer.
    const advised = asked ? firstAnswer : ended;
    this.#running = { control, ended, advised, isAsked: !!asked, isOutdated: false };
    return this.#running;
  }

  async #run(options: SearchOptions): Promise<void> {
    const bounds = this.#bounds;
    const [board, landmark, plan] = this.#isJudging
      ? [this.#start, bounds.start, bounds.startPlan]
      : [this.#board, bounds.here(), bounds.plan];
    let length = plan?.lengthIn(this.#options);
    const learn = (best: Solution) => {
      // A long solution is only unpacked when it is read, and most reports repeat the last one.
      const isNew = best.length !== length;
      bounds.learn(landmark, best.lowerBound, isNew ? Route.of(best.moves) : undefined);
      length = best.length;
      this.#onLearnt();
    };
    const onProgress = (best: Solution) => {
      learn(best);
      options.onProgress?.(best);
    };
    try {
      const known = plan?.toMoves();
      const best = await search(board, { ...this.#options, ...options, known, onProgress });
      if (best && !options.signal?.aborted) learn(best);
    } catch (error) {
      if (!options.signal?.aborted) throw error;
    }
  }
}
