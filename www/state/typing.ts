// Turns the keys typed into a grid into its cells. A separator (Enter, Tab, a space, a comma or a
// full stop) may follow some, all or none of the numbers, so "12" can be one tile or two.

import { inRows, type Shape } from "./grid.js";

/** A search for other ways to split the digits ends here, so that a key never lags. */
const MOST_SPLITS_TRIED = 20_000;

/** Keys typed in a row, from one cell on, over what the grid held before. */
export interface Typing extends Shape {
  readonly cells: readonly string[];
  readonly from: number;
  /** Digits and separators, with "\n" for Enter and "\t" for Tab. */
  readonly keys: string;
}

/** The keys could mean more than one board. */
export interface Doubt {
  /** Those boards. Without them, the last cell is left over, and an earlier key may have meant the blank. */
  rivals?: readonly (readonly string[])[] | undefined;
}

export interface Typed {
  cells: readonly string[];
  /** The cell that the next digit goes to. It may be one past the last. */
  cursor: number;
  doubt?: Doubt;
}

/** Digits that were typed with no separator between them. An empty group passes over a cell. */
type Group = string;

/** Whether more digits could follow these within one tile's number. */
const canGrow = (digits: string, count: number): boolean =>
  digits !== "" && digits !== "0" && Number(digits) * 10 < count;

/** Takes the longest tile's number each time. */
function splitGreedily(group: Group, count: number): string[] {
  const numbers = [""];
  for (const digit of group) {
    const last = numbers.pop() as string;
    const joins = last === "" || (last !== "0" && Number(last + digit) < count);
    numbers.push(...(joins ? [last + digit] : [last, digit]));
  }
  return numbers;
}

/** One separator ends a number. Another passes over a cell, unless it only adorns the first. */
function groupsOf({ rows, cols, from, keys }: Typing): Group[] {
  const groups: Group[] = [];
  let cell = from;
  let before = "";
  for (const [token] of keys.matchAll(/\d+|\D/g)) {
    const isNumber = /\d/.test(token);
    const endsNumber = /\d/.test(before);
    const isSpacing = token === " " && /[,.]/.test(before);
    const endsFullRow = token === "\n" && !["", "\n"].includes(before) && cell % cols === 0;
    before = token;
    if (!isNumber && (endsNumber || isSpacing || endsFullRow)) continue;
    const group = isNumber ? token : "";
    groups.push(group);
    cell += splitGreedily(group, rows * cols).length;
  }
  return groups;
}

/** Every way to split the groups so that no number comes twice. */
function splitsOf(groups: readonly Group[], count: number): string[][][] {
  const found: string[][][] = [];
  const split: string[][] = groups.map(() => []);
  const used = new Set<string>();
  let tried = 0;

  function extend(index: number, at: number): void {
    const [group, numbers] = [groups[index], split[index]];
    if (group === undefined || !numbers) {
      found.push(structuredClone(split));
      return;
    }
    if (at === group.length) extend(index + 1, 0);
    for (let end = at + 1; end <= group.length && tried++ < MOST_SPLITS_TRIED; end++) {
      const number = group.slice(at, end);
      if (Number(number) < count && !used.has(number)) {
        used.add(number);
        numbers.push(number);
        extend(index, end);
        numbers.pop();
        used.delete(number);
      }
      if (!canGrow(number, count)) break;
    }
  }
  extend(0, 0);
  return found.map((groups) => groups.map((numbers) => (numbers.length > 0 ? numbers : [""])));
}

const hasEveryTile = (cells: readonly string[]): boolean =>
  new Set(cells.filter((cell) => Number(cell) > 0)).size === cells.length - 1;

function fill({ cells, from }: Typing, numbers: readonly string[]): string[] {
  return cells.map((old, cell) => numbers[cell - from] || old);
}

/** The splits that make a whole board. Separators at the end of each row, and nowhere else, settle it. */
function wholeSplits(typing: Typing, groups: readonly Group[]): string[][][] {
  const { rows, cols, cells, from } = typing;
  const count = rows * cols;
  const digitsOfAllTiles = [...cells.keys()].slice(1).join("").length;
  if ([...cells.slice(0, from), ...groups].join("").length < digitsOfAllTiles) return [];
  const whole = splitsOf(groups, count).filter((split) => {
    const numbers = split.flat();
    return numbers.slice(count - from).join("") === "" && hasEveryTile(fill(typing, numbers));
  });
  const byRows = whole.filter((split) => isInRows(split, cols));
  return byRows.length > 0 ? byRows : whole;
}

const isInRows = (split: readonly string[][], cols: number): boolean =>
  split.length > 1 && split.slice(0, -1).every((numbers) => numbers.length === cols);

export function readTyping(typing: Typing): Typed {
  const { rows, cols, from, keys } = typing;
  const count = rows * cols;
  const groups = groupsOf(typing);
  const whole = wholeSplits(typing, groups);
  const split = whole[0] ?? groups.map((group) => splitGreedily(group, count));
  const numbers = split.flat();
  const cells = fill(typing, numbers);
  const staysInCell = /\d$/.test(keys) && canGrow(numbers.at(-1) ?? "", count);
  const typed = { cells, cursor: Math.min(from + numbers.length - Number(staysInCell), count) };
  if (whole.length > 1) {
    return { ...typed, doubt: { rivals: whole.map((split) => fill(typing, split.flat())) } };
  }
  const isRegular =
    split.length === 1 || isInRows(split, cols) || split.every((group) => group.length === 1);
  const isLastLeftOver = typed.cursor < count && cells.at(-1) === "";
  return isLastLeftOver && !isRegular ? { ...typed, doubt: {} } : typed;
}

/** The first row in which the rivals differ, such as "Row 1: 12 3 4 5", for each of them. */
export function nameRivals(rivals: readonly (readonly string[])[], cols: number): string[] {
  const grids = rivals.map((cells) =>
    inRows(cells, cols).map((row) => row.map((cell) => cell || "0").join(" ")),
  );
  return grids.map((grid) => {
    const others = grids.filter((other) => other !== grid);
    const rows = others.map((other) => grid.findIndex((row, at) => row !== other[at]));
    return [...new Set(rows)]
      .sort((a, b) => a - b)
      .map((row) => `Row ${row + 1}: ${grid[row]}`)
      .join(", ");
  });
}
