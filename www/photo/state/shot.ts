// A scan at one moment: its image, its grid, what was read and what the person made of that. This
// file says which puzzle that makes, and how it is stored. Images appear here only by their ids.

import { type Board, isSolvable } from "sliding-puzzle-wasm";
import type { Corners, ReadOptions } from "sliding-puzzle-wasm/vision";
import { type Shape, sameBoard, sameShape } from "../../state/grid.js";
import type { HistoryFormat } from "../../state/history.js";
import { goalOn, type Puzzle, type Rules, tidy } from "../../state/puzzle.js";
import { type Arrangement, arrangedPuzzle } from "./arrangement.js";
import { isSound, wholeOf } from "./quad.js";

/** Format 2 stored only the pieces, as squares that together were at most this wide and high. */
const FORMAT_2_SIDE_PX = 900;

/** The grid is being sought, set by hand, or checked; or the finished picture is being framed. */
export type Step = "find" | "frame" | "check" | "reference";

export type Failure = "unreadable" | "too-large" | "broken";

/** The finished picture. Without corners it lies where the grid does, and moves with it. */
export interface Reference {
  readonly image: string;
  readonly corners?: Corners | undefined;
}

export interface Shot {
  readonly step: Step;
  readonly image: string;
  readonly corners: Corners;
  readonly shape: Shape;
  /** What the person says is on the tiles. */
  readonly kind?: ReadOptions["kind"];
  readonly reference?: Reference | undefined;
  /** The reference that is being framed. */
  readonly candidate?: Reference | undefined;
  /** Absent until this grid has been read. */
  readonly arrangement?: Arrangement | undefined;
  /** Why the last reading gave nothing. */
  readonly failure?: Failure | undefined;
  /** Whether the arrangement holds a person's work, which no reading replaces unasked. */
  readonly isCorrected?: boolean;
  /** Whether it was left unfinished, and another image has become a game since. */
  readonly isSetAside?: boolean;
  /** The rules of the game of which this is a new image. */
  readonly rules?: (Rules & { goal: Board }) | undefined;
}

export const imagesOf = ({ image, reference, candidate }: Shot): string[] =>
  [image, reference?.image, candidate?.image].filter((id) => id !== undefined);

/** The puzzle, apart from its look. `metric` is how the player likes new puzzles to be counted. */
export function puzzleOf(
  { rules }: Shot,
  arrangement: Arrangement,
  metric: Rules["metric"],
): Puzzle {
  const { board, goal, alike } = arrangedPuzzle(arrangement);
  const fresh = { goal, alike, metric: rules ? rules.metric : metric };
  if (!rules || !sameShape(rules.goal, board)) return { board, ...tidy(fresh) };
  if (arrangement.kind === "numbers") {
    return { board, ...tidy({ ...rules, goal: arrangement.goal ?? rules.goal }) };
  }
  // A picture's pieces are numbered around its gap, so old marks fit only while that stays.
  const only = sameBoard(rules.goal, goalOn(board, goal)) ? rules.only : undefined;
  return { board, ...tidy({ ...fresh, only }) };
}

export const SHOT_FORMAT: HistoryFormat<Shot> = {
  name: "scan",
  write: (shot) => shot,
  read(step) {
    const shot = step as Shot;
    const isWhole = typeof shot.image === "string" && shot.shape.rows > 1 && isSound(shot.corners);
    if (!isWhole) throw new Error("The scan is damaged.");
    if (shot.arrangement) {
      const { board, ...rules } = puzzleOf(shot, shot.arrangement, undefined);
      // This throws unless the board and its rules make sense.
      isSolvable(board, rules);
    }
    return shot;
  },
  migrate({ arrangement, failure, picture }) {
    const { rows, cols } = arrangement as Shape;
    const side = Math.floor(FORMAT_2_SIDE_PX / Math.max(rows, cols));
    const corners = wholeOf({ width: cols * side, height: rows * side });
    const read = { arrangement, failure, isCorrected: true };
    return { step: "check", image: picture, corners, shape: { rows, cols }, ...read };
  },
};
