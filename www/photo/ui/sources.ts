// The buttons that fetch an image: from a file, the camera or the clipboard.

import { hasMouse, make, makeButton, setAttributes } from "../../ui/dom.js";
import { Refusal } from "../state/files.js";

/** The promise rejects with a `Refusal`. */
export type Take = (file: File | Promise<File>) => void;

function makeChooser(label: string, take: Take, attributes = {}): HTMLElement {
  const input = make("input", { type: "file", accept: "image/*", className: "unseen" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  };
  return make("label", { className: "button" }, label, setAttributes(input, attributes));
}

async function readClipboard(): Promise<File> {
  const items = await navigator.clipboard.read().catch(() => {
    throw new Refusal("The browser did not let this page see the clipboard.");
  });
  for (const item of items) {
    const type = item.types.find((name) => name.startsWith("image/"));
    if (type) return new File([await item.getType(type)], "The pasted image", { type });
  }
  throw new Refusal("There is no image on the clipboard.");
}

export function makeSources(take: Take): HTMLElement[] {
  const sources = [makeChooser("Choose an image", take)];
  // Not every phone offers its camera among the files, and none has a key for pasting.
  if (hasMouse()) return sources;
  sources.push(makeChooser("Take a photo", take, { capture: "environment" }));
  if ("read" in Object(navigator.clipboard)) {
    sources.push(makeButton("Paste", () => take(readClipboard())));
  }
  return sources;
}
