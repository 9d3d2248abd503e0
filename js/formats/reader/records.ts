// Splits the lines of a delimited table into records, whose quoted fields may span lines.

import Papa from "papaparse";
import type { Line } from "./draft.js";

export interface TableRecord {
  line: number;
  fields: string[];
}

/** A quoted field that is still open after this many lines lacks its closing quote. */
const MAX_RECORD_LINES = 70;

const COMMENT_OR_RULE = /^\s*(#(?![,;\t]|\w+=|\d)|\/\/|%|```)|^[-+=|:,;"\s]*$/;
const FACT = /^\W{0,2}(goal|target|cols|rows|size)\w* ?([:=]|\W+(snail|blank))/i;

/** A line that is no record, wherever it stands in a table. */
export const isAside = (text: string): boolean => COMMENT_OR_RULE.test(text) || FACT.test(text);

export class Records {
  readonly #delimiter: string;
  #open: Line[] = [];

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** The records that end with this line. */
  add(next: Line): TableRecord[] {
    this.#open.push(next);
    const { fields, problem } = this.#split(this.#open.map(({ text }) => text).join("\n"));
    if (problem === "MissingQuotes" && this.#open.length < MAX_RECORD_LINES) return [];
    if (problem) return this.end();
    const [{ line }] = this.#open.splice(0) as [Line];
    return [{ line, fields }];
  }

  /** A quote that is never closed spoils only its own line. */
  end(): TableRecord[] {
    const lines = this.#open.splice(0).filter(({ text }) => !isAside(text));
    return lines.map(({ line, text }) => ({ line, ...this.#split(text) }));
  }

  #split(text: string): { fields: string[]; problem?: string } {
    const delimiter = this.#delimiter;
    if (delimiter === " ")
      return {
        fields: text
          .replace(/ (#|\/\/) .*/, "")
          .trim()
          .split(/\s+/),
      };
    const record = delimiter === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
    // The record's own line ends are all "\n", and belong to its fields.
    const { data, errors } = new Papa.Parser({ delimiter, newline: "\r" }).parse(record, 0, false);
    const fields = ((data[0] ?? []) as string[]).map((field) => field.trim());
    return { fields, problem: errors[0]?.code };
  }
}
