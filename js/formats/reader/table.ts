// Delimited tables with a board in each record: CSV, tabs, Markdown, or columns between spaces.

import { isBoard, unpack } from "./cells.js";
import { cellsOf, type Draft, type Facts, faulty, type Line, withFacts } from "./draft.js";
import { checkSupported, fieldNamed, readFact } from "./facts.js";
import { readGoalField } from "./field.js";
import { boardIn, type Layout } from "./layout.js";
import { isAside, Records, type TableRecord } from "./records.js";

export class TableReader {
  readonly #layout: Layout;
  readonly #records: Records;
  readonly #factColumns: ReturnType<typeof fieldNamed>[];
  readonly #take: (draft: Draft) => void;

  constructor(layout: Layout, take: (draft: Draft) => void) {
    this.#layout = layout;
    this.#records = new Records(layout.delimiter);
    this.#factColumns = layout.header.map((name) => fieldNamed(name, layout.header));
    this.#take = take;
  }

  /** Whether the line is the table's, and not a title above it, a comment or a labelled fact. */
  add(next: Line): boolean {
    if (next.line < this.#layout.firstLine || (isAside(next.text) && !this.#records.isOpen))
      return false;
    for (const record of this.#records.add(next)) this.#read(record);
    return true;
  }

  end(): void {
    for (const record of this.#records.end()) this.#read(record);
  }

  #read({ line, fields }: TableRecord): void {
    const { header, board, goal, delimiter } = this.#layout;
    if (header.length > 0 && header.every((name, at) => name === fields[at])) return;
    // A list in brackets may lack the quotes that would make it one field.
    const isSpread = fields.length > header.length && /^[[({]/.test(fields[board.before] ?? "");
    const after = header.length - board.before - 1;
    const draft = boardIn(
      fields,
      isSpread && after >= 0 ? { ...board, after } : board,
      delimiter,
      line,
    );
    const filled = fields.filter((field) => field !== "");
    const isTitle = !/\d/.test(filled.join()) && (delimiter === " " || fields.length === 1);
    const isTotal = /^(total|sum|average|mean)\b/i.test(filled[0] ?? "");
    if (isTitle || (isTotal && !isBoard(draft))) return;

    // With a field too few or too many, the goal could be taken for the board.
    const isShifted = fields.length < header.length || fields.slice(header.length).some(Boolean);
    if (goal >= 0 && isShifted) {
      const message = `The record has ${fields.length} fields, but the header has ${header.length}.`;
      this.#take(faulty("ragged-rows", line, message));
      return;
    }
    const facts: Facts = {};
    for (const [at, field] of this.#factColumns.entries()) {
      if (/^(metric|alike|only|walls?)$/i.test(header[at] as string))
        checkSupported(`${header[at]}: ${fields[at]}`, line);
      if (field && fields[at]) Object.assign(facts, readFact(field, fields[at]));
    }
    if (header.length === 0 && board.before > 1) {
      const sides = fields.slice(board.before - 2, board.before).map(Number) as [number, number];
      const isSize = sides[0] * sides[1] === cellsOf(unpack(draft)).length && !sides.includes(1);
      if (isSize) facts.sides = sides.sort().reverse();
    }
    if (fields[goal]) facts.goal = readGoalField(fields[goal], line);
    this.#take(withFacts(draft, facts));
  }
}
