import * as core from "../../build/core.js";
import { MAX_MOVE_TEXT } from "../api/limits.js";
import type {
  Board,
  BoardLike,
  Diagnosis,
  Move,
  Notation,
  Options,
  OptionsOrIndex,
} from "../api/types.js";
import { packMoves, unpackMoves } from "../input/moves.js";
import { type AnyOptions, readOptions } from "../input/options.js";
import { tooLarge } from "../input/refusal.js";
import { readRequest } from "../input/request.js";
import { call } from "../wasm/core.js";
import { checkText } from "./entries.js";

const NOTATION_CODES: Record<Notation, number> = { tile: 0, blank: 1, numbers: 2 };

const notationCode = ({ notation = "tile" }: AnyOptions): number => NOTATION_CODES[notation];

/**
 * The board in `text`: a grid, source code, a spreadsheet, a table or a game id, with or without
 * words around it. A text that does not have exactly one reading is refused, and so is one with a
 * second board as its goal: `parseAll` reads that.
 */
export function parse(text: string, ...options: OptionsOrIndex<Pick<Options, "cols">>): Board {
  checkText("invalid-board", "The board text", text);
  return call(core.parse, readRequest(text, readOptions(...options)));
}

/** The board on one line, such as "4 1 2/5 0 3". `parse` reads it back, whatever the shape. */
export function format(
  board: BoardLike,
  ...options: OptionsOrIndex<Pick<Options, "cols">>
): string {
  return call(core.format, readRequest(board, readOptions(...options)));
}

/** The moves in `text`, played from `board`. The notation is "tile" unless given, never guessed. */
export function parseMoves(
  board: BoardLike,
  text: string,
  options?: Options & { notation?: Notation | undefined },
): Move[] {
  const checked = readOptions(options);
  const request = readRequest(board, checked);
  checkText("invalid-move", "The move text", text);
  // Checked on this side too, so that oversized text is refused before it is copied.
  if (text.length > MAX_MOVE_TEXT) {
    const message = `The move text has ${text.length} characters, but may be at most 16 MB.`;
    throw tooLarge(message, text.length, MAX_MOVE_TEXT);
  }
  return unpackMoves(call(core.parseMoves, request, text, notationCode(checked)));
}

/**
 * Moves as text: "RDL2U" by default, "LUR2D" for "blank" and "5 4 1 2 3" for "numbers". In the
 * multi-tile metric the numbers are only those of the tiles to click: "5 4 2 3".
 */
export function formatMoves(
  moves: readonly Move[],
  ...options: OptionsOrIndex<Options & { notation?: Notation | undefined }>
): string {
  const [fields, checked] = [packMoves(moves), readOptions(...options)];
  return call(core.formatMoves, fields, notationCode(checked), checked.metric === "multi-tile");
}

/** Why the goal can or cannot be reached, with the likeliest slip and the goals that can be. */
export function diagnose(board: BoardLike, ...options: OptionsOrIndex<Options>): Diagnosis {
  const found = call(core.diagnose, readRequest(board, readOptions(...options)));
  return { ...found, swap: found.swap ?? null };
}
