// The link format. Every link ever made must keep opening: see docs/page.md before changing it.

import {
  type Board,
  format,
  formatMoves,
  isSolvable,
  type Move,
  parse,
  parseMoves,
} from "sliding-puzzle-wasm";
import { sameShape } from "./grid.js";
import { type Goal, isGoalName, type Puzzle, type Rules, tidy } from "./puzzle.js";
import { causeOf, size } from "./words.js";

export interface Link {
  puzzle?: Puzzle;
  moves?: Move[];
  /** Why a part of the link, or all of it, was left out. */
  problem?: string;
}

/**
 * The first release ignores fields that it does not know, but refuses a goal that it does not.
 * So a link with further rules has this for its `goal`, and the true one in `target`.
 */
const WITH_RULES = "with-rules";

const writeBoard = (board: Board): string => format(board).replaceAll(" ", ",");

export function writeLink(puzzle: Puzzle, moves: readonly Move[] = []): string {
  const { goal, metric, alike, only } = tidy(puzzle);
  const hasRules = metric || alike || only;
  const fields = [`#board=${writeBoard(puzzle.board)}`];
  if (hasRules) fields.push(`goal=${WITH_RULES}`);
  if (goal !== "blank-last") {
    fields.push(
      `${hasRules ? "target" : "goal"}=${typeof goal === "string" ? goal : writeBoard(goal)}`,
    );
  }
  if (metric) fields.push(`metric=${metric}`);
  if (alike) fields.push(`alike=${alike.join("/")}`);
  if (only) fields.push(`only=${only}`);
  if (moves.length > 0) fields.push(`moves=${formatMoves(moves)}`);
  return fields.join("&");
}

export function readGoal(board: Board, text: string): Goal {
  if (isGoalName(text)) return text;
  if (!/\d/.test(text)) throw new Error(`This page knows no goal called “${text.slice(0, 40)}”.`);
  const goal = parse(text);
  if (sameShape(board, goal)) return goal;
  throw new Error(`The goal is ${size(goal)}, but the board is ${size(board)}.`);
}

function readTiles(text: string): number[] {
  if (/^(\d+(,\d+)*)?$/.test(text)) return text.split(",").filter(Boolean).map(Number);
  throw new Error(`“${text.slice(0, 40)}” is not a list of tiles.`);
}

function readRules(board: Board, fields: URLSearchParams): Rules {
  const [goal, metric, alike, only] = ["goal", "metric", "alike", "only"].map((name) =>
    fields.get(name),
  );
  if (goal === WITH_RULES && !metric && !alike && only === null)
    throw new Error("It is cut short.");
  if (metric && metric !== "multi-tile" && metric !== "single-tile") {
    throw new Error(`This page cannot count moves as “${metric.slice(0, 40)}”.`);
  }
  const rules: Rules = {
    goal: readGoal(board, (goal === WITH_RULES ? fields.get("target") : goal) || "blank-last"),
    ...(metric === "multi-tile" && { metric }),
    ...(alike && { alike: alike.split("/").map(readTiles) }),
    ...(typeof only === "string" && { only: readTiles(only) }),
  };
  // This throws unless the marked tiles are on the board.
  isSolvable(board, rules);
  return rules;
}

/** Mail and chat programs escape links once too often, as HTML or as a whole. */
function readFields(hash: string): URLSearchParams {
  const text = /board%(25)?3D/i.test(hash)
    ? hash.replace(/%(?:25)?(3D|26|3B|2C|2F)/gi, (_, code) => decodeURIComponent(`%${code}`))
    : hash;
  return new URLSearchParams(text.slice(1).replace(/&(amp;)+/g, "&"));
}

/** Reads as much of the link as makes sense. */
export function readLink(hash: string): Link {
  const fields = readFields(hash);
  const [text, moves] = [fields.get("board"), fields.get("moves")];
  const link: Link = {};
  try {
    if (text === null && /board.|goal=|moves=/i.test(hash)) throw new Error("It holds no board.");
    if (text === null) return link;
    const board = parse(text);
    link.puzzle = { board, ...readRules(board, fields) };
    if (moves) link.moves = parseMoves(board, moves);
  } catch (error) {
    const part = link.puzzle ? "The moves in this link were left out." : "This link is broken.";
    link.problem = `${part} ${causeOf(error)}`;
  }
  return link;
}

/** The part from "#" on of a link to the page, wherever it stands in a text. */
export const findLink = (text: string): string | undefined =>
  text.match(/#(?:[^\s#]{0,9999}&(?:amp;)?)?board(?:=|%3D)[^\s"'<>)]*/i)?.[0].replace(/\.$/, "");
