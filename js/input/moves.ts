// Moves cross into and out of the core as four numbers each: tile, from, to and direction.

import { MAX_CELLS, MAX_MOVES } from "../api/limits.js";
import type { Move } from "../api/types.js";
import { guarded, mismatch, tooLarge } from "./refusal.js";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
const LAST_CELL = MAX_CELLS - 1;

export function unpackMoves(fields: Uint16Array): Move[] {
  const moves: Move[] = [];
  for (let at = 0; at < fields.length; at += 4) {
    moves.push({
      tile: fields[at] as number,
      from: fields[at + 1] as number,
      to: fields[at + 2] as number,
      direction: DIRECTIONS[fields[at + 3] as 0 | 1 | 2 | 3],
    });
  }
  return moves;
}

function field(number: number, name: string, value: unknown, least: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= LAST_CELL) {
    return value as number;
  }
  const expected = `a whole number from ${least} to ${LAST_CELL}`;
  throw mismatch("invalid-move", `Move ${number}'s "${name}"`, value, expected, { move: number });
}

function pack(moves: unknown): Uint16Array {
  if (!Array.isArray(moves)) throw mismatch("invalid-move", "The list of moves", moves, "an array");
  const count = moves.length;
  if (count > MAX_MOVES) {
    const message = `There are ${count} moves, but at most ${MAX_MOVES / 1e6} million are allowed.`;
    throw tooLarge(message, count, MAX_MOVES);
  }
  const fields = new Uint16Array(4 * count);
  for (let number = 1, at = 0; number <= count; number++) {
    const move: unknown = moves[number - 1];
    if (typeof move !== "object" || move === null) {
      throw mismatch("invalid-move", `Move ${number}`, move, "{ tile, from, to, direction }", {
        move: number,
      });
    }
    const { tile, from, to, direction } = move as Move;
    fields[at++] = field(number, "tile", tile, 1);
    fields[at++] = field(number, "from", from, 0);
    fields[at++] = field(number, "to", to, 0);
    const code = DIRECTIONS.indexOf(direction);
    if (code < 0) {
      const expected = '"up", "down", "left" or "right"';
      throw mismatch("invalid-move", `Move ${number}'s "direction"`, direction, expected, {
        move: number,
      });
    }
    fields[at++] = code;
  }
  return fields;
}

export function packMoves(moves: unknown): Uint16Array {
  return guarded("invalid-move", "The moves", () => pack(moves));
}

/** For what `slide` takes: a direction's number, or undefined for a tile. */
export function directionCode(tileOrDirection: unknown): number | undefined {
  const code = DIRECTIONS.indexOf(tileOrDirection as Move["direction"]);
  if (code >= 0) return code;
  if (Number.isSafeInteger(tileOrDirection)) return undefined;
  const expected = 'a tile number, "up", "down", "left" or "right"';
  throw mismatch("invalid-move", "The tile", tileOrDirection, expected);
}
