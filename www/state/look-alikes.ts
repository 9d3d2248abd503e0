// Some games know their look-alike pieces apart, and accept a finished picture in only one order of
// them. Nobody can see which, so the page offers each order in turn.

import { type Board, isSolvable } from "sliding-puzzle-wasm";

type Groups = readonly (readonly number[])[];

/** Every other order or so can be reached, except on a single line, where none can. */
const MOST_TRIES = 8;

/** Steps to the next permutation in dictionary order, or from the last to the first. */
function permute(tiles: number[]): "stepped" | "wrapped" {
  const pivot = tiles.findLastIndex((tile, index) => tile < (tiles[index + 1] ?? -1));
  const pivotTile = tiles[pivot];
  if (pivotTile !== undefined) {
    const larger = tiles.findLastIndex((tile) => tile > pivotTile);
    tiles[pivot] = tiles[larger] as number;
    tiles[larger] = pivotTile;
  }
  tiles.push(...tiles.splice(pivot + 1).reverse());
  return pivotTile === undefined ? "wrapped" : "stepped";
}

/** The groups turn as the wheels of an odometer do: each one when the one before has gone round. */
function nextOrder(board: Board, groups: Groups): Board {
  const tiles = [...board.tiles];
  for (const group of groups) {
    const cells = [...tiles.keys()].filter((cell) => group.includes(tiles[cell] as number));
    const order = cells.map((cell) => tiles[cell] as number);
    const outcome = permute(order);
    for (const [index, cell] of cells.entries()) tiles[cell] = order[index] as number;
    if (outcome === "stepped") break;
  }
  return { ...board, tiles };
}

/** The next order that sliding can reach, if there is another. Repeating this meets them all. */
export function anotherOrder(finished: Board, groups: Groups): Board | undefined {
  let goal = finished;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    goal = nextOrder(goal, groups);
    const isOther = goal.tiles.some((tile, cell) => tile !== finished.tiles[cell]);
    if (isOther && isSolvable(finished, { goal })) return goal;
  }
  return undefined;
}
