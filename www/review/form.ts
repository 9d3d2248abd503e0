// The "Review a solve" dialog, which takes a scramble and the moves that were made from it.

import { countMoves, formatMoves, type Move } from "sliding-puzzle-wasm";
import { findLink, readLink } from "../state/link.js";
import { describeGoal, type Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { causeOf, counted, size, unitOf } from "../state/words.js";
import { makeChoices, mountShape } from "../ui/choices.js";
import { makeDialog } from "../ui/dialog.js";
import { make, onClick, setAttributes, setEnabled, setShown, setText } from "../ui/dom.js";
import { showReview } from "./dialog.js";
import { type Pasted, readMoves, readScramble } from "./pasted.js";

const MOST_CHOICES = 100;

let session: Session;
let usual: Puzzle;
let offered: string | undefined;
let game: { puzzle: Puzzle; moves: Move[] } | undefined;
const pasted: Pasted = { scramble: "", moves: "", notation: "tile", shape: { rows: 4, cols: 4 } };

function change(fields: Partial<Pasted>): void {
  Object.assign(pasted, fields);
  draw();
}

function makeField(label: string, placeholder: string, edit: (text: string) => void) {
  const oninput = () => edit(box.value);
  const box = make("textarea", { rows: 2, spellcheck: false, placeholder, oninput });
  return { box, element: make("label", { className: "labelled" }, label, box) };
}

/** A link brings its own way of counting and its own moves, which are put on show. */
function setScramble(text: string): void {
  const { puzzle, moves: linked } = readLink(findLink(text) ?? "");
  if (puzzle) byClicks.checked = puzzle.metric === "multi-tile";
  if (linked) {
    moves.box.value = formatMoves(linked);
    Object.assign(pasted, { moves: moves.box.value, notation: "tile" });
  }
  change({ scramble: text });
}

const scramble = makeField("Scramble", "A board, a link, or moves from the goal", setScramble);
const moves = makeField("Your moves", "R D L2 U, or the tiles’ numbers", (moves) =>
  change({ moves }),
);
const boards = make("select", { onchange: draw });
const whichBoard = make("label", { className: "inline" }, "This text has several. Use", boards);
const shape = make("div", { className: "row" });
const showShape = mountShape(shape, (shape) => change({ shape }));
const notation = makeChoices(
  "Letters give the way that",
  [
    ["tile", "the tile goes"],
    ["blank", "the blank goes"],
  ],
  (notation) => change({ notation }),
);
const byClicks = make("input", { type: "checkbox", onchange: draw });
const verdict = setAttributes(make("p"), { "aria-live": "polite" });
const start = make("button", { type: "button", className: "primary" }, "Review");
const dialog = makeDialog("review-form", "Review a solve", {
  layout: "growing",
  body: [
    scramble.element,
    shape,
    whichBoard,
    moves.element,
    notation.element,
    make("label", { className: "inline" }, byClicks, "Count a straight run as one click"),
  ],
  footer: [verdict, start],
});
onClick(start, () => game && showReview(session, game.puzzle, game.moves));

function offerBoards(count: number): void {
  const length = Math.min(count, MOST_CHOICES);
  setShown(whichBoard, length > 1);
  if (boards.length === length) return;
  boards.replaceChildren(...Array.from({ length }, (_, index) => new Option(`Board ${index + 1}`)));
}

/** Sets `game` if it is ready for review, and says what was understood. */
function judge(chosen: Puzzle): string {
  const puzzle: Puzzle = { ...chosen, metric: byClicks.checked ? "multi-tile" : undefined };
  const made = readMoves(pasted, puzzle);
  const board = `${size(puzzle.board)}. Goal: ${describeGoal(puzzle)}.`;
  if (made.length === 0) return `Now paste your moves on this ${board}`;
  game = { puzzle, moves: made };
  return `${counted(countMoves(made, { metric: puzzle.metric }), unitOf(puzzle))} on ${board}`;
}

function draw(): void {
  const { puzzles, needsShape, problem } = readScramble(pasted, usual);
  setShown(shape, needsShape);
  showShape(pasted.shape);
  offerBoards(puzzles.length);
  notation.show(pasted.notation);
  game = undefined;
  verdict.className = "muted";
  try {
    const puzzle = puzzles[boards.selectedIndex];
    if (problem && pasted.scramble.trim()) throw new Error(`Scramble: ${problem}`);
    setText(verdict, puzzle ? judge(puzzle) : "Paste a scramble.");
  } catch (error) {
    setText(verdict, causeOf(error));
    verdict.className = "problem";
  }
  setEnabled(start, game);
}

/** What was typed before stays, until the form is opened for another board. */
export function showForm(from: Session, text: string, puzzle: Puzzle): void {
  session = from;
  usual = puzzle;
  if (text !== offered) {
    scramble.box.value = offered = text;
    moves.box.value = pasted.moves = "";
    byClicks.checked = puzzle.metric === "multi-tile";
    setScramble(text);
  }
  draw();
  dialog.showModal();
}
