// The keys that play a game.

import type { Game } from "sliding-puzzle-wasm";
import type { Direction } from "./grid.js";

export const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export function readKey(event: KeyboardEvent): Direction | "undo" | "redo" | undefined {
  if (event.altKey || event.defaultPrevented) return undefined;
  if (!event.ctrlKey && !event.metaKey) return ARROWS[event.key];
  // A layout without Latin letters has its shortcuts where the US layout has them.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  if (/^z$/i.test(letter)) return event.shiftKey ? "redo" : "undo";
  return /^y$/i.test(letter) && event.ctrlKey ? "redo" : undefined;
}

/** Not once the game is won: a quick player presses one key too many, and would lose the win. */
export const acceptsArrowKeys = (game: Game): boolean => !game.solved || game.moves.length === 0;
