// The "Review a solve" dialog, which takes a scramble and the moves that were made from it.

import { countMoves } from "sliding-puzzle-wasm";
import { describeGoal, type Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { causeOf, counted, size, unitOf } from "../state/words.js";
import { makeChoices, mountShape } from "../ui/choices.js";
import { makeDialog } from "../ui/dialog.js";
import { make, onClick, setAttributes, setEnabled, setShown, setText } from "../ui/dom.js";
import { showReview } from "./dialog.js";
import { isMoves, type Pasted, readGame } from "./pasted.js";

let session: Session;
let usual: Puzzle;
let offered = "";
let game: ReturnType<typeof readGame> | undefined;
const pasted: Pasted = { scramble: "", moves: "", notation: "tile", shape: { rows: 4, cols: 4 } };

function change(fields: Partial<Pasted>): void {
  Object.assign(pasted, fields);
  draw();
}

function makeField(name: "scramble" | "moves", label: string, placeholder: string) {
  const oninput = () => change({ [name]: box.value });
  const box = make("textarea", { rows: 3, spellcheck: false, placeholder, oninput });
  return { box, element: make("label", { className: "labelled" }, label, box) };
}

const scramble = makeField("scramble", "Scramble", "A board, a link, or moves from the goal");
const moves = makeField("moves", "Your moves", "R D L2 U, or the tiles’ numbers");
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
    moves.element,
    notation.element,
    make("label", { className: "inline" }, byClicks, "Count a straight run as one click"),
  ],
  footer: [verdict, start],
});
onClick(start, () => game && showReview(session, game.puzzle, game.moves));

function draw(): void {
  setShown(shape, isMoves(pasted.scramble));
  showShape(pasted.shape);
  notation.show(pasted.notation);
  game = undefined;
  verdict.className = "muted";
  try {
    const metric = byClicks.checked ? "multi-tile" : undefined;
    const read = readGame(pasted, usual);
    const puzzle = { ...read.puzzle, metric: metric ?? read.puzzle.metric };
    const count = counted(countMoves(read.moves, { metric: puzzle.metric }), unitOf(puzzle));
    if (read.moves.length > 0) game = { ...read, puzzle };
    const goal = `${size(puzzle.board)}. Goal: ${describeGoal(puzzle)}.`;
    setText(verdict, game ? `${count} on ${goal}` : `Now paste your moves on this ${goal}`);
  } catch (error) {
    const isEmpty = !pasted.scramble.trim();
    setText(verdict, isEmpty ? "Paste a scramble." : causeOf(error));
    if (!isEmpty) verdict.className = "problem";
  }
  setEnabled(start, game);
}

/** What was typed before stays, until the form is opened for another board. */
export function showForm(from: Session, text: string, puzzle: Puzzle): void {
  if (text !== offered) scramble.box.value = pasted.scramble = offered = text;
  if (!usual || puzzle.metric) byClicks.checked = puzzle.metric === "multi-tile";
  session = from;
  usual = { ...puzzle, metric: undefined };
  draw();
  dialog.showModal();
}
