// `Game`: the public face of a game in play. `Line` holds its history, `Bounds` what is known of the
// moves left, and `Advisor` its search.

import { apply, isSolved, slide } from "../api/rules.js";
import { goalBoard } from "../api/shuffle.js";
import type { Board, BoardLike, Limits, Move, Options, SearchOptions } from "../api/types.js";
import { parseAll } from "../formats/entries.js";
import { format, parseMoves } from "../formats/text.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import { mismatch } from "../input/refusal.js";
import { Advisor } from "./advisor.js";
import { Bounds } from "./bounds.js";
import { Line } from "./line.js";
import type { Route } from "./route.js";
import { countsRuns } from "./runs.js";
import {
  checksumOf,
  type Finding,
  readFields,
  readIndex,
  readLine,
  readSolution,
  writeKnown,
  writeLine,
} from "./saved.js";
import type { GameChange, MovesLeft, Rules, SavedGame } from "./types.js";

type Listener = (change?: GameChange) => void;

/** A copy that shares nothing with the options. */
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
  #plan: { route: Route; moves: readonly Move[] } | undefined;
  /** What the listeners last heard of, so that a search's heartbeat does not wake them. */
  #figures = "";
  readonly #line = new Line();
  readonly #bounds: Bounds;
  readonly #advisor: Advisor;
  readonly #listeners = new Set<Listener>();

  constructor(board: BoardLike, options?: Options & Limits) {
    const checked = readOptions(options);
    const { timeLimitMs, memoryLimitMb } = checked;
    this.start = this.#board = apply(board, [], checked);
    // A text may state its own goal and rules.
    const stated = typeof board === "string" ? parseAll(board, checked)[0] : undefined;
    this.options = rulesOf(this.start, { ...stated, ...checked });
    const limited = { ...this.options, timeLimitMs, memoryLimitMb };
    this.#solved = isSolved(this.start, this.options);
    this.#bounds = new Bounds(this.#line, this.options);
    this.#advisor = new Advisor(this.start, this.#bounds, limited, () => this.#publish());
    this.#advisor.arrive(this.start, this.#solved, []);
    this.#publish();
  }

  /** The game that `toJSON` wrote, with its undone moves and what was known of its solution. */
  static fromJSON(saved: SavedGame, limits?: Limits): Game {
    const { board, rules, moves, played, findings, checksum } = readFields(saved);
    const game = new Game(board, { ...readOptions(limits), ...rules });
    try {
      readLine(game.#line, game.start, moves);
      const isIntact = checksum === checksumOf(game.start, game.options, moves, findings);
      for (const finding of findings) game.#recall(isIntact ? finding : { ...finding, atLeast: 0 });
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

  /** The length of `moves` in the game's metric. */
  get count(): number {
    return this.#line.lengthIn(this.options);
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
    const route = this.#bounds.plan;
    if (!route) return null;
    if (route !== this.#plan?.route) this.#plan = { route, moves: route.toMoves() };
    return this.#plan.moves;
  }

  get canRedo(): boolean {
    return this.#line.index < this.#line.moves.length;
  }

  /** As `left`, for the board after `index` single moves. At 0 it is what a score is measured by. */
  leftAt(index: number): MovesLeft | null {
    return this.#bounds.left(readIndex("index", index, this.#line.moves.length));
  }

  /** Clicks a tile, or slides the one tile that can go a given way. Returns what moved, if any. */
  slide(tileOrDirection: number | Move["direction"]): Move[] {
    const run = slide(this.#board, tileOrDirection);
    this.#make("slide", run, false);
    return run;
  }

  /** Plays a list of moves as one change. Undo takes them back a move of the metric at a time. */
  play(moves: readonly Move[]): void {
    // Only the check is wanted: nothing may be written unless every move is legal.
    apply(this.#board, moves);
    this.#make("play", moves, !countsRuns(this.options));
  }

  /** Takes back one click. */
  undo(): void {
    this.#goTo("undo", this.#line.undoPoint);
  }

  redo(): void {
    this.#goTo("redo", this.#line.redoPoint);
  }

  /** Takes back every move. They can be redone. */
  restart(): void {
    this.#goTo("restart", 0);
  }

  /** Undoes or redoes until `index` single moves are on the board. */
  seek(index: number): void {
    this.#goTo("seek", readIndex("index", index, this.#line.moves.length));
  }

  /**
   * The next click of `plan`; `[]` if the board is solved or cannot be. It makes no move.
   * Following a hint always lowers `left.atMost`.
   */
  async hint(): Promise<Move[]> {
    await this.#advisor.advise();
    const { plan } = this.#bounds;
    if (!plan) return [];
    this.#bounds.keepShown(plan);
    return plan.toMoves("first run");
  }

  /** Gives the game a solution of the present board, which it keeps in repair beside its own. */
  offer(solution: readonly Move[]): void {
    const route = readSolution(this.#board, solution, this.options);
    this.#bounds.learn(this.#bounds.here(), 0, route);
    this.#bounds.keepShown(route);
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
   * After a change of the board, it is told the cause and the moves.
   * It is bound to the game, so it can be handed to `useSyncExternalStore` as it is.
   */
  readonly subscribe = (listener: Listener): (() => void) => {
    if (typeof listener !== "function") {
      throw mismatch("invalid-option", "The listener", listener, "a function");
    }
    // Wrapped, so that one function can subscribe twice.
    const subscription: Listener = (change) => listener(change);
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
    const { goal, ...rules } = rulesOf(this.start, this.options);
    const moves = writeLine(this.#line);
    const known = writeKnown(this.#bounds, this.#line);
    return {
      board: format(this.start),
      goal: format(goal),
      ...rules,
      moves,
      played: this.#line.index,
      known,
      checksum: checksumOf(this.start, this.options, moves, known),
    };
  }

  #recall({ after, atLeast, moves }: Finding): void {
    this.seek(readIndex("after", after, this.#line.moves.length));
    if (moves !== undefined) this.offer(parseMoves(this.#board, moves));
    this.#bounds.learn(this.#bounds.here(), readIndex("atLeast", atLeast, this.#left?.atMost));
  }

  /** Plays legal moves. Unless they are `apart`, each straight run is one click. */
  #make(cause: GameChange["cause"], moves: readonly Move[], apart: boolean): void {
    if (moves.length === 0) return;
    this.#line.write(moves, () => apart);
    this.#goTo(cause, this.#line.moves.length);
  }

  #goTo(cause: GameChange["cause"], index: number): void {
    const moves = this.#line.between(this.#line.index, index);
    if (moves.length === 0) return;
    this.#board = apply(this.#board, moves);
    this.#line.index = index;
    this.#moves = undefined;
    this.#solved = isSolved(this.#board, this.options);
    this.#advisor.arrive(this.#board, this.#solved, moves);
    this.#publish({ cause, moves });
  }

  #publish(change?: GameChange): void {
    const { start, startPlan } = this.#bounds;
    const left = this.#bounds.left();
    if (left?.atLeast !== this.#left?.atLeast || left?.atMost !== this.#left?.atMost) {
      this.#left = left;
    }
    const figures = JSON.stringify([left, start.atLeast, startPlan?.lengthIn(this.options)]);
    if (!change && figures === this.#figures) return;
    this.#figures = figures;
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(change);
    }
  }
}
