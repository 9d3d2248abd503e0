// Arithmetic on lists of moves that are known to be legal. A plan can have 750,000 of them and is
// repaired at every click, so nothing here copies one into the core.

import { invertMoves } from "../api/rules.js";
import type { Move } from "../api/types.js";
import type { Rules } from "./types.js";

/** Whether one click can make both the move at `index` and the one before it. */
export const continuesRun = (moves: readonly Move[], index: number): boolean =>
  moves[index - 1]?.direction === moves[index]?.direction;

export function lengthOf(moves: readonly Move[], { metric }: Rules): number {
  if (metric !== "multi-tile") return moves.length;
  return moves.reduce((runs, _, index) => (continuesRun(moves, index) ? runs : runs + 1), 0);
}

/** The moves of the first click. */
export function firstRun(moves: readonly Move[]): Move[] {
  const end = moves.findIndex((_, index) => index > 0 && !continuesRun(moves, index));
  return moves.slice(0, end < 0 ? moves.length : end);
}

/** Appends `moves` to `route` in place. A move that takes back the last one removes it. */
export function extend(route: Move[], moves: readonly Move[]): Move[] {
  for (const move of moves) {
    if (route.at(-1)?.tile === move.tile) route.pop();
    else route.push(move);
  }
  return route;
}

/** What a plan becomes once `made` has been played: shorter where it was followed, else longer. */
export function repair(plan: readonly Move[], made: readonly Move[]): readonly Move[] {
  const route = extend([], made);
  if (route.length === 0) return plan;
  let followed = 0;
  while (followed < route.length && route[followed]?.tile === plan[followed]?.tile) followed++;
  return invertMoves(route.slice(followed)).concat(plan.slice(followed));
}
