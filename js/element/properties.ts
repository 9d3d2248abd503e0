// Keeps the element's properties. Text and numbers live in the attributes. Anything else is kept as
// it was given and judged later, with the rest, so that no setter throws and their order is free.

/** On if present. `controls` may also hold a list. */
const SWITCHES = ["numbers", "disabled", "controls"];

export const PROPERTY_NAMES = [
  ...["board", "rows", "cols", "seed", "difficulty", "goal", "metric", "alike", "only"],
  ...["image", "messages", ...SWITCHES],
];

export class Properties {
  readonly #element: Element;
  readonly #unreflected = new Map<string, unknown>();

  constructor(element: Element) {
    this.#element = element;
  }

  get(name: string): unknown {
    if (this.#unreflected.has(name)) return this.#unreflected.get(name);
    const text = this.#element.getAttribute(name);
    if (!SWITCHES.includes(name)) return text;
    // React 18 writes `controls={false}` as controls="false", and the bare word as "true".
    if (text === null || text === "false") return false;
    return name === "controls" && !["", "true", name].includes(text) ? text : true;
  }

  set(name: string, value: unknown): void {
    const isSwitch = SWITCHES.includes(name);
    this.forget(name);
    if (typeof value === "string") this.#element.setAttribute(name, value);
    else if (isSwitch && (name !== "controls" || !value || value === true)) {
      if (value) this.#element.setAttribute(name, "");
      else this.#element.removeAttribute(name);
    } else if (Number.isFinite(value)) this.#element.setAttribute(name, String(value));
    else {
      this.#element.removeAttribute(name);
      if (value !== undefined && value !== null && value !== false) {
        this.#unreflected.set(name, value);
      }
    }
  }

  /** Gives the attribute the last word. */
  forget(name: string): void {
    this.#unreflected.delete(name);
  }
}
