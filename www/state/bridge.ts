// A game is a line of moves, so it can only reach a board that was seen elsewhere by a way there.

import { type Board, type Limits, type Move, search } from "sliding-puzzle-wasm";

/** The way only has to keep the game whole, so it need not be the shortest. */
const BRIDGE_MS = 200;

/** Whether these moves, which may have been seen on some other board, lead from `from` to `to`. */
export function leads(from: Board, moves: readonly Move[], to: Board): boolean {
  const tiles = [...from.tiles];
  for (const move of moves) {
    if (tiles[move.from] !== move.tile || tiles[move.to] !== 0) return false;
    tiles[move.from] = 0;
    tiles[move.to] = move.tile;
  }
  return tiles.every((tile, cell) => tile === to.tiles[cell]);
}

/** Some way between two boards of one shape, if sliding can get there. */
export async function bridge(from: Board, to: Board, limits: Limits): Promise<Move[] | undefined> {
  return (await search(from, { ...limits, goal: to, timeLimitMs: BRIDGE_MS }))?.moves;
}
