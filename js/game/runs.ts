// A straight run is a row of moves in one direction, which one click or one push makes. The
// multi-tile metric counts runs, and the single-tile metric counts moves.

import type { Move, Options } from "../api/types.js";

export const isSameRun = (a: Move | undefined, b: Move | undefined): boolean =>
  a !== undefined && a.direction === b?.direction;

export const countsRuns = ({ metric }: Pick<Options, "metric">): boolean => metric === "multi-tile";

/** The last move of each run names the tile to push. */
export function splitIntoRuns(moves: readonly Move[]): Move[][] {
  const runs: Move[][] = [];
  for (const move of moves) {
    const run = runs.at(-1);
    if (run && isSameRun(run[0], move)) run.push(move);
    else runs.push([move]);
  }
  return runs;
}
