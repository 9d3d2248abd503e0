// A puzzle as one value: a board, its goal and rules, and what its tiles show. Whatever the page
// plays, shares, reviews or lists is one of these, and this file also puts one into words.

import { type Board, type GoalName, goalBoard, type Options } from "sliding-puzzle-wasm";
import { describePlace, type Shape, sameBoard } from "./grid.js";
import { counted, listed, unitOf } from "./words.js";

export type Goal = GoalName | Board;

/** These serve as the options of any function of the package. */
export interface Rules extends Pick<Options, "metric" | "alike" | "only"> {
  goal: Goal;
}

/** A picture on the tiles. */
export interface Look {
  /** The id of the finished picture among the page's images. */
  picture: string;
  /** Whether the tiles keep their numbers over it. */
  numbers: boolean;
  /** A tile's width over its height. Default 1. */
  tileAspect?: number | undefined;
  /** The pieces of a real puzzle fit only a board of its shape and goal. */
  isScanned?: boolean | undefined;
}

export interface Puzzle extends Rules {
  board: Board;
  /** Without one, the tiles show their numbers. */
  look?: Look | undefined;
}

/** Whether steps may name tiles by number. */
export const hasNumbers = (look: Look | undefined): boolean => look?.numbers ?? true;

export const GOAL_NAMES: Record<GoalName, string> = {
  "blank-last": "blank last",
  "blank-first": "blank first",
  snail: "snail",
};

export const isGoalName = (text: string): text is GoalName => Object.hasOwn(GOAL_NAMES, text);

export const goalOn = ({ rows, cols }: Shape, goal: Goal): Board =>
  typeof goal === "string" ? goalBoard({ rows, cols, goal }) : goal;

/** The goal's name, if it has one. */
export function named(goal: Goal): Goal {
  if (typeof goal === "string") return goal;
  const names = Object.keys(GOAL_NAMES) as GoalName[];
  return names.find((name) => sameBoard(goal, goalOn(goal, name))) ?? goal;
}

/** The tiles in order, around a gap in any cell. */
export function goalWithGap({ rows, cols }: Shape, gap: number): Board {
  const tile = (cell: number) => (cell === gap ? 0 : cell < gap ? cell + 1 : cell);
  return { rows, cols, tiles: Array.from({ length: rows * cols }, (_, cell) => tile(cell)) };
}

export const isInOrder = (goal: Board): boolean =>
  sameBoard(goal, goalWithGap(goal, goal.tiles.indexOf(0)));

/** Without the rules that say nothing, so that equal puzzles are written alike. */
export function tidy({ goal, metric, alike = [], only }: Rules): Rules {
  const groups = alike.filter((group) => group.length > 1);
  return {
    goal: named(goal),
    ...(metric === "multi-tile" && { metric }),
    ...(groups.length > 0 && { alike: groups }),
    ...(only && { only }),
  };
}

/** The rules that still make sense on a board of another size. */
export const resized = ({ goal, metric }: Rules): Rules => ({
  goal: typeof goal === "string" ? goal : "blank-last",
  metric,
});

function nameOf(goal: Goal): string {
  if (typeof goal === "string") return GOAL_NAMES[goal];
  return isInOrder(goal) ? `gap in ${describePlace(goal, goal.tiles.indexOf(0))}` : "your own";
}

/** Such as "snail, with 4 and 5 alike". */
export function describeGoal(rules: Rules): string {
  const { goal, alike, only } = tidy(rules);
  const tiles = only?.filter(Boolean);
  const groups = alike?.length === 1 ? listed(alike.flat()) : counted(alike?.length ?? 0, "group");
  return [
    nameOf(goal),
    tiles && `only ${tiles.length > 0 ? listed(tiles) : "the gap"}`,
    alike && `with ${groups} alike`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** All but the board, such as "Goal: snail. Counted in clicks. With a picture." */
export function describePuzzle(puzzle: Puzzle): string {
  const picture = puzzle.look ? " With a picture." : "";
  return `Goal: ${describeGoal(puzzle)}. Counted in ${unitOf(puzzle)}s.${picture}`;
}

/** Whether a puzzle's picture also suits a new board, with this shape and these rules. */
export function lookFits({ board, goal, look }: Puzzle, shape: Shape, rules: Rules): boolean {
  return !look?.isScanned || sameBoard(goalOn(board, goal), goalOn(shape, rules.goal));
}
