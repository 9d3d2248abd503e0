// The body of the dialog once it has an image: the grid, what was read, and the tools for both.

import type { GoalName } from "sliding-puzzle-wasm";
import { GOAL_NAMES } from "../../state/puzzle.js";
import { makeChoices, mountShape } from "../../ui/choices.js";
import { make, makeButton, onClick, setAttributes, setEnabled, setShown } from "../../ui/dom.js";
import { swapped, withBlank } from "../state/arrangement.js";
import { turned } from "../state/pieces.js";
import type { Scan } from "../state/scan.js";
import type { Verdict } from "../state/verdict.js";
import { Framer } from "./framer.js";
import { Sorter } from "./sorter.js";
import { makeSources } from "./sources.js";

export interface WorkbenchHost {
  take(file: File | Promise<File>): void;
  chooseAnother(): void;
  changed(): void;
}

const figure = (caption: HTMLElement | string, content: HTMLElement) =>
  make("figure", {}, make("figcaption", { className: "muted" }, caption), content);

export function makeWorkbench(scan: Scan, host: WorkbenchHost) {
  /** Whether the next tap on a piece names it as the empty cell. */
  let isChoosingGap = false;
  let drawn = scan.shot;

  const framer = new Framer((corners) => {
    if (scan.step === "reference") scan.frameReference(corners);
    else void scan.setGrid({ corners });
  });
  const sorter = new Sorter({
    tap(piece) {
      if (!isChoosingGap) return false;
      scan.correct((arrangement) => withBlank(arrangement, piece));
      return true;
    },
    swap: (a, b) => scan.correct((arrangement) => swapped(arrangement, a, b)),
  });
  const [imageCaption, readingCaption] = [make("span"), make("span")];
  const reading = figure(readingCaption, sorter.element);

  const shape = make("div", { className: "row" });
  const showShape = mountShape(shape, (shape) => void scan.setGrid({ shape }));
  const kinds = makeChoices(
    "The tiles show",
    [
      ["numbers", "numbers"],
      ["picture", "a picture"],
    ],
    (kind) => void scan.setGrid({ kind }),
  );
  const goals = makeChoices("Goal", Object.entries(GOAL_NAMES) as [GoalName, string][], (goal) =>
    scan.correct((arrangement) => ({ ...arrangement, goal })),
  );

  function tool(label: string, act: () => unknown): HTMLElement {
    const button = makeButton(label, () => {});
    onClick(button, act);
    return button;
  }
  const tools = {
    reference: tool("Add the finished picture", () => scan.offerReference()),
    undo: tool("Undo", () => scan.undo()),
    gap: tool("Wrong gap?", () => {
      isChoosingGap = !isChoosingGap;
      host.changed();
      if (isChoosingGap) sorter.focus();
    }),
    frame: tool("Set the grid", () => scan.frame()),
    again: tool("Read again", () => scan.readAgain()),
    turn: tool("Rotate", () => scan.find(turned(scan.shot.image))),
    another: tool("New image", host.chooseAnother),
    puzzle: tool(
      "No, it’s another puzzle",
      () => scan.candidate && scan.find(scan.candidate.image),
    ),
    back: tool("Back", () => scan.check()),
  };
  tools.reference.classList.add("link");
  const sources = makeSources(host.take);
  kinds.element.querySelector("legend")?.classList.add("unseen");
  // A phone shows only the first few without scrolling.
  const { reference, ...others } = tools;
  const toolbox = [...sources, reference, shape, ...Object.values(others), kinds.element];
  const element = make(
    "div",
    { className: "workbench" },
    make("div", { className: "views" }, figure(imageCaption, framer.element), reading),
    make("div", { className: "row toolbox" }, ...toolbox),
    goals.element,
  );

  function draw({ pair }: Verdict): void {
    const { step, shot, candidate } = scan;
    const { arrangement } = shot;
    const isChecking = step === "check";
    if (shot !== drawn || !isChecking) isChoosingGap = false;
    drawn = shot;
    if (element.dataset.step !== step) element.parentElement?.scrollTo(0, 0);
    element.dataset.step = step;
    imageCaption.textContent = candidate ? "The finished picture" : "Your puzzle";
    framer.draw({
      ...(candidate ?? shot),
      shape: step === "find" ? undefined : candidate ? { rows: 1, cols: 1 } : shot.shape,
      marked: isChecking && arrangement?.kind === "numbers" ? arrangement.unsure : [],
      isZoomed: isChecking,
      drawsBoxes: step === "frame" || step === "reference",
    });

    setShown(reading, isChecking);
    setShown(kinds.element, isChecking);
    setShown(shape, isChecking || step === "frame");
    showShape(shot.shape);
    for (const source of sources) setShown(source, candidate);
    setShown(
      tools.puzzle,
      candidate && ![shot.image, shot.reference?.image].includes(candidate.image),
    );
    setShown(tools.back, candidate);
    setShown(tools.frame, isChecking || step === "find");
    setShown(tools.again, isChecking && shot.isCorrected);
    for (const button of [tools.undo, tools.turn, tools.another]) setShown(button, !candidate);
    setEnabled(tools.undo, scan.canUndo);
    setAttributes(tools.gap, { "aria-pressed": isChoosingGap });

    // While a new reading is awaited the old one stays, faded, so that nothing jumps.
    sorter.element.inert = !arrangement;
    if (isChecking && !arrangement) return;
    const isPicture = isChecking && arrangement?.kind === "picture";
    setShown(tools.reference, isPicture);
    setShown(tools.gap, isPicture);
    setShown(goals.element, isChecking && !isPicture);
    if (!isChecking || !arrangement) return;
    readingCaption.textContent = isPicture ? "How it should look when solved" : "What was read";
    tools.reference.textContent = `${shot.reference ? "Change" : "Add"} the finished picture`;
    kinds.show(arrangement.kind);
    goals.show(String(arrangement.goal ?? "blank-last"));
    sorter.draw(arrangement, isPicture ? scan.pieces : undefined, pair);
  }

  return { element, draw, isChoosingGap: () => isChoosingGap };
}
