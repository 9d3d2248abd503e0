// Sizes and blanks that a text states, in a field of their own or among other words.

import { type Facts, refusal } from "./draft.js";
import { spaced } from "./words.js";

const FIELDS = {
  rows: /^(rows|height|nrows?)$/,
  cols: /^(cols|columns|width|ncols?|w)$/,
  sides: /^(size|side|dim|dimensions?|shape)$/,
  blank: /^(blank|empty|gap|hole)( tile| value| symbol)?$/,
};
type Field = keyof typeof FIELDS;

/** The fact that a key or a column holds. "h" is a height only beside "w": it is also a heuristic. */
export function fieldNamed(name: string, siblings: string[]): Field | undefined {
  const bare = spaced(name).replace(/\b(board|grid|puzzle|num|number|of|n|count)\b/g, "");
  if (bare === "h" && siblings.some((other) => /^w$/i.test(other))) return "rows";
  return (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(bare.trim()));
}

export function readFact(field: Field, value: string): Facts {
  if (field === "blank") return { blank: value };
  const numbers = value.match(/\d+(\.\d+)?/g)?.map(Number);
  if (!numbers) return {};
  return field === "sides" ? { sides: numbers.slice(0, 2) } : { [field]: numbers[0] };
}

const shape = (rows?: string, cols?: string): Facts => ({
  ...(Number(rows) > 0 && { rows: Number(rows) }),
  ...(Number(cols) > 0 && { cols: Number(cols) }),
});
const sides = (...numbers: string[]): Facts => ({ sides: numbers.map(Number) });

/** Each is given the groups of its pattern. */
const PHRASES: [RegExp, (...groups: string[]) => Facts][] = [
  [/\b(?:reshape|view|shape::new)\({1,2}(-?\d+), ?(-?\d+)\){1,2}/gi, shape],
  [/\bshape["']? ?[:=] ?[[(](\d+), ?(\d+)[\])]/gi, shape],
  [/(?<=(?:int|char|byte|short|_t) \w{1,40} ?)\[(\d{0,2})\]\[(\d\d?)\]/g, shape],
  [/\b(?:chunked|chunks|each_slice|grouped)\((\d+)\)/g, (cols) => shape("", cols)],
  [/\b(?:size|dimensions?) ?[:=]? ?[[(]?(\d\d?)(?:[ ,] ?| ?x ?)(\d\d?)\b(?!,? ?\d)/gi, sides],
  [/\b[mn] ?= ?(\d\d?),? [mn] ?= ?(\d\d?)\b/gi, sides],
  [/^\W{0,4}n ?[:=] ?([1-9]\d?)\W{0,2}$/gi, sides],
  // In a row of tiles, an x is the blank.
  [/(?<![\w/]|\d[ ,]|^row: +)([1-9]\d?)(?:x| by | x (?!\d+[ ,/]+\d))([1-9]\d?)\b/gi, sides],
  [/\b(\d\d?) rows\b(?! ?[:=])/gi, (rows) => shape(rows)],
  [/\b(\d\d?) (?:columns|cols)\b(?! ?[:=])/gi, (cols) => shape("", cols)],
  [
    /(?<!\d[ ,/])(-?\b\w\w?) (?:is|as|=|for|means|represents) (?:the |an? )?(?:blank|empty|gap)\b/gi,
    (blank) => ({ blank }),
  ],
];
/** "cols: 2", "const boardWidth = 2" or "blank tile is 9", where no more tiles follow. */
const NAMED_NUMBER =
  /\b(?<!\d[ ,/]{1,3})([a-z]\w{0,20}(?: tile)?)["']? {0,3}(?:[:=,;\t]|is)? {0,3}["']?(-?\d\d?)\b(?![ ,/.]{1,2}\d)/gi;

/** The sizes and the blank that a text states, and the text without them. */
export function takeFacts(written: string): [Facts, rest: string] {
  const facts: Facts = {};
  const take = (found: Facts): string => {
    Object.assign(facts, found);
    return " ";
  };
  let text = written;
  for (const [phrase, read] of PHRASES) {
    text = text.replace(phrase, (_, ...groups) => take(read(...groups.slice(0, -2))));
  }
  const siblings = text.match(/\bw\b/i) ?? [];
  text = text.replace(NAMED_NUMBER, (whole, name: string, value: string) => {
    const field = fieldNamed(name, siblings);
    return field && (field === "blank" || +value > 0) ? take(readFact(field, value)) : whole;
  });
  return [facts, text];
}

/** What would make a text mean something that its tiles do not show. */
const UNSUPPORTED: [RegExp, string][] = [
  [
    /matrix\( ?c\((?!.{0,999}byrow ?= ?t)|order ?= ?["']f["']/is,
    "The text fills the board column by column; write it row by row.",
  ],
  [
    /\b(walls?|blocked|obstacles?|fixed|locked)( \w+)?["']? ?[:=] ?\[{0,2}\d/i,
    "Walls, and tiles that cannot move, are not supported.",
  ],
  [/positions? (for|of) each tile/i, "The text lists each tile's cell; write each cell's tile."],
  [
    /\b(alike|only)["']? ?[:=] ?\[{0,2}\d|\bmetric["']? ?[:=] ?["']?multi/i,
    "A metric, look-alike tiles and a partial goal are read only from links and JSON. Give them as options.",
  ],
];

export function checkSupported(text: string, line: number): void {
  const message = UNSUPPORTED.find(([words]) => words.test(text))?.[1];
  if (message) throw refusal("unsupported", line, message);
}
