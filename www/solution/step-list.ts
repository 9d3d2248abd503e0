// Every step as a small button with an arrow. A solution can have 750,000, so only a window is drawn.

import type { Move } from "sliding-puzzle-wasm";
import type { Guide } from "../state/guide.js";
import { figure, instruction } from "../state/words.js";
import { byId, make, makeButton, setAttributes } from "../ui/dom.js";
import { ARROW_SIGNS } from "./words.js";

/** The window holds the page of the current step, and the page on each side. */
const PAGE = 100;

/** The tile to push and its way, or without numbers the way and how many pieces go. */
function abbreviate(step: readonly Move[], hasNumbers: boolean): string {
  const { tile, direction } = step.at(-1) as Move;
  const arrow = ARROW_SIGNS[direction];
  if (hasNumbers) return `${tile} ${arrow}`;
  return step.length > 1 ? `${arrow} ×${step.length}` : arrow;
}

/** Returns a function that shows a guide's list, with the steps that are drawn on the board set off. */
export function mountStepList(goToStep: (step: number) => void) {
  const list = byId<HTMLOListElement>("steps");
  let shown: { guide?: Guide; window?: string; place?: string } = {};

  function fill({ steps }: Guide, first: number, hasNumbers: boolean): void {
    const end = Math.min(first + 3 * PAGE, steps.length);
    const buttons = steps.slice(first, end).map((step, index) => {
      const button = makeButton(abbreviate(step, hasNumbers), () => goToStep(first + index));
      const name = `Step ${figure(first + index + 1)}: ${instruction(step, hasNumbers)}`;
      return setAttributes(button, { "aria-label": name, title: name });
    });
    if (end < steps.length) buttons.push(makeButton("More…", () => goToStep(end)));
    list.replaceChildren(...buttons.map((button) => make("li", {}, button)));
  }

  return (guide: Guide, drawnCount: number, hasNumbers: boolean): void => {
    const { at } = guide;
    const first = Math.max(Math.floor(at / PAGE) - 1, 0) * PAGE;
    const [window, place] = [`${first} ${hasNumbers}`, `${at} ${drawnCount}`];
    const isFilled = guide === shown.guide && window === shown.window;
    if (isFilled && place === shown.place) return;
    const hadFocus = list.contains(document.activeElement);
    if (!isFilled) fill(guide, first, hasNumbers);
    shown = { guide, window, place };

    const buttons = list.querySelectorAll("button");
    const current = buttons[Math.min(at - first, buttons.length - 1)];
    buttons.forEach((button, index) => {
      const ahead = first + index - at;
      button.tabIndex = button === current ? 0 : -1;
      button.className = ahead < 0 ? "done" : ahead < drawnCount ? "drawn" : "";
      button.setAttribute("aria-current", ahead === 0 ? "step" : "false");
    });
    if (!current) return;
    // Not scrollIntoView, which would also scroll the board out of sight.
    list.scrollTop = current.offsetTop;
    if (hadFocus) current.focus({ preventScroll: true });
  };
}
