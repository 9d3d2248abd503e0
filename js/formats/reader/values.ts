// Finds the boards and rows among the words of a sentence or of code, each with its label.

import { MAX_SIDE } from "../../api/limits.js";
import { findArrays, type Span } from "./arrays.js";
import { isCell, isPacked, isTileLike } from "./cells.js";
import { cellsOf, type Draft } from "./draft.js";
import { splitLine } from "./split.js";
import { isNote, type Role, roleOf } from "./words.js";

export interface Value {
  /** The text since the value before. */
  label: string;
  role: Role | undefined;
  drafts: Draft[];
}

/** An arrow, a word in Latin letters and digits, or one in any other script. */
const WORD = /-{1,3}>|[\p{sc=Latin}\d_.*#?!+\ufffd-]+|[^\p{sc=Latin}\s!-~]+/gu;

/** Whether a line is a row with something wrong in it, and not a sentence with a number in it. */
export function isMostlyCells(text: string): boolean {
  const words = text.match(WORD) ?? [];
  if (words.length > 1 && words.length <= MAX_SIDE && words.every((word) => word === words[0]))
    return true;
  const excess = 2 * words.filter(isTileLike).length - words.length;
  // "Puzzle 12" is a title, but "4 oops" and "oops,4" are rows.
  const isRowOfTwo = /^\W*\d\d?\b|^\W*\w+\s*[,;|\t]\s*\d\d?\W*$/.test(text) && !isNote(text);
  return /\d/.test(text) && (excess > 0 || (excess === 0 && isRowOfTwo));
}

/** The stretches of `text`, from `from` up to `to`, that hold only cells and separators. */
function findRuns(text: string, from: number, to: number, line: number): Span[] {
  const words = Array.from(text.slice(from, to).matchAll(WORD), ({ 0: word, index }) => ({
    word,
    start: from + index,
    end: from + index + word.length,
  }));
  const follows = (at: number): boolean =>
    /^[\s,;|/]*$/.test(text.slice(words[at - 1]?.end, words[at]?.start));
  // A lone word between tiles is a wrong tile, unless it joins two boards or starts a remark.
  const isStray = (word: string, at: number): boolean =>
    isTileLike(words[at + 1]?.word ?? "end") &&
    follows(at + 1) &&
    !roleOf(word) &&
    !/^(in|and|or|is|vs|then|at|has|takes|needs|with)$/i.test(word);

  const runs: { start: number; end: number; last: number }[] = [];
  for (const [at, { word, start, end }] of words.entries()) {
    const run = runs.at(-1);
    const isNext = run?.last === at - 1 && follows(at);
    if (isNext && (isCell(word) || isStray(word, at))) Object.assign(run, { end, last: at });
    else if (isTileLike(word)) runs.push({ start, end, last: at });
  }
  return runs.map(({ start, end }) => {
    // A slash at the end marks a single row, and a comma or a tab an empty last cell.
    const ending = /^(\/|[,\t]+$)/.exec(text.slice(end, end + 99))?.[0] ?? "";
    const cells = text.slice(start, end).replace(/(?<=\w)[.!?]$/, "");
    return { start, end, drafts: [splitLine(cells + ending, line)] };
  });
}

/** Whether cells among words are a board or a row, and not a position, a count or a long id. */
function isValue(draft: Draft, label: string, role: Role | undefined): boolean {
  const cells = cellsOf(draft).filter((cell) => cell !== "" && isCell(cell));
  // Solvers list their directions as (-1, 0), (0, 1).
  if (cells.length > 3) return !cells.every((cell) => /^(-?1|0|\W+)$/.test(cell));
  const packed = cells.filter(isPacked).join("");
  const isVaried = 4 * new Set(packed).size >= 3 * packed.length || packed.startsWith("0x");
  if (packed.length >= 6 && (isVaried || role)) return true;
  const isNamed = role === "row" || (role !== undefined && /:\s*$/.test(label));
  if (cells.length < 2) return isNamed && packed !== "" && !isNote(label);
  return isNamed || /\w\[\d+\] ?= ?$/.test(label);
}

/** The values of a statement, and the text after the last. */
export function findValues(text: string, line: number): [Value[], tail: string] {
  const values: Value[] = [];
  let [searched, done] = [0, 0];
  const take = ({ start, end, drafts }: Span, isArray: boolean): void => {
    const near = text.slice(Math.max(done, start - 200), start);
    const role = roleOf(near);
    const isRow =
      isArray && /^[\s,-]*$/.test(near) && drafts.some((one) => cellsOf(one).length > 1);
    if (!isRow && !drafts.some((draft) => isValue(draft, near, role))) return;
    values.push({ label: text.slice(done, start), role, drafts });
    done = end;
  };
  for (const array of [...findArrays(text, line), undefined]) {
    for (const run of findRuns(text, searched, array?.start ?? text.length, line)) take(run, false);
    if (array) take(array, true);
    searched = array?.end ?? text.length;
  }
  return [values, text.slice(done)];
}
