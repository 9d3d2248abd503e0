// Gives each board the goal, the size and the blank that the text states apart from it.
//
// If the first fact of a kind comes before the first board, facts of that kind stand above their
// boards. Otherwise they stand below them. Either way a fact holds up to the next of its kind.

import { PuzzleError } from "../../api/error.js";
import type { Board, GoalName, Options } from "../../api/types.js";
import { type BoardOptions, toBoard } from "./board.js";
import { type Draft, type Facts, PLAIN_FORM, refusal, strayGoal } from "./draft.js";

/** A board, with the goal and the rules that its text states. */
export interface Entry extends Pick<Options, "metric" | "alike" | "only"> {
  board: Board;
  goal?: Board | GoalName;
}

/** An entry or what is wrong with it, and the line where its board starts, counting from 1. */
export type Reading = { line: number } & (Entry | { error: PuzzleError });

/** A fact may stand below this many boards. A longer list is handed on before its end is known. */
const MAX_WAITING = 1000;

/** The latest fact of a kind. */
interface Stated {
  value: unknown;
  line: number;
  isAbove: boolean;
  isUsed: boolean;
  isOneOfSeveral: boolean;
}

const withoutLines = (key: string, value: unknown) => (/^lines?$/.test(key) ? undefined : value);
const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, withoutLines) === JSON.stringify(b, withoutLines);

function readGoal(draft: Draft, { rows, cols }: Board, options: BoardOptions): Board {
  try {
    return toBoard(draft, { ...draft.facts, rows, cols }, options);
  } catch (error) {
    if (!(error instanceof PuzzleError) || draft.error) throw error;
    const details = { line: draft.line, ...error.details };
    throw new PuzzleError(error.code, `The goal is not valid. ${error.message}`, { details });
  }
}

function read(draft: Draft, facts: Facts, options: BoardOptions): Reading {
  const { line } = draft;
  const { goal, metric, alike, only } = facts;
  try {
    const board = toBoard(draft, facts, options);
    return {
      line,
      board,
      ...(goal && { goal: typeof goal === "string" ? goal : readGoal(goal, board, options) }),
      ...(metric && { metric }),
      ...(alike && { alike }),
      ...(only && { only }),
    };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    error.details.line ??= line;
    return { line, error };
  }
}

export class Puzzles {
  readonly #options: BoardOptions;
  readonly #take: (reading: Reading) => void;
  readonly #stated = new Map<string, Stated>();
  #waiting: { draft: Draft; facts: Record<string, unknown> }[] = [];
  /** The facts of the last board that was handed on. */
  #handedOn: Record<string, unknown> | undefined;
  #weakGoal: [Facts, line: number] | undefined;
  /** Makes the next goal count only if the text has no other. */
  isNextGoalWeak = false;
  /** Whether some line was passed over, which might have held a board in an unknown form. */
  hasOtherText = false;

  constructor(options: BoardOptions, take: (reading: Reading) => void) {
    this.#options = options;
    this.#take = take;
  }

  board(draft: Draft): void {
    const facts: Record<string, unknown> = { ...draft.facts };
    for (const [kind, stated] of this.#stated) {
      if (stated.isAbove) facts[kind] ??= stated.value;
      stated.isUsed ||= stated.isAbove;
    }
    if (this.#waiting.push({ draft, facts }) === 2 * MAX_WAITING) this.#handOn(MAX_WAITING);
  }

  facts(facts: Facts, line: number): void {
    if (facts.goal && this.isNextGoalWeak) {
      [this.#weakGoal, this.isNextGoalWeak] = [[facts, line], false];
      return;
    }
    for (const [kind, value] of Object.entries(facts)) this.#state(kind, value, line);
  }

  end(): void {
    if (this.#weakGoal && !this.#stated.has("goal")) this.facts(...this.#weakGoal);
    const goal = this.#stated.get("goal");
    if (this.#waiting.length === 0) {
      // A text that holds only a goal stands for that board.
      if (typeof goal?.value !== "object" || this.hasOtherText) {
        const message = `The text has ${goal ? "a goal but " : ""}no board. ${PLAIN_FORM}`;
        throw refusal("no-board", goal?.line ?? 1, message);
      }
      this.#stated.delete("goal");
      this.board(goal.value as Draft);
    } else if (goal && !goal.isUsed) {
      throw strayGoal(goal.line);
    }
    this.#handOn(this.#waiting.length);
  }

  #state(kind: string, value: unknown, line: number): void {
    const last = this.#stated.get(kind);
    const isRepeat = last !== undefined && isSame(last.value, value);
    if (kind === "goal" && last && !last.isUsed && !isRepeat) throw strayGoal(last.line);
    const isAbove = last?.isAbove ?? this.#waiting.length === 0;
    const isOneOfSeveral = last !== undefined && (last.isOneOfSeveral || !isRepeat);
    const stated = { value, line, isAbove, isUsed: isRepeat && last.isUsed, isOneOfSeveral };
    this.#stated.set(kind, stated);
    if (isAbove) return;
    const first = 1 + this.#waiting.findLastIndex(({ facts }) => facts[kind] !== undefined);
    if (first === 0 && this.#handedOn && !isSame(this.#handedOn[kind], value)) {
      const message = `This comes too late for the boards above it. Put it at the top of the list.`;
      throw refusal("stray-goal", line, message);
    }
    for (const { facts } of this.#waiting.slice(first)) facts[kind] = value;
    stated.isUsed ||= first < this.#waiting.length;
  }

  #handOn(count: number): void {
    for (const { draft, facts } of this.#waiting.splice(0, count)) {
      // A board after the last of several goals could share it, or lack one.
      const goal = this.#stated.get("goal");
      const isUnclear = facts.goal === undefined && goal?.isOneOfSeveral;
      for (const [kind, { value }] of this.#stated) facts[kind] ??= value;
      this.#handedOn = facts;
      const { line } = draft;
      this.#take(isUnclear ? { line, error: strayGoal(line) } : read(draft, facts, this.#options));
    }
  }
}
