// What the dialog says of a scan, and what its main button then does.

import { diagnose, isSolvable, isSolved } from "sliding-puzzle-wasm";
import { GOAL_NAMES } from "../../state/puzzle.js";
import { counted, size } from "../../state/words.js";
import { type Arrangement, puzzleOf } from "./arrangement.js";
import type { Scan } from "./scan.js";

export interface Verdict {
  text: string;
  tone: "muted" | "good" | "doubt" | "problem";
  /** "explain" opens a board of numbers that cannot be solved, and "mend" swaps `pair`. */
  action?: "read" | "match" | "solve" | "explain" | "mend";
  pair?: [number, number];
}

const SWAP = {
  numbers: "Tap two tiles to swap them.",
  picture: "Tap two pieces to swap them, until the picture looks whole.",
};
const FRAME = "Drag a box around the tiles, or move each corner, and set the size.";
const FAILURES = {
  unreadable: {
    image: "No puzzle was found in this image.",
    grid: "These tiles could not be read.",
  },
  broken: { image: "The image reader failed.", grid: "The image reader failed." },
};

function judgeUnsolvable(scan: Scan, arrangement: Arrangement): Verdict {
  if (arrangement.kind === "picture") {
    const text =
      "Sliding cannot make this picture. Tap two pieces to swap them. If it looks whole, the ringed pair may be mixed up, or the puzzle is impossible.";
    const pair = scan.pieces.mostAlike(arrangement.blank);
    return { text, tone: "problem", action: "mend", pair };
  }
  const { board, ...rules } = puzzleOf(arrangement);
  const goals = diagnose(board, rules).solvableFor.map((goal) => GOAL_NAMES[goal]);
  const other = goals.length > 0 ? ` Or is the goal ${goals.join(" or ")}?` : "";
  const text = `As read, this board cannot be solved, so check each tile. ${SWAP.numbers}${other}`;
  return { text, tone: "problem", action: "explain" };
}

function judgeArrangement(scan: Scan, arrangement: Arrangement): Verdict {
  const { board, ...rules } = puzzleOf(arrangement);
  const { kind, unsure } = arrangement;
  const { failure, isCorrected } = scan.shot;
  const isDone = isSolved(board, rules);
  if (failure && isDone)
    return { text: `${FAILURES[failure].grid} ${SWAP.picture}`, tone: "doubt" };
  const obstacle = isSolvable(board, rules) ? undefined : judgeUnsolvable(scan, arrangement);
  if (2 * unsure.length > board.tiles.length && !isCorrected) {
    const mayBeNumbers = kind === "picture" && !scan.shot.kind;
    const advice = "This is mostly a guess. Check the grid, and tap two to swap them.";
    const text = advice + (mayBeNumbers ? " If they bear numbers, choose Numbers." : "");
    return { action: "solve", ...obstacle, text, tone: "doubt" };
  }
  if (obstacle) return obstacle;
  if (isDone) return { text: "As read, this puzzle is already solved.", tone: "muted" };
  if (unsure.length > 0) {
    const marked = counted(unsure.length, kind === "numbers" ? "tile" : "piece");
    return {
      text: `Check the ${marked} marked “?”. ${SWAP[kind]}`,
      tone: "doubt",
      action: "solve",
    };
  }
  // Half of all orders can be reached, so that alone says nothing of a picture sorted by hand.
  if (failure) return { text: SWAP.picture, tone: "muted", action: "solve" };
  const question = kind === "numbers" ? "Do the numbers match?" : "Does the picture look whole?";
  const text = `A ${size(board)} puzzle. ${question} If not, tap two to swap them.`;
  return { text, tone: "good", action: "solve" };
}

export function judge(scan: Scan): Verdict {
  const { step, shot, candidate } = scan;
  if (step === "find") return { text: "Looking for the puzzle…", tone: "muted" };
  if (step === "reference") {
    const text =
      candidate?.image === shot.image
        ? "Drag a box around the preview of the finished picture, or use another image."
        : "If this is the finished picture, put the corners on the part that the pieces make.";
    return { text, tone: "muted", action: "match" };
  }
  if (step === "frame") {
    if (!shot.failure || shot.arrangement) return { text: FRAME, tone: "muted", action: "read" };
    return { text: `${FAILURES[shot.failure].image} ${FRAME}`, tone: "doubt", action: "read" };
  }
  if (!shot.arrangement) return { text: "Reading the tiles…", tone: "muted" };
  return judgeArrangement(scan, shot.arrangement);
}
