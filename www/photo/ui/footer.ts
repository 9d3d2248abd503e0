// The foot of the dialog: the verdict, and a button for each thing that it offers.

import type { Feed } from "../../follow/feed.js";
import { make, onClick, setEnabled, setShown, setText } from "../../ui/dom.js";
import type { Shot } from "../state/shot.js";
import type { Action, Verdict } from "../state/verdict.js";
import { referenceLabel } from "./workbench.js";

const LABELS = {
  capture: "Read the puzzle",
  read: "Read the tiles",
  match: "Use this picture",
  "keep-gap": "The gap is right",
  mend: "Swap the ringed pair",
  explain: "It matches my puzzle",
  solve: "Show the solution",
};
/** These are right only after a check, so they do not invite a press. */
const QUIET: Action[] = ["keep-gap", "mend", "explain"];

interface Setting {
  hasButton: boolean;
  feed: Feed | undefined;
  shot: Shot | undefined;
}

function labelOf(action: Action, { feed, shot }: Setting): string {
  if (action === "reference") return referenceLabel(shot as Shot);
  return action === "solve" && feed ? "Start following" : LABELS[action];
}

export function makeFooter(act: (action: Action) => void) {
  const status = make("p", { id: "photo-verdict", role: "status" });
  const [other, main] = [make("button", { type: "button" }), make("button", { type: "button" })];
  const buttons = make("div", { className: "row" }, other, main);
  let offered: Action[] = [];
  onClick(other, () => act(offered[0] as Action));
  onClick(main, () => act(offered.at(-1) as Action));

  function draw({ text = "", tone, actions = [] }: Partial<Verdict>, setting: Setting): void {
    const action = actions.at(-1) ?? "solve";
    offered = actions;
    setText(status, text);
    status.className = tone ?? "";
    setShown(buttons, setting.hasButton);
    setText(main, labelOf(action, setting));
    setEnabled(main, actions.length > 0);
    main.classList.toggle("primary", !QUIET.includes(action));
    setShown(other, actions.length > 1);
    setText(other, labelOf(actions[0] ?? "solve", setting));
  }

  return { elements: [status, buttons], draw, focus: () => main.focus() };
}
