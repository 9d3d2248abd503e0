// Reads the puzzles in a text of any length, which may arrive in pieces. docs/formats.md has the rules.
//
// The first lines decide whether the text is a table (table.ts). Anything else is parted into
// statements (source.ts) and read in order (lines.ts). Both give drafts, which puzzles.ts joins with
// their goals and board.ts checks. Nothing here loads the WebAssembly, so the command line shares it.

import { MAX_BOARD_TEXT } from "../../api/limits.js";
import type { BoardOptions } from "./board.js";
import { normalize } from "./characters.js";
import type { Line } from "./draft.js";
import { findLayout } from "./layout.js";
import { withoutSign } from "./lines.js";
import { isMarkupOpen, withoutMarkup } from "./markup.js";
import { Puzzles, type Reading } from "./puzzles.js";
import { SourceReader } from "./source.js";
import { TableReader } from "./table.js";

export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** The lines with something on them that decide whether a text is a table. */
const HEAD_LINES = 200;

/** Takes a text line by line. A fault of one record is a reading; one of the whole text is thrown. */
export class TextReader {
  readonly #cols: number | undefined;
  readonly #puzzles: Puzzles;
  readonly #source: SourceReader;
  #table: TableReader | undefined;
  #head: Line[] | undefined = [];
  /** Markup whose end has not come yet. */
  #markup: Line | undefined;
  #line = 0;

  constructor(options: BoardOptions, take: (reading: Reading) => void) {
    this.#cols = options.cols;
    this.#puzzles = new Puzzles(options, take);
    this.#source = new SourceReader(this.#puzzles);
  }

  add(written: string): void {
    const line = ++this.#line;
    const text = normalize(written);
    if (!this.#markup && !/[<&\\]/.test(text)) {
      this.#addLine({ line, text });
      return;
    }
    const row = {
      line: this.#markup?.line ?? line,
      text: this.#markup ? `${this.#markup.text}\n${text}` : text,
    };
    const isOpen =
      isMarkupOpen(text, this.#markup !== undefined) && row.text.length < MAX_BOARD_TEXT;
    this.#markup = isOpen ? row : undefined;
    if (!isOpen) this.#addMarkup(row);
  }

  end(): void {
    if (this.#markup) this.#addMarkup(this.#markup);
    // A text that is all comment is read as if it were not.
    if (this.#head?.every(({ text }) => /^\s*($|[#%*/]+( |$))/.test(text))) {
      for (const line of this.#head) line.text = withoutSign(line.text);
    }
    this.#readHead();
    this.#table?.end();
    this.#source.end();
    this.#puzzles.end();
  }

  #addMarkup({ line, text }: Line): void {
    for (const part of withoutMarkup(text)) {
      if (part.trim() !== "") this.#addLine({ line, text: part });
    }
  }

  #addLine(next: Line): void {
    if (this.#head) {
      if (this.#head.push(next) === HEAD_LINES) this.#readHead();
    } else if (!this.#table?.add(next)) {
      this.#source.add(next);
    }
  }

  #readHead(): void {
    const head = this.#head;
    if (!head) return;
    this.#head = undefined;
    const layout = findLayout(head, this.#cols);
    this.#table =
      layout &&
      new TableReader(layout, (draft) => {
        this.#source.end();
        this.#puzzles.board(draft);
      });
    for (const line of head) this.#addLine(line);
  }
}
