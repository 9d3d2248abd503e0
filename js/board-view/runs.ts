// A straight run is a row of moves in one direction, which one click or one push makes.

import type { Move } from "sliding-puzzle-wasm";

/** The last move of each run names the tile to push. */
export function splitIntoRuns(moves: readonly Move[]): Move[][] {
  const runs: Move[][] = [];
  for (const move of moves) {
    const run = runs.at(-1);
    if (run?.[0]?.direction === move.direction) run.push(move);
    else runs.push([move]);
  }
  return runs;
}
