// Which tile a cell stands for, and whether some cells make a board.

import { MAX_CELLS, MAX_SIDE } from "../../api/limits.js";
import { cellsOf, type Draft } from "./draft.js";
import { isRectangle } from "./split.js";

/** With the decorations of source code and spreadsheets: `4u8`, `4.0f`, `4e+00`. */
const NUMBER = /^(-?\d+(?:\.\d*)?(?:e[+-]?\d+)?|0x[\da-f]+)(?:_?[iu](?:\d+|size)|[nfl]|ul*)?$/i;
const HEXADECIMAL = /^0x([\da-f_]{8,24}?)(?:_?u\d+|u?l*|n)$/i;
const BLANK = /^(_+|x+|null|none|nil|nan|na|undefined|blank|empty|gap|space|hole)$/i;
/** The blank if nothing else is, and otherwise a bullet, a frame or an empty field. */
export const MARK = /^(|-+|\*+|\.|#|>)$/;
export const LETTER = /^[a-z]$/i;

/** Cells with nothing between them: `412503`, `4_6`, `9ab0`. */
export function isPacked(cell: string): boolean {
  if (!/^[\w.*#?-]{3,}$/.test(cell)) return false;
  return /^0x|^[\da-f_.*-]+$/i.test(cell) || 3 * cell.replace(/\D/g, "").length >= 2 * cell.length;
}

/** Whether this could stand on a board, as a word could not. */
export function isCell(cell: string): boolean {
  if (NUMBER.test(cell) || BLANK.test(cell) || MARK.test(cell)) return true;
  return cell === "?" || LETTER.test(cell) || isPacked(cell);
}

/** The same among words, where "a", "face" and a year are no tiles. */
export const isTileLike = (word: string): boolean =>
  (isCell(word) || /^#[A-Z]+[!?]$/.test(word)) && !/^([a-wyz]|[a-f]+\.?|(19|20)\d\d)$/i.test(word);

/** A flat list without the bullets and empty fields at its ends, unless one is its blank. */
function withoutEdges(cells: string[]): string[] {
  const isSolid = (cell: string): boolean => !MARK.test(cell);
  const [first, last] = [cells.findIndex(isSolid), cells.findLastIndex(isSolid)];
  if (first === 0 && last === cells.length - 1) return cells;
  const inner = cells.slice(first, last + 1);
  const hasBlank = (cell: string) => BLANK.test(cell) || MARK.test(cell) || /^0+$|\w{4}/.test(cell);
  return inner.some(hasBlank) ? inner : cells.slice(0, last + 2);
}

function characters(cell: string): string[] {
  const digits = HEXADECIMAL.exec(cell)?.[1]?.replaceAll("_", "");
  // A full stop or a question mark may end the sentence.
  return [...(digits ?? (cell.includes("0") ? cell.replace(/[.?]$/, "") : cell))];
}

/** The same board with one tile in each cell, if it was written with one character a cell. */
export function unpack(draft: Draft): Draft {
  const isList = draft.isFlat && draft.rows.length === 1;
  const trimmed = isList ? { ...draft, rows: draft.rows.map(withoutEdges) } : draft;
  const cells = cellsOf(trimmed);
  // On any other board, tile 1 is one character, or is padded or decorated as the others are.
  if (
    cells.some((cell) => cell.length < 2 || /^(0x)?0*1(\.0*|\.?0*e[+-]0+)?([a-z]\d*)?$/i.test(cell))
  ) {
    if (cells.length > 1 || cells[0]?.length === 1) return trimmed;
  }
  if (trimmed.rows.length > 1 && cells.length > trimmed.rows.length) return trimmed;
  // In "1234 5678" the space is the blank, and parts no rows.
  if (isList && cells.length === 2 && /^[1-9]+$/.test(cells.join(""))) return trimmed;
  return { ...draft, rows: cells.map(characters), isFlat: draft.isFlat && cells.length < 2 };
}

/** Letters count from A = 1, or go on from 9 where there are digits. */
const letterValue = (letter: string, hasDigits: boolean): number =>
  Number.parseInt(letter, 36) - (hasDigits ? 0 : 9);

/** The tile that each cell stands for, or NaN. */
export function tilesOf(draft: Draft): number[] {
  const cells = cellsOf(draft);
  // Adding 0 turns -0, which NumPy prints, into 0.
  const tiles = cells.map((cell) => Number(/^\d+$/.test(cell) ? cell : NUMBER.exec(cell)?.[1]) + 0);
  if (tiles.includes(0) && tiles.every((tile) => tile >= 0)) return tiles;

  const highest = Math.max(0, ...tiles.filter((tile) => tile > 0));
  for (const [at, cell] of cells.entries()) {
    const isLettered = LETTER.test(cell) && highest < 10;
    if (isLettered && letterValue(cell, highest > 0) < cells.length) {
      tiles[at] = letterValue(cell, highest > 0);
    } else if (cell === "" || BLANK.test(cell)) {
      tiles[at] = 0;
    }
  }
  if (tiles.includes(0)) {
    // Some programs count the tiles from 0, and write -1 for the blank.
    const isFromZero = cells.length >= 9 && tiles.includes(-1) && !tiles.includes(cells.length - 1);
    return isFromZero ? tiles.map((tile) => tile + 1) : tiles;
  }
  // A single row may have been cut short, so its highest number is not taken for the blank.
  const isOneRow = !draft.isFlat && draft.rows.length === 1;
  const isSign = (cell: string) => highest > 0 && /^(?!\ufffd)[\p{L}\p{So}?]$/u.test(cell);
  const blank =
    cells.find((cell, at) => Number.isNaN(tiles[at]) && (MARK.test(cell) || isSign(cell))) ??
    cells[tiles.indexOf(-1)] ??
    (isOneRow ? undefined : cells[tiles.indexOf(cells.length)]);
  if (blank !== undefined) tiles[cells.indexOf(blank)] = 0;
  return tiles;
}

export function isPermutation(tiles: number[]): boolean {
  const isSeen: boolean[] = [];
  for (const tile of tiles) {
    if (!Number.isInteger(tile) || tile < 0 || tile >= tiles.length || isSeen[tile]) return false;
    isSeen[tile] = true;
  }
  return tiles.length > 0;
}

/** Whether the cells are those of a board, whatever its shape. */
export function isBoard(written: Draft): boolean {
  const draft = unpack(written);
  if (cellsOf(draft).length > MAX_CELLS || !isRectangle(draft.rows)) return false;
  return isPermutation(tilesOf(draft));
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

/**
 * Whether these are a board each, and not the rows of one. A board of n cells has the tiles up to n.
 * The rows of a grid share those between them, so at most one row can have most of them.
 */
export function areBoards(drafts: Draft[]): boolean {
  const lines = drafts.slice(0, MAX_SIDE).map((draft) => {
    // "10 11 12" is a row of numbers. Packed cells hardly repeat a character.
    const cells = cellsOf(unpack(draft));
    const isVaried = 4 * new Set(cells).size >= 3 * cells.length;
    const arePairs = cellsOf(draft)[0]?.length === 2;
    return ((arePairs ? isBoard(draft) : isVaried) ? cells : cellsOf(draft)).filter(Boolean);
  });
  const width = median(lines.map((cells) => cells.length));
  const hasDigits = lines.some((cells) => cells.some((cell) => /[1-9]/.test(cell)));
  const value = (cell: string) => (/^[a-w]$/i.test(cell) ? letterValue(cell, hasDigits) : +cell);
  const boards = lines.filter((cells) => {
    const high = cells.filter((cell) => value(cell) > Math.max(width, cells.length));
    return 4 * high.length <= cells.length;
  });
  return width >= 4 && 2 * boards.length > lines.length;
}
