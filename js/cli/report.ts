// Writes an answer piece by piece, since the steps of a large board would not fit in memory.

import { apply, type Board, format, type Move } from "sliding-puzzle-wasm";
import { isGoalName } from "../input/request.js";
import type { Answer } from "./answers.js";
import type { Failure } from "./failure.js";
import type { Flags } from "./flags.js";
import type { Puzzle } from "./puzzles.js";

/** Where a board stands in a list, counting from 1. A lone board has no place. */
export type Place = { entry: number; file?: string; line: number } | undefined;

function* boardsAlong(start: Board, moves: Move[]): Generator<[Move, Board]> {
  let board = start;
  for (const move of moves) {
    board = apply(board, [move]);
    yield [move, board];
  }
}

function* drawSteps({ board: start, labels }: Puzzle, moves: Move[]): Generator<string> {
  const name = (tile: number): string => (tile === 0 ? "_" : (labels?.[tile] ?? `${tile}`));
  const width = Math.max(...start.tiles.map((tile) => name(tile).length));
  const draw = ({ cols, tiles }: Board): string =>
    tiles
      .map((tile, cell) => name(tile).padStart(width) + ((cell + 1) % cols ? " " : "\n"))
      .join("");
  yield `\n${draw(start)}`;
  let number = 0;
  for (const [{ tile, direction }, next] of boardsAlong(start, moves)) {
    yield `\nMove ${++number}: tile ${name(tile)} ${direction}\n${draw(next)}`;
  }
}

function* asText(puzzle: Puzzle, { lines, moves }: Answer, flags: Flags, place: Place) {
  yield `${lines.join(place ? "\t" : "\n")}\n`;
  if (!flags.steps || !moves) return;
  yield* drawSteps(puzzle, moves);
  if (place) yield "\n";
}

/** All that it takes to read the puzzle back. */
export function describe({ board, rules, labels }: Puzzle) {
  const { goal, metric, alike, only } = rules;
  const isName = goal === undefined || isGoalName(goal);
  return {
    board: format(board),
    goal: isName ? goal : format(goal, { cols: board.cols }),
    metric,
    alike: alike?.length ? alike : undefined,
    only,
    labels,
  };
}

function* asJson(puzzle: Puzzle, { fields, moves }: Answer, flags: Flags, place: Place) {
  // Left open for the steps.
  yield JSON.stringify({ ...place, ...describe(puzzle), ...fields }).slice(0, -1);
  if (flags.steps && moves) {
    yield `,"steps":["${format(puzzle.board)}"`;
    for (const [, next] of boardsAlong(puzzle.board, moves)) yield `,"${format(next)}"`;
    yield "]";
  }
  yield "}\n";
}

export function report(
  puzzle: Puzzle,
  answer: Answer,
  flags: Flags,
  place: Place,
): Iterable<string> {
  return (flags.json ? asJson : asText)(puzzle, answer, flags, place);
}

/** What stands in a list's output for an entry with no answer, so that the lines stay in step. */
export function reportFailure({ code, message }: Failure, flags: Flags, place: Place): string[] {
  return [
    `${flags.json ? JSON.stringify({ ...place, error: code, message }) : `error: ${code}`}\n`,
  ];
}
