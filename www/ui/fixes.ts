// What the page says of a board that cannot be solved, and the ways that it offers to mend one.

import { diagnose } from "sliding-puzzle-wasm";
import { swapTiles } from "../state/grid.js";
import { GOAL_NAMES, type Puzzle } from "../state/puzzle.js";
import { makeButton } from "./dom.js";
import { explainParity } from "./lesson.js";

/** What would make a puzzle solvable, with a button for each change and the tiles to mark. */
export function explainUnsolvable(puzzle: Puzzle, use: (fixed: Puzzle) => void, hasNumbers = true) {
  const { board, ...rules } = puzzle;
  const { swap, solvableFor } = diagnose(board, rules);
  const buttons = solvableFor.map((goal) =>
    makeButton(`Use the ${GOAL_NAMES[goal]} goal`, () => use({ ...puzzle, goal })),
  );
  if (!swap) return { advice: "Tiles in one line can never pass each other.", buttons, tiles: [] };
  const pair = hasNumbers ? swap.join(" and ") : "the marked pieces";
  buttons.unshift(
    makeButton(`Swap ${pair}`, () => use({ ...puzzle, board: swapTiles(board, ...swap) })),
  );
  buttons.push(makeButton("Why?", explainParity, "quiet link"));
  const advice = `Swapping ${pair} would mend it. On a real puzzle, that means lifting them out.`;
  return { advice, buttons, tiles: swap };
}
