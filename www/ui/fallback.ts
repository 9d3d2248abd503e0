// A plain 2×3 game for browsers without WebAssembly, where the package cannot run at all.

import type { Board } from "sliding-puzzle-wasm";
import { ARROWS } from "../../js/board-view/index.js";
import { cellAlong, type Direction, sameBoard, swapTiles } from "../state/grid.js";
import { counted } from "../state/words.js";
import { byId, makeButton, setText, setVariables } from "./dom.js";
import { onGameKey } from "./play.js";
import { BoardView } from "./tiles.js";

const GOAL: Board = { rows: 2, cols: 3, tiles: [1, 2, 3, 4, 5, 0] };
/** Odd, so that the walk cannot end on the goal. */
const SCRAMBLE_MOVES = 201;
const TARGET = { goal: GOAL };

const tileSliding = (board: Board, direction: Direction): number | undefined =>
  board.tiles[cellAlong(board, board.tiles.indexOf(0), direction, -1) ?? -1];

const besideBlank = (board: Board): number[] =>
  Object.values(ARROWS).flatMap((direction) => tileSliding(board, direction) ?? []);

export function mountFallback(): void {
  const view = new BoardView(byId("board"), { slide, namesPlaces: true });
  let board = GOAL;
  let count = 0;

  function draw(): void {
    view.draw(board, TARGET);
    setText("headline", (sameBoard(board, GOAL) ? "Solved in " : "") + counted(count));
  }

  function scramble(): void {
    board = GOAL;
    count = 0;
    for (let move = 0; move < SCRAMBLE_MOVES; move++) {
      const tiles = besideBlank(board);
      board = swapTiles(board, 0, tiles[Math.floor(Math.random() * tiles.length)] ?? 0);
    }
    draw();
  }

  function slide(what: number | Direction): boolean {
    const tile = typeof what === "string" ? tileSliding(board, what) : what;
    if (!tile || !besideBlank(board).includes(tile)) return false;
    board = swapTiles(board, 0, tile);
    count++;
    draw();
    return true;
  }

  for (const element of document.querySelectorAll(".needs-solver")) element.remove();
  byId("fixes").append(makeButton("Shuffle", scramble));
  setVariables(byId("play"), { rows: GOAL.rows, cols: GOAL.cols });
  onGameKey((key) => key !== "undo" && key !== "redo" && slide(key));
  scramble();
}
