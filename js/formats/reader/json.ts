// JSON, and JSON Lines. An object is a record: its keys say which value is the board.

import { PuzzleError } from "../../api/error.js";
import { readOptions } from "../../input/options.js";
import { areTexts, combine, MAX_DEPTH } from "./arrays.js";
import { isBoard } from "./cells.js";
import {
  cellsOf,
  type Draft,
  type Facts,
  faulty,
  type Goal,
  withFacts,
  withGoals,
} from "./draft.js";
import { checkSupported, fieldNamed, readFact } from "./facts.js";
import { readField, readGoalField } from "./field.js";
import { roleOf, rolesIn, unknownGoal } from "./words.js";

/** A JSON value with its line, which `JSON.parse` does not keep. */
interface Node {
  line: number;
  key: string;
  value: unknown;
  children: Node[];
}

const LITERALS: Record<string, string> = {
  "(": "[",
  ")": "]",
  None: "null",
  True: "true",
  False: "false",
};

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** The line of each value, in the order in which they are written. */
function* linesOfValues(text: string, firstLine: number): Generator<number, undefined> {
  let line = firstLine;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"(?: *:)?|[[{\n]|[\w.+-]+/g)) {
    if (token === "\n") line++;
    else if (!token.endsWith(":")) yield line;
  }
}

function toNode(key: string, value: unknown, lines: Iterator<number, undefined>, depth = 0): Node {
  const line = lines.next().value ?? 1;
  const entries = isObject(value) && depth < MAX_DEPTH ? Object.entries(value) : [];
  const children = entries.map(([name, child]) => toNode(name, child, lines, depth + 1));
  return { line, key, value, children };
}

const noBoard = (line: number): Draft => ({ line, rows: [], isFlat: true });

function boardsIn(node: Node): Draft[] {
  const { line, value, children } = node;
  if (!isObject(value)) return [readField(String(value ?? ""), line)];
  // JSON.stringify writes a typed array as an object.
  if (!Array.isArray(value) && !("0" in value)) return readRecord(node).boards;
  const cells = children.map((child) => (isObject(child.value) ? "" : String(child.value).trim()));
  if (!children.some((child) => isObject(child.value)) && !areTexts(cells)) {
    return [{ line, rows: [cells], isFlat: true }];
  }
  const parts = children.flatMap((child) => {
    const boards = boardsIn(child);
    return boards.length > 0 ? boards : [noBoard(child.line)];
  });
  const areRows = children.every((child) => Array.isArray(child.value) || !isObject(child.value));
  return areRows && (parts.length > 1 || isObject(children[0]?.value))
    ? combine(parts, line)
    : parts;
}

function goalsIn(node: Node): Goal[] {
  if (!isObject(node.value)) return [readGoalField(String(node.value), node.line)];
  const goals = boardsIn(node);
  return goals.length > 0 ? goals : [unknownGoal(node.key, node.line)];
}

/** Unlike a list of the tiles to move, a board has a 0. */
function isWholeBoard(node: Node): boolean {
  const [draft, another] = boardsIn(node);
  return draft !== undefined && !another && cellsOf(draft).join().includes("0") && isBoard(draft);
}

function readRecord({ line, children }: Node): { boards: Draft[]; facts: Facts } {
  const facts: Facts = {};
  const [named, unnamed, goals]: [Node[], Node[], Node[]] = [[], [], []];
  const keys = children.map(({ key }) => key);
  for (const node of children) {
    const { key, value } = node;
    if (value === null || value === "" || typeof value === "boolean") continue;
    const [field, role] = [fieldNamed(key, keys), roleOf(key)];
    const pair = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
    if (key === "metric" || key === "alike" || key === "only") {
      Object.assign(facts, readOptions({ [key]: value }));
    } else if (key === "shape" && pair) {
      Object.assign(facts, { rows: Number(value[0]), cols: Number(value[1]) });
    } else if (field && (!isObject(value) || pair)) {
      Object.assign(facts, readFact(field, String(value)));
    } else if (field === "sides") {
      Object.assign(facts, readRecord(node).facts);
    } else if (role === "goal" || (/^solution$/i.test(key) && isWholeBoard(node))) {
      goals.push(node);
    } else if (role === "start" && (typeof value !== "number" || value > 999)) {
      named.push(node);
    } else if (role !== "other" && typeof value !== "number") {
      checkSupported(`${key}: ${isObject(value) ? node.children[0]?.value : value}`, line);
      unnamed.push(node);
    }
  }
  // Beside a field that is named for a board, the others are notes.
  const starts = named.filter(({ key }) => rolesIn(key).includes("start"));
  const holdsCells = (node: Node) => isObject(node.value) || /\d.*\d/s.test(String(node.value));
  const [chosen] = [starts, named]
    .map((nodes) => nodes.filter(holdsCells))
    .filter((nodes) => nodes.length > 0);
  const isLikely = (draft: Draft) => draft.error || !draft.isFlat || cellsOf(draft).length > 3;
  const boards = chosen
    ? chosen.flatMap(boardsIn)
    : unnamed.flatMap((node) => boardsIn(node).filter(isObject(node.value) ? isLikely : isBoard));
  const stated = goals.flatMap(goalsIn);
  if (boards.length === 0 && stated[0]) facts.goal = stated[0];
  // A record starts where its braces open.
  const placed = boards.length === 1 ? boards.map((draft) => ({ ...draft, line })) : boards;
  return { boards: withGoals(placed, stated).map((draft) => withFacts(draft, facts)), facts };
}

/** A literal of JavaScript or Python, or one of Rust's structs, rewritten as JSON. */
export function asJson(code: string): string {
  return code
    .slice(
      code.search(/[[{]\s*[\w ]{0,40}[{'"]|\{/),
      1 + Math.max(code.lastIndexOf("]"), code.lastIndexOf("}")),
    )
    .replace(/'([^'"]*)'/g, '"$1"')
    .replace(/"[^"]*"|(\w+)(:| ?[[{])?|[()]|,\s*[\]}]/g, (token, word?: string, sign?: string) => {
      if (sign) return sign === ":" ? `"${word}":` : sign;
      return LITERALS[token] ?? (token.startsWith(",") ? token.slice(1) : token);
    });
}

/** The boards of a JSON text, or the facts of one that has none. `undefined` if it is not JSON. */
export function readJson(text: string, line: number): Draft[] | Facts | undefined {
  if (!/^\s*(\{|\[\s*[[{"])/.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text.trimEnd().replace(/,$/, ""));
  } catch {
    return undefined;
  }
  const node = toNode("", value, linesOfValues(text, line));
  try {
    if (Array.isArray(value) || "0" in (value as object)) return boardsIn(node);
    const { boards, facts } = readRecord(node);
    if (boards.length > 0) return boards;
    return Object.keys(facts).length > 0 ? facts : [noBoard(line)];
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return [faulty("unsupported", line, error.message)];
  }
}
