// The board's geometry, which the page shares with the element. It needs no WebAssembly.

import type { Board } from "sliding-puzzle-wasm";

export {
  cellAlong,
  type Direction,
  describeBoard,
  describePlace,
  inRows,
  placeOf,
  type Shape,
  sameBoard,
  sameShape,
} from "../../js/board-view/index.js";

export function swapTiles(board: Board, a: number, b: number): Board {
  return { ...board, tiles: board.tiles.map((tile) => (tile === a ? b : tile === b ? a : tile)) };
}
