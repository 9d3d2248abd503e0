// What one statement says: a line, or the lines of one array or call.

import { show } from "../../input/refusal.js";
import { withoutTypes } from "./arrays.js";
import { isBoard, isCell, isTileLike } from "./cells.js";
import {
  cellsOf,
  type Draft,
  type Facts,
  PLAIN_FORM,
  refusal,
  strayGoal,
  withFacts,
  withGoals,
} from "./draft.js";
import { checkSupported, takeFacts } from "./facts.js";
import { asJson, readJson } from "./json.js";
import { readLinked, withoutAddresses } from "./links.js";
import { isRectangle, splitLine } from "./split.js";
import { findValues, isMostlyCells, type Value } from "./values.js";
import { goalIn, goalNamedIn, hintsAtGoal, isNote, roleOf, rolesIn } from "./words.js";

/** What the next board is. Under "Goals" or "Start and goal", that cannot be told. */
export type Heading = "start" | "goal" | "unclear";

export type Meaning = { heading?: Heading | undefined } & (
  | { boards: Draft[] }
  /** Each may be a row or a whole board. `whole` has the words beside a single one too. */
  | { rows: Draft[]; whole?: Draft | undefined; text: string }
  | { title: string; facts: Facts }
);

const CODE = /[[({:=]/;

/** Results, list numbers, row names, dates, emphasis, escapes, and brackets around single cells. */
const DECORATIONS: [RegExp, string][] = [
  [/^([\d ,/]{6,}): ?-?\d\d?$/, "$1"],
  [/^(>+ |#?\d{1,7}[.:)] (?! *\d+[.:] )|#\d+ |\(\w\) |\[\d+,\] )/, ""],
  [/^ *\[,1\].*/, "columns"],
  [/#DIV\/0!/g, "#DIV!"],
  [/^\W?(row|line|r) ?\d\d?\W?( ?[:,;=)\t]| -|\. )/i, "row: "],
  [/\b\d{4}-\d\d-\d\d([ T][\d:.]{4,12})?|\[\d\d?:\d\d\]/g, "date"],
  [/\b\d\d?[/.]\d\d?[/.](19|20)\d\d\b( [\d:]{4,8})?/g, "date"],
  [/\*\*(\w[^*]{0,40})\*\*/g, "$1"],
  [/(?<!\w)#?N\/A\b|(?<=^|\d )\[ ?\](?= +\d|$)/gi, "_"],
  [/(\\r)?\\n/g, "/"],
  [/\\t/g, " "],
];

function undecorated(text: string): string {
  if (/^ *(\[[\w ]{0,5}\] *){2,64}$/.test(text) && !/\w +\w/.test(text)) {
    return text.replace(/\] *\[|[[\]]/g, "|");
  }
  const plain = withoutTypes(withoutAddresses(text));
  return DECORATIONS.reduce((result, [words, other]) => result.replace(words, other), plain);
}

function headingOf(title: string): Heading | undefined {
  const roles = rolesIn(title);
  const isLabel = title.trim().split(/\s+/).length < 5 || !/[.!?]$|\bis to\b/.test(title.trim());
  const isCode = /\w\(|==|;$/.test(title.trimEnd());
  if (!isLabel || isCode || /^end$/i.test(title.trim())) return undefined;
  if (!roles.includes("goal")) return roles.includes("start") ? "start" : undefined;
  const hasStartToo = roles.includes("start") && /\band\b|[&,|/\t]| {2}/.test(title.trim());
  if (hasStartToo || /\b(goals|targets)\b/i.test(title)) return "unclear";
  return roleOf(title) === "goal" ? "goal" : undefined;
}

function readTitle(title: string, facts: Facts, line: number): Meaning {
  // "Black: 5" could be a rule of some other puzzle.
  const name = /^\W{0,2}([a-z][a-z ]{0,30}): ?\d\d?([ ,]{1,2}\d\d?){0,9}$/i.exec(title.trim())?.[1];
  if (name !== undefined && !isNote(name)) {
    const message = `${show(title.trim())} is not understood. If it is only a note, put # before it. ${PLAIN_FORM}`;
    throw refusal("stray-number", line, message);
  }
  const heading = facts.goal ? undefined : headingOf(title);
  if (!facts.goal && !heading && hintsAtGoal(title)) {
    const message = `${show(title.trim())} may name the goal. If it does, write it as in "goal: blank-first" or "goal: snail". If it is only a note, put # before it.`;
    throw refusal("unknown-goal", line, message);
  }
  return { title, facts, heading };
}

/** The numbers beside a flat list in a call may be its sides: `new Board(3, 2, [...])`. */
function sizeInCall(label: string, tail: string, draft: Draft): Facts {
  const before = /\w\(((?:\d+, ?){0,2})$/.exec(label.slice(-40))?.[1];
  const after = /^(?:, ?\d+){0,2}(?=\))/.exec(tail)?.[0];
  if (before === undefined || after === undefined || /assert|expect/i.test(label)) return {};
  const numbers = `${before} ${after}`.match(/\d+/g)?.map(Number) ?? [];
  const sides = numbers.filter((side) => draft.isFlat && cellsOf(draft).length % side === 0);
  if (sides[0] === undefined) return {};
  return /chunk|batched/i.test(label) ? { cols: sides[0] } : { sides };
}

/** In "goal: snail 134802765", the goal is the name. */
const isGoal = ({ role, label }: Value): boolean => role === "goal" && !goalNamedIn(label);

function readValues(values: Value[], tail: string, facts: Facts, text: string): Meaning {
  // The size in "int boards[2][16]" is that of the list.
  const { rows, cols, ...others } = facts;
  const draftsOf = ({ label, drafts }: Value): Draft[] =>
    drafts.map((draft) => {
      const own = drafts.length > 1 && cols === cellsOf(draft).length ? others : facts;
      return withFacts(draft, { ...sizeInCall(label, tail, draft), ...own });
    });
  const goals = values.filter(isGoal).flatMap(draftsOf);
  const starts = values.filter((value) => !isGoal(value)).flatMap(draftsOf);
  if (starts.length > 0 && (goals.length > 0 || facts.goal)) {
    return { heading: "start", boards: withGoals(starts, goals) };
  }
  const [{ label, role, drafts }] = values as [Value];
  const goalHeading = drafts.length > 1 ? "unclear" : "goal";
  const startHeading = rolesIn(label).includes("start") ? "start" : undefined;
  const heading = goals.length > 0 ? goalHeading : startHeading;
  const all = [...starts, ...goals];
  if (all.some(({ isFlat, rows }) => !isFlat || rows.length > 1)) return { heading, boards: all };
  const isBare = all.length === 1 && !role && !CODE.test(text) && !all[0]?.facts;
  return {
    heading,
    rows: all,
    text,
    whole: isBare ? splitLine(text, all[0]?.line ?? 1) : undefined,
  };
}

/** A line that holds nothing but cells, or whose words can only be wrong tiles. */
function readCells(whole: Draft, text: string): Meaning | undefined {
  const { line, rows, isFlat } = whole;
  const cells = cellsOf(whole);
  const packed = cells.length < 9 ? cells.map((cell) => splitLine(cell, line)) : [];
  if (packed.length > 1 && packed.every((one) => cells[0]?.[5] && isBoard(one))) {
    return { boards: packed };
  }
  // "a", "faded" and "blank: 9" could be cells, and "3x3:" a row, but they are words and a size.
  const isWords = /^\s*([a-z]|[a-z]{5,}|[a-z]+\.|([a-z]+:|\d\d?x\d\d?\W+\d).*)$/is.test(text);
  if (
    (cells.every(isCell) && !isWords) ||
    (text.length > 3 && !text.includes(":") && isBoard(whole))
  ) {
    return { rows: [whole], text };
  }
  // A word in a row between slashes must not be taken for a label or a remark.
  const isGrid = !isFlat && rows.length > 2 && isRectangle(rows) && !CODE.test(text);
  const hasTiles = rows.some((row) => row.length > 1 && row.every(isCell));
  return isGrid && hasTiles ? { boards: [whole] } : undefined;
}

function readWords(whole: Draft, text: string): Meaning {
  const { line } = whole;
  const [facts, rest] = takeFacts(text);
  const [found, tail] = findValues(rest, line);
  const values = found.filter(({ role }) => role !== "other");
  const labels = values.filter((value) => !isGoal(value)).map(({ label }) => label);
  const goal = [...labels, tail].map((words) => goalIn(words, line)).find(Boolean);
  if (goal) facts.goal = goal;
  if (values.length > 0) return readValues(values, tail, facts, text);
  const isTitle = CODE.test(text) || goal || found.length > 0 || !isMostlyCells(rest);
  if (isTitle) return readTitle(tail, facts, line);
  const cells = cellsOf(whole);
  const [first, last] = [cells.findIndex(isTileLike), cells.findLastIndex(isTileLike)];
  const row =
    first < 0 || !whole.isFlat ? whole : { ...whole, rows: [cells.slice(first, last + 1)] };
  return { rows: [row], whole, text };
}

export function readStatement(written: string, line: number): Meaning {
  // Each of several objects in code has its own size and goal, as in JSON.
  const hasObjects = /\{\s*['"]?\w+['"]?:[^{}]*\},\s*[\w ]*\{/.test(written);
  const json =
    readJson(written, line) ?? (hasObjects ? readJson(asJson(written), line) : undefined);
  if (json) return Array.isArray(json) ? { boards: json } : { title: "", facts: json };
  if (hasObjects && /goal|target|rows|cols|width/i.test(written)) throw strayGoal(line);
  const linked = readLinked(written, line);
  if (linked) return { boards: [linked] };
  checkSupported(written, line);
  const text = undecorated(written);
  const row = /^row: ([^:[({]*)$/.exec(text)?.[1];
  if (row) return { rows: [splitLine(row, line)], text: row };
  const whole = splitLine(text, line);
  return readCells(whole, text) ?? readWords(whole, text);
}
