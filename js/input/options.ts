// One table of options serves every function, so one options object can too.

import { PuzzleError } from "../api/error.js";
import { MAX_CELLS, MAX_MOVES, MAX_THREADS } from "../api/limits.js";
import type { ExploreOptions, Notation, SearchOptions, ShuffleOptions } from "../api/types.js";
import { isList } from "./board.js";
import { checkOptions, oneOf, type Rule, SIGNAL, wholeFrom } from "./option-rules.js";
import { guarded, mismatch } from "./refusal.js";

/** The options of every function but `explore`. */
export type AnyOptions = SearchOptions & ShuffleOptions & { notation?: Notation | undefined };

/** A checked copy of a list of tile numbers. Whether they are on the board is for the core to say. */
function copyTiles(option: string, subject: string, list: unknown): number[] {
  if (!isList(list) || list.length > MAX_CELLS) {
    throw mismatch("invalid-option", subject, list, `an array of up to ${MAX_CELLS} tiles`, {
      option,
    });
  }
  return Array.from({ length: list.length }, (_, index) => {
    const tile = list[index] as number;
    if (Number.isInteger(tile) && tile >= 0 && tile < MAX_CELLS) return tile;
    const expected = "the number of a tile on the board";
    throw mismatch("invalid-option", `${subject}[${index}]`, tile, expected, { option });
  });
}

const COMMON_RULES: Record<keyof AnyOptions, Rule> = {
  cols: wholeFrom(1),
  rows: wholeFrom(1),
  goal: [
    "a goal's name or a board",
    (value) => typeof value === "string" || (typeof value === "object" && value !== null),
  ],
  metric: oneOf("single-tile", "multi-tile"),
  alike: [
    "an array of groups of tiles, such as [[4, 5]]",
    (value) => Array.isArray(value) && value.length <= MAX_CELLS,
    (groups: unknown[]) =>
      Array.from({ length: groups.length }, (_, index) =>
        copyTiles("alike", `alike[${index}]`, groups[index]),
      ),
  ],
  only: ["an array of tiles", isList, (tiles: unknown) => copyTiles("only", "only", tiles)],
  timeLimitMs: ["a number from 0 up", (value) => typeof value === "number" && value >= 0],
  memoryLimitMb: ["a number above 0", (value) => typeof value === "number" && value > 0],
  threads: [
    `a whole number from 1 to ${MAX_THREADS}`,
    (value) =>
      Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_THREADS,
  ],
  known: ["an array of moves", Array.isArray],
  signal: SIGNAL,
  onProgress: ["a function", (value) => typeof value === "function"],
  seed: [
    "a finite number or a string",
    (value) => typeof value === "string" || Number.isFinite(value),
  ],
  distance: [
    `a whole number of moves from 0 to ${MAX_MOVES / 1e6} million`,
    (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_MOVES,
  ],
  difficulty: oneOf("easy", "medium", "hard"),
  notation: oneOf("tile", "blank", "numbers"),
};

/** Any other function would have to answer differently to honour these, so it refuses them. */
const EXPLORE_RULES: Record<Exclude<keyof ExploreOptions, keyof AnyOptions>, Rule> = {
  order: oneOf("breadth-first", "depth-first", "a-star", "greedy"),
  heuristic: oneOf("misplaced", "manhattan", "linear-conflict"),
  stopAtGoal: ["true or false", (value) => typeof value === "boolean"],
};

const RULES = { ...COMMON_RULES, ...EXPLORE_RULES };

export const NO_OPTIONS: AnyOptions = {};

/** A checked copy of the options. An index followed by an array, as `map` passes, means none. */
export function readExploreOptions(given?: unknown, next?: unknown): AnyOptions & ExploreOptions {
  if (given === undefined) return NO_OPTIONS;
  return guarded("invalid-option", "The options", () => {
    const isFromMap = typeof given === "number" && Array.isArray(next);
    return isFromMap ? NO_OPTIONS : checkOptions<AnyOptions & ExploreOptions>(given, RULES);
  });
}

/** The same for every other function. */
export function readOptions(given?: unknown, next?: unknown): AnyOptions {
  if (given === undefined) return NO_OPTIONS;
  const options = readExploreOptions(given, next);
  const option = Object.keys(EXPLORE_RULES).find((name) => name in options);
  if (option === undefined) return options;
  const message = `${option} is an option of explore alone. Leave it out, or call explore.`;
  throw new PuzzleError("invalid-option", message, { details: { kind: "explore-only", option } });
}
