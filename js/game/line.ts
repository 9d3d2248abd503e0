// A game's history: the moves that were played, then those that were undone and can be redone.

import { MAX_MOVE_TEXT, MAX_MOVES } from "../api/limits.js";
import { invertMoves } from "../api/rules.js";
import type { Move, Options } from "../api/types.js";
import { tooLarge } from "../input/refusal.js";
import { countsRuns, isSameRun } from "./runs.js";

/** A saved game takes up to two characters for a move, and must be short enough to read back. */
const MOST_MOVES = Math.min(MAX_MOVES, MAX_MOVE_TEXT / 2);

export class Line {
  /** Frozen copies, so that they can be handed out. */
  readonly moves: Move[] = [];
  /** For each move, whether it began a click. Undo and redo take whole clicks. */
  readonly startsClick: boolean[] = [];
  /** How many of the moves are on the board. */
  index = 0;
  /** The number of straight runs in the first 0, 1, 2… moves. */
  readonly #runs = [0];

  get undoPoint(): number {
    return this.index && this.startsClick.lastIndexOf(true, this.index - 1);
  }

  get redoPoint(): number {
    const next = this.startsClick.indexOf(true, this.index + 1);
    return next < 0 ? this.moves.length : next;
  }

  /** The length of the moves that are on the board. */
  lengthIn(rules: Pick<Options, "metric">): number {
    return countsRuns(rules) ? (this.#runs[this.index] as number) : this.index;
  }

  /**
   * Puts `moves` next, in place of anything undone. Each straight run is one click, but for those
   * moves that `isApart` makes clicks of their own.
   */
  write(moves: readonly Move[], isApart: (index: number) => boolean): void {
    const total = this.index + moves.length;
    if (total > MOST_MOVES) {
      const message = `A game holds at most ${MOST_MOVES} moves, but this would make ${total}.`;
      throw tooLarge(message, total, MOST_MOVES);
    }
    this.moves.length = this.startsClick.length = this.index;
    this.#runs.length = this.index + 1;
    moves.forEach((move, index) => {
      const { tile, from, to, direction } = move;
      const startsRun = !isSameRun(this.moves.at(-1), move);
      this.moves.push(Object.freeze({ tile, from, to, direction }));
      this.startsClick.push(index === 0 || startsRun || isApart(index));
      this.#runs.push((this.#runs.at(-1) as number) + Number(startsRun));
    });
  }

  /** The moves that lead from the board at one index to the board at another. */
  between(from: number, to: number): Move[] {
    return to < from ? invertMoves(this.moves.slice(to, from)) : this.moves.slice(from, to);
  }
}
