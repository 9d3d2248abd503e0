// A game as plain data. People store it, so every release must read what any release wrote.
//
// A saved solution is checked by replaying it. A saved bound cannot be checked short of proving it
// again, so it counts only while the save's checksum still matches.

import { PuzzleError } from "../api/error.js";
import { apply, isSolved } from "../api/rules.js";
import type { Board, Move } from "../api/types.js";
import { format, formatMoves, parseMoves } from "../formats/text.js";
import { guarded, mismatch } from "../input/refusal.js";
import type { Bounds } from "./bounds.js";
import type { Line } from "./line.js";
import { Route } from "./route.js";
import type { Rules, SavedGame } from "./types.js";

export type Finding = NonNullable<SavedGame["known"]>[number];

/** A copy, since a caller's getters may throw. Each field is checked where it is used. */
export function readFields(saved: SavedGame) {
  return guarded("invalid-option", "The saved game", () => {
    const { board, goal, metric, alike, only, moves, played, known = [], checksum } = Object(saved);
    if (!Array.isArray(known)) throw mismatch("invalid-option", "known", known, "an array");
    const findings: Finding[] = [];
    for (const finding of known) {
      const { after, atLeast, moves } = Object(finding);
      findings.push({
        after: readIndex("after", after),
        atLeast: readIndex("atLeast", atLeast),
        moves,
      });
    }
    return { board, rules: { goal, metric, alike, only }, moves, played, findings, checksum };
  });
}

/** The 32-bit FNV-1a hash of the bounds, and of all that they depend on. */
export function checksumOf(start: Board, rules: Rules, moves: string, known: Finding[]): number {
  const { goal, metric = "single-tile", alike, only } = rules;
  const bounds = known.map(({ after, atLeast }) => [after, atLeast]);
  const text = JSON.stringify([format(start), format(goal), metric, alike, only, moves, bounds]);
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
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
const written = new WeakMap<Route, string>();

function writePlan(plan: Route): string {
  const text = written.get(plan) ?? formatMoves(plan.toMoves());
  written.set(plan, text);
  return text;
}

/** The bounds at each landmark and at the present board, with the plans of the start and present. */
export function writeKnown(bounds: Bounds, line: Line): Finding[] {
  const { landmarks, startPlan, plan, isPlanImplied } = bounds;
  if (!plan || !startPlan) return [];
  const plans = new Map([[0, startPlan]]);
  if (!isPlanImplied) plans.set(line.index, plan);
  const indices = [...landmarks.map(({ index }) => Math.min(index, line.moves.length)), line.index];
  return [...new Set(indices)].map((after) => {
    const route = plans.get(after);
    const atLeast = bounds.left(after)?.atLeast ?? 0;
    return { after, atLeast, ...(route && { moves: writePlan(route) }) };
  });
}

export function readIndex(name: string, value: unknown, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most) {
    return value as number;
  }
  throw mismatch("invalid-option", name, value, `a whole number from 0 to ${most}`);
}

/** Throws unless the moves solve the board. */
export function readSolution(board: Board, moves: readonly Move[], rules: Rules): Route {
  if (isSolved(apply(board, moves), rules)) return Route.of(moves);
  throw new PuzzleError("invalid-option", "The solution's moves do not reach the goal.");
}
