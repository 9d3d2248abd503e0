// Decides when to search, and passes what each search finds to the bounds. A search carries on
// while the player moves: its answers are for a landmark, wherever the board is by then.

import { PuzzleError } from "../api/error.js";
import { search } from "../api/search.js";
import { isSolvable, path } from "../api/solve.js";
import type { Board, Limits, Move, SearchOptions, Solution } from "../api/types.js";
import { Bounds } from "./bounds.js";
import { lengthOf } from "./moves.js";
import type { Rules } from "./types.js";

/** Up to here an exact answer is quick enough for the calling thread. */
const MOST_SMALL_CELLS = 9;
/** A burst of moves costs one search, after this pause. */
const PAUSE_MS = 120;
/** Handing a very long plan to the worker takes a while, so that waits for a longer pause. */
const PAUSE_MS_PER_MOVE = 0.01;

interface Run {
  readonly control: AbortController;
  readonly ended: Promise<void>;
  /** A search that was asked for may be long, so no hint waits for it. */
  readonly isAsked: boolean;
}

export class Advisor {
  readonly bounds: Bounds;
  readonly isSolvable: boolean;
  /** Whether a search has ended since the player last left the plan. */
  #isFresh = false;
  /** Whether the board has changed since the last search began. */
  #isStale = true;
  #isAwake = true;
  #board: Board;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #run: Run | undefined;
  readonly #start: Board;
  readonly #options: Rules & Limits;
  readonly #changed: () => void;

  constructor(start: Board, options: Rules & Limits, changed: () => void) {
    this.#start = this.#board = start;
    this.#options = options;
    this.#changed = changed;
    this.bounds = new Bounds(options);
    this.isSolvable = isSolvable(start, options);
  }

  /** Takes in the first board, or the one that `made` led to. */
  arrive(board: Board, isSolved: boolean, made: readonly Move[]): void {
    const { bounds } = this;
    if (!this.isSolvable) return;
    const before = bounds.plan?.length ?? 0;
    bounds.moved(made);
    this.#board = board;
    this.#isStale = true;
    if ((bounds.plan?.length ?? 0) > before) this.#isFresh = false;
    if (isSolved) {
      bounds.learn(bounds.here(), 0, []);
      this.#stop();
    } else if (!bounds.left()?.atLeast) bounds.learn(bounds.here(), 1);
    if (board.tiles.length <= MOST_SMALL_CELLS && this.#isUnproven) this.#lookUp();
    this.#searchSoon();
  }

  /** Resolves once the plan is worth following, which a search's first answer is not. */
  async advise(): Promise<void> {
    if (this.#isFresh || !this.#isUnproven || (this.#run?.isAsked && this.bounds.plan)) return;
    let run: Run | undefined = this.#run ?? this.#begin();
    do {
      await run.ended;
      run = this.#run;
    } while (run && !this.bounds.plan);
  }

  /** Takes the place of any search that is running. */
  async search(options: SearchOptions): Promise<void> {
    if (this.#isUnproven) await this.#begin(options).ended;
  }

  /** Asleep, it searches only when asked. */
  setAwake(isAwake: boolean): void {
    if (isAwake === this.#isAwake) return;
    this.#isAwake = isAwake;
    this.#isStale = true;
    if (isAwake) this.#searchSoon();
    else this.#stop();
  }

  get #isUnproven(): boolean {
    const left = this.bounds.left();
    return this.isSolvable && (!left || left.atLeast < left.atMost);
  }

  /** Once the game is won, all that is left to learn is how good the player's count was. */
  get #isJudging(): boolean {
    const { plan, start, startPlan = [] } = this.bounds;
    return plan?.length === 0 && start.atLeast < lengthOf(startPlan, this.#options);
  }

  #lookUp(): void {
    try {
      const shortest = path(this.#board, { ...this.#options, timeLimitMs: undefined }) as Move[];
      this.bounds.learn(this.bounds.here(), lengthOf(shortest, this.#options), shortest);
    } catch (error) {
      // With too little memory for the table, a search still finds a way.
      if (!(error instanceof PuzzleError && error.code === "limit")) throw error;
    }
  }

  #searchSoon(): void {
    const isWorthwhile = () => this.#isUnproven || this.#isJudging;
    clearTimeout(this.#pause);
    if (!this.#isAwake || !this.#isStale || this.#run || !isWorthwhile()) return;
    const { plan } = this.bounds;
    this.#pause = setTimeout(
      // Nobody is waiting for this search. Should it fail, `hint` meets the same fault and rejects.
      () => isWorthwhile() && this.#begin().ended.catch(() => {}),
      plan ? PAUSE_MS + plan.length * PAUSE_MS_PER_MOVE : 0,
    );
  }

  #stop(): void {
    clearTimeout(this.#pause);
    this.#run?.control.abort();
    this.#run = undefined;
  }

  #begin(asked?: SearchOptions): Run {
    this.#stop();
    this.#isStale = false;
    const control = new AbortController();
    const ended = this.#follow(control, asked).finally(() => {
      if (this.#run?.control !== control) return;
      this.#run = undefined;
      this.#searchSoon();
    });
    this.#run = { control, ended, isAsked: asked !== undefined };
    return this.#run;
  }

  async #follow(control: AbortController, asked: SearchOptions = {}): Promise<void> {
    const { bounds } = this;
    const { signal } = control;
    const [board, landmark, known] = this.#isJudging
      ? [this.#start, bounds.start, bounds.startPlan]
      : [this.#board, bounds.here(), bounds.plan];
    let length = known && lengthOf(known, this.#options);
    const learn = (best: Solution) => {
      // A long solution is only unpacked when it is read, and most reports repeat the last one.
      bounds.learn(landmark, best.lowerBound, best.length === length ? undefined : best.moves);
      length = best.length;
      this.#changed();
    };
    const onProgress = (best: Solution) => {
      learn(best);
      asked.onProgress?.(best);
    };
    const abort = () => control.abort();
    asked.signal?.addEventListener("abort", abort);
    try {
      const best = await search(board, { ...this.#options, ...asked, known, signal, onProgress });
      if (best && !signal.aborted) learn(best);
      this.#isFresh = true;
    } catch (error) {
      if (asked.signal?.aborted) throw asked.signal.reason;
      if (!signal.aborted) throw error;
    } finally {
      asked.signal?.removeEventListener("abort", abort);
    }
  }
}
