// Phrases that more than one part of the page uses.

import { type Move, type Options, PuzzleError } from "sliding-puzzle-wasm";
import type { Shape } from "./grid.js";

/** More tiles than this are counted, not named. */
const MOST_NAMED = 4;

export const NOT_SAVED =
  "This browser’s storage is full or blocked, so your latest changes will be gone after a reload.";

export const figure = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun = "move"): string =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** What the page calls one move of the metric. */
export const unitOf = ({ metric }: Pick<Options, "metric">): string =>
  metric === "multi-tile" ? "click" : "move";

export const size = ({ rows, cols }: Shape): string => `${rows}×${cols}`;

export const listed = (tiles: readonly number[]): string =>
  tiles.length > MOST_NAMED
    ? counted(tiles.length, "tile")
    : tiles.join(", ").replace(/, (\d+)$/, " and $1");

/** One straight run in words. Without numbers, its length and direction say which it is. */
export function instruction(step: readonly Move[], hasNumbers = true): string {
  const { direction } = step[0] as Move;
  if (hasNumbers) return `Slide ${listed(step.map(({ tile }) => tile))} ${direction}`;
  return `Slide ${step.length > 1 ? `${step.length} pieces` : "a piece"} ${direction}`;
}

/** The page's own words for the faults whose messages name the package's options or functions. */
function plainly({ code, details }: PuzzleError): string | undefined {
  const shape = size(Object(details.size));
  if (code === "ambiguous-shape") {
    return "Its size is unclear. Put each row on a line of its own, or a / between rows.";
  }
  switch (details.kind) {
    case "repeated-tile": {
      const [tile, missing] = [details.tile, details.missing].map(
        (tile) => tile || "the blank (0)",
      );
      const advice =
        " If tiles really look the same, give each a number of its own, and use “Mark look-alikes” under “More options”.";
      return `On this ${shape} board, ${tile} is repeated and ${missing} is missing.${details.tile ? advice : ""}`;
    }
    case "open-cell":
      return "“?” is not a tile. Give every tile its number, and the blank 0.";
    case "unfilled-rows":
      return `Its ${details.cells} cells do not fill rows of ${details.cols}.`;
    case "wrong-side":
      return `It is a ${shape} board, which is not the size that was chosen.`;
    case "unknown-tile":
      return `Tile ${details.tile} is marked, but is not on this ${shape} board.`;
    case "several-boards":
      return "It holds more than one board.";
    default:
      return undefined;
  }
}

/** Why something failed, in words for a player. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error instanceof PuzzleError && plainly(error);
  if (!cause) return error.message;
  const { line = 1 } = error.details;
  return line > 1 ? `Line ${line}: ${cause}` : cause;
}
