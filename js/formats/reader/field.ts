// A field of a table or of JSON, which must hold one board or one goal.

import { findArrays, withoutTypes } from "./arrays.js";
import { isBoard } from "./cells.js";
import { cellsOf, type Draft, faulty, type Goal, PLAIN_FORM } from "./draft.js";
import { readLinked } from "./links.js";
import { splitLine } from "./split.js";
import { goalNamedIn, unknownGoal } from "./words.js";

export function readField(text: string, line: number): Draft {
  if (!/[^\d ,/]/.test(text)) return splitLine(text, line);
  const linked = readLinked(text, line);
  if (linked) return linked;
  const [array, another] = findArrays(withoutTypes(text), line);
  if (array?.drafts.length === 1 && !another) return array.drafts[0] as Draft;
  if (array) return faulty("several-boards", line, `A field has several lists. ${PLAIN_FORM}`);
  const rows = text.split("\n").filter((row) => row.trim() !== "");
  if (rows.length < 2) return splitLine(text.trim(), line);
  return { line, rows: rows.map((row) => cellsOf(splitLine(row, line))), isFlat: false };
}

export function readGoalField(text: string, line: number): Goal {
  const draft = readField(text, line);
  return goalNamedIn(text) ?? (/\d/.test(text) || isBoard(draft) ? draft : unknownGoal(text, line));
}
