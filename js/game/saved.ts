// A game as plain data. People store it, so every release must read what any release wrote.

import { PuzzleError } from "../api/error.js";
import { apply, isSolved } from "../api/rules.js";
import type { Board, Move } from "../api/types.js";
import { formatMoves, parseMoves } from "../formats/text.js";
import { guarded, mismatch } from "../input/refusal.js";
import type { Bounds } from "./bounds.js";
import type { Line } from "./line.js";
import { extend, lengthOf, repair } from "./moves.js";
import type { Rules, SavedGame } from "./types.js";

type Known = NonNullable<SavedGame["known"]>;

/** A copy, since a caller's getters may throw. Each field is checked where it is used. */
export function readFields(saved: SavedGame) {
  return guarded("invalid-option", "The saved game", () => {
    const { board, goal, metric, alike, only, moves, played, known = [] } = Object(saved);
    if (!Array.isArray(known)) throw mismatch("invalid-option", "known", known, "an array");
    const findings: Record<string, unknown>[] = [];
    for (const finding of known) {
      const { after, atLeast, moves } = Object(finding);
      if (after === undefined) throw mismatch("invalid-option", "after", after, "a whole number");
      findings.push({ after, atLeast, moves });
    }
    return { board, rules: { goal, metric, alike, only }, moves, played, known: findings };
  });
}

export function writeLine({ moves, startsClick }: Line): string {
  const words: string[] = [];
  for (let start = 0, end = 1; end <= moves.length; end++) {
    if (startsClick[end] === false) continue;
    const letter = (moves[start] as Move).direction.charAt(0).toUpperCase();
    words.push(end - start > 1 ? letter + (end - start) : letter);
    start = end;
  }
  return words.join(" ");
}

export function readLine(line: Line, start: Board, text: string): void {
  const moves = parseMoves(start, text);
  const startsClick = new Uint8Array(moves.length);
  let index = 0;
  for (const [, count] of text.matchAll(/[udlr](\d*)/gi)) {
    startsClick[index] = 1;
    index += Number(count || 1);
  }
  line.write(moves, (move) => startsClick[move] === 1);
}

/** A long solution is slow to write, and may be saved after every step. */
const written = new WeakMap<readonly Move[], string>();

function writePlan(plan: readonly Move[]): string {
  const text = written.get(plan) ?? formatMoves(plan);
  written.set(plan, text);
  return text;
}

export function writeKnown(bounds: Bounds, played: number, rules: Rules): Known {
  const { start, startPlan, plan } = bounds;
  const left = bounds.left();
  if (!left || !plan || !startPlan) return [];
  const first = { after: 0, atLeast: start.atLeast, moves: writePlan(startPlan) };
  const isImplied = lengthOf(repair(startPlan, start.trail), rules) <= left.atMost;
  const now = { after: played, atLeast: left.atLeast };
  return [first, isImplied ? now : { ...now, moves: writePlan(plan) }];
}

export function readIndex(name: string, value: unknown, most: number): number {
  if (Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most) {
    return value as number;
  }
  throw mismatch("invalid-option", name, value, `a whole number from 0 to ${most}`);
}

/** The solution without any move that the next one takes back. Throws if it is none. */
export function readSolution(board: Board, moves: readonly Move[], rules: Rules): Move[] {
  if (isSolved(apply(board, moves), rules)) return extend([], moves);
  throw new PuzzleError("invalid-option", "The solution's moves do not reach the goal.");
}
