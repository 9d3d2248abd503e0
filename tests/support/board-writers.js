// The ways in which people and programs write boards, for the tests and the fuzzer of the reader.

import { arrangement } from "./reference.js";

const join = (rows, between, within) => rows.map((row) => row.join(within)).join(between);
const padded = (rows) => rows.map((row) => row.map((cell) => String(cell).padStart(5)));
const blankAs = (mark, rows) => rows.map((row) => row.map((cell) => (cell === 0 ? mark : cell)));
const hollow = (rows) => blankAs("", rows);
const nested = (rows) => `[[${join(rows, "], [", ", ")}]]`;

/** Each writes rows of cells so that the shape shows. A cell may be spoilt, and is then a string. */
export const ONE_BOARD = {
  slashes: (rows) => join(rows, "/", " "),
  semicolons: (rows) => join(blankAs("_", rows), "; ", " "),
  lines: (rows) => join(rows, "\n", " "),
  titled: (rows) => `Puzzle 3\n${join(rows, "\n", " ")}\nGood luck!`,
  sized: (rows) => `${rows.length} ${rows[0].length}\n${join(padded(rows), "\n", "")}`,
  aligned: (rows) => join(padded(hollow(rows)), "\n", ""),
  csv: (rows) => join(hollow(rows), "\r\n", ","),
  quoted: (rows) => `"${join(rows, '"\n"', '";"')}"`,
  pasted: (rows) => `\t\t\n\t${join(hollow(rows), "\t\n\t", "\t")}\t\n`,
  boxed: (rows) => `|${join(padded(hollow(rows)), " |\n+---+\n|", " |")} |`,
  named: (rows) => rows.map((row, index) => `Row ${index + 1}: ${row.join(" ")}`).join("\n"),
  json: (rows) => JSON.stringify(rows),
  record: (rows) => JSON.stringify({ id: 7, board: rows }, null, 2),
  c: (rows) => `int a[${rows.length}][${rows[0].length}] = {{${join(rows, "},\n{", ", ")}}};`,
  rust: (rows) => `vec![vec![${join(rows, "], vec![", ", ")}]]`,
  numpy: (rows) => `array([[${join(padded(rows), "]\n       [", "")}]])`,
  html: (rows) =>
    `<table>\n<tr><td>${join(hollow(rows), "</td></tr>\n<tr><td>", "</td>\n<td>")}</td></tr>`,
  tex: (rows) => `\\begin{matrix}\n${join(rows, " \\\\\n", " & ")}\n\\end{matrix}`,
  link: (rows) => `https://example.org/#board=${join(rows, "/", ",")}`,
  tatham: (rows) => `${rows[0].length}x${rows.length}:${rows.flat()}`,
};

const flat = (rows, within = " ") => rows.flat().join(within);
const list =
  (head, write, between = "\n") =>
  (boards) =>
    head + boards.map((rows, index) => write(rows, index + 1)).join(between);

/** Each writes a list of square boards. */
export const LISTS = {
  slashes: list("", ONE_BOARD.slashes),
  flat: list("", (rows) => flat(rows)),
  commas: list("", (rows) => `${flat(rows, ",")},`),
  indexed: list("", (rows, n) => `${n} ${flat(rows)}`),
  results: list("# id, tiles, length\n", (rows, n) => `${n},${flat(rows, ",")},${20 + n}`),
  labelled: list("", (rows, n) => `Puzzle ${n}: ${flat(rows)}`),
  table: list("My boards\n\nId;Name;Board\n", (rows, n) => `${n};"final\n${n}";"${flat(rows)}"`),
  markdown: list(
    "| # | Board |\n|---|---|\n",
    (rows, n) => `| ${n} | ${ONE_BOARD.slashes(rows)} |`,
  ),
  arrays: list("", nested),
  code: list("", (rows, n) => `board${n} = np.array(${nested(rows)})`),
  jsonLines: list("", (rows, id) => JSON.stringify({ id, tiles: rows.flat() })),
  json: (boards) => JSON.stringify(boards, null, 1),
  grids: list("", ONE_BOARD.lines, "\n\n"),
  csvGrids: list("", ONE_BOARD.csv, "\n,,\n"),
  sizedGrids: list("", (rows) => `${rows.length}\n${ONE_BOARD.lines(rows)}`),
  countedGrids: (boards) => list(`${boards.length}\n`, ONE_BOARD.lines)(boards),
};

/** A random board, and its rows. */
export function randomRows(height, width, random) {
  const board = arrangement(height, width, random);
  const row = (_, index) => board.tiles.slice(index * width, (index + 1) * width);
  return [board, Array.from({ length: height }, row)];
}

/** The rows with one tile changed, added or removed. */
export function withSlip(rows, random) {
  const copy = rows.map((row) => [...row]);
  const cells = copy.flat().length;
  const row = copy[random(copy.length)];
  const at = random(row.length);
  const others = copy.flat().filter((tile) => tile !== 0 && tile !== row[at]);
  const other = others[random(others.length)];
  const slips = [
    [other],
    [],
    ["oops"],
    [row[at], other],
    [cells + 1 + random(50)],
    [`${row[at]}.5`],
  ];
  const slip = slips[random(slips.length)];
  // Leaving out the blank is a way to write it, and without the highest tile the rest may be a board.
  const isNeeded = slip.length === 0 && (row[at] === 0 || row[at] === cells - 1);
  row.splice(at, 1, ...(isNeeded ? [other] : slip));
  return copy;
}
