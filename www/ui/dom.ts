// Small helpers for the page's own markup, beside those that it shares with the element.

export { make, makeButton, setAttributes, setVariables } from "../../js/board-view/index.js";

import { setAttributes } from "../../js/board-view/index.js";

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** An element, or its id. */
type Target = string | HTMLElement;

const find = (target: Target) => (typeof target === "string" ? byId(target) : target);

export const makeSvg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, unknown> = {},
) => setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

export function makeSvgText(text: string, x: number, y: number, className = ""): SVGElement {
  const element = makeSvg("text", { x, y, class: className });
  element.textContent = text;
  return element;
}

/** Leaves unchanged text alone, so that a live region does not repeat itself. */
export function setText(target: Target, text: string): void {
  const element = find(target);
  if (element.textContent !== text) element.textContent = text;
}

export function setShown(target: Target, isShown: unknown): void {
  if (find(target).hidden === Boolean(isShown)) find(target).hidden = !isShown;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(target: Target, isEnabled: unknown): void {
  find(target).setAttribute("aria-disabled", String(!isEnabled));
}

export function onClick(target: Target, act: () => void): void {
  const button = find(target);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act());
}

/** For when the control that had the keyboard's focus has gone. */
export function focusBoard(): void {
  byId("board").focus({ preventScroll: true });
}

/** Some phones claim that they can hover, but none that its pointer is fine. */
export const hasMouse = (): boolean => !matchMedia("(pointer: coarse)").matches;
