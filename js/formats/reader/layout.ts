// Decides from its first records whether a text is a table, and where its boards are.

import { usualWidth } from "./board.js";
import { isBoard, isCell, unpack } from "./cells.js";
import { cellsOf, type Draft, type Line } from "./draft.js";
import { fieldNamed } from "./facts.js";
import { readField } from "./field.js";
import { isAside, Records } from "./records.js";
import { roleOf, rolesIn } from "./words.js";

/** The fields that hold a board: all but so many before and after. Without `after`, just one. */
export interface Span {
  before: number;
  after?: number;
}

export interface Layout {
  delimiter: string;
  /** Where the table starts, with its header if it has one. */
  firstLine: number;
  header: string[];
  board: Span;
  /** The goal's column, or -1. */
  goal: number;
}

const DELIMITERS = ["\t", ";", ",", "|", " "];
/** The records that a layout is judged by. */
const SAMPLE = 12;
const MAX_BEFORE = 5;
const MAX_AFTER = 8;

export function boardIn(fields: string[], span: Span, delimiter: string, line: number): Draft {
  const end = span.after === undefined ? span.before + 1 : Math.max(0, fields.length - span.after);
  return readField(fields.slice(span.before, end).join(delimiter === "|" ? "," : delimiter), line);
}

const cellCount = (draft: Draft): number => cellsOf(unpack(draft)).length;

/** The span with the most tiles in whole boards, if at least half the records have one there. */
function voteForSpan(records: string[][], delimiter: string, cols?: number): Span | undefined {
  const spans: Span[] = [{ before: 0, after: 0 }];
  for (let before = 0; before < Math.min(records[0]?.length ?? 0, 64); before++) {
    spans.push({ before });
    for (let after = 0; before <= MAX_BEFORE && after <= MAX_AFTER; after++) {
      spans.push({ before, after });
    }
  }
  // Most lists are plain, and need no search.
  if (records.every((fields) => isBoard(boardIn(fields, spans[0] as Span, delimiter, 0))))
    return spans[0];
  const scores = spans.map((span, at) => {
    const others = span.after === undefined ? 0 : span.before + span.after;
    const drafts = records.map((fields) => boardIn(fields, span, delimiter, 0)).filter(isBoard);
    // Part of a record is a board only if its shape is known, and it is the greater part.
    const counts = drafts.map(cellCount).filter((count, index) => {
      const hasShape = !drafts[index]?.isFlat || (cols ? count % cols === 0 : usualWidth(count));
      return count > Math.max(3, others) && (hasShape || at === 0);
    });
    const votes = 2 * counts.length + (span.after === undefined ? 1 : 0);
    return votes > records.length ? counts.reduce((sum, count) => sum + count, 0) : 0;
  });
  const best = Math.max(...scores);
  const [winner, ...rivals] = spans.filter((_, at) => best > 0 && scores[at] === best);
  const isClear = rivals.every(({ before }) => before === winner?.before);
  return isClear ? winner : undefined;
}

