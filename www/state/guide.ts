// A list of steps that a person follows. A step is a straight run of tiles, which one push slides.
// The steps never change, because they may be copying them onto a real puzzle: straying, or
// accepting a shorter way, makes another guide.

import { apply, type Board, countMoves, type Game, isSolved, type Move } from "sliding-puzzle-wasm";
import { countsRuns, splitIntoRuns } from "../../js/board-view/index.js";

/** As many steps as a person takes in at a glance. */
export const MOST_DRAWN = 5;

/** What is proven of a guide's length. */
export type Standing = "unfinished" | "reordering" | "shortest" | "beaten" | "unproven";

export class Guide {
  /** How many single moves the game had at the first step, and the board there. */
  readonly base: number;
  readonly origin: Board;
  readonly moves: readonly Move[];
  readonly steps: readonly (readonly Move[])[];
  /** In the game's metric. */
  readonly length: number;
  /** A link's moves need not, and a demonstration ends with its stage. */
  readonly reachesGoal: boolean;
  /** Whether it leads from a finished picture to another order of its look-alike pieces. */
  readonly isReordering: boolean;
  /** Where each step starts in `moves`, and where the last one ends. */
  readonly #starts = [0];
  /** The game's last move before `base`. Another there means that another way was taken. */
  readonly #lastBefore: Move | undefined;
  #standing: Standing | undefined;
  readonly #game: Game;

  constructor(game: Game, moves: readonly Move[], base = game.moves.length) {
    this.#game = game;
    this.#lastBefore = game.moves[base - 1];
    this.base = base;
    this.origin = apply(game.start, game.moves.slice(0, base));
    this.moves = moves;
    this.steps = splitIntoRuns(moves);
    this.length = countMoves(moves, game.options);
    this.reachesGoal = isSolved(apply(this.origin, moves), game.options);
    this.isReordering =
      this.reachesGoal && !!game.options.alike && isSolved(this.origin, game.options);
    for (const step of this.steps) this.#starts.push((this.#starts.at(-1) as number) + step.length);
  }

  /** How many single moves of it are on the board. */
  get offset(): number {
    return this.#game.moves.length - this.base;
  }

  /** How many whole steps have been taken. */
  get at(): number {
    const { offset } = this;
    return this.#starts.findLastIndex((start) => start <= offset);
  }

  get rest(): readonly Move[] {
    return this.moves.slice(this.offset);
  }

  /** Whether every move since `base` is one of its own. */
  get isFollowed(): boolean {
    const played = this.#game.moves;
    if (this.offset < 0 || played[this.base - 1] !== this.#lastBefore) return false;
    return played.slice(this.base).every(({ tile }, index) => tile === this.moves[index]?.tile);
  }

  /** How much shorter the game's best plan is than the steps that are left. */
  get saving(): number {
    const { left, options } = this.#game;
    if (!left || !this.reachesGoal || this.isReordering) return 0;
    return this.length - (countsRuns(options) ? this.at : this.offset) - left.atMost;
  }

  /** Judging takes time in step with the moves made, so the verdict is kept until `reconsider`. */
  get standing(): Standing {
    this.#standing ??= this.#judge();
    return this.#standing;
  }

  /** Call it when the game has learnt something. */
  reconsider(): void {
    this.#standing = undefined;
  }

  #judge(): Standing {
    if (this.isReordering) return "reordering";
    if (!this.reachesGoal) return "unfinished";
    const fewest = this.#game.leftAt(this.base);
    if (fewest?.atLeast === this.length) return "shortest";
    return fewest && fewest.atMost < this.length ? "beaten" : "unproven";
  }

  /** The number of single moves before a step. Beyond either end, it is that of the end. */
  startOf(step: number): number {
    return this.#starts[Math.min(Math.max(step, 0), this.steps.length)] as number;
  }

  /**
   * The next steps, as far as their path can be drawn without running over itself.
   * Of a run that has been begun, only the rest is left.
   */
  get ahead(): Move[][] {
    const steps = splitIntoRuns(this.moves.slice(this.offset, this.startOf(this.at + MOST_DRAWN)));
    const overlap = steps.findIndex((step, index) =>
      steps.slice(0, index).some((earlier) => overlaps(step, earlier)),
    );
    return overlap < 0 ? steps : steps.slice(0, overlap);
  }

  /** How many of its single moves lead to `board`, if it passes through that. */
  offsetOf(board: Board): number | undefined {
    const tiles = [...this.origin.tiles];
    const wrongAt = (cell: number) => Number(tiles[cell] !== board.tiles[cell]);
    let wrong = tiles.filter((_, cell) => wrongAt(cell)).length;
    for (const [offset, { tile, from, to }] of this.moves.entries()) {
      if (wrong === 0) return offset;
      wrong -= wrongAt(from) + wrongAt(to);
      tiles[from] = 0;
      tiles[to] = tile;
      wrong += wrongAt(from) + wrongAt(to);
    }
    return wrong === 0 ? this.moves.length : undefined;
  }
}

/** Whether two steps push the same cell, or cross the same edge between cells. */
function overlaps(step: readonly Move[], other: readonly Move[]): boolean {
  const edgeOf = ({ from, to }: Move) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const edges = new Set(other.map(edgeOf));
  return step.at(-1)?.from === other.at(-1)?.from || step.some((move) => edges.has(edgeOf(move)));
}
