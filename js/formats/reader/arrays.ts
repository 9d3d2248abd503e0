// Arrays in source code, in any language that writes them between brackets.

import { areBoards, isCell, isPacked, isTileLike } from "./cells.js";
import { cellsOf, type Draft } from "./draft.js";
import { isRectangle, splitLine } from "./split.js";

/** Cells that belong together, and where they stand in their statement. */
export interface Span {
  start: number;
  end: number;
  drafts: Draft[];
}

/** A pair of brackets that is being read. */
interface Brackets {
  start: number;
  line: number;
  inner: Span[];
  /** The text that is not in inner brackets. */
  own: string;
  isInnermost: boolean;
}

export const MAX_DEPTH = 32;

/** Takes away the types and casts around tiles: `(byte) 4`, `Some(4)`, `4 as i8`, `int[]`, `b""`. */
export function withoutTypes(code: string): string {
  return code
    .replace(/\b(?:Some|Just|(?:np\.)?u?(?:int|float)\d{0,2})\((\d+)\.?\)/g, "$1")
    .replace(/\((?:byte|short|int|char)\) ?| as [iu]\d+\b|(?<![\w"'])[br](?=["']\d)/g, "")
    .replace(/(?<=\w)\[,?\](?!\[\d)|\[\]\[\]|\[\](?=\w)|, buffer: ArrayBuffer\([^\]]{0,99}/g, "");
}

/** Flat lists side by side are the rows of one board, unless each is a board. */
export function combine(parts: Draft[], line: number): Draft[] {
  const areLists = parts.every(({ isFlat, facts, error }) => isFlat && !facts && !error);
  if (parts.length === 0 || !areLists || (parts.length > 1 && areBoards(parts))) return parts;
  return [{ line, rows: parts.map(cellsOf), lines: parts.map((part) => part.line), isFlat: false }];
}

/** Whether the strings of an array are rows or boards, and not cells. */
export const areTexts = (items: string[]): boolean =>
  items.some((item) => /\d[ ,/]./.test(item) || (isPacked(item) && /^[^.]{4}/.test(item)));

/** The innermost brackets: `[4, 1, 2]`, `[4 1; 2 5]` or `["4 1 2", "5 0 3"]`. */
function readList(body: string, line: number): Draft[] {
  const strings = Array.from(
    body.matchAll(/"([^"]*)"|'([^']*)'/g),
    (match) => match[1] ?? match[2] ?? "",
  );
  if (areTexts(strings)) {
    const parts = strings.map((text) => splitLine(text, line));
    return parts.length === 1 ? parts : combine(parts, line);
  }
  const lines = body.split("\n").map((text) => text.trim().replace(/^,|[,;]$/g, ""));
  const parts = lines.filter(Boolean).map((text) => splitLine(text, line));
  if (parts.length === 1) return parts;
  // Commas make one list, however it is wrapped. Without them, each line is a row.
  const rows = parts.map(cellsOf);
  const isFlat = body.includes(",") && !body.includes(";");
  const isEven = isRectangle(rows) && rows[0]?.length !== 1;
  return [{ line, rows: isFlat && !isEven ? [rows.flat()] : rows, isFlat }];
}

function isData(draft: Draft): boolean {
  const cells = cellsOf(draft).filter((cell) => cell !== "");
  const isLettered = cells.length > 3 && cells.every(isCell);
  return isLettered || 2 * cells.filter(isTileLike).length > cells.length;
}

/** What the lists in a pair of brackets make together, if they belong together. */
function nest(opener: string, { own, inner, line }: Brackets): Draft[] | undefined {
  const parts = inner.flatMap(({ drafts }) => drafts);
  const stray = own.split(",").find((item) => /^\d+$/.test(item.trim()));
  // The arguments of a call, and the fields of an object, each stand on their own.
  const isAlone = inner.length === 1 && (opener === "(" || (/\w/.test(own) && opener === "{"));
  const isCall = isAlone || (opener === "(" && !parts.every(isData));
  const isObject = /[:=]/.test(own) || (stray !== undefined && opener !== "[");
  if (isCall || isObject || !parts.some(isData)) return undefined;
  const [only] = parts;
  if (opener === "{" && parts.length === 1 && only?.isFlat) {
    // In C++ a second pair of braces may hold the one row, or the whole flat list.
    return [{ ...only, facts: { sides: [cellsOf(only).length, 1] } }];
  }
  return combine(stray ? [...parts, splitLine(stray, line)] : parts, line);
}

/** The outermost arrays of cells in a statement that starts on `firstLine`. */
export function findArrays(code: string, firstLine: number): Span[] {
  const open: Brackets[] = [{ start: 0, line: firstLine, inner: [], own: "", isInnermost: false }];
  let [done, line] = [0, firstLine];
  for (const { 0: sign, index } of code.matchAll(/[[({\])}\n]/g)) {
    const current = open.at(-1) as Brackets;
    current.own += code.slice(done, index);
    done = index + 1;
    if (sign === "\n") {
      current.own += sign;
      line++;
    } else if ("[({".includes(sign) && open.length <= MAX_DEPTH) {
      current.isInnermost = false;
      open.push({ start: index, line, inner: [], own: "", isInnermost: true });
    } else if ("])}".includes(sign) && open.length > 1) {
      open.pop();
      const outer = open.at(-1) as Brackets;
      const { start, own, inner } = current;
      // An object's fields are each read after their own label.
      const drafts =
        current.isInnermost && !/[a-z]["']? ?[:=]/i.test(own)
          ? readList(own.replace(/^\|(.*)\|$/, "$1"), current.line)
          : nest(code[start] as string, current);
      for (const span of drafts ? [{ start, end: done, drafts }] : inner) outer.inner.push(span);
      // What holds an object is no array of rows either.
      if (/[:=]/.test(own) && !drafts) outer.own += ":";
    }
  }
  return open.flatMap(({ inner }) => inner).filter(({ drafts }) => drafts.some(isData));
}
