// Parts a block of lines that hold only cells into boards: one on each line, or a row on each line.

import { MAX_SIDE } from "../../api/limits.js";
import { areBoards, isBoard, median, unpack } from "./cells.js";
import { cellsOf, type Draft, faulty, PLAIN_FORM, withFacts } from "./draft.js";
import { type Row, toGrid } from "./grid.js";

/** The rows of one board, and the lines above it that give its size. */
interface Group {
  header: Row[];
  rows: Row[];
}

/** A long block is read in parts of this many lines. */
const PART = 1024;

const isComment = ({ draft }: Row): boolean => draft.rows.length === 0;
const isOneWord = ({ draft }: Row): boolean =>
  draft.rows.length === 1 && draft.rows[0]?.length === 1;
const tileCells = (row: Row): string[] =>
  isOneWord(row) ? cellsOf(unpack(row.draft)) : cellsOf(row.draft);

/** Whether a line has rows of its own, as `4 1 2/5 0 3` has and `4/1/2` has not. */
function hasOwnRows({ draft }: Row): boolean {
  const { isFlat, rows } = draft;
  return (
    !isFlat && rows.length > 1 && rows.some((row) => row.length > 1 || (row[0]?.length ?? 0) > 2)
  );
}

/** The numbers of a line such as "3", "3 3" or "3x3". */
function sizeIn({ text }: Row): number[] {
  const match = /^([1-9]\d{0,6})(?:(?: +|, ?|\t| ?x ?)([1-9]\d?))?[,\t]*$/.exec(text.trim());
  return match?.slice(1).filter(Boolean).map(Number) ?? [];
}

/** The height of grids that follow each other. Each tile comes about as often as there are grids. */
function repeatingHeight(rows: Row[]): number | undefined {
  const counts = new Map<string, number>();
  const lines = rows.map((row) => tileCells(row).filter(Boolean));
  for (const cell of lines.flat()) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const grids = median(lines.flat().map((cell) => counts.get(cell) as number));
  const common = [...counts.values()].filter((count) => 2 * count > grids);
  const share = common.reduce((sum, count) => sum + count, 0) / lines.flat().length;
  const height = Math.ceil(common.length / median(lines.map((cells) => cells.length)));
  const isRepeating = grids > 1 && share > 0.8 && rows.length >= 2 * height;
  return isRepeating && height > 1 && height <= MAX_SIDE ? height : undefined;
}

/** Cuts grids that have no line between them. */
function cutGrids(rows: Row[]): Row[][] {
  const height = rows.length > 3 ? repeatingHeight(rows) : undefined;
  if (height === undefined) return [rows];
  const isStart = (at: number): boolean =>
    at + height <= rows.length ? isBoard(toGrid(rows.slice(at, at + height))) : at === rows.length;
  const grids: Row[][] = [];
  for (let start = 0; start < rows.length; ) {
    let end = start + height;
    if (!isStart(start)) {
      // This grid may have a row too few or too many. The next starts where boards are whole again.
      const ends = [end, end - 1, end + 1];
      end = ends.find((at) => isStart(at) && isStart(at + height)) ?? ends.find(isStart) ?? end;
    }
    grids.push(rows.slice(start, end));
    start = end;
  }
  return grids;
}

/** The lines between empty ones. Lines that each stand alone are one double-spaced paragraph. */
function paragraphsOf(rows: Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  const isStart = (at: number): boolean => at === 0 || (rows[at]?.followsGap ?? true);
  const isAlone = (at: number): boolean => isStart(at) && isStart(at + 1);
  for (const [at, row] of rows.entries()) {
    if (at === 0) {
      paragraphs.push([]);
    } else if (isStart(at)) {
      const isSizeAbove =
        isAlone(at - 1) && /^\d{1,5}$|^\d\d?[ x]\d\d?$/.test(rows[at - 1]?.text.trim() ?? "");
      if (!isAlone(at - 1) || !(isAlone(at) || isSizeAbove)) paragraphs.push([]);
    }
    paragraphs.at(-1)?.push(row);
  }
  return paragraphs;
}

