// Reads a speed-solver's scramble and moves. It knows no DOM.

import {
  apply,
  isSolvable,
  type Move,
  PuzzleError,
  parseAll,
  parseMoves,
} from "sliding-puzzle-wasm";
import { type Shape, sameShape } from "../state/grid.js";
import { findLink, readLink } from "../state/link.js";
import { goalOn, type Puzzle, resized, tidy } from "../state/puzzle.js";
import { causeOf } from "../state/words.js";

export interface Pasted {
  scramble: string;
  moves: string;
  /** What letters and arrows name the way of. */
  notation: "tile" | "blank";
  /** For a scramble that does not show its own. */
  shape: Shape;
}

/** The puzzles that a scramble could mean, or why there is none. */
export interface Scramble {
  puzzles: Puzzle[];
  needsShape: boolean;
  problem?: string;
}

/** Letters, arrows, and the half-width arrows that csTimer writes. */
const DIRECTION = /[udlr←-↓￩-￬]/gi;

const hasDirections = (text: string): boolean => text.search(DIRECTION) >= 0;

/** Timers give a scramble as moves from the goal, and simulators as a board. */
function isMoves(text: string): boolean {
  const unlabelled = text.replace(/^\s*scramble:/i, "");
  return hasDirections(unlabelled) && /^[\d\s,]*$/.test(unlabelled.replace(DIRECTION, ""));
}

const rulesOn = (shape: Shape, usual: Puzzle) =>
  sameShape(shape, usual.board) ? usual : resized(usual);

/** Whether it is a list of tiles that could have several shapes. */
function isFlat(text: string): boolean {
  try {
    parseAll(text);
    return false;
  } catch (error) {
    return error instanceof PuzzleError && error.code === "ambiguous-shape";
  }
}

function readBoards(text: string, usual: Puzzle, shape?: Shape): Puzzle[] {
  // A text that names its goal brings all of its own rules.
  return parseAll(text, shape).map(({ board, goal, ...stated }) => ({
    ...(goal ? { goal } : rulesOn(board, usual)),
    ...stated,
    board,
  }));
}

/** The goal and rules are those of `usual`, unless the scramble states its own. */
export function readScramble({ scramble, notation, shape }: Pasted, usual: Puzzle): Scramble {
  const link = findLink(scramble);
  if (link) {
    const { puzzle, problem } = readLink(link);
    return { puzzles: puzzle ? [puzzle] : [], needsShape: false, ...(problem && { problem }) };
  }
  const needsShape = isMoves(scramble) || isFlat(scramble);
  try {
    if (!isMoves(scramble)) {
      return { puzzles: readBoards(scramble, usual, needsShape ? shape : undefined), needsShape };
    }
    const rules = rulesOn(shape, usual);
    const goal = goalOn(shape, rules.goal);
    const board = apply(goal, parseMoves(goal, scramble, { notation }));
    return { puzzles: [{ ...rules, board }], needsShape };
  } catch (error) {
    return { puzzles: [], needsShape, problem: causeOf(error) };
  }
}

/** Throws an error that names the field at fault. */
export function readMoves({ moves, notation }: Pasted, { board, ...rules }: Puzzle): Move[] {
  if (!isSolvable(board, tidy(rules))) {
    throw new Error("Scramble: It cannot be solved. Check each tile.");
  }
  try {
    return parseMoves(board, moves, { notation: hasDirections(moves) ? notation : "numbers" });
  } catch (error) {
    throw new Error(`Moves: ${causeOf(error)}`);
  }
}
