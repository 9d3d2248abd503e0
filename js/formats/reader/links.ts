// Links to the page, the game ids of Simon Tatham's Fifteen, and other addresses.

import { PuzzleError } from "../../api/error.js";
import { isGoalName } from "../../input/request.js";
import { findLink, type LinkFields, readLink } from "../link.js";
import { type Draft, faulty } from "./draft.js";
import { splitLine } from "./split.js";
import { unknownGoal } from "./words.js";

const ADDRESS = /(?:\bhttps?:\/\/|\b[\w-]{1,40}\.html\b|^\?(?=\w+=))[^\s"'<>]*/g;
const GAME_ID = /\b(\d\d?)x(\d\d?):(\d+,[\w,.]+)(?![\w,.]| \d)/;

/** Puts the decoded fields of each address in its place, to be read as labelled text. */
export function withoutAddresses(text: string): string {
  return text.replace(ADDRESS, (address) => {
    const [, ...parts] = address.split(/[?#]/);
    const fields = parts.flatMap((part) => [...new URLSearchParams(part)]);
    return fields.map(([name, value]) => (value ? `${name}: ${value}` : name)).join("; ");
  });
}

function fromLink({ board, goal, moves, ...rules }: LinkFields, line: number): Draft {
  const draft = { ...splitLine(board, line), facts: rules };
  if (goal === undefined) return draft;
  const read = () => (/\d/.test(goal) ? splitLine(goal, line) : unknownGoal(goal, line));
  return { ...draft, facts: { ...rules, goal: isGoalName(goal) ? goal : read() } };
}

/** The puzzle of the link or the game id in `text`, if there is one. */
export function readLinked(text: string, line: number): Draft | undefined {
  try {
    const fields = readLink(findLink(text) ?? "");
    if (fields && !fields.board.includes(":")) return fromLink(fields, line);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return faulty("broken-link", line, error.message);
  }
  const [, cols, rows, tiles] = GAME_ID.exec(withoutAddresses(text)) ?? [];
  if (tiles === undefined) return undefined;
  return { ...splitLine(tiles, line), facts: { rows: Number(rows), cols: Number(cols) } };
}
