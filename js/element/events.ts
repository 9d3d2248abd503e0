// The events of <sliding-puzzle>. They bubble, so they are typed for every element, the document
// and the window.

import type { Board, Move } from "sliding-puzzle-wasm";

/** The `detail` of `solved`, and most of that of `move`. */
export interface PuzzleEventDetail {
  board: Board;
  /** For `move`, those just made, which an undo makes backwards. For `solved`, the whole game's. */
  moves: readonly Move[];
  /** The length of the game so far, in its metric. */
  count: number;
}

export interface MoveEventDetail extends PuzzleEventDetail {
  /** "script" is a call of the game's `slide`, `play` or `seek`. */
  cause: "player" | "undo" | "redo" | "restart" | "script";
}

declare global {
  interface GlobalEventHandlersEventMap {
    move: CustomEvent<MoveEventDetail>;
    solved: CustomEvent<PuzzleEventDetail>;
    hint: CustomEvent<null>;
    shuffle: CustomEvent<null>;
  }
}
