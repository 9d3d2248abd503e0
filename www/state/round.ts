// One game on the page, with what the page adds to it: a clock, a hint, and steps that can play
// themselves. The steps come from a planner, which keeps the shortest on show, or from a teacher.

import {
  type Board,
  Game,
  type GameChange,
  isSolvable,
  type Metric,
  type Move,
} from "sliding-puzzle-wasm";
import { type Direction, sameBoard, splitIntoRuns } from "../../js/board-view/index.js";
import { bridge, leads } from "./bridge.js";
import { Guide } from "./guide.js";
import { anotherOrder } from "./look-alikes.js";
import { Planner, type PlannerHost } from "./planner.js";
import { Stopwatch } from "./stopwatch.js";
import { Teacher } from "./teacher.js";

/** A demonstration is there to be watched, whatever speed is set. */
const LEAST_DEMONSTRATION_STEP_MS = 700;
/** Nobody can read a path that changes faster than this. */
const LEAST_READABLE_STEP_MS = 500;

/** All that is kept of a round. */
export interface Progress {
  game: Game;
  /** Whether the player has done anything with it. A link's replay is not their doing. */
  isTouched?: boolean | undefined;
  isRestarted?: boolean | undefined;
  isTeaching?: boolean | undefined;
  elapsedMs?: number | undefined;
  guide?: Guide | undefined;
}

export interface RoundHost extends PlannerHost {
  /** The time between steps when a guide plays. */
  stepMs(): number;
  /** How many threads "Keep searching" may take. */
  threads: number;
  /** For each thread. */
  memoryLimitMb: number;
}

export class Round implements Progress {
  /** `countBy` replaces it with one that has the same moves. */
  game: Game;
  readonly isSolvable: boolean;
  readonly clock = new Stopwatch();
  isTouched: boolean;
  /** The clock shows zero, but keeps its reading in case the moves are redone. */
  isRestarted: boolean;
  /** Whether the board mirrors a real puzzle, and so moves only when that is seen to. */
  isWatched = false;
  /** While the solution panel is open, there is one of these two. */
  planner: Planner | undefined;
  teacher: Teacher | undefined;
  /** "waiting" plays as soon as there are steps. */
  playback: "paused" | "waiting" | "playing" = "paused";
  /** One step. It stays as it is while it is on show. */
  hint: readonly Move[] | "wanted" | undefined;
  #nextStep: ReturnType<typeof setTimeout> | undefined;
  readonly #host: RoundHost;

  constructor(progress: Progress, host: RoundHost) {
    const { game, guide } = progress;
    this.game = game;
    this.isTouched = progress.isTouched ?? false;
    this.isRestarted = progress.isRestarted ?? false;
    this.isSolvable = isSolvable(game.start, game.options);
    this.clock.set(progress.elapsedMs ?? 0);
    this.#host = host;
    if (progress.isTeaching && this.canTeach) this.teacher = new Teacher(game, guide);
    else if (guide) this.#openPlanner().show(guide);
    this.#listen();
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs;
  }

  /** The steps on show: a solution, a link's moves, or the teacher's demonstration. */
  get guide(): Guide | undefined {
    return this.planner?.guide ?? this.teacher?.demonstration;
  }

  /** Whether steps are wanted, and the game has yet to find some that are worth following. */
  get isPlanning(): boolean {
    return this.planner?.isWaiting ?? false;
  }

  get isTeaching(): boolean {
    return this.teacher !== undefined;
  }

  /** The method brings every tile home, so it has nothing to say about a partial goal. */
  get canTeach(): boolean {
    return this.isSolvable && !this.game.options.only;
  }

  /** Whether the solution panel is open. */
  get isGuided(): boolean {
    return this.planner !== undefined || this.isTeaching;
  }

  /** The steps to draw on the board. */
  get drawn(): readonly (readonly Move[])[] {
    if (typeof this.hint === "object") return this.isGuided ? [this.hint] : [];
    const steps = this.guide?.ahead ?? [];
    const isBlur = this.playback === "playing" && this.#stepMs < LEAST_READABLE_STEP_MS;
    return isBlur ? steps.slice(0, 1) : steps;
  }

