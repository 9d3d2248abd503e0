// The words that mean something beside a board. Labels, JSON keys and column names share them.

import type { GoalName } from "../../api/types.js";
import { show } from "../../input/refusal.js";
import { type Draft, faulty, type Goal } from "./draft.js";

/** What a label makes of the cells after it. `other` is a field that holds no board. */
export type Role = "start" | "goal" | "row" | "other";

const anyOf = (words: string): RegExp => RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`, "g");

// Java's "final int" and a sentence's "to" name no goal.
const GOAL = anyOf(
  "goals? targets? objective ziel\\w* objetivo desired destination final(?!\\s(int|byte|static|var|list))",
);
const RESULT = "moves? steps? time score length depth cost distance answer";
const ROLES: [Role, RegExp][] = [
  ["start", anyOf("starts? starting initial init current source scrambled shuffled from input")],
  ["start", /初始|开始|初期/g],
  ["goal", GOAL],
  ["goal", anyOf("solved (end|solution)(?=\\s(state|board|position)) ^end(?=\\W*([:=]|$))")],
  ["goal", /目标|目標|цель|^(estado )?meta:|^\W{0,4}(to|into)\W*$|^[\s"',]*(-+>|=>|→)[\s"']*$/g],
  ["other", anyOf(`${RESULT} solutions?(?!\\s(state|board)) path output seed id`)],
  ["row", anyOf("row line top middle bottom")],
];
/** These name a board, and leave its role to any other word: "goal board". */
const BOARD = anyOf(
  "boards? puzzles? tiles cells grid state matrix position configuration layout scramble",
);
/** These may stand beside a board with a number, since they change no answer. */
const NOTE = anyOf(
  `${RESULT} output expected result optimal total ` +
    "count id no number index level puzzles? case test example problem instance seed " +
    "version attempt difficulty nodes solution manhattan hamming inversions heuristic page blank empty [fgh]",
);
/** "Goal (blank first):" or "Goal with the gap on top:" has its goal after it. */
const DESCRIBING_LABEL = RegExp(
  `^\\W{0,4}${GOAL.source}(?: state| board)?(?: \\(|,? with |, an? )[^:=;]{1,60}:\\W{0,4}$`,
);
const GOAL_NAMES: [GoalName, RegExp][] = [
  ["blank-first", /\bblank[ -]first\b/],
  ["blank-last", /\bblank[ -]last\b/],
  ["snail", /\bsnail\b/],
];

/** "goalState" and "GOAL_STATE" are both "goal state". */
export function spaced(text: string): string {
  return text
    .replace(/([a-z])(?=[A-Z])|([a-z]{3})(?=\d)/g, "$1$2 ")
    .replace(/_(?=[a-z])/gi, " ")
    .toLowerCase()
    .trim();
}

const namesBoard = (label: string): boolean => spaced(label).search(BOARD) >= 0;
export const isNote = (label: string): boolean => spaced(label).search(NOTE) >= 0;

/** The roles that a label names, in its order. */
export function rolesIn(label: string): Role[] {
  const text = spaced(label);
  const found = ROLES.flatMap(([role, words]) =>
    Array.from(text.matchAll(words), ({ index }) => ({ role, index })),
  );
  return found.sort((a, b) => a.index - b.index).map(({ role }) => role);
}

/** The role of the cells that follow. The last clause of the label decides. */
export function roleOf(label: string): Role | undefined {
  if (DESCRIBING_LABEL.test(spaced(label))) return "goal";
  const clauses = label.slice(-200).split(/[.!?,;] (?=["']?[a-z])/i);
  const clause = clauses.at(-1) as string;
  return rolesIn(clause).at(-1) ?? (namesBoard(clause) ? "start" : undefined);
}

export const goalNamedIn = (text: string): GoalName | undefined =>
  GOAL_NAMES.find(([, name]) => name.test(spaced(text)))?.[0];

export function unknownGoal(text: string, line: number): Draft {
  const message = `The goal in ${show(text.trim())} cannot be read. Write it as a board, or as blank-last, blank-first or snail.`;
  return faulty("unknown-goal", line, message);
}

/** "goal: …", "goal state = …", "goal is …" or "Goal …", but not "the goal is to …". */
const STATED_GOAL = RegExp(
  `(?:${GOAL.source}(?: (?!${anyOf(RESULT).source})\\w{1,13})?["']? {0,3}(?::|=(?!=)|is (?!to ))|^\\W{0,4}goal )(?<value>.{0,60})`,
);

/** Words that describe some other goal than the usual one, if they speak of a goal at all. */
const OTHER_GOAL =
  /\b(snail|spiral|(blank|empty|gap|hole|zero)\b[\w -]{1,30}\b(first|top|upper|cent(re|er)|middle))\b/;
const ENDING = anyOf("solved solve\\s(with|to|for) ends? finish(es|ed)?");
/** A label may go on with "state is as follows", and code may pass its goal along. */
const FILLER = anyOf("is as follows below 1?\\d the and start initial");
const SENTENCE = /\b(has|is|be|with|to|in a|up)\b[^:]*$/;

/** Whether a title such as "Blank first" may be meant as the goal. */
export const hintsAtGoal = (title: string): boolean =>
  /\b(snail|spiral|(blank|zero)[ -]first)\b/.test(spaced(title));

/** The goal that words name, or a refusal if they state one that cannot be read. */
export function goalIn(text: string, line: number): Goal | undefined {
  const words = spaced(text);
  if (DESCRIBING_LABEL.test(words)) return undefined;
  const isDescribed = OTHER_GOAL.test(words) && SENTENCE.test(words);
  if (words.search(GOAL) < 0 && !(isDescribed && words.search(ENDING) >= 0)) return undefined;
  const value = STATED_GOAL.exec(words)?.groups?.value ?? "";
  const isStated = /[\p{L}\p{N}?]/u.test(value.replace(BOARD, "").replace(FILLER, ""));
  const isUnread = isDescribed || (isStated && value.search(GOAL) < 0);
  return goalNamedIn(text) ?? (isUnread ? unknownGoal(text, line) : undefined);
}
