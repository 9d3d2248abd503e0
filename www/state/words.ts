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
  return `Slide ${step.length > 1 ? `${step.length} pieces` : "a piece"} ${direction}, into the gap`;
}

/** The package speaks to programmers, so the names of its options are put into plain words. */
export function causeOf(error: unknown): string {
  if (error instanceof PuzzleError && error.code === "ambiguous-shape") {
    return "Its size is unclear. Put each row on a line of its own, or a / between rows.";
  }
  return (error instanceof Error ? error.message : String(error))
    .replace(/^Entry 1, line 1: /, "")
    .replace(/^Entry (?=\d)/, "Board ")
    .replace(/( or give its width)? \(cols\)/g, "")
    .replace(/"?blank-(first|last)"?/g, "blank $1")
    .replace(/[^.]*\b(fromLabels|parseAll)\b[^.]*\./, "");
}
