import { apply, isSolved, slide } from "../api/rules.js";
import { goalBoard } from "../api/shuffle.js";
import type { Board, BoardLike, Limits, Move, Options, SearchOptions } from "../api/types.js";
import { parseAll } from "../formats/entries.js";
import { format, parseMoves } from "../formats/text.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import { mismatch } from "../input/refusal.js";
import { Advisor } from "./advisor.js";
import { Line } from "./line.js";
import { continuesRun, firstRun, lengthOf } from "./moves.js";
import { readFields, readIndex, readLine, readSolution, writeKnown, writeLine } from "./saved.js";
import type { MovesLeft, Rules, SavedGame } from "./types.js";

function rulesOf({ rows, cols }: Board, { goal, metric, alike, only }: AnyOptions): Rules {
  return {
    goal: goalBoard({ rows, cols, goal }),
    ...(metric && { metric }),
    ...(alike && { alike: alike.map((group) => [...group]) }),
    ...(only && { only: [...only] }),
  };
}

/**
 * A puzzle being played, with undo, hints and a count of the moves left. It draws nothing.
 * `timeLimitMs` (default 1,000) is for the search in the background that follows a pause in play.
 */
export class Game {
  readonly start: Board;
  /** The goal, as a board, and any other rules. It serves as the options of any function. */
  readonly options: Rules;
  #board: Board;
  #solved: boolean;
  #moves: readonly Move[] | undefined;
  #left: MovesLeft | null = null;
  /** What the listeners last heard of, so that a search's heartbeat does not wake them. */
  #figures = "";
  readonly #line = new Line();
  readonly #advisor: Advisor;
  readonly #listeners = new Set<() => void>();

  constructor(board: BoardLike, options?: Options & Limits) {
    const checked = readOptions(options);
    const { timeLimitMs, memoryLimitMb } = checked;
    this.start = this.#board = apply(board, [], checked);
    const stated = typeof board === "string" ? parseAll(board, checked)[0]?.goal : undefined;
    this.options = rulesOf(this.start, { goal: stated, ...checked });
    const limited = { ...this.options, timeLimitMs, memoryLimitMb };
    this.#solved = isSolved(this.start, this.options);
    this.#advisor = new Advisor(this.start, limited, () => this.#publish());
    this.#advisor.arrive(this.start, this.#solved, []);
    this.#publish();
  }