  /** A finished board whose look-alike pieces can lie in another order, in that order. */
  get otherOrder(): Board | undefined {
    const { solved, board, options } = this.game;
    return solved && options.alike && !options.only
      ? anotherOrder(board, options.alike)
      : undefined;
  }

  /** Stops all work in the background. */
  end(): void {
    this.#halt();
    this.planner?.stop();
    this.hint = undefined;
    this.clock.run(false);
    this.game.dispose();
  }

  /** Returns whether anything moved. */
  slide(tileOrDirection: number | Direction): boolean {
    if (this.isWatched) return false;
    this.#halt();
    const hasMoved = this.game.slide(tileOrDirection).length > 0;
    this.isTouched ||= hasMoved;
    this.#host.changed();
    return hasMoved;
  }

  go(way: "undo" | "redo" | "restart"): void {
    if (this.isWatched) return;
    this.#halt();
    this.game[way]();
    if (way === "restart") this.isRestarted = true;
    this.#host.changed();
  }

  async askForHint(): Promise<void> {
    const { game, guide, teacher } = this;
    // A link's moves that lead nowhere are no advice.
    const next = teacher || guide?.reachesGoal ? guide?.ahead[0] : undefined;
    this.#halt();
    this.hint = next ?? (teacher ? splitIntoRuns(teacher.moves)[0] : "wanted");
    this.#host.changed();
    if (this.hint !== "wanted") return;
    try {
      const step = await game.hint();
      if (this.hint === "wanted") this.hint = step.length > 0 ? step : undefined;
      this.#host.changed();
    } catch (error) {
      this.hint = undefined;
      this.#host.failed(error);
    }
  }

  /** Opens the shortest steps from the present board, or carries on with some that are as good. */
  solve(thenPlay: boolean): void {
    const guide = this.planner?.guide;
    if (!this.isSolvable || this.game.solved) return;
    this.isTouched = true;
    if (!guide?.reachesGoal || guide.saving > 0) void this.#openPlanner().plan();
    if (thenPlay) this.play();
    else this.pause();
  }

  /** Puts a teacher in place of the steps, or the shortest steps in place of the teacher. */
  setTeaching(isTeaching: boolean): void {
    if (isTeaching === this.isTeaching || !this.canTeach) return;
    this.#rewind();
    this.isTouched = true;
    this.#open(isTeaching);
  }

  /** Plays the teacher's way of doing the present task. */
  demonstrate(): void {
    this.teacher?.demonstrate();
    this.play();
  }

  /** Takes a demonstration back, so that the player can try its task. */
  retry(): void {
    this.goToStep(0);
    this.teacher?.reassess();
    this.#host.changed();
  }

