// What the dialog says of a scan, and which buttons it then offers.

import { diagnose, isSolvable, isSolved } from "sliding-puzzle-wasm";
import { describePuzzle, GOAL_NAMES, type Puzzle, type Rules } from "../../state/puzzle.js";
import { counted, size } from "../../state/words.js";
import { type Arrangement, isGuess } from "./arrangement.js";
import { LONGEST_READABLE_SIDE, type Scan } from "./scan.js";
import { type Failure, puzzleOf, type Shot } from "./shot.js";

/** "explain" opens a board of numbers that cannot be solved, and "mend" swaps the ringed pair. */
export type Action =
  "capture" | "read" | "reference" | "match" | "keep-gap" | "mend" | "explain" | "solve";

export interface Verdict {
  text: string;
  tone: "muted" | "good" | "doubt" | "problem";
  /** The last is the one to press. */
  actions?: Action[];
  /** The pieces that the text speaks of. */
  ringed?: readonly number[];
}

/** Rings on more than the likeliest other gaps would only hide the picture. */
const MOST_RINGED_GAPS = 2;
const SWAP = {
  numbers: "Tap two tiles to swap them.",
  picture: "Tap two pieces to swap them, until the picture looks whole.",
};
const FRAME = "Drag a box around the tiles, or move each corner, and set the size.";
const ROTATE = "If the image lies on its side, press Rotate.";
const LIMIT = size({ rows: LONGEST_READABLE_SIDE, cols: LONGEST_READABLE_SIDE });
const FAILURES: Record<Failure, string> = {
  unreadable: "No puzzle was found in this image.",
  "too-large": `Only puzzles up to ${LIMIT} can be read. Type a larger one into “Enter a board”, or sort it here.`,
  broken: "The image reader failed.",
};

function judgeUnsolvable(scan: Scan, arrangement: Arrangement, puzzle: Puzzle): Verdict {
  if (arrangement.kind === "picture") {
    const text =
      "Sliding cannot make this picture. Tap two pieces to swap them. If it looks whole, the ringed pair may be mixed up.";
    const ringed = scan.pieces.mostAlike(arrangement.blank);
    return { text, tone: "problem", actions: ["mend"], ringed };
  }
  const { board, ...rules } = puzzle;
  const goals = diagnose(board, rules).solvableFor.map((goal) => GOAL_NAMES[goal]);
  const other = goals.length > 0 ? ` Or is the goal ${goals.join(" or ")}?` : "";
  const text = `As read, this board cannot be solved, so check each tile. ${SWAP.numbers}${other}`;
  return { text, tone: "problem", actions: ["explain"] };
}

/** Doubt about the reading as a whole, which swapping a pair would not mend. */
function judgeDoubt(shot: Shot, arrangement: Arrangement, canSolve: boolean): Verdict | undefined {
  const { kind, method } = arrangement;
  const solve: Action[] = canSolve ? ["solve"] : [];
  const isPicture = kind === "picture";
  if (isPicture && shot.reference && method === "edges") {
    const text =
      "The finished picture does not match these pieces. Check its corners, or give another.";
    return { text, tone: "doubt", actions: [...solve, "reference"] };
  }
  if (!isGuess(arrangement)) return undefined;
  if (isPicture && !shot.reference) {
    const numbers = shot.kind ? "" : " For numbers, try Rotate.";
    const text = `The order of these pieces is a guess. The finished picture would settle it.${numbers}`;
    return { text, tone: "doubt", actions: [...solve, "reference"] };
  }
  const text = `This is mostly a guess, so check the grid. ${ROTATE}`;
  return { text, tone: "doubt", actions: canSolve || isPicture ? solve : ["explain"] };
}

function judgeArrangement(scan: Scan, arrangement: Arrangement, puzzle: Puzzle): Verdict {
  const shot = scan.shot as Shot;
  const { board, ...rules } = puzzle;
  const { kind, unsure, blank, otherBlanks = [] } = arrangement;
  if (isSolved(board, rules)) {
    if (shot.failure) {
      const cause = shot.failure === "unreadable" ? "These tiles could not be read." : undefined;
      return { text: `${cause ?? FAILURES[shot.failure]} ${SWAP.picture}`, tone: "doubt" };
    }
    const finished = " If it is the finished picture, scan the shuffled puzzle first, then add it.";
    const text = `As read, this puzzle is already solved.${kind === "picture" ? finished : ""}`;
    return { text, tone: "muted" };
  }
  if (otherBlanks.length > 0) {
    const text = "Is the gap the cell that is empty on your puzzle? If not, tap the one that is.";
    const ringed = [blank, ...otherBlanks.slice(0, MOST_RINGED_GAPS)];
    return { text, tone: "doubt", actions: ["keep-gap"], ringed };
  }
  const canSolve = isSolvable(board, rules);
  const doubt = shot.isCorrected ? undefined : judgeDoubt(shot, arrangement, canSolve);
  if (doubt) return doubt;
  if (!canSolve) return judgeUnsolvable(scan, arrangement, puzzle);

  const face = kind === "numbers" ? "numbers" : "its own pieces";
  const say = (advice: string, tone: Verdict["tone"]): Verdict => ({
    text: `A ${size(board)} puzzle with ${face}. ${describePuzzle(puzzle)} ${advice}`,
    tone,
    actions: ["solve"],
  });
  // Half of all orders can be reached, so that alone says nothing of a picture sorted by hand.
  if (shot.failure || isGuess(arrangement)) return say(SWAP[kind], "muted");
  if (unsure.length > 0) {
    const marked = counted(unsure.length, kind === "numbers" ? "tile" : "piece");
    return say(`Check the ${marked} marked “?”. Tap two to swap them.`, "doubt");
  }
  return say("If any is wrong, tap two to swap them.", "good");
}

/** `metric` is how the player likes new puzzles to be counted. */
export function judge(scan: Scan, metric: Rules["metric"]): Verdict {
  const shot = scan.shot as Shot;
  const { step, candidate, arrangement, failure } = shot;
  if (step === "find") return { text: "Looking for the puzzle…", tone: "muted" };
  if (step === "reference") {
    const text =
      candidate?.image === shot.image
        ? "Drag a box around the preview of the finished picture, or use another image."
        : "If this is the finished picture, put the corners on the part that the pieces make.";
    return { text, tone: "muted", actions: ["match"] };
  }
  if (step === "frame") {
    if (!failure || arrangement) return { text: FRAME, tone: "muted", actions: ["read"] };
    const rotate = failure === "unreadable" ? ` ${ROTATE}` : "";
    return { text: `${FAILURES[failure]} ${FRAME}${rotate}`, tone: "doubt", actions: ["read"] };
  }
  if (!arrangement) return { text: "Reading the tiles…", tone: "muted" };
  return judgeArrangement(scan, arrangement, puzzleOf(shot, arrangement, metric));
}
