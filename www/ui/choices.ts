// Form controls that several dialogs share.

import type { Shape } from "../state/grid.js";
import { make } from "./dom.js";

/** The longest side on offer. A pasted or linked board may be larger. */
const LONGEST_SIDE = 20;

let groups = 0;

/** Radio buttons drawn as one segmented control. Returns a function that shows the choice. */
export function mountChoices<Value extends string>(
  parent: Element,
  options: [value: Value, ...label: (string | Node)[]][],
  choose: (value: Value) => void,
): (chosen: string) => void {
  const name = `choice-${groups++}`;
  const radios = options.map(([value, ...label]) => {
    const radio = make("input", { type: "radio", name, value, onchange: () => choose(value) });
    parent.append(make("label", {}, radio, ...label));
    return radio;
  });
  return (chosen) => {
    for (const radio of radios) radio.checked = radio.value === chosen;
  };
}

/** A titled group of choices. Returns it with the function that shows the choice. */
export function makeChoices<Value extends string>(
  title: string,
  options: [value: Value, ...label: (string | Node)[]][],
  choose: (value: Value) => void,
) {
  const row = make("div", { className: "choices" });
  const element = make("fieldset", {}, make("legend", {}, title), row);
  return { element, show: mountChoices(row, options, choose) };
}

/** Menus for rows and columns. Returns a function that shows a shape. */
export function mountShape(parent: Element, choose: (shape: Shape) => void) {
  const onchange = () => choose({ rows: Number(rows.value), cols: Number(cols.value) });
  const rows = make("select", { onchange });
  const cols = make("select", { onchange });
  const inline = { className: "inline" };
  parent.append(make("label", inline, "Rows", rows), make("label", inline, "Columns", cols));

  function fill(menu: HTMLSelectElement, chosen: number): void {
    if (menu.value === String(chosen)) return;
    const usual = Array.from({ length: LONGEST_SIDE - 1 }, (_, index) => index + 2);
    const sides = [...new Set([...usual, chosen])].sort((a, b) => a - b);
    menu.replaceChildren(...sides.map((side) => new Option(String(side))));
    menu.value = String(chosen);
  }
  return (shape: Shape): void => {
    fill(rows, shape.rows);
    fill(cols, shape.cols);
  };
}
