// A review that is under way or over, and what the page says about it. It knows no DOM.

import { apply, type Board, type Move, type Review, review } from "sliding-puzzle-wasm";
import { writeLink } from "../state/link.js";
import { goalOn, type Puzzle, tidy } from "../state/puzzle.js";
import { causeOf, counted, figure, instruction, unitOf } from "../state/words.js";

export type Position = Review["positions"][number];
export type Mistake = Review["mistakes"][number];

const isProven = ({ atLeast, atMost }: Position): boolean => atLeast === atMost;
const doubt = (positions: Position[]): number =>
  positions.reduce((total, { atLeast, atMost }) => total + atMost - atLeast, 0);

export class Analysis {
  readonly puzzle: Puzzle & { goal: Board };
  readonly moves: readonly Move[];
  positions: Position[] = [];
  /** By their `index`. */
  mistakes = new Map<number, Mistake>();
  best: Review["best"] | undefined;
  /** Set while it runs. */
  control: AbortController | undefined;
  problem = "";
  #last: { index: number; board: Board } | undefined;

  /** The puzzle must be solvable, and the moves legal. */
  constructor(puzzle: Puzzle, moves: readonly Move[]) {
    this.puzzle = { ...puzzle, goal: goalOn(puzzle.board, puzzle.goal) };
    this.moves = moves;
  }

  isOf(puzzle: Puzzle, moves: readonly Move[]): boolean {
    const isSame = writeLink(puzzle, moves) === writeLink(this.puzzle, this.moves);
    return isSame && puzzle.look === this.puzzle.look;
  }

  get proven(): number {
    return this.positions.reduce((count, position) => count + Number(isProven(position)), 0);
  }

  /** What an earlier run found stays on show until this one has caught up. */
  async run(timeLimitMs: number, memoryLimitMb: number, changed: () => void): Promise<void> {
    const control = new AbortController();
    const { signal } = control;
    const onProgress = (found: Review | null) => {
      if (found && this.#learn(found)) changed();
    };
    this.control = control;
    this.problem = "";
    try {
      const options = { ...tidy(this.puzzle), timeLimitMs, memoryLimitMb, signal, onProgress };
      onProgress(await review(this.puzzle.board, this.moves, options));
    } catch (error) {
      if (!signal.aborted) this.problem = `The review failed. ${causeOf(error)}`;
    }
    if (this.control === control) this.control = undefined;
    changed();
  }

  /** The same object for as long as the same position is asked for, which spares drawing it again. */
  boardAt(at: number): Board {
    const index = this.positions[at]?.index ?? 0;
    if (this.#last?.index !== index) {
      this.#last = { index, board: apply(this.puzzle.board, this.moves.slice(0, index)) };
    }
    return this.#last.board;
  }

  /** The move of the metric that was made from a position. */
  playedAt(at: number): readonly Move[] {
    return this.moves.slice(this.positions[at]?.index ?? 0, this.positions[at + 1]?.index ?? 0);
  }

  mistakeAt(at: number): Mistake | undefined {
    return this.mistakes.get(this.positions[at]?.index ?? -1);
  }

  /** The nearest position with a mistake, before or after `at`. */
  mistakeFrom(at: number, step: 1 | -1): number | undefined {
    for (let next = at + step; this.positions[next]; next += step) {
      if (this.mistakeAt(next)) return next;
    }
    return undefined;
  }

  get summary(): string {
    const { positions, mistakes, best } = this;
    const [start, end] = [positions[0], positions.at(-1)];
    if (!start || !end || !best) return this.control ? "Reviewing…" : "Nothing is known yet.";
    const length = positions.length - 1;
    const lost = [...mistakes.values()].reduce((total, { lost }) => total + lost, 0);
    const isComplete = this.proven > length;
    const named = counted(mistakes.size, isComplete ? "mistake" : "proven mistake");
    const cost = `There ${mistakes.size === 1 ? "was" : "were"} ${named}, which cost ${this.#count(lost)}.`;
    return [
      `${end.atMost > 0 ? "It stops unfinished after" : "It was solved in"} ${this.#count(length)}.`,
      isProven(start)
        ? `The shortest possible is ${figure(start.atMost)}.`
        : `The best known is ${figure(best.length)}, and at least ${figure(start.atLeast)} are needed.`,
      mistakes.size > 0 ? cost : isComplete ? "There was no mistake." : "No mistake is proven.",
    ].join(" ");
  }

  /** A position in three sentences: where it is, what was played, and how good that was. */
  describe(at: number, hasNumbers: boolean): [string, string, string] {
    const [here, next] = [this.positions[at], this.positions[at + 1]];
    if (!here) return ["", "", ""];
    const left = `${isProven(here) ? "" : `${figure(here.atLeast)} to `}${this.#count(here.atMost)} left.`;
    if (!next) return [here.atMost > 0 ? `The end: ${left}` : "Solved.", "", ""];
    const mistake = this.mistakeAt(at);
    let verdict = next.atMost < here.atLeast ? "A best move." : "Not proven either way.";
    if (mistake) {
      const { lost, better } = mistake;
      const advice = better[0] ? instruction(better, hasNumbers) : "Stop, since it was solved";
      verdict = `That cost ${this.#count(lost)}. Better: ${advice.toLowerCase()}.`;
    }
    return [
      `Before ${unitOf(this.puzzle)} ${figure(at + 1)}: ${left}`,
      `Played: ${instruction(this.playedAt(at), hasNumbers).toLowerCase()}.`,
      verdict,
    ];
  }

  #count(moves: number): string {
    return counted(moves, unitOf(this.puzzle));
  }

  /** Returns whether the report had any news. */
  #learn({ best, positions, mistakes }: Review): boolean {
    const isFirst = !this.best;
    const isShorter = best.length < (this.best?.length ?? Infinity);
    if (isShorter) this.best = best;
    if (!isFirst && doubt(positions) >= doubt(this.positions)) return isShorter;
    this.positions = positions;
    this.mistakes = new Map(mistakes.map((mistake) => [mistake.index, mistake]));
    return true;
  }
}
