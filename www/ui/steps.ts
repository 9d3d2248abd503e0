// The list of steps in words. A solution can run to 750,000 moves, so only a window is drawn.

import { ARROWS } from "../../js/board-view/index.js";
import type { Guide } from "../state/guide.js";
import { figure, instruction } from "../state/words.js";
import { byId, make, makeButton } from "./dom.js";

/** The window holds the page of the current step, and the page on each side. */
const PAGE = 100;

/** Returns a function that shows a guide's list at its present step. */
export function mountSteps(goToStep: (step: number) => void) {
  const list = byId<HTMLOListElement>("steps");
  let shown: { guide?: Guide; key?: string; at: number } = { at: -1 };

  list.onkeydown = (event) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    goToStep(shown.at + (direction === "up" || direction === "left" ? -1 : 1));
  };

  function fill(guide: Guide, first: number, hasNumbers: boolean): void {
    const end = Math.min(first + 3 * PAGE, guide.length);
    const buttons = Array.from({ length: end - first }, (_, index) => {
      const step = first + index;
      const button = makeButton(instruction(guide.step(step), hasNumbers), () => goToStep(step));
      button.prepend(make("small", {}, figure(step + 1)), " ");
      return button;
    });
    const more = guide.length - end;
    if (more > 0) buttons.push(makeButton(`${figure(more)} more…`, () => goToStep(end)));
    list.replaceChildren(...buttons.map((button) => make("li", {}, button)));
  }

  return (guide: Guide, hasNumbers: boolean): void => {
    const { at } = guide;
    const first = Math.max(Math.floor(at / PAGE) - 1, 0) * PAGE;
    const key = [guide.length, first, hasNumbers].join();
    const isFilled = guide === shown.guide && key === shown.key;
    if (isFilled && at === shown.at) return;
    const hadFocus = list.contains(document.activeElement);
    if (!isFilled) fill(guide, first, hasNumbers);
    shown = { guide, key, at };

    const buttons = list.querySelectorAll("button");
    const current = buttons[Math.min(at - first, buttons.length - 1)];
    buttons.forEach((button, index) => {
      button.tabIndex = button === current ? 0 : -1;
      button.classList.toggle("done", first + index < at);
      button.setAttribute("aria-current", first + index === at ? "step" : "false");
    });
    if (!current) return;
    // Not scrollIntoView, which would also scroll the board out of sight.
    list.scrollTop = current.offsetTop - 2 * current.offsetHeight;
    if (hadFocus) current.focus({ preventScroll: true });
  };
}
