// "Scan a puzzle": takes a screenshot or a photo, has its reading checked, and starts the game.

import { readImage } from "sliding-puzzle-wasm/vision";
import { readKey } from "../../../js/board-view/index.js";
import { focusSolution } from "../../solution/panel.js";
import type { Session } from "../../state/session.js";
import { closeDialogs, makeDialog } from "../../ui/dialog.js";
import {
  hasMouse,
  make,
  makeButton,
  onClick,
  setEnabled,
  setShown,
  setText,
} from "../../ui/dom.js";
import { finishedOrder, mended, puzzleOf } from "../state/arrangement.js";
import { Refusal } from "../state/files.js";
import { Scan, type Shot, shotOf } from "../state/scan.js";
import { judge, type Verdict } from "../state/verdict.js";
import { decode, toJpeg } from "./canvas.js";
import { Keeper } from "./keeping.js";
import { makeSources } from "./sources.js";
import { makeWorkbench } from "./workbench.js";

const LABELS = {
  read: "Read the tiles",
  match: "Use this picture",
  solve: "Show the solution",
  explain: "It matches my puzzle",
  mend: "Swap the ringed pair",
};
const INTRO = "Use a screenshot or a photo of your puzzle, with numbers or a picture on its tiles.";
const PRIVACY = "It is read on this device, and never leaves it.";
const TAP_GAP: Verdict = { text: "Tap the piece that is really the empty cell.", tone: "doubt" };

export interface PhotoDialog {
  open(): void;
  take(file: File): void;
}

export function makePhotoDialog(session: Session): PhotoDialog {
  const keeper = new Keeper(session.store);
  let work: { scan: Scan; bench: ReturnType<typeof makeWorkbench> } | undefined;
  let isChoosing = true;
  /** Shown in place of the verdict, until the next change. */
  let remark: Verdict | undefined;
  const restoring = keeper.restore().then((shot) => shot && begin(shot).check());
  /** Counts the images taken, so that a slow one cannot replace a later one. */
  let taken = 0;

  const sources = makeSources(take);
  sources[0]?.classList.add("primary");
  const resume = makeButton("Back to the last image", () => show(false), "quiet link");
  const chooser = make(
    "div",
    { className: "chooser" },
    make("p", {}, INTRO),
    make("div", { className: "row centred" }, ...sources),
    make("p", { className: "muted" }, hasMouse() ? "Or paste or drop it anywhere. " : "", PRIVACY),
    resume,
  );
  const status = make("p", { id: "photo-verdict", role: "status" });
  const main = make("button", { type: "button" });
  const dialog = makeDialog("photo", "Solve from an image", {
    body: [chooser],
    footer: [status, main],
    layout: "wide",
  });

  function draw(): void {
    const { scan, bench } = (!isChoosing && work) || {};
    const focused = document.activeElement;
    const verdict = scan && judge(scan);
    setShown(chooser, !scan);
    setShown(resume, work);
    if (work) setShown(work.bench.element, scan);
    if (verdict) bench?.draw(verdict);
    const said = remark ?? (bench?.isChoosingGap() ? TAP_GAP : verdict);
    const action = verdict?.action;
    setText(status, said?.text ?? "");
    status.className = said?.tone ?? "";
    setText(main, LABELS[action ?? "solve"]);
    setShown(main, scan);
    setEnabled(main, action);
    main.classList.toggle("primary", action !== "explain" && action !== "mend");
    // A control that has gone would take the keyboard's place in the dialog with it.
    if (focused?.closest("#photo [hidden]")) focusMain();
  }

  function focusMain(): void {
    (isChoosing ? chooser.querySelector("input") : main)?.focus();
  }

  function show(choosing: boolean, said?: Verdict): void {
    [isChoosing, remark] = [choosing, said];
    draw();
  }

  function begin(shot: Shot): Scan {
    const changed = () => {
      keeper.keep(scan);
      show(isChoosing);
    };
    const scan: Scan = new Scan(shot, { read: readImage, changed });
    work = { scan, bench: makeWorkbench(scan, { take, changed, chooseAnother: () => show(true) }) };
    chooser.after(work.bench.element);
    isChoosing = false;
    return scan;
  }

  function open(): void {
    if (dialog.open) return;
    session.round.pause();
    closeDialogs();
    show(isChoosing);
    dialog.showModal();
    focusMain();
  }

  async function take(file: File | Promise<File>): Promise<void> {
    const { step, shot } = (dialog.open && !isChoosing && work?.scan) || {};
    // Beside a picture's pieces, a second image is most likely how they should look.
    const isReference = step === "reference" || shot?.arrangement?.kind === "picture";
    const turn = ++taken;
    open();
    show(isChoosing, { text: "Opening the image…", tone: "muted" });
    try {
      const image = await decode(await file);
      await restoring;
      if (turn !== taken) return;
      const scan = work?.scan ?? begin(shotOf(image));
      isChoosing = false;
      if (isReference) scan.offerReference(image);
      else void scan.find(image);
      focusMain();
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      const text = error instanceof Refusal ? error.message : "That image could not be opened.";
      await restoring;
      if (turn === taken) show(isChoosing, { text, tone: "problem" });
    }
  }

  async function start({ shot, pieces }: Scan, solve: boolean): Promise<void> {
    const { arrangement } = shot;
    if (!arrangement) return;
    const finished = arrangement.kind === "picture" && pieces.assemble(finishedOrder(arrangement));
    const picture = finished && (await session.images.add(await toJpeg(finished)));
    const look = picture ? { picture, numbers: false, isScanned: true } : undefined;
    dialog.close();
    session.start({ ...puzzleOf(arrangement), look }, { solve });
    keeper.release(shot);
    isChoosing = true;
    scrollTo(0, 0);
    focusSolution();
  }

  onClick(main, () => {
    if (!work) return;
    const { scan } = work;
    const { action, pair } = judge(scan);
    if (action === "read") void scan.check();
    else if (action === "match") void scan.useReference();
    else if (pair) scan.correct((arrangement) => mended(arrangement, pair));
    else void start(scan, action === "solve");
  });
  dialog.onkeydown = (event) => {
    if (!isChoosing && readKey(event) === "undo") work?.scan.undo();
  };
  return { open, take };
}
