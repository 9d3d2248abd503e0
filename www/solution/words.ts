// What the panel, the voice and the live picture say about the steps and the teacher's task.

import type { Move } from "sliding-puzzle-wasm";
import { type Direction, describePlace, placeOf, type Shape } from "../state/grid.js";
import type { Session } from "../state/session.js";
import type { Task, Teacher } from "../state/teacher.js";
import { instruction, listed } from "../state/words.js";

export const ARROW_SIGNS: Record<Direction, string> = { up: "↑", down: "↓", left: "←", right: "→" };

/** What a task's tiles are called, in words and on the board. Without numbers, they get letters. */
export const labelsOf = ({ tiles }: Task, hasNumbers: boolean): string[] =>
  tiles.map((tile, index) => (hasNumbers ? String(tile) : "ABCDE".charAt(index)));

function nameOfHome(shape: Shape, home: number): string {
  const [row, col] = placeOf(shape, home);
  const isCorner = [0, shape.rows - 1].includes(row) && [0, shape.cols - 1].includes(col);
  return isCorner ? "the corner" : describePlace(shape, home);
}

export function describeTask(shape: Shape, task: Task, hasNumbers: boolean): string {
  const names = labelsOf(task, hasNumbers).join(" and ");
  switch (task.kind) {
    case "tile":
      return `Bring ${hasNumbers ? "" : "piece "}${names} to ${nameOfHome(shape, task.homes[0] as number)}`;
    case "row-end":
      return `Finish the row with ${names}`;
    case "column":
      return `Fill the column with ${names}`;
    case "last":
      return `Turn the last ${hasNumbers ? "tiles" : "pieces"} into place`;
  }
}

/** A gentle word if the player has moved a finished tile, and otherwise nothing. */
export function describeDisturbance({ disturbed }: Teacher, hasNumbers: boolean): string {
  if (disturbed.length === 0) return "";
  const noun = hasNumbers ? "tile" : "piece";
  return `A finished ${noun} has moved. No harm done: slide it back.`;
}

/** A step in as few words as a voice can say between two pushes. */
export function briefly(step: readonly Move[], hasNumbers = true): string {
  const { direction } = step[0] as Move;
  if (hasNumbers) return `${listed(step.map(({ tile }) => tile))} ${direction}`;
  return step.length > 1 ? `${step.length} pieces ${direction}` : direction;
}

/** The one line that says what to do now. It is empty while there is no guidance. */
export function caption({ round, hasNumbers }: Session, wordStep = instruction): string {
  const { game, teacher, drawn } = round;
  if (drawn[0]) return wordStep(drawn[0], hasNumbers);
  if (game.solved) return "Solved";
  if (round.isPlanning) return "Finding the way…";
  if (!teacher?.task) return round.guide ? "The moves end here" : "";
  return (
    describeDisturbance(teacher, hasNumbers) || describeTask(game.board, teacher.task, hasNumbers)
  );
}
