// Checks a draft's cells and gives it its shape. Every format ends here.

import { MAX_CELLS, MAX_SIDE } from "../../api/limits.js";
import type { Board } from "../../api/types.js";
import { show } from "../../input/refusal.js";
import { isPermutation, median, tilesOf, unpack } from "./cells.js";
import { cellsOf, type Draft, type Facts, PLAIN_FORM, refusal } from "./draft.js";

export interface BoardOptions {
  /** The width of a flat list. */
  cols: number | undefined;
  /** Whether a board of another width is refused. */
  isColsBinding: boolean;
  /** Has the core word what is wrong with a board, so that each rule has one message. */
  check(board: Board | number[], cols: number | undefined): Board;
}

function firstMissing(tiles: number[]): number {
  const present = new Set(tiles);
  return tiles.findIndex((_, tile) => !present.has(tile));
}

function checkRows({ rows, lines, line }: Draft): void {
  const lengths = rows.map((row) => row.length);
  const usual = rows.length > 2 ? median(lengths) : lengths[0];
  const odd = lengths.findIndex((length) => length !== usual);
  if (odd < 0) return;
  const message = `The rows differ in length: row ${odd + 1} has ${lengths[odd]} cells, not ${usual}. ${PLAIN_FORM}`;
  throw refusal("ragged-rows", lines?.[odd] ?? line, message, { row: odd + 1 });
}

function notATile(cell: string, line: number) {
  if (cell.includes("\ufffd")) {
    const message = 'The encoding of the text is not UTF-8. Save it as UTF-8, or as "CSV UTF-8".';
    return refusal("encoding", line, message);
  }
  if (cell === "?") {
    const message = '"?" is not a tile. For a goal that leaves cells open, use fromLabels.';
    return refusal("open-cell", line, message);
  }
  if (cell === "#") {
    const message = 'The board has "#" as well as a blank. Walls are not supported.';
    return refusal("several-gaps", line, message);
  }
  return refusal("not-a-tile", line, `${show(cell)} is not a tile. ${PLAIN_FORM}`, { cell });
}

function readTiles(draft: Draft, { blank }: Facts): number[] {
  const { line } = draft;
  const cells = cellsOf(draft);
  if (cells.every((cell) => cell === "")) {
    throw refusal("no-board", line, `The record has no board. ${PLAIN_FORM}`);
  }
  if (cells.length > MAX_CELLS) {
    const message = `The board has ${cells.length} cells, but may have at most ${MAX_CELLS}.`;
    throw refusal("too-large", line, message, { value: cells.length, limit: MAX_CELLS });
  }
  const tiles = tilesOf(draft);
  const stray = cells[tiles.findIndex((tile) => !Number.isSafeInteger(tile))];
  if (stray !== undefined) {
    throw notATile(
      stray,
      draft.lines?.[draft.rows.findIndex((row) => row.includes(stray))] ?? line,
    );
  }
  checkRows(draft);
  const gap = tiles.indexOf(0);
  if (gap !== tiles.lastIndexOf(0)) {
    const missing = firstMissing(tiles);
    const message = `The board has more than one blank, and tile ${missing} is missing. Puzzles with two gaps or more are not supported.`;
    throw refusal("several-gaps", line, message, { missing });
  }
  // Programs also use "blank" for the blank's cell. The highest number could mean either.
  const isItsCell = Number(blank) === gap && gap < tiles.length - 1;
  if (Number(blank) && gap >= 0 && blank !== cells[gap] && !isItsCell) {
    const message = `The text says that the blank is ${blank}, which the board does not bear out. ${PLAIN_FORM}`;
    throw refusal("unsupported", line, message);
  }
  return tiles;
}

/** 2×3 for six cells, and a square for a square count. */
export function usualWidth(cells: number): number | undefined {
  const width = cells === 6 ? 3 : Math.sqrt(cells);
  return Number.isInteger(width) ? width : undefined;
}

/** The width of a flat list whose text does not state one. All that hints at it must agree. */
function hintedWidth(draft: Draft, tiles: number[], sides: number[]): number {
  const count = tiles.length;
  const usual = usualWidth(count);
  if (!usual && !isPermutation(tiles)) {
    const missing = firstMissing(tiles);
    const message = `The board has ${count} cells, and tile ${missing} is missing. ${PLAIN_FORM}`;
    throw refusal("missing-tile", draft.line, message, { cells: count, missing });
  }
  // "2x3" is what everybody calls the classic board.
  const stated = sides.join() === "2,3" ? [] : sides.filter((side) => side < count || sides[1]);
  const isWrapped = draft.rows.length > 1 && !(stated.length > 0 && draft.rows.length === count);
  const hints = [isWrapped ? draft.rows[0]?.length : undefined, stated[0], usual, stated[1]];
  const [width, rival] = new Set(hints.filter((hint) => hint && count % hint === 0));
  // One side of an oblong could be its height.
  if (width && !rival && (usual || isWrapped)) return width;
  const shapes = [width, rival].map((cols = 0) => `${count / cols}×${cols}`).join(" or ");
  const message = `A flat board of ${count} cells could ${rival ? `be ${shapes}` : "have several shapes"}; write it in rows or give its width (cols).`;
  throw refusal("ambiguous-shape", draft.line, message, { cells: count, option: "cols" });
}

/** `width` is that of the board, if it is known yet. */
function checkSize(line: number, count: number, width: number | undefined, facts: Facts): void {
  const { rows, cols, sides = [] } = facts;
  const [side = 1, other] = sides;
  const isSide = count % side === 0 && (!width || side === width || side * width === count);
  // A single number may also count the cells or the tiles.
  const isCount = side === 1 || side === count || side === count - 1;
  const fitsSides = other === undefined ? isSide || isCount : isSide && side * other === count;
  const across = cols ?? count / (rows ?? 1);
  const fitsShape = (width ?? across) === across && (rows ?? count / across) * across === count;
  const isWhole = Number.isInteger(across) && count % across === 0;
  if (fitsSides && ((rows ?? cols) === undefined || (fitsShape && isWhole))) return;
  const stated = fitsSides ? `${rows ?? "?"}×${cols ?? "?"}` : sides.join("×");
  const found = width ? `is ${count / width}×${width}` : `has ${count} cells`;
  throw refusal(
    "wrong-size",
    line,
    `The text gives the size as ${stated}, but the board ${found}.`,
  );
}

export function toBoard(written: Draft, facts: Facts, options: BoardOptions): Board {
  if (written.error) throw written.error;
  const draft = unpack(written);
  const tiles = readTiles(draft, facts);
  const count = tiles.length;
  const width = draft.isFlat ? undefined : draft.rows[0]?.length;
  checkSize(draft.line, count, width, facts);
  const stated = width ?? facts.cols ?? (facts.rows ? count / facts.rows : options.cols);
  const cols = stated ?? hintedWidth(draft, tiles, facts.sides ?? []);
  if (count % cols !== 0) return options.check(tiles, cols);
  const board = { rows: count / cols, cols, tiles };
  const wanted = options.isColsBinding ? options.cols : undefined;
  const fits = Math.max(board.rows, cols) <= MAX_SIDE && (wanted ?? cols) === cols;
  return fits && isPermutation(tiles) ? board : options.check(board, wanted);
}