const hasTiles = (text: string): boolean => /(\d\D{0,9}){3}|^[[({]\d/.test(text);

/** Unlike an id or a list of the tiles to move, a board is long and has a blank. */
const isBoardField = (field: string): boolean =>
  field.length > 5 && /[0_]/.test(field) && isBoard(readField(field, 0));

/** Names of columns. A data frame numbers them, after an empty corner. */
function isHeader(fields: string[], delimiter: string): boolean {
  if (
    fields[0] === "" &&
    fields.length > 4 &&
    fields.slice(1).every((name, at) => name === `${at}`)
  ) {
    return true;
  }
  const names = fields.filter((name) => name !== "");
  const isName = (name: string): boolean =>
    /^[a-z#]\d*$/i.test(name) || !(isCell(name) || hasTiles(name) || /[=[{]|:$/.test(name));
  const isSentence = delimiter === " " && names.some((name) => /[^\w#]/.test(name));
  return names.length > 1 && names.every(isName) && !isSentence;
}

/** The columns that a header names for the board and the goal. "start" is surer than "board". */
function namedColumns(header: string[], records: string[][]): [start: number, goal: number] {
  const columns = header.map((name, at) => ({
    at,
    name,
    role: fieldNamed(name, header) ? undefined : roleOf(name),
    hasBoards: records.some(
      (fields) => hasTiles(fields[at] ?? "") && !/^\d{1,5}$/.test(fields[at] ?? ""),
    ),
  }));
  const starts = columns.filter(({ role, hasBoards }) => role === "start" && hasBoards);
  const start = starts.find(({ name }) => rolesIn(name).includes("start")) ?? starts[0];
  const goal = columns.find(({ role, name, at, hasBoards }) => {
    if (role === "goal") return hasBoards || /^(goal|target)/i.test(name);
    // A solution is most often moves, but may be the solved board.
    return /^solution$/i.test(name) && records.some((fields) => isBoardField(fields[at] ?? ""));
  });
  return [start?.at ?? -1, goal?.at ?? -1];
}

/** Whether the fields beside a board, which no header names, are plainly an index, a name or results. */
function areNotes(records: string[][], span: Span, delimiter: string): boolean {
  const [fields = []] = records;
  const end = span.after === undefined ? span.before + 1 : fields.length - span.after;
  const beside = [...fields.slice(0, span.before), ...fields.slice(end)];
  if (beside.some((field) => /[[\]{}=>→]|:\s|^(in)?to$/.test(field) || isBoardField(field)))
    return false;
  // A first word may be a label. Other words for a goal, such as "final", may be a name.
  const roles = records.map(([first = ""]) =>
    /^(goal|target)/i.test(first) ? "label" : roleOf(first),
  );
  const isLabelled =
    roles.includes("label") ||
    (roles.includes("goal") && (roles.includes("start") || delimiter === " "));
  if (isLabelled || (delimiter === " " && /[:=[(]/.test(records.join()))) return false;
  // A number beside a lone board may be one of its tiles.
  const isSide =
    beside.length === 1 &&
    !fields.join().includes("/") &&
    Number(fields[0]) ** 2 === fields.length - 1;
  const isOwnField = span.after === undefined && delimiter !== " " && !beside.join().includes(" ");
  return records.length > 1 || isSide || isOwnField;
}

function layoutWith(lines: Line[], delimiter: string, cols?: number): Layout | undefined {
  const reader = new Records(delimiter);
  const all = lines.flatMap((line) =>
    isAside(line.text) && !reader.isOpen ? [] : reader.add(line),
  );
  all.push(...reader.end());
  const first = all.findIndex(({ fields }) => {
    const text = fields.join(" ").replace(/\d{4}-\d\d-\d\d[\d:T ]*|^\W*(goal|target)\b.*/gi, "");
    return fields.length > 1 && text.replace(/\D/g, "").length > 3 && !isHeader(fields, delimiter);
  });
  if (first < 0) return undefined;
  const records = all.slice(first, first + SAMPLE).map(({ fields }) => fields);
  const headers = all.slice(0, first).filter(({ fields }) => isHeader(fields, delimiter));
  const above =
    headers.findLast(({ fields }) => namedColumns(fields, records)[0] >= 0) ?? headers.at(-1);
  const isTitle =
    delimiter === " " && !records.some(({ length }) => length === above?.fields.length);
  const header = above && !isTitle ? above.fields : [];
  const firstLine = (header.length > 0 ? above : all[first])?.line as number;

  const [start, goal] = namedColumns(header, records);
  const withoutGoal = records.map((fields) =>
    fields.map((field, at) => (at === goal ? "goal" : field)),
  );
  const board = start >= 0 ? { before: start } : voteForSpan(withoutGoal, delimiter, cols);
  if (!board) return undefined;
  // Whole lines need no table, unless a header names each of their cells.
  const isWhole = board.before === 0 && board.after === 0;
  const hasHeader = header.length > 0 && (!isWhole || header.length === records[0]?.length);
  const isTable = hasHeader || (!isWhole && areNotes(records, board, delimiter));
  return isTable ? { delimiter, firstLine, header, board, goal } : undefined;
}

/** The layout of the table that these first lines of a text start, if they do. */
export function findLayout(head: Line[], cols: number | undefined): Layout | undefined {
  const lines = head.filter(({ text }) => text.length < 30_000);
  const isCode = lines.slice(0, SAMPLE).some(({ text }) => /^\s*[[{]/.test(text));
  for (const delimiter of isCode ? [] : DELIMITERS) {
    const layout =
      lines.some(({ text }) => text.includes(delimiter)) && layoutWith(lines, delimiter, cols);
    if (layout) return layout;
  }
  return undefined;
}
