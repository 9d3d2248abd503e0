// Keeps steps to the goal on show while the board changes. The game decides when to search. A planner
// waits until the game's plan is worth following, makes a guide of it, and does so again after a slip.

import type { Game } from "sliding-puzzle-wasm";
import { Guide } from "./guide.js";
import { isProvable, isProven, LongSearch } from "./long-search.js";

/** After a slip, new steps wait this long for something better than taking the slip back. */
const SLIP_PATIENCE_MS = 300;
/** Most proofs on a small board take less than this. Any other goes on behind the steps. */
const PROOF_PATIENCE_MS = 4000;
/** Undo leads back into this many guides that the player strayed from. */
const MOST_ABANDONED = 4;

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

export interface PlannerHost {
  changed(): void;
  failed(error: unknown): void;
}

export class Planner {
  /** Undefined while it waits for a plan, or if the player has won by another way. */
  guide: Guide | undefined;
  search: LongSearch | undefined;
  /** The guides that the player strayed from, oldest first. */
  #abandoned: Guide[] = [];
  /** Stands for the latest wait for a plan, so that an earlier one comes to nothing. */
  #wait: symbol | undefined;
  readonly #game: Game;
  readonly #host: PlannerHost;

  constructor(game: Game, host: PlannerHost) {
    this.#game = game;
    this.#host = host;
  }

  get isWaiting(): boolean {
    return this.#wait !== undefined;
  }

  /** Whether the steps have just been made anew, because the player left the last ones. */
  get hasStrayed(): boolean {
    return this.#abandoned.length > 0 && !this.guide?.offset;
  }

  /** Shows the game's plan once that is worth following. After a slip, it must come at once. */
  async plan(isAfterSlip = false): Promise<void> {
    const game = this.#game;
    this.stop();
    this.guide = undefined;
    if (game.solved) return;
    if (isProven(game)) return this.showBestPlan();
    const wait = Symbol();
    this.#wait = wait;
    const searched = isProvable(game) ? this.searchLong(1) : game.hint();
    try {
      await Promise.race([searched, sleep(isAfterSlip ? SLIP_PATIENCE_MS : PROOF_PATIENCE_MS)]);
      // The first answer for a huge board can outlast any patience.
      if (!game.plan && this.#wait === wait) await game.hint();
    } catch (error) {
      this.#host.failed(error);
    }
    if (this.#wait !== wait) return;
    this.#wait = undefined;
    this.showBestPlan();
    this.#host.changed();
  }

  /** Shows the best plan that the game has now, if it has one. */
  showBestPlan(): void {
    const { plan } = this.#game;
    if (plan) this.show(new Guide(this.#game, plan));
  }

  show(guide: Guide): void {
    this.#wait = undefined;
    this.guide = guide;
    if (!guide.reachesGoal) return;
    // The game's count of the moves left must never exceed the steps on show.
    this.#game.offer(guide.rest);
    guide.reconsider();
    if (isProvable(this.#game) && !this.search) void this.searchLong(1);
  }

  /** Goes on with a guide that the game's moves follow, or else plans anew. */
  moved(): void {
    const guides = this.guide ? [...this.#abandoned, this.guide] : this.#abandoned;
    const followed = guides.find(({ isFollowed }) => isFollowed);
    if (this.#game.solved) this.stop();
    if (!followed) {
      // However long the player wanders, the guide that they set out with stays.
      this.#abandoned = guides.filter((_, at) => at === 0 || at > guides.length - MOST_ABANDONED);
      void this.plan(true);
    } else if (followed !== this.guide) {
      this.#abandoned = guides.slice(0, guides.indexOf(followed));
      this.stop();
      this.show(followed);
    }
  }

  async searchLong(threads: number): Promise<void> {
    this.search?.stop();
    if (isProven(this.#game)) return;
    const search = new LongSearch(this.#game, threads, () => this.#host.changed());
    this.search = search;
    await search.ended.catch((error) => this.#host.failed(error));
    if (this.search !== search) return;
    this.search = undefined;
    this.#host.changed();
  }

  /** Stops waiting and searching. Any guide stays. */
  stop(): void {
    this.#wait = undefined;
    this.search?.stop();
    this.search = undefined;
  }
}
