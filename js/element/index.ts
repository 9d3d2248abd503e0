// <sliding-puzzle>: one tag that gives a playable puzzle. Importing this module defines it.

import { SlidingPuzzleElement } from "./element.js";

export type { MoveEventDetail, PuzzleEventDetail } from "./events.js";
export type { Messages } from "./messages.js";
export { SlidingPuzzleElement };

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzleElement;
  }
}

if (globalThis.customElements && !customElements.get("sliding-puzzle")) {
  customElements.define("sliding-puzzle", SlidingPuzzleElement);
}
