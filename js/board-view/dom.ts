// Small helpers for the DOM. Text only ever goes in as text: nothing here parses markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function setAttributes<T extends Element>(element: T, values: Record<string, unknown>): T {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
  return element;
}

export function setVariables(element: HTMLElement, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

export const makeButton = (label: string, onclick: () => void, className = "") =>
  make("button", { type: "button", onclick, className }, label);
