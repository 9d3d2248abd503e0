// Turns a link's fields into a puzzle that is checked, and back. The package owns the format.

import {
  type Board,
  formatMoves,
  isSolvable,
  type Move,
  parse,
  parseMoves,
} from "sliding-puzzle-wasm";
import * as codec from "../../js/formats/link.js";
import { sameShape } from "./grid.js";
import { type Goal, isGoalName, type Puzzle, tidy } from "./puzzle.js";
import { causeOf, size } from "./words.js";

export { findLink } from "../../js/formats/link.js";

export interface Link {
  puzzle?: Puzzle;
  moves?: Move[];
  /** Why a part of the link, or all of it, was left out. */
  problem?: string;
}

export const writeLink = (puzzle: Puzzle, moves: readonly Move[] = []): string =>
  codec.writeLink({ board: puzzle.board, ...tidy(puzzle), moves: formatMoves(moves) });

export function readGoal(board: Board, text: string): Goal {
  if (isGoalName(text)) return text;
  if (!/\d/.test(text)) throw new Error(`This page knows no goal called “${text.slice(0, 40)}”.`);
  const goal = parse(text);
  if (sameShape(board, goal)) return goal;
  throw new Error(`The goal is ${size(goal)}, but the board is ${size(board)}.`);
}

/** Reads as much of the link as makes sense. */
export function readLink(hash: string): Link {
  const link: Link = {};
  try {
    const fields = codec.readLink(hash);
    if (!fields) return link;
    const { board: boardText, goal = "blank-last", moves, ...rules } = fields;
    const board = parse(boardText);
    const puzzle = { board, goal: readGoal(board, goal), ...rules };
    // This throws unless the marked tiles are on the board.
    isSolvable(board, { ...rules, goal: puzzle.goal });
    link.puzzle = puzzle;
    if (moves) link.moves = parseMoves(board, moves);
  } catch (error) {
    const part = link.puzzle ? "The moves in this link were left out." : "This link is broken.";
    link.problem = `${part} ${causeOf(error)}`;
  }
  return link;
}
