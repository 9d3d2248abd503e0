// A dialog is a header, one body that scrolls, and perhaps a footer.

import { byId, make, makeButton, setAttributes } from "./dom.js";
import { setIcon } from "./icons.js";

/** Gives a dialog its close button, and lets a click on the backdrop close it too. */
export function mountDialog(id: string): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  const close = makeButton("", () => dialog.close(), "quiet square");
  setIcon(close, "close");
  dialog.querySelector("header")?.append(setAttributes(close, { "aria-label": "Close" }));

  // A drag that starts inside, as selecting text does, must not count as a click outside.
  let beganOutside = false;
  dialog.onpointerdown = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    beganOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  dialog.addEventListener("click", ({ target }) => {
    if (beganOutside && target === dialog) dialog.close();
  });
  return dialog;
}

interface Parts {
  body: Node[];
  footer?: Node[];
  /** All three keep their top still as they grow. The wide ones fill a phone's screen. */
  layout?: "growing" | "wide" | "widest";
}

/** Adds a dialog to the page, closed. */
export function makeDialog(id: string, title: string, { body, footer, layout }: Parts) {
  const dialog = make(
    "dialog",
    { id, className: layout ?? "" },
    make("header", {}, make("h2", { id: `${id}-title` }, title)),
    make("div", { className: "stack" }, ...body),
  );
  if (footer) dialog.append(make("footer", {}, ...footer));
  document.body.append(setAttributes(dialog, { "aria-labelledby": `${id}-title` }));
  return mountDialog(id);
}

export const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Calls `listener` after any dialog has opened or closed. */
export function watchDialogs(listener: () => void): { closeTop(): void } {
  /** In the order in which they were opened. */
  let open: HTMLDialogElement[] = [];
  new MutationObserver(() => {
    const all = new Set([...open, ...document.querySelectorAll("dialog")]);
    open = [...all].filter((dialog) => dialog.open);
    listener();
  }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  return { closeTop: () => open.at(-1)?.close() };
}
