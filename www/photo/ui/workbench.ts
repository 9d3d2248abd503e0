// The body of the dialog once it has an image: the grid, what was read, and the tools for both.

import type { GoalName } from "sliding-puzzle-wasm";
import { GOAL_NAMES } from "../../state/puzzle.js";
import { makeChoices, mountShape } from "../../ui/choices.js";
import { make, onClick, setAttributes, setEnabled, setShown, setText } from "../../ui/dom.js";
import { type Arrangement, swapped, withBlank } from "../state/arrangement.js";
import { turned } from "../state/pieces.js";
import type { Scan } from "../state/scan.js";
import { puzzleOf, type Shot } from "../state/shot.js";
import type { Verdict } from "../state/verdict.js";
import { Framer } from "./framer.js";
import { Sorter } from "./sorter.js";
import { makeSources, type Take } from "./sources.js";

export interface WorkbenchHost {
  take: Take;
  chooseAnother(): void;
  changed(): void;
}

const figure = (caption: HTMLElement, content: HTMLElement) =>
  make("figure", {}, make("figcaption", { className: "muted" }, caption), content);

function makeTool(label: string, act: () => unknown): HTMLElement {
  const button = make("button", { type: "button" }, label);
  onClick(button, act);
  return button;
}

export function makeWorkbench(host: WorkbenchHost) {
  let scan: Scan;
  let shot: Shot;
  /** Whether "Wrong gap?" is pressed. */
  let isChoosingGap = false;

  const framer = new Framer((corners, kind) =>
    shot.candidate ? scan.frameReference(corners, kind) : scan.setGrid({ corners }, kind),
  );
  const sorter = new Sorter({
    tap(piece) {
      const { blank, otherBlanks } = shot.arrangement as Arrangement;
      if (!isChoosingGap && !otherBlanks?.length) return false;
      scan.correct((arrangement) => withBlank(arrangement, piece), piece !== blank);
      return true;
    },
    swap: (a, b) => scan.correct((arrangement) => swapped(arrangement, a, b)),
  });
  const [imageCaption, readingCaption] = [make("span"), make("span")];
  const reading = figure(readingCaption, sorter.element);

  const shape = make("div", { className: "row" });
  const showShape = mountShape(shape, (shape) => scan.setGrid({ shape }));
  const kinds = makeChoices(
    "The tiles show",
    [
      ["numbers", "numbers"],
      ["picture", "a picture"],
    ],
    (kind) => scan.setGrid({ kind }),
  );
  const goals = makeChoices("Goal", Object.entries(GOAL_NAMES) as [GoalName, string][], (goal) =>
    scan.correct((arrangement) => ({ ...arrangement, goal })),
  );

  const tools = {
    frame: makeTool("Set the grid", () => scan.goTo("frame")),
    gap: makeTool("Wrong gap?", () => {
      isChoosingGap = !isChoosingGap;
      host.changed();
      if (isChoosingGap) sorter.focus();
    }),
    turn: makeTool("Rotate", () =>
      scan.find(turned(scan.pixelsOf(shot.image)), {
        rules: shot.rules,
        // One that lay where the grid did has no place in the turned image.
        reference: shot.reference?.corners && shot.reference,
      }),
    ),
    undo: makeTool("Undo", () => scan.undo()),
    back: makeTool("Back", () => scan.goTo("check")),
    puzzle: makeTool("No, it’s another puzzle", () => {
      const image = scan.pixelsOf(shot.candidate?.image ?? shot.image);
      scan.goTo("check");
      return scan.find(image);
    }),
    reference: makeTool("", () => scan.offerReference()),
    again: makeTool("Read again", () => scan.readAgain()),
    another: makeTool("New image", host.chooseAnother),
  };
  const sources = makeSources(host.take);
  kinds.element.querySelector("legend")?.classList.add("unseen");
  const { frame, gap, turn, undo, back, puzzle, reference, again, another } = tools;
  const element = make(
    "div",
    { className: "workbench" },
    // These come first, so that a phone shows them without scrolling.
    make("div", { className: "row toolbox" }, frame, gap, turn, undo, back, ...sources, puzzle),
    make("div", { className: "views" }, figure(imageCaption, framer.element), reading),
    make("div", { className: "row toolbox" }, shape, reference, again, another, kinds.element),
    goals.element,
  );

  function drawImage(): void {
    const { step, candidate, arrangement } = shot;
    const isChecking = step === "check";
    setText(imageCaption, candidate ? "The finished picture" : "Your puzzle");
    framer.draw({
      image: scan.pixelsOf((candidate ?? shot).image),
      corners: candidate?.corners ?? shot.corners,
      shape: step === "find" ? undefined : candidate ? { rows: 1, cols: 1 } : shot.shape,
      marked: isChecking && arrangement?.kind === "numbers" ? arrangement.unsure : [],
      isZoomed: isChecking,
      drawsBoxes: step === "frame" || step === "reference",
    });
  }

  function drawTools(): void {
    const { step, candidate } = shot;
    const isChecking = step === "check";
    setShown(kinds.element, isChecking);
    setShown(shape, isChecking || step === "frame");
    showShape(shot.shape);
    for (const button of [...sources, back]) setShown(button, candidate);
    setShown(puzzle, candidate && ![shot.image, shot.reference?.image].includes(candidate.image));
    setShown(frame, isChecking || step === "find");
    setShown(again, isChecking && shot.isCorrected);
    for (const button of [turn, another]) setShown(button, !candidate);
    setEnabled(undo, scan.canUndo);
    setAttributes(gap, { "aria-pressed": isChoosingGap });
  }

  function drawReading({ ringed, actions }: Verdict): void {
    const isChecking = shot.step === "check";
    const arrangement = isChecking ? shot.arrangement : undefined;
    setShown(reading, isChecking);
    // While a new reading is awaited the old one stays, faded, so that nothing jumps.
    sorter.element.inert = !arrangement;
    if (isChecking && !arrangement) return;
    const isPicture = arrangement?.kind === "picture";
    setShown(reference, isPicture && !actions?.includes("reference"));
    setShown(gap, isPicture);
    setShown(goals.element, arrangement && !isPicture);
    if (!arrangement) return;
    setText(readingCaption, isPicture ? "How it should look when solved" : "What was read");
    setText(reference, referenceLabel(shot));
    kinds.show(arrangement.kind);
    goals.show(String(puzzleOf(shot, arrangement, undefined).goal));
    sorter.draw(arrangement, isPicture ? scan.pieces : undefined, ringed);
  }

  function draw(shown: Scan, verdict: Verdict): void {
    if (shown.shot !== shot) isChoosingGap = false;
    scan = shown;
    shot = shown.shot as Shot;
    if (element.dataset.step !== shot.step) element.parentElement?.scrollTo(0, 0);
    element.dataset.step = shot.step;
    drawImage();
    drawTools();
    drawReading(verdict);
  }

  return { element, draw, isChoosingGap: () => isChoosingGap };
}

export const referenceLabel = ({ reference }: Shot): string =>
  `${reference ? "Change" : "Add"} the finished picture`;
