// The "Review" dialog: a plot of a game, and the board at the chosen move.

import type { Move } from "sliding-puzzle-wasm";
import { placeOf } from "../state/grid.js";
import { hasNumbers, type Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { counted, figure, unitOf } from "../state/words.js";
import { closeDialogs, makeDialog } from "../ui/dialog.js";
import {
  focusBoard,
  make,
  makeButton,
  onClick,
  setAttributes,
  setEnabled,
  setShown,
  setText,
} from "../ui/dom.js";
import { drawStill } from "../ui/tiles.js";
import { Analysis } from "./analysis.js";
import { Plot } from "./plot.js";

const FIRST_MS = 10_000;
const LONGER_MS = 60_000;
/** The text of a longer game lists this many positions around the chosen one. */
const MOST_LISTED = 500;

let session: Session;
let analysis: Analysis;
let at = 0;
let nextFrame = 0;
/** Until the reader chooses a move, the first mistake is on show. */
let hasChosen = false;

const plot = new Plot(choose);
const summary = make("p", { className: "summary" });
const progress = make("p", { className: "muted" });
const toggle = makeButton("", () => (analysis.control ? stop() : run(LONGER_MS)));
const working = make("div", { className: "row spread" }, progress, toggle);
const key = make("p", { className: "muted" });
const slider = make("input", { type: "range", oninput: () => choose(slider.valueAsNumber) });
const board = make("div", { className: "small" });
const frame = make("div", { className: "frame" }, board);
const lines = [make("strong"), make("p"), make("p")] as const;
const list = make("ol");
const asText = make(
  "details",
  { ontoggle: drawList },
  make("summary", {}, "The plot as text"),
  list,
);
const retry = makeButton("Play from here", () => play({ board: analysis.boardAt(at) }));
const follow = makeButton("", () => play({}, analysis.best?.moves));
const jumps = ([-1, 1] as const).map((step) => {
  const button = make("button", { type: "button" }, `${step < 0 ? "Previous" : "Next"} mistake`);
  onClick(button, () => {
    choose(analysis.mistakeFrom(at, step) ?? at);
    // A large board and the plot do not fit together on a phone.
    frame.scrollIntoView({ block: "nearest" });
  });
  return { step, button };
});
const caption = setAttributes(make("div", {}, ...lines), { "aria-live": "polite" });
const card = make(
  "div",
  { className: "card review" },
  make("div", {}, key, plot.element, setAttributes(slider, { "aria-label": "Move" })),
  make("div", { className: "chosen" }, caption, frame),
);
const dialog = makeDialog("review", "Review", {
  layout: "wide",
  body: [
    setAttributes(summary, { "aria-live": "polite" }),
    working,
    card,
    make("div", { className: "row" }, follow, retry),
    asText,
  ],
  footer: [make("div", { className: "row" }, ...jumps.map(({ button }) => button))],
});
dialog.onclose = stop;
new ResizeObserver(() => dialog.open && draw()).observe(plot.element);

function run(limitMs: number): void {
  void analysis.run(limitMs, session.device.memoryLimitMb, drawSoon);
  draw();
}

/** Reports can come faster than a slow device draws. */
function drawSoon(): void {
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(() => dialog.open && draw());
}

function stop(): void {
  analysis.control?.abort();
}

function play(change: Partial<Puzzle>, moves?: readonly Move[]): void {
  closeDialogs();
  session.start({ ...analysis.puzzle, ...change }, { moves });
  focusBoard();
}

function choose(position: number): void {
  at = Math.max(Math.min(position, analysis.positions.length - 1), 0);
  hasChosen = true;
  drawChosen();
  card.scrollIntoView({ block: "nearest" });
}

function describe(position: number): string[] {
  return analysis.describe(position, hasNumbers(analysis.puzzle.look));
}

function drawChosen(): void {
  const { puzzle } = analysis;
  const mistake = analysis.mistakeAt(at);
  const words = describe(at);
  const shown = analysis.boardAt(at);
  const view = drawStill(board, shown, puzzle, puzzle.look);
  // A huge board scrolls inside its frame.
  const [row, col] = placeOf(shown, shown.tiles.indexOf(0));
  frame.scrollTo(
    (frame.scrollWidth * (col + 0.5)) / shown.cols - frame.clientWidth / 2,
    (frame.scrollHeight * (row + 0.5)) / shown.rows - frame.clientHeight / 2,
  );
  view.flag(analysis.playedAt(at).map(({ tile }) => tile));
  view.mark(mistake?.better);
  for (const [index, line] of lines.entries()) setText(line, words[index] ?? "");
  lines[2].className = mistake ? "problem" : "muted";
  slider.value = String(at);
  setAttributes(slider, { "aria-valuetext": words[0] });
  plot.point(at);
  for (const { step, button } of jumps) {
    setEnabled(button, analysis.mistakeFrom(at, step) !== undefined);
  }
  const first = list.start - 1;
  if (at < first || at >= first + MOST_LISTED) drawList();
}

function drawList(): void {
  if (!asText.open) return;
  const { length } = analysis.positions;
  const first = Math.max(Math.min(at - MOST_LISTED / 2, length - MOST_LISTED), 0);
  const item = (_: unknown, index: number) => make("li", {}, describe(first + index).join(" "));
  list.start = first + 1;
  list.replaceChildren(...Array.from({ length: Math.min(length, MOST_LISTED) }, item));
}

function draw(): void {
  const { positions, proven, control, best, problem, puzzle } = analysis;
  const isComplete = proven > 0 && proven === positions.length;
  const unit = unitOf(puzzle);
  if (!hasChosen) at = analysis.mistakeFrom(-1, 1) ?? 0;
  // A screen reader hears the summary once it has settled.
  for (const region of [summary, caption]) region.ariaBusy = String(Boolean(control && !hasChosen));
  setText(summary, analysis.summary);
  const count = `${figure(proven)} of ${counted(positions.length, "position")} proven`;
  setText(progress, problem || (best ? `${count}${control ? " so far…" : "."}` : ""));
  setText(toggle, control ? "Stop" : "Keep going");
  if (isComplete && document.activeElement === toggle) slider.focus();
  setShown(working, !isComplete);
  setText(
    key,
    `${unit === "move" ? "Moves" : "Clicks"} left${isComplete ? "" : ", within the band"}. Dots are mistakes.`,
  );
  setText(follow, `Follow the ${best?.optimal || isComplete ? "shortest" : "best known"} route`);
  setShown(follow, best?.length);
  slider.max = String(Math.max(positions.length - 1, 0));
  plot.draw(analysis);
  drawChosen();
  drawList();
}

export function showReview(from: Session, puzzle: Puzzle, moves: readonly Move[]): void {
  const isSame = analysis?.isOf(puzzle, moves);
  session = from;
  session.round.pause();
  if (!isSame) [analysis, hasChosen] = [new Analysis(puzzle, moves), false];
  dialog.showModal();
  dialog.querySelector(".stack")?.scrollTo(0, 0);
  if (isSame && analysis.best) draw();
  else run(FIRST_MS);
}
