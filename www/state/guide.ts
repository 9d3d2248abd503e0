// A list of steps that the player follows. Once it has steps they never change: straying, or
// accepting a shorter way, makes another guide. A step is one move of the game's metric.

import { apply, type Board, type Game, type Move, PuzzleError } from "sliding-puzzle-wasm";

const MOST_EARLIER = 4;

export class Guide {
  /** How many single moves the game had at the first step. */
  readonly base: number;
  readonly origin: Board;
  /** The guides that the player strayed from, latest first. Undo leads back to them. */
  readonly earlier: Guide[];
  /** Undefined while the search for them runs. */
  moves: readonly Move[] | undefined;
  /** Moves from a link need not. */
  reachesGoal = true;
  /** Where each step starts in `moves`, and where the last one ends. */
  #starts = [0];
  #isShortest = false;
  /** The game's last move before `base`. Another there means another way was taken. */
  readonly #lead: Move | undefined;
  readonly #game: Game;

  constructor(game: Game, base = game.moves.length, earlier: Guide[] = []) {
    this.#game = game;
    this.base = base;
    // However long the player wanders, the guide that they set out with stays.
    this.earlier = earlier.filter(({ moves }) => moves);
    this.earlier.splice(MOST_EARLIER - 1, this.earlier.length - MOST_EARLIER);
    this.#lead = game.moves[base - 1];
    this.origin =
      base === game.moves.length ? game.board : apply(game.start, game.moves.slice(0, base));
  }

  /** Gives it its steps. The game keeps them too, so that its count never exceeds theirs. */
  fix(moves: readonly Move[]): this {
    const game = this.#game;
    const isSingle = game.options.metric !== "multi-tile";
    this.moves = moves;
    moves.forEach((move, index) => {
      if (isSingle || move.direction !== moves[index + 1]?.direction) this.#starts.push(index + 1);
    });
    try {
      if (this.isFollowed) game.offer(this.rest);
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === "invalid-option")) throw error;
      this.reachesGoal = false;
    }
    return this;
  }

  get length(): number {
    return this.#starts.length - 1;
  }

  /** How many single moves of it are on the board. */
  get offset(): number {
    return this.#game.moves.length - this.base;
  }

  /** How many whole steps have been taken. */
  get at(): number {
    const { offset } = this;
    let step = Math.min(offset, this.length);
    while (this.startOf(step) > offset) step--;
    return step;
  }

  get rest(): readonly Move[] {
    const { moves = [], offset } = this;
    return offset > 0 ? moves.slice(offset) : moves;
  }

  get isShortest(): boolean {
    const game = this.#game;
    if (!this.moves || !this.reachesGoal) return false;
    // The whole can only be the shortest if the rest is, which costs nothing to ask.
    this.#isShortest ||=
      this.length - this.at <= (game.left?.atLeast ?? 0) + 1 &&
      game.leftAt(this.base)?.atLeast === this.length;
    return this.#isShortest;
  }

  /** Whether every move since `base` is one of its own. */
  get isFollowed(): boolean {
    const played = this.#game.moves;
    if (this.offset < 0 || played[this.base - 1] !== this.#lead) return false;
    return played.slice(this.base).every(({ tile }, index) => tile === this.moves?.[index]?.tile);
  }

  /** How many steps the game's best plan would save from here. */
  get saving(): number {
    const { left } = this.#game;
    return left && this.moves && this.reachesGoal ? this.length - this.at - left.atMost : 0;
  }

  startOf(step: number): number {
    return this.#starts[Math.min(Math.max(step, 0), this.length)] as number;
  }

  step(step: number): Move[] {
    return this.moves?.slice(this.startOf(step), this.startOf(step + 1)) ?? [];
  }

  /** The next steps. Of a run that an arrow key has begun, only the rest is left. */
  ahead(count: number): Move[][] {
    const { at } = this;
    const steps = Array.from({ length: Math.min(count, this.length - at) }, (_, index) =>
      this.step(at + index),
    );
    steps[0]?.splice(0, this.offset - this.startOf(at));
    return steps;
  }
}
