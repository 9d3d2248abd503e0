// The element's style sheet. A constructed sheet is parsed once for all the puzzles of a document,
// and passes a Content Security Policy that bars `<style>`.

/// <reference path="./css.d.ts" />

import boardStyle from "../board-view/board.css" with { type: "text" };
import elementStyle from "./element.css" with { type: "text" };

/** A sheet serves only the document that made it, and an element can move into another. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptStyle(root: ShadowRoot): void {
  const { ownerDocument } = root;
  // A template draws nothing, and nor does jsdom, which has no constructed sheets.
  if (!ownerDocument.defaultView || !root.adoptedStyleSheets) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(boardStyle + elementStyle);
    sheets.set(ownerDocument, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.unshift(sheet);
}
