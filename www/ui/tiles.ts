// The element's board view, as the page uses it.

import type { Board } from "sliding-puzzle-wasm";
import type { Look, Target } from "../../js/board-view/index.js";
import { BoardView } from "../../js/board-view/index.js";

export { describeBoard } from "../state/grid.js";
export { BoardView, type Look, type Target };

const addresses = new Map<string, string>();

function addressOf(dataUrl: string): string {
  try {
    const [head = "", data = ""] = dataUrl.split(",");
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    return URL.createObjectURL(new Blob([bytes], { type: head.slice(5).split(";")[0] ?? "" }));
  } catch {
    return "";
  }
}

/** Pictures are kept as data URLs, which are too long to repeat in the style of every tile. */
export function shown({ picture, ...rest }: Look): Look {
  if (typeof picture !== "string") return {};
  if (!addresses.has(picture)) addresses.set(picture, addressOf(picture));
  return { picture: addresses.get(picture), ...rest };
}

const stills = new WeakMap<HTMLElement, BoardView>();

/** Draws a board that is only for looking at. The goal may come with its `alike` and `only`. */
export function drawStill(
  element: HTMLElement,
  board: Board,
  goal: Board | Target = board,
  look: Look = {},
): BoardView {
  const view = stills.get(element) ?? new BoardView(element);
  stills.set(element, view);
  view.draw(board, "goal" in goal ? goal : { goal }, shown(look));
  return view;
}