  /** The game that `toJSON` wrote, with its undone moves and what was known of its solution. */
  static fromJSON(saved: SavedGame, limits?: Limits): Game {
    const { board, rules, moves, played, known } = readFields(saved);
    const game = new Game(board, { ...readOptions(limits), ...rules });
    try {
      readLine(game.#line, game.start, moves);
      for (const finding of known) game.#recall(finding);
      game.seek(readIndex("played", played, game.#line.moves.length));
      game.#publish();
      return game;
    } catch (error) {
      game.dispose();
      throw error;
    }
  }

  /** A new object after each change. */
  get board(): Board {
    return this.#board;
  }

  /** From the start to the present board. */
  get moves(): readonly Move[] {
    this.#moves ??= this.#line.moves.slice(0, this.#line.index);
    return this.#moves;
  }

  get solved(): boolean {
    return this.#solved;
  }

  /** Null while unknown, or if the board is unsolvable. The same object until a figure changes. */
  get left(): MovesLeft | null {
    return this.#left;
  }

  /** The solution of the present board that takes `left.atMost` moves. */
  get plan(): readonly Move[] | null {
    return this.#advisor.bounds.plan ?? null;
  }

  get canRedo(): boolean {
    return this.#line.index < this.#line.moves.length;
  }

  /** As `left`, for the board after `index` single moves. At 0 it is what a score is measured by. */
  leftAt(index: number): MovesLeft | null {
    const line = this.#line;
    return this.#advisor.bounds.left(line.wayTo(readIndex("index", index, line.moves.length)));
  }

  /** Clicks a tile, or slides the one tile that can go a given way. Returns what moved, if any. */
  slide(tileOrDirection: number | Move["direction"]): Move[] {
    const run = slide(this.#board, tileOrDirection);
    if (run.length > 0) this.seek(this.#line.write(run, () => false));
    return run;
  }

  /** Plays a list of moves as one change. Undo takes them back a move of the metric at a time. */
  play(moves: readonly Move[]): void {
    const board = apply(this.#board, moves);
    if (moves.length === 0) return;
    const isSingle = this.options.metric !== "multi-tile";
    this.#line.index = this.#line.write(moves, (index) => isSingle || !continuesRun(moves, index));
    this.#arrive(board, moves);
  }

  /** Takes back one click. */
  undo(): void {
    this.seek(this.#line.undoPoint);
  }

  redo(): void {
    this.seek(this.#line.redoPoint);
  }

  /** Takes back every move. They can be redone. */
  restart(): void {
    this.seek(0);
  }

  /** Undoes or redoes until `index` single moves are on the board. */
  seek(index: number): void {
    const line = this.#line;
    const made = line.wayTo(readIndex("index", index, line.moves.length));
    if (made.length === 0) return;
    const board = apply(this.#board, made);
    line.index = index;
    this.#arrive(board, made);
  }

  /**
   * The next click of `plan`; `[]` if the board is solved or cannot be. It makes no move.
   * Following a hint always lowers `left.atMost`.
   */
  async hint(): Promise<Move[]> {
    await this.#advisor.advise();
    const { plan } = this;
    if (!plan) return [];
    this.offer(plan);
    return firstRun(plan);
  }

  /** Gives the game a solution of the present board, which it keeps in repair beside its own. */
  offer(solution: readonly Move[]): void {
    const { bounds } = this.#advisor;
    const isOwn = solution === bounds.plan;
    const plan = isOwn ? solution : readSolution(this.#board, solution, this.options);
    if (!isOwn) bounds.learn(bounds.here(), 0, plan);
    bounds.keep(plan);
    this.#publish();
  }

  /** Searches from the present board, to improve `plan` and `left`. Play may go on meanwhile. */
  async search(options?: Omit<SearchOptions, keyof Options | "known">): Promise<void> {
    const { cols, goal, metric, alike, only, ...asked } = readOptions(options);
    if (asked.signal?.aborted) throw asked.signal.reason;
    await this.#advisor.search(asked);
  }

  /**
   * Calls `listener` after `board` or `left` changes, until the function that it returns is called.
   * It is bound to the game, so it can be handed to `useSyncExternalStore` as it is.
   */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function") {
      throw mismatch("invalid-option", "The listener", listener, "a function");
    }
    // Wrapped, so that one function can subscribe twice.
    const subscription = () => listener();
    this.#listeners.add(subscription);
    this.#advisor.setAwake(true);
    return () => void this.#listeners.delete(subscription);
  };

  /** Drops the listeners and stops searching. A new listener wakes it, as React's StrictMode needs. */
  dispose(): void {
    this.#listeners.clear();
    this.#advisor.setAwake(false);
  }

  toJSON(): SavedGame {
    const played = this.#line.index;
    return {
      board: format(this.start),
      ...this.options,
      goal: format(this.options.goal),
      moves: writeLine(this.#line),
      played,
      known: writeKnown(this.#advisor.bounds, played, this.options),
    };
  }

  #recall({ after, atLeast, moves }: Record<string, unknown>): void {
    const { bounds } = this.#advisor;
    this.seek(readIndex("after", after, this.#line.moves.length));
    const board = this.#board;
    const solution =
      moves === undefined
        ? undefined
        : readSolution(board, parseMoves(board, moves as string), this.options);
    const here = bounds.here();
    bounds.learn(here, 0, solution);
    const most = bounds.plan ? lengthOf(bounds.plan, this.options) : Number.MAX_SAFE_INTEGER;
    bounds.learn(here, readIndex("atLeast", atLeast, most));
  }

  #arrive(board: Board, made: readonly Move[]): void {
    this.#board = board;
    this.#moves = undefined;
    this.#solved = isSolved(board, this.options);
    this.#advisor.arrive(board, this.#solved, made);
    this.#publish(true);
  }

  #publish(hasMoved = false): void {
    const { bounds } = this.#advisor;
    const left = bounds.left();
    if (left?.atLeast !== this.#left?.atLeast || left?.atMost !== this.#left?.atMost) {
      this.#left = left;
    }
    const figures = JSON.stringify([left, bounds.start.atLeast, bounds.startPlan?.length]);
    if (!hasMoved && figures === this.#figures) return;
    this.#figures = figures;
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener();
  }
}
