// One board, and moves, to and from text.

import * as core from "../../build/core.js";
import { MAX_MOVE_TEXT } from "../api/limits.js";
import { boardRequest } from "../api/request.js";
import type { Board, BoardLike, Move, Notation, Options, OptionsOrIndex } from "../api/types.js";
import { packMoves, unpackMoves } from "../input/moves.js";
import { readOptions } from "../input/options.js";
import { tooLarge } from "../input/refusal.js";
import { checkSide } from "../input/request.js";
import { call } from "../wasm/core.js";
import { checkText } from "./entries.js";
import { readBoardText } from "./read.js";
import { normalize } from "./reader/characters.js";

/**
 * The board in `text`: a grid, source code, a spreadsheet, a table or a game id, with or without
 * words around it. A text that does not have exactly one reading is refused, and so is one with a
 * second board as its goal: `parseAll` reads that.
 */
export function parse(text: string, ...options: OptionsOrIndex<Pick<Options, "cols">>): Board {
  checkText("invalid-board", "The board text", text);
  const { cols } = readOptions(...options);
  checkSide("cols", cols);
  return readBoardText(text, cols, true);
}

/** The board on one line, such as "4 1 2/5 0 3". `parse` reads it back, whatever the shape. */
export function format(
  board: BoardLike,
  ...options: OptionsOrIndex<Pick<Options, "cols">>
): string {
  return call(
    core.format,
    boardRequest(
      typeof board === "string" ? parse(board, ...options) : board,
      readOptions(...options),
    ),
  );
}

/** The moves in `text`, played from `board`. The notation is "tile" unless given, never guessed. */
export function parseMoves(
  board: BoardLike,
  text: string,
  options?: Options & { notation?: Notation | undefined },
): Move[] {
  const checked = readOptions(options);
  const request = boardRequest(board, checked);
  checkText("invalid-move", "The move text", text);
  // Checked on this side too, so that oversized text is refused before it is copied.
  if (text.length > MAX_MOVE_TEXT) {
    const message = `The move text has ${text.length} characters, but may be at most 16 MB.`;
    throw tooLarge(message, text.length, MAX_MOVE_TEXT);
  }
  return unpackMoves(call(core.parseMoves, request, normalize(text), checked.notation ?? "tile"));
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
  return call(
    core.formatMoves,
    fields,
    checked.notation ?? "tile",
    checked.metric ?? "single-tile",
  );
}