function groupsOf(paragraph: Row[]): Group[] {
  const sample = paragraph.slice(0, 2 * MAX_SIDE).filter((row) => !isComment(row));
  const width = median(sample.map((row) => tileCells(row).length));
  const flat = sample.filter((row) => !hasOwnRows(row) && tileCells(row).length > 2);
  // One row of four, beside another that is cut short, is no list.
  const isList = (flat.length > 1 || width > 5) && areBoards(flat.map((row) => toGrid([row])));
  const isRecord = (row: Row): boolean => isList || hasOwnRows(row);

  const groups: Group[] = [{ header: [], rows: [] }];
  const isHeader = (row: Row, above: Group, next: Row | undefined): boolean => {
    const [size, other] = sizeIn(row);
    const nextWidth = next ? tileCells(next).length : 0;
    const isAtTop = above.rows.length === 0;
    if (size === undefined || width < 2) return false;
    if (other) {
      const fits = nextWidth > 2 && [size, other, size * other].includes(nextWidth);
      return fits && (isAtTop || row.text === above.header.at(-1)?.text);
    }
    // Among boards or rows of one character a cell, a number of about their length is one of them.
    const digits = String(size).length;
    if (digits > 1 && digits >= width - 1 && sample.slice(0, 2).every(isOneWord)) return false;
    if (digits > 2) return row === paragraph[0];
    // Below some rows it is the next grid's side or this one's result, or else a row cut short.
    const isSide = size === nextWidth && above.rows.length > 1;
    return isAtTop || isList || isSide || (!next && isBoard(toGrid(above.rows)));
  };
  for (const [at, row] of paragraph.entries()) {
    const last = groups.at(-1) as Group;
    const [above] = last.rows;
    if (isComment(row) && isList) continue;
    if (isHeader(row, last, paragraph[at + 1])) {
      if (above) groups.push({ header: [row], rows: [] });
      else last.header.push(row);
    } else if (above && (isRecord(row) || isRecord(above))) {
      groups.push({ header: [], rows: [row] });
    } else {
      last.rows.push(row);
    }
  }
  return groups
    .flatMap(({ header, rows }) =>
      cutGrids(rows).map((grid, at) => ({ header: at === 0 ? header : [], rows: grid })),
    )
    .filter(({ header, rows }) => header.length > 0 || !rows.every(isComment));
}

/** Collects the lines of a block, and hands on its boards. */
export class Block {
  readonly #take: (draft: Draft) => void;
  #rows: Row[] = [];
  #boards = 0;
  #wasGrid = false;

  constructor(take: (draft: Draft) => void) {
    this.#take = take;
  }

  add(row: Row): void {
    if (this.#rows.push(row) % PART > 0) return;
    const groups = paragraphsOf(this.#rows).flatMap(groupsOf);
    // The last few boards may go on below. One that never ends is too large, and is refused.
    const isEndless = this.#rows.length > 4 * PART;
    const kept = isEndless ? [] : groups.splice(-3);
    this.#rows = kept.flatMap(({ header, rows }) => [...header, ...rows]);
    for (const group of groups) this.#hand(group, true);
  }

  /** The number of cells in the last row. */
  get width(): number {
    const last = this.#rows.at(-1);
    return last ? cellsOf(last.whole).filter(Boolean).length : 0;
  }

  end(): void {
    const rows = this.#rows;
    this.#rows = [];
    if (rows.every(isComment)) return;
    const isNumber = rows.length === 1 && /^[1-9](\d{0,2}|\d*00)$/.test(rows[0]?.text.trim() ?? "");
    // A number above the first title counts the boards.
    if (isNumber && this.#boards === 0) return;
    const isOne = rows.length <= MAX_SIDE + 2 && isBoard(toGrid(rows));
    let groups = isOne ? [] : paragraphsOf(rows).flatMap(groupsOf);
    const boards = groups.filter((group) => group.rows.some((row) => tileCells(row).length > 1));
    const isList = this.#boards > 0 || boards.length > 1;
    // A number below a lone board is one of its rows.
    if (isOne || (!isList && groups.length > 1)) groups = [{ header: [], rows }];
    for (const group of groups) this.#hand(group, isList);
  }

  #refuse({ text, draft }: Row): void {
    const message = `"${text.trim()}" is neither a row of the board nor its size. ${PLAIN_FORM}`;
    this.#take(faulty("stray-number", draft.line, message));
  }

  #hand({ header, rows }: Group, isList: boolean): void {
    const [top] = rows;
    if (top === undefined) {
      // In a list, a number below a grid is its result.
      if (!isList || !this.#wasGrid) this.#refuse(header[0] as Row);
      return;
    }
    let [draft, sizes] = [toGrid(rows), header];
    // A first row that ends with its blank looks like a size.
    if (header.length > 0 && isBoard(toGrid([...header.slice(-1), ...rows]))) {
      [draft, sizes] = [toGrid([...header.slice(-1), ...rows]), header.slice(0, -1)];
    }
    // The size above a narrow board looks like one of its rows.
    if (
      rows.length > 2 &&
      sizeIn(top).length > 0 &&
      !isBoard(draft) &&
      isBoard(toGrid(rows.slice(1)))
    ) {
      [draft, sizes] = [toGrid(rows.slice(1)), [...header, top]];
    }
    const [count, ...others] = sizes.map(sizeIn);
    const isCount = this.#boards === 0 && count?.length === 1 && (isList || count[0] === 1);
    const [side, other] = (isCount ? others : [count ?? [], ...others]).flat();
    this.#boards++;
    this.#wasGrid = rows.length > 1;
    if (side !== undefined) {
      const cells = cellsOf(unpack(draft)).length;
      const isCellCount = other === undefined && (side === cells || side === cells - 1);
      const isStray = other === undefined && side * side !== cells && isList && rows.length === 1;
      if (isStray && !isCellCount) this.#refuse(sizes.at(-1) as Row);
      else if (!isCellCount) draft = withFacts(draft, { sides: [side, other ?? side] });
    }
    this.#take(draft);
  }
}
