// Makes one board of its lines, without the margins that spreadsheets and drawings put around it.

import { MAX_SIDE } from "../../api/limits.js";
import { isBoard, isCell, LETTER, MARK, median } from "./cells.js";
import { cellsOf, type Draft } from "./draft.js";
import { isRectangle } from "./split.js";

export interface Row {
  text: string;
  /** Its cells, without the words or the comment beside them. */
  draft: Draft;
  /** All that is on the line, in case those are cells too. */
  whole: Draft;
  followsGap: boolean;
}

type Cells = string[][];

const widest = (cells: Cells): number => Math.max(...cells.map((row) => row.length));

const wordsIn = (text: string) =>
  Array.from(text.matchAll(/[^\s|]+/g), ({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));

/** A row with one cell too few has its blank where the columns line up around spaces. */
function withSpaceAsBlank(cells: Cells, texts: string[]): Cells {
  const width = widest(cells);
  const columns = wordsIn(texts[cells.findIndex((row) => row.length === width)] as string);
  if (columns.length !== width) return cells;
  const lined = texts.map((text) => {
    const words = wordsIn(text);
    return columns.map(({ start, end }) => {
      const below = words.find((word) => word.start < end && word.end > start);
      return below?.word ?? (text.length >= end ? "" : "?");
    });
  });
  const keepsCells = (row: string[], at: number) =>
    row.filter(Boolean).join() === cells[at]?.join();
  if (lined.every(keepsCells)) return lined;
  // Editors trim the spaces from the end of a text.
  const isSquare = cells.length === width;
  return cells.map((row, at) => (isSquare && at === width - 1 ? [...row, ""] : row));
}

/** Without the columns that are empty, or are a frame or bullets. */
function withoutEmptyColumns(cells: Cells): Cells {
  const isEmpty = Array.from({ length: widest(cells) }, (_, at) =>
    cells.every((row) => MARK.test(row[at] ?? "")),
  );
  return cells.map((row) => row.filter((_, at) => !isEmpty[at]));
}

/** "0, 1, 2", "1, 2, 3" or "A, B, C". */
function isCounting(cells: string[]): boolean {
  const values = cells.map((cell) => (LETTER.test(cell) ? Number.parseInt(cell, 36) : +cell));
  const [first = -1] = values;
  return [0, 1, 10].includes(first) && values.every((value, at) => value === first + at);
}

/** Without the names that a spreadsheet or a data frame gives to its columns and rows. */
function withoutHeadings(cells: Cells, isDelimited: boolean): Cells {
  const top = cells[0]?.filter((cell) => cell !== "") ?? [];
  const hasHeader =
    cells.length > 2 && top.length > 1 && isCounting(top) && (isDelimited || top[0] !== "1");
  const body = hasHeader ? cells.slice(1) : cells;
  const side = body.map((row) => row[0] ?? "");
  // On a narrower board, one wrong tile could pass for an index.
  const mayHaveIndex = hasHeader ? widest(body) > top.length : isDelimited && widest(body) > 3;
  return mayHaveIndex && isCounting(side) ? body.map((row) => row.slice(1)) : body;
}

/** Above or beside numbers, A, B, C are the names of columns or rows. */
function withoutLetters(cells: Cells): Cells {
  const areNames = (names: string[]) => /^a$/i.test(names[0] ?? "") && isCounting(names);
  if (!cells.some((row) => row.includes("1"))) return cells;
  const body = areNames(cells[0]?.filter(Boolean) ?? []) ? cells.slice(1) : cells;
  return areNames(body.map((row) => row[0] ?? "")) ? body.map((row) => row.slice(1)) : body;
}

/** A word that stands in every row is no label, but a column of wrong tiles. */
function hasWordColumn([first = [], ...others]: Cells): boolean {
  const word = first.find((cell) => !/^\d+$/.test(cell) && !MARK.test(cell));
  return word !== undefined && others.every((row) => row.includes(word));
}

/** Leaves out the lines that are only a comment, unless their "#" fills a row like the others. */
function withoutComments(rows: Row[]): Row[] {
  const isComment = (row: Row): boolean => row.draft.rows.length === 0;
  const width = median(
    rows.filter((row) => !isComment(row)).map((row) => cellsOf(row.whole).length),
  );
  return rows.filter((row) => !isComment(row) || cellsOf(row.whole).length === width);
}

/**
 * A board holds each tile once, so a wrong way to take the margins does not give a board. If no way
 * does, the refusal is about the most regular.
 */
export function toGrid(lines: Row[]): Draft {
  const rows = withoutComments(lines);
  const [first = lines[0] as Row] = rows;
  if (rows.length < 2)
    return first.whole !== first.draft && isBoard(first.whole) ? first.whole : first.draft;

  const toDraft = (cells: Cells): Draft => ({
    ...first.draft,
    rows: cells,
    lines: rows.slice(-cells.length).map(({ draft }) => draft.line),
    // A column of four or more numbers may be a flat list.
    isFlat: cells.length > 3 && widest(cells) === 1 && cells.some(([cell]) => cell?.length === 1),
  });
  const whole = withoutLetters(rows.map((row) => cellsOf(row.whole)));
  const asWritten = toDraft(whole);
  const isOversized = rows.length > 2 * MAX_SIDE || widest(whole) > 4 * MAX_SIDE;
  if (isOversized || isBoard(asWritten)) return asWritten;

  const texts = rows.map(({ text }) => text);
  const isDelimited = texts.some((text) => /[,;\t|]/.test(text));
  const beside = rows.map((row) => cellsOf(row.draft));
  const bare = withoutEmptyColumns(beside);
  const isBareSafe =
    !hasWordColumn(whole) && widest(bare) > 1 && bare.flat().some((cell) => !Number(cell));
  const trimmed = [withoutEmptyColumns(whole), ...(isBareSafe ? [bare] : [])];
  const readings = [
    ...trimmed,
    ...trimmed.map((cells) => withoutHeadings(cells, isDelimited)),
    withSpaceAsBlank(trimmed[0] as Cells, texts),
    // One character a cell, with a space for the blank.
    ...(isDelimited ? [] : [texts.map((text) => [...text].map((cell) => cell.trim()))]),
  ];
  const regular = trimmed.filter(isRectangle);
  const likeliest =
    regular.find((cells) => cells.flat().every(isCell)) ?? regular[0] ?? trimmed.at(-1);
  return readings.map(toDraft).find(isBoard) ?? toDraft(likeliest as Cells);
}
