// Parts each line from its comment, and joins the lines of an array that is still open.

import { MAX_BOARD_TEXT } from "../../api/limits.js";
import { faulty, type Line, refusal } from "./draft.js";
import { LineReader, type Statement } from "./lines.js";
import type { Puzzles } from "./puzzles.js";

/** Strings, addresses, Excel's errors, Lisp's arrays and "Case #1" hold a sign but no comment. */
const NO_COMMENT =
  /"[^"]*"|'.'|https?:\/\/\S*|\.html#|#\w{1,9}[=%]|#(?:N\/A|[A-Z/0]{3,5}[!?]|2A)|(?<=[a-z] )#\d|^#\d+[.:)]? (?=\d)/;
const SIGN =
  /#|\/\/|\/\*|<!--|(?<=^|\s)(?:%(?!\d)|--(?= [a-z]{2}))|(?<=\d {1,9})(?:<-|←)|^;+(?= ?[a-z]{2})/;
const COMMENT = RegExp(`${NO_COMMENT.source}|(${SIGN.source})`, "gi");
const COMMENT_ENDS: Record<string, string> = { "/*": "*/", "<!--": "-->" };

/** What follows a bracket that opens data, and not a remark or an expression. */
const DATA = /^\s*($|[-\d"'_[({]|[\w.!]{1,20}[([][\d[(])/;

function depthAfter(text: string, depthBefore: number): number {
  let depth = depthBefore;
  for (const { 0: sign, index } of text.matchAll(/"(?:[^"\\]|\\.){0,999}"|[[({\])}]/g)) {
    if ("])}".includes(sign)) {
      depth = Math.max(0, depth - 1);
    } else if (sign.length === 1) {
      const isBodyOrSmiley = /[\w)>] \{$|[:;]-?\($/.test(
        text.slice(Math.max(0, index - 2), index + 1),
      );
      if (depth > 0 || (!isBodyOrSmiley && DATA.test(text.slice(index + 1, index + 40)))) depth++;
    }
  }
  return depth;
}

/** How a record starts, up to its first tile. */
const opening = (text: string): string | undefined =>
  /^[^[({]{0,40}[[({]\D{0,20}(?=\d)/.exec(text)?.[0].replace(/\d+/g, "");

export class SourceReader {
  readonly #puzzles: Puzzles;
  readonly #lines: LineReader;
  /** The lines of the statement whose brackets are open. */
  #open: Statement[] = [];
  #length = 0;
  #depth = 0;
  #commentEnd: string | undefined;

  constructor(puzzles: Puzzles) {
    this.#puzzles = puzzles;
    this.#lines = new LineReader(puzzles);
  }

  add({ line, text }: Line): void {
    const isPlain = this.#open.length === 0 && !this.#commentEnd && !/[^\d ,/]|\/\//.test(text);
    if (isPlain) this.#lines.add({ line, text, comment: "" });
    else this.#addCode({ line, ...this.#split(text) });
  }

  /** Ends what is open, at the end of the text or before a table's record. */
  end(): void {
    this.#refuseOpen();
    this.#lines.end();
  }

  #split(written: string): { text: string; comment: string } {
    let [text, comment, at] = ["", "", 0];
    while (at < written.length) {
      if (this.#commentEnd) {
        const end = written.indexOf(this.#commentEnd, at);
        if (end < 0) return { text, comment: comment + written.slice(at) };
        comment += written.slice(at, end);
        at = end + this.#commentEnd.length;
      }
      COMMENT.lastIndex = at;
      let sign = COMMENT.exec(written);
      while (sign && sign[1] === undefined) sign = COMMENT.exec(written);
      const start = sign?.index ?? written.length;
      text += written.slice(at, start);
      this.#commentEnd = COMMENT_ENDS[sign?.[1] ?? ""];
      if (!this.#commentEnd) return { text, comment: comment + written.slice(start) };
      at = start;
    }
    return { text, comment };
  }

  #addCode(statement: Statement): void {
    // In a list, a record that lacks a closing bracket ends where the next one starts.
    const start = this.#open[0] && opening(this.#open[0].text);
    if (start && start === opening(statement.text)) this.#refuseOpen();
    this.#depth = depthAfter(statement.text, this.#depth);
    this.#open.push(statement);
    this.#length += statement.text.length + 1;
    if (this.#depth === 0) {
      const lines = this.#close();
      const text = lines.map((one) => one.text).join("\n");
      this.#lines.add({ ...(lines[0] as Statement), text });
    } else if (this.#length > MAX_BOARD_TEXT) {
      this.#unwrapList();
    }
  }

  #close(): Statement[] {
    const lines = this.#open;
    [this.#open, this.#length, this.#depth] = [[], 0, 0];
    return lines;
  }

  /** The elements of an array that is too long to hold are read one by one. */
  #unwrapList(): void {
    const [first, ...elements] = this.#close() as [Statement];
    if (
      first.text.trim() !== "[" ||
      depthAfter(elements.map(({ text }) => text).join("\n"), 0) > 8
    ) {
      const message = "An array or an object may be at most 1 MB. Write one board on each line.";
      throw refusal("too-large", first.line, message);
    }
    for (const element of elements) this.#addCode(element);
  }

  #refuseOpen(): void {
    const [first] = this.#close();
    if (!first) return;
    this.#lines.end();
    this.#puzzles.board(faulty("unclosed", first.line, "A bracket is opened and never closed."));
  }
}
