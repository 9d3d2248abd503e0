// The board view that the page shares with the element, drawing pictures from the page's images.

import type { Board } from "sliding-puzzle-wasm";
import {
  applyLook,
  type Look as SharedLook,
  BoardView as SharedView,
  type Target,
} from "../../js/board-view/index.js";
import { images } from "../state/images.js";
import type { Look } from "../state/puzzle.js";

export type { Target };

const latestLooks = new WeakMap<HTMLElement, Look | undefined>();

/** The look with an address for its picture. One that has yet to load is applied when it has. */
export function loadedLook(element: HTMLElement, look: Look | undefined): SharedLook {
  latestLooks.set(element, look);
  if (!look) return {};
  const address = images.addressOf(look.picture);
  if (address === undefined) {
    void images.load(look.picture).then(() => {
      applyLook(element, loadedLook(element, latestLooks.get(element)));
    });
  }
  return { ...look, picture: address ?? undefined };
}

export class BoardView extends SharedView {
  override draw(board: Board, target?: Target, look?: Look): void {
    super.draw(board, target, loadedLook(this.element, look));
  }
}

const stills = new WeakMap<HTMLElement, BoardView>();

/** Draws a board that is only for looking at. The goal may come with its `alike` and `only`. */
export function drawStill(
  element: HTMLElement,
  board: Board,
  goal: Board | Target = board,
  look?: Look,
): BoardView {
  const view = stills.get(element) ?? new BoardView(element);
  stills.set(element, view);
  view.draw(board, "goal" in goal ? goal : { goal }, look);
  return view;
}
