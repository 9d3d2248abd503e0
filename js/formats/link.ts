// The format of links to the page, which docs/stored-formats.md describes. Every link ever made
// must keep opening. The page imports this file directly, so it must not load the WebAssembly.

import { PuzzleError } from "../api/error.js";
import type { Board, GoalName, Metric, Options } from "../api/types.js";
import { show } from "../input/refusal.js";

/** What a link holds. The board, the goal and the moves are text, which is not checked here. */
export interface LinkFields {
  board: string;
  goal?: string;
  metric?: Metric;
  alike?: number[][];
  only?: number[];
  moves?: string;
}

export interface LinkedPuzzle extends Pick<Options, "metric" | "alike" | "only"> {
  board: Board;
  goal?: Board | GoalName | undefined;
  /** As `formatMoves` writes them by default. */
  moves?: string | undefined;
}

/** Some links have this for their `goal`, and the true goal in `target`. */
const WITH_RULES = "with-rules";

const broken = (message: string) => new PuzzleError("invalid-board", message);

function writeBoard({ rows, cols, tiles }: Board): string {
  const lines = Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
  return rows === 1 ? `${tiles}/` : lines.join("/");
}

/** The part of the address from "#" on. Fields that hold their default are left out. */
export function writeLink({ board, goal, metric, alike, only, moves }: LinkedPuzzle): string {
  const fields = [`#board=${writeBoard(board)}`];
  if (goal && goal !== "blank-last") {
    fields.push(`goal=${typeof goal === "string" ? goal : writeBoard(goal)}`);
  }
  if (metric === "multi-tile") fields.push(`metric=${metric}`);
  if (alike?.length) fields.push(`alike=${alike.join("/")}`);
  if (only) fields.push(`only=${only}`);
  if (moves) fields.push(`moves=${moves}`);
  return fields.join("&");
}

/** Mail and chat programs escape links once or twice too often, as HTML or as a whole. */
function unescaped(link: string): string {
  let text = link;
  try {
    if (/board%253D/i.test(text)) text = decodeURIComponent(text);
    if (/board%3D/i.test(text)) text = decodeURIComponent(text);
  } catch {
    throw broken("The link is cut short.");
  }
  return text.replace(/&(amp;)+/g, "&");
}

/** Tiles between commas, as in a link's `only`. */
export function readTiles(text: string): number[] {
  const tiles = text === "" ? [] : text.split(",");
  if (tiles.every((tile) => /^\d+$/.test(tile))) return tiles.map(Number);
  throw broken(`${show(text)} is not a list of tiles.`);
}

/**
 * Reads the part of an address from its "#" or "?" on. It gives `undefined` if that is not about a
 * puzzle, as "#top" is not, and throws a `PuzzleError` if it is damaged.
 */
export function readLink(link: string): LinkFields | undefined {
  const fields = new URLSearchParams(unescaped(link.slice(1)));
  const [board, goal, target, metric, alike, only, moves] = [
    "board",
    "goal",
    "target",
    "metric",
    "alike",
    "only",
    "moves",
  ].map((name) => fields.get(name) ?? undefined);
  if (board === undefined) {
    if (/board.|goal=|moves=/i.test(link)) throw broken("The link holds no board.");
    return undefined;
  }
  if (goal === WITH_RULES && !metric && !alike && only === undefined) {
    throw broken("The link is cut short.");
  }
  if (metric && metric !== "multi-tile" && metric !== "single-tile") {
    throw broken(`Moves cannot be counted as ${show(metric)}.`);
  }
  const trueGoal = goal === WITH_RULES ? target : goal;
  return {
    board,
    ...(trueGoal && { goal: trueGoal }),
    ...(metric === "multi-tile" && { metric }),
    ...(alike && { alike: alike.split("/").map(readTiles) }),
    ...(only !== undefined && { only: readTiles(only) }),
    ...(moves && { moves }),
  };
}

/** The first link in a text, from its "#" or "?" on. */
export function findLink(text: string): string | undefined {
  return text
    .match(/[#?][^\s#?"'<>)]+/g)
    ?.find((part) => /(^.|&|&amp;|%26)board(=|%3D|%253D)/i.test(part))
    ?.replace(/\.$/, "");
}
