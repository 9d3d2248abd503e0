// Turns taps, swipes and clicks into what the player means to slide. Every listener is on the
// board itself, so boards never hear each other and leave nothing behind.

import type { Board } from "sliding-puzzle-wasm";
import { cellAlong, type Direction } from "./grid.js";

const SWIPE_PX = 18;
/** The click that echoes a tap comes well within this. */
const ECHO_MS = 400;

function leadsToBlank(board: Board, cell: number, direction: Direction): boolean {
  const ahead = cellAlong(board, cell, direction);
  return ahead !== undefined && (board.tiles[ahead] === 0 || leadsToBlank(board, ahead, direction));
}

export interface Player {
  board(): Board;
  slide(tileOrDirection: number | Direction): void;
  /** The tile was pushed a way that it cannot go. */
  refuse(tile: number): void;
}

export function listenForGestures(element: HTMLElement, player: Player): void {
  const presses = new Map<number, { x: number; y: number; cell: number }>();
  let releasedAt = -Infinity;

  // By cell and not by target: a tile that is still sliding is not yet where the player aims.
  function cellAt(x: number, y: number): number {
    const { rows, cols } = player.board();
    const { left, top, width, height } = element.getBoundingClientRect();
    const rim = element.clientLeft;
    const index = (offset: number, length: number, count: number) =>
      Math.min(Math.max(Math.floor(((offset - rim) / (length - 2 * rim)) * count), 0), count - 1);
    return index(y - top, height, rows) * cols + index(x - left, width, cols);
  }

  function swipe(cell: number, direction: Direction): void {
    const board = player.board();
    const tile = board.tiles[cell];
    if (!tile) player.slide(direction);
    else if (leadsToBlank(board, cell, direction)) player.slide(tile);
    else player.refuse(tile);
  }

  element.onpointerdown = ({ pointerId, button, isTrusted, clientX: x, clientY: y }) => {
    // A test's made-up pointer has no true place. Its click follows, and names the tile.
    if (button !== 0 || !isTrusted) return;
    presses.set(pointerId, { x, y, cell: cellAt(x, y) });
    element.setPointerCapture(pointerId);
  };
  element.onpointermove = ({ pointerId, clientX, clientY }) => {
    const press = presses.get(pointerId);
    if (!press) return;
    const [right, down] = [clientX - press.x, clientY - press.y];
    if (Math.hypot(right, down) < SWIPE_PX) return;
    presses.delete(pointerId);
    const across = right > 0 ? "right" : "left";
    const along = down > 0 ? "down" : "up";
    swipe(press.cell, Math.abs(right) > Math.abs(down) ? across : along);
  };
  element.onpointercancel = ({ pointerId }) => presses.delete(pointerId);
  element.onpointerup = ({ pointerId, timeStamp, isTrusted }) => {
    const tile = player.board().tiles[presses.get(pointerId)?.cell ?? -1];
    presses.delete(pointerId);
    if (isTrusted) releasedAt = timeStamp;
    if (tile) player.slide(tile);
  };
  // Keyboards and assistive tools click without a pointer.
  element.onclick = ({ target, detail, timeStamp }) => {
    const tile = Number((target as Element).closest("button")?.value);
    if (tile && !(detail > 0 && timeStamp - releasedAt < ECHO_MS)) player.slide(tile);
  };
  // Left alone, a flick becomes a fling, and the next tap anywhere only stops that fling.
  element.addEventListener(
    "touchmove",
    (event) => {
      const scrolls = event.touches.length > 1 || element.classList.contains("huge");
      if (event.cancelable && !scrolls) event.preventDefault();
    },
    { passive: false },
  );
}
