// Reads a speed-solver's scramble and moves. It knows no DOM.

import { apply, isSolvable, type Move, parseMoves } from "sliding-puzzle-wasm";
import { emptyDraft, withText } from "../state/draft.js";
import { type Shape, sameShape } from "../state/grid.js";
import { goalOn, type Puzzle, resized } from "../state/puzzle.js";
import { causeOf } from "../state/words.js";

export interface Pasted {
  scramble: string;
  moves: string;
  /** What letters and arrows name the way of. */
  notation: "tile" | "blank";
  /** For a scramble that is given as moves. */
  shape: Shape;
}

const hasDirections = (text: string): boolean => /[udlr←-↓]/i.test(text);

/** Timers give a scramble as moves from the goal, and simulators as a board. */
export const isMoves = (text: string): boolean =>
  hasDirections(text) && !/[^udlr←-↓\d\s,]/i.test(text);

function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${field}: ${causeOf(error)}`);
  }
}

function readScramble({ scramble, notation, shape }: Pasted, usual: Puzzle) {
  const rulesOn = (shape: Shape) => (sameShape(shape, usual.board) ? usual : resized(usual));
  if (isMoves(scramble)) {
    const goal = goalOn(shape, rulesOn(shape).goal);
    return { ...rulesOn(shape), board: apply(goal, parseMoves(goal, scramble, { notation })) };
  }
  const { reading, problem } = withText(emptyDraft(shape), scramble);
  if (!reading) throw new Error(problem?.message);
  // A text that names its goal brings all of its own rules.
  return { ...(reading.goal ? { goal: reading.goal } : rulesOn(reading.board)), ...reading };
}

/** Throws an error that names the field at fault. A link's own moves stand in for missing ones. */
export function readGame(pasted: Pasted, usual: Puzzle): { puzzle: Puzzle; moves: Move[] } {
  const read: Puzzle & { moves?: Move[] | undefined } = inField("Scramble", () =>
    readScramble(pasted, usual),
  );
  const { moves: linked = [], ...puzzle } = read;
  const { board, ...rules } = puzzle;
  if (!isSolvable(board, rules)) throw new Error("Scramble: It cannot be solved. Check each tile.");
  const notation = hasDirections(pasted.moves) ? pasted.notation : "numbers";
  const moves = pasted.moves.trim()
    ? inField("Moves", () => parseMoves(board, pasted.moves, { notation }))
    : linked;
  return { puzzle, moves };
}
