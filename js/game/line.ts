import { invertMoves } from "../api/rules.js";
import type { Move } from "../api/types.js";

/** The moves that were played, then those that were undone and can be redone. */
export class Line {
  readonly moves: Move[] = [];
  /** For each move, whether it began a click. Undo and redo take whole clicks. */
  readonly startsClick: boolean[] = [];
  /** How many of the moves are on the board. */
  index = 0;

  get undoPoint(): number {
    return this.index && this.startsClick.lastIndexOf(true, this.index - 1);
  }

  get redoPoint(): number {
    const next = this.startsClick.indexOf(true, this.index + 1);
    return next < 0 ? this.moves.length : next;
  }

  /** Puts `moves` next, in place of anything undone, and returns the index of their end. */
  write(moves: readonly Move[], startsClick: (index: number) => boolean): number {
    this.moves.length = this.startsClick.length = this.index;
    moves.forEach((move, index) => {
      this.moves.push(move);
      this.startsClick.push(index === 0 || startsClick(index));
    });
    return this.moves.length;
  }

  /** The moves that lead from the present board to the one at `index`. */
  wayTo(index: number): Move[] {
    return index < this.index
      ? invertMoves(this.moves.slice(index, this.index))
      : this.moves.slice(this.index, index);
  }
}