  /** Counts the same game in another metric, and finds the steps that are shortest in that. */
  countBy(metric: Metric): void {
    const { isTeaching } = this;
    this.#rewind();
    this.#close();
    this.game.dispose();
    this.game = Game.fromJSON({ ...this.game.toJSON(), metric }, this.#limits);
    this.#listen();
    this.#open(isTeaching);
  }

  closeGuide(): void {
    this.#close();
    this.#host.changed();
  }

  keepSearching(): void {
    this.isTouched = true;
    void this.planner?.searchLong(this.#host.threads);
    this.pause();
  }

  stopSearching(): void {
    this.planner?.stop();
    this.#host.changed();
  }

  takeShorterPlan(): void {
    this.planner?.showBestPlan();
    this.pause();
  }

  /** Opens the steps to `otherOrder`. */
  async reorder(): Promise<void> {
    const { game, otherOrder } = this;
    const { board } = game;
    const moves = otherOrder && (await bridge(board, otherOrder, this.#limits));
    if (!moves || this.game.board !== board) return;
    this.#openPlanner().show(new Guide(game, moves));
    this.#host.changed();
  }

  /** Before there are steps, this shows the first of the best so far, and plays nothing unseen. */
  goToStep(step: number): void {
    this.#halt();
    if (this.isPlanning) this.planner?.showBestPlan();
    else if (this.guide && !this.isWatched) this.#seek(this.guide, this.guide.startOf(step));
    this.#host.changed();
  }

  /** Plays the guide, from its start if it has ended. */
  play(): void {
    const { guide } = this;
    this.#halt();
    if (guide && !this.isWatched) {
      if (guide.at === guide.steps.length) this.#seek(guide, 0);
      this.playback = "playing";
      this.#stepLater(guide);
    } else if (this.isPlanning && !this.isWatched) this.playback = "waiting";
    this.#host.changed();
  }

  pause(): void {
    this.#halt();
    this.#host.changed();
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    if (isWatched && !this.isGuided) this.solve(false);
    this.pause();
  }

  /**
   * Brings the game to the board that a real puzzle shows, by the moves that were seen if they fit.
   * Resolves to false, and changes nothing, if sliding cannot reach that board.
   */
  async see(board: Board, moves?: readonly Move[] | null): Promise<boolean> {
    const { game, guide } = this;
    const from = game.board;
    if (sameBoard(from, board)) return true;
    this.#halt();
    this.isTouched = true;
    const offset = guide?.offsetOf(board);
    if (guide && offset !== undefined) this.#seek(guide, offset);
    else if (moves && leads(from, moves, board)) game.play(moves);
    else {
      const way = await bridge(from, board, this.#limits);
      if (!way) return false;
      if (this.game.board !== from) return this.see(board);
      game.play(way);
      // This was no slip. The old plan and the old task say nothing about this board.
      this.teacher?.reassess();
      if (this.isPlanning) void this.planner?.plan();
      this.#host.changed();
    }
    return true;
  }

  get #limits() {
    return { memoryLimitMb: this.#host.memoryLimitMb };
  }

  get #stepMs(): number {
    return Math.max(this.#host.stepMs(), this.isTeaching ? LEAST_DEMONSTRATION_STEP_MS : 0);
  }

  #listen(): void {
    this.game.subscribe((change) => {
      if (change) this.#moved(change);
      else this.guide?.reconsider();
      this.#host.changed();
    });
  }

  #moved({ cause }: GameChange): void {
    const { game } = this;
    const isNewMove = cause === "slide" || cause === "play";
    if (isNewMove && this.isRestarted) this.clock.set(0);
    this.isRestarted = false;
    this.clock.run(!game.solved && game.moves.length > 0);
    this.hint = undefined;
    this.teacher?.moved(!isNewMove);
    if (this.isSolvable) this.planner?.moved();
    else if (!this.guide?.isFollowed) this.#close();
  }

  #open(isTeaching: boolean): void {
    this.#close();
    if (isTeaching) this.teacher = new Teacher(this.game);
    else void this.#openPlanner().plan();
    this.#host.changed();
  }

  #openPlanner(): Planner {
    this.#close();
    this.planner = new Planner(this.game, {
      changed: () => {
        if (this.playback === "waiting" && !this.isPlanning) this.play();
        else this.#host.changed();
      },
      failed: (error) => this.#host.failed(error),
    });
    return this.planner;
  }

  #close(): void {
    this.#halt();
    this.planner?.stop();
    this.planner = this.teacher = this.hint = undefined;
  }

  /** Steps that are playing or have ended were only being shown, so other ones start where they did. */
  #rewind(): void {
    const isShow = this.playback === "playing" || this.game.solved;
    if (this.guide && isShow && !this.isTeaching && !this.isWatched) this.#seek(this.guide, 0);
  }

  #halt(): void {
    clearTimeout(this.#nextStep);
    this.playback = "paused";
  }

  #stepLater(guide: Guide): void {
    this.#nextStep = setTimeout(() => {
      if (guide.at + 1 < guide.steps.length) this.#stepLater(guide);
      else this.#halt();
      this.#seek(guide, guide.startOf(guide.at + 1));
    }, this.#stepMs);
  }

  #seek(guide: Guide, offset: number): void {
    if (offset <= guide.offset) this.game.seek(guide.base + offset);
    else this.game.play(guide.moves.slice(guide.offset, offset));
  }
}
