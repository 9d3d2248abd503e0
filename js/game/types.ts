import type { Board, Move, Options } from "../api/types.js";

/** What counts as solved, and as a move. It serves as the options of any function. */
export interface Rules extends Pick<Options, "metric" | "alike" | "only"> {
  goal: Board;
}

/** In the game's metric. The two are equal once the fewest is proven. */
export interface MovesLeft {
  /** Proven: no solution is shorter. */
  readonly atLeast: number;
  /** The length of a solution in hand. */
  readonly atMost: number;
}

/** What a listener is told when the board has changed. */
export interface GameChange {
  /** The method that was called. */
  readonly cause: "slide" | "play" | "undo" | "redo" | "restart" | "seek";
  /** The moves that were just made, which an undo makes backwards. */
  readonly moves: readonly Move[];
}

/** A game as plain data. Every later release reads it. */
export interface SavedGame extends Omit<Rules, "goal"> {
  /** The starting board and its goal, as text. */
  board: string;
  goal: string;
  /** One word for each click, such as "R D L2 U", including those that were undone. */
  moves: string;
  /** How many single moves of these are on the board. */
  played: number;
  /** A proven bound, and perhaps a solution, for the board after that many single moves. */
  known?: { after: number; atLeast: number; moves?: string }[];
  /** Of the board, rules, moves and bounds. Unless it matches, the bounds are searched for again. */
  checksum?: number;
}
