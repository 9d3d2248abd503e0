// What "Enter a board" holds at one moment: a board, a goal and rules, any of them unfinished. This
// file says which puzzle that makes, and how it is stored.

import { isSolvable, isSolved, type Move } from "sliding-puzzle-wasm";
import { type Draft, draftOf, readDraft, type StoredDraft, writeDraft } from "./draft.js";
import { type Shape, sameShape } from "./grid.js";
import type { HistoryFormat } from "./history.js";
import {
  describePuzzle,
  type Goal,
  goalOn,
  isInOrder,
  type Look,
  named,
  type Puzzle,
  type Rules,
  resized,
  tidy,
} from "./puzzle.js";
import { causeOf, counted, size } from "./words.js";

export interface Sheet {
  readonly board: Draft;
  readonly rules: Rules;
  /** The size that the marks in `rules` and the look are for. They wait while the board has another. */
  readonly markedShape: Shape;
  /** A goal that is being entered, in place of the one in `rules`. */
  readonly own?: Draft | undefined;
  readonly look?: Look | undefined;
  /** The rules that the board's text stated when it was last read. */
  readonly stated?: Partial<Rules> | undefined;
  /** The game that was in play when this work began. */
  readonly gameId?: string | undefined;
}

export interface SheetVerdict {
  text: string;
  tone: "muted" | "good" | "problem";
  /** Present if it can be played. */
  puzzle?: Puzzle;
  moves?: Move[] | undefined;
  /** Present if it is whole, but cannot be solved. */
  unsolvable?: Puzzle;
}

const shapeOf = ({ rows, cols }: Shape): Shape => ({ rows, cols });

/** A goal that neither has a name nor is in order needs a grid of its own. */
function ownDraftOf(goal: Goal): Draft | undefined {
  const known = named(goal);
  return typeof known === "string" || isInOrder(known) ? undefined : draftOf(known);
}

export function sheetOf(board: Draft, rules: Rules, look?: Look): Sheet {
  const own = ownDraftOf(rules.goal);
  return { board, rules: tidy(rules), markedShape: shapeOf(board), own, look };
}

/** The rules that apply to the board as it is, with the goal being entered if that is ready. */
export function rulesOf({ board, rules, markedShape, own }: Sheet): Rules {
  const fitting = sameShape(markedShape, board) ? rules : resized(rules);
  return own?.board && sameShape(own, board) ? { ...fitting, goal: own.board } : fitting;
}

export const lookOf = ({ board, markedShape, look }: Sheet): Look | undefined =>
  sameShape(markedShape, board) ? look : undefined;

export function withRules(sheet: Sheet, change: Partial<Rules>): Sheet {
  const rules = { ...rulesOf(sheet), ...change };
  return { ...sheet, rules, look: lookOf(sheet), markedShape: shapeOf(sheet.board) };
}

export const withGoal = (sheet: Sheet, goal: Goal): Sheet => ({
  ...withRules(sheet, { goal: named(goal) }),
  own: ownDraftOf(goal),
});

/** Takes up the rules that the board's text states, but only where it has begun or ceased to. */
export function withStatedRules(sheet: Sheet): Sheet {
  if (!sheet.board.entry) return sheet;
  const { board: _board, moves: _moves, ...stated } = sheet.board.entry;
  let next: Sheet = { ...sheet, stated };
  const isNew = (rule: keyof Rules) =>
    JSON.stringify(stated[rule]) !== JSON.stringify(sheet.stated?.[rule]);
  if (isNew("goal")) next = withGoal(next, stated.goal ?? "blank-last");
  for (const rule of ["metric", "alike", "only"] as const) {
    if (isNew(rule)) next = withRules(next, { [rule]: stated[rule] });
  }
  return next;
}

export function judgeSheet(sheet: Sheet): SheetVerdict {
  const { own } = sheet;
  const { board, entry } = sheet.board;
  if (!board || (own && !own.board)) {
    return { text: `The ${board ? "goal" : "board"} is not ready yet.`, tone: "muted" };
  }
  if (own && !sameShape(own, board)) {
    return { text: `The goal is ${size(own)}, but the board is ${size(board)}.`, tone: "problem" };
  }
  const rules = tidy(rulesOf(sheet));
  const look = lookOf(sheet);
  const puzzle = { board, ...rules, ...(look && { look }) };
  const say = (outcome: string) =>
    `This ${size(board)} board ${outcome} solved. ${describePuzzle(puzzle)}`;
  try {
    if (!isSolvable(board, rules)) {
      return { text: say("cannot be"), tone: "problem", unsolvable: puzzle };
    }
  } catch (error) {
    return { text: causeOf(error), tone: "problem" };
  }
  const moves = entry?.moves;
  const replay = moves ? ` Its link has ${counted(moves.length)} to follow.` : "";
  const text = say(isSolved(board, rules) ? "is already" : "can be") + replay;
  return { text, tone: "good", puzzle, moves };
}

type StoredSheet = Omit<Sheet, "board" | "own"> & { board: StoredDraft; own?: StoredDraft };

export const SHEET_FORMAT: HistoryFormat<Sheet> = {
  name: "draft",
  write: ({ board, own, ...rest }) => ({
    ...rest,
    board: writeDraft(board),
    own: own && writeDraft(own),
  }),
  read(step) {
    const { board, own, ...rest } = step as StoredSheet;
    const sheet = { ...rest, board: readDraft(board), own: own && readDraft(own) };
    // This throws unless the rules make sense.
    isSolvable(goalOn(sheet.markedShape, sheet.rules.goal), sheet.rules);
    return sheet;
  },
  migrate: ({ board, own, rules }) => ({ board, own, rules, markedShape: shapeOf(board as Shape) }),
};
