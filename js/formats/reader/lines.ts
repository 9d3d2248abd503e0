// Reads statements in order. Rows gather in a block, and a heading says what the next board is.

import { Block } from "./block.js";
import { isCell } from "./cells.js";
import { cellsOf, type Draft, type Line, strayGoal } from "./draft.js";
import { takeFacts } from "./facts.js";
import type { Puzzles } from "./puzzles.js";
import { splitLine } from "./split.js";
import { type Heading, type Meaning, readStatement } from "./statement.js";
import { isNote, roleOf, rolesIn, unknownGoal } from "./words.js";

export interface Statement extends Line {
  /** The comment on its line, with its sign. */
  comment: string;
}

/** What `format` writes and links hold. No other rule sees it, so it always means the same. */
const PLAIN_CELLS = /^(?!\d+\/\d+\/\d{4}$)\d+([ ,/]\d+){0,4095}\/?$/;
const FRAME = /^(?=.*([-+=][+|:]|[+|:] ?[-+=]{2}))[-+=|:\s]*$|^\s*(```|~~~)\w*\s*$/;
const GAP = /^([\s,;|"[\]{}()]*|\s*([-=_*#~])\2{2,}\s*)$/;
const INPUT = /^\W{0,4}(sample |example )?(input|example)\b|^输入|^示例/i;
const OUTPUT = /^\W{0,4}(sample |example |expected )?(output|explanation)\b|^输出/i;
/** A comment that is about the goal, and does not merely mention one. */
const GOAL_COMMENT = /^(the |with )?(goal|target|final state)/i;

export class LineReader {
  readonly #puzzles: Puzzles;
  readonly #block = new Block((draft) => this.#take(draft));
  #heading: (Line & { kind: Heading }) | undefined;
  #followsGap = false;
  #section: "input" | "output" | undefined;
  #isGoalInComment = false;

  constructor(puzzles: Puzzles) {
    this.#puzzles = puzzles;
  }

  add(statement: Statement): void {
    const { line, text, comment } = statement;
    if (this.#isSkipped(text) || (!/\d/.test(text) && FRAME.test(text))) return;
    if (comment !== "" && text.trim() === "") {
      this.#addComment(statement);
      return;
    }
    if (this.#isGoalInComment) this.#block.end();
    this.#isGoalInComment = false;
    if (comment !== "") this.#addCommented(statement);
    else if (PLAIN_CELLS.test(text)) this.#addRow(text, splitLine(text, line));
    else if (GAP.test(text)) this.#followsGap = true;
    else if (this.#isRowOfTwo(text)) this.#addRow(text, splitLine(text, line));
    else this.#addMeaning(readStatement(text, line), statement);
  }

  /** Right below a row of two, an unknown word and a number are a faulty row, and no title. */
  #isRowOfTwo(text: string): boolean {
    const isBelowRow = !this.#followsGap && this.#block.width === 2;
    return isBelowRow && /^\s*[a-z]+\s+\d\d?\s*$/i.test(text) && !isNote(text) && !roleOf(text);
  }

  /** Ends the block of rows, and refuses a "Goal:" that found no board. */
  end(): void {
    this.#block.end();
    const heading = this.#heading;
    this.#heading = undefined;
    if (heading?.kind === "goal" && /^\W*goal/i.test(heading.text)) {
      this.#puzzles.facts({ goal: unknownGoal(heading.text, heading.line) }, heading.line);
    }
  }

  /** In an exercise, what follows "Output" is ignored until the next input. */
  #isSkipped(text: string): boolean {
    if (INPUT.test(text)) this.#section = "input";
    else if (this.#section && OUTPUT.test(text)) this.#section = "output";
    return this.#section === "output";
  }

  /** A comment may state a goal or a size, or be a heading. A "#" among cells may be the blank. */
  #addComment({ line, comment }: Statement): void {
    const text = goalPart(withoutSign(comment));
    const isHeading = /^(\p{L}+ ){0,2}\p{L}+ ?:?$/u.test(text) && headingIn(text);
    const isGoalRow = this.#isGoalInComment && /^[\d_ ,[\]|]+$/.test(text);
    const [facts] = takeFacts(text);
    if (isHeading || isGoalRow || GOAL_COMMENT.test(text)) {
      this.#isGoalInComment = !isHeading || isHeading === "goal";
      // An assignment that was commented out gives way to one that was not.
      this.#puzzles.isNextGoalWeak ||= /= ?\S*[[({]/.test(text.slice(0, 60));
      this.#addMeaning(readStatement(text, line), { line, text });
    } else if (Object.keys(facts).length > 0) {
      this.#block.end();
      this.#puzzles.facts(facts, line);
    } else {
      const whole = asCells(comment, line);
      if (whole) this.#addRow(comment, { ...whole, rows: [] }, whole);
    }
  }

  /** A comment after a board may give its role, its size or its goal. */
  #addCommented({ line, text, comment }: Statement): void {
    const note = goalPart(withoutSign(comment));
    const isGoal = GOAL_COMMENT.test(note) && /[:=\d]/.test(note);
    const isFact = isGoal || Object.keys(takeFacts(note)[0]).length > 0;
    const meaning = readStatement(isFact && /\d/.test(text) ? `${text} (${note})` : text, line);
    const whole = asCells(text + comment, line);
    if (whole && "rows" in meaning) Object.assign(meaning, { whole, text: text + comment });
    if (!isGoal && !("title" in meaning)) meaning.heading ??= headingIn(note);
    this.#addMeaning(meaning, { line, text });
  }

  #addMeaning(meaning: Meaning, { line, text }: Line): void {
    const { heading } = meaning;
    if (heading || !("rows" in meaning)) this.#block.end();
    if ("title" in meaning) {
      // A size may stand between a heading and its board.
      if (/\p{L}/u.test(meaning.title) || meaning.facts.goal) this.end();
      this.#puzzles.facts(meaning.facts, line);
      this.#puzzles.hasOtherText ||= !heading && /[\d\p{L}]/u.test(meaning.title);
    }
    if (heading) this.#heading = { kind: heading, line, text };
    if ("rows" in meaning) {
      for (const row of meaning.rows) this.#addRow(meaning.text, row, meaning.whole);
    } else if ("boards" in meaning) {
      if (meaning.boards.length > 1 && this.#heading?.kind === "goal") throw strayGoal(line);
      for (const draft of meaning.boards) this.#take(draft);
    }
  }

  #addRow(text: string, draft: Draft, whole = draft): void {
    this.#block.add({ text, draft, whole, followsGap: this.#followsGap });
    this.#followsGap = false;
  }

  #take(draft: Draft): void {
    const heading = this.#heading;
    this.#heading = undefined;
    if (heading?.kind === "unclear") throw strayGoal(heading.line);
    if (heading?.kind === "goal") this.#puzzles.facts({ goal: draft }, draft.line);
    else this.#puzzles.board(draft);
  }
}

export const withoutSign = (comment: string): string =>
  comment.replace(/^\s*([#%;*/]+|<!--|--|<-|←)/, "").trim();

/** A comment from where it writes out a goal, or else all of it. */
const goalPart = (comment: string): string =>
  comment.slice(Math.max(0, comment.search(/\b(goal|target)\w*( \w+)?\W{1,4}(\d\D{0,3}){6}/i)));

/** "goal" and "initial state" are headings. "3 moves to the goal" is a remark. */
function headingIn(comment: string): Heading | undefined {
  const [role] = rolesIn(comment.replace(/^the /i, "").split(" ")[0] as string);
  return (role === "start" || role === "goal") && !/^(from|to)\b/i.test(comment) ? role : undefined;
}

/** The line with its "#" taken for a cell, if all else on it is one too. */
function asCells(text: string, line: number): Draft | undefined {
  const draft = splitLine(text, line);
  const cells = cellsOf(draft);
  const hasMark = cells.includes("#") || (cells.length === 1 && text.includes("#"));
  return hasMark && cells.every(isCell) ? draft : undefined;
}
