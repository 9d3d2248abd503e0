// The solution panel: what is on offer, how good it is, and the two switches. The steps themselves
// are in transport.ts and overlay.ts, and "Teach me" is in teaching.ts.

import type { Metric } from "sliding-puzzle-wasm";
import type { Standing } from "../state/guide.js";
import { isProven } from "../state/long-search.js";
import type { Round } from "../state/round.js";
import type { Session } from "../state/session.js";
import { counted, unitOf } from "../state/words.js";
import { mountChoices } from "../ui/choices.js";
import { byId, onClick, setShown, setText } from "../ui/dom.js";
import { keepAwake } from "./awake.js";
import { Overlay } from "./overlay.js";
import { mountSpeech } from "./speech.js";
import { mountTeaching } from "./teaching.js";
import { mountTransport } from "./transport.js";

const STANDINGS: Record<Standing, string> = {
  shortest: "shortest possible",
  unproven: "best so far",
  beaten: "not the shortest",
  unfinished: "not a solution",
  reordering: "to another order",
};

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Puts the focus where Space goes on, or where the arrow keys reach the board. */
export function focusSolution(): void {
  const button = [byId("pass-drawn"), byId("task-hint"), byId("close-guide")].find(
    (candidate) => candidate.offsetParent,
  );
  button?.focus({ preventScroll: true });
}

function headingOf({ game, guide, teacher, isPlanning }: Round): string {
  if (teacher) return "Tile by tile";
  if (guide) return counted(guide.length, unitOf(game.options));
  return isPlanning ? "Searching…" : game.solved ? "Solved" : "No steps";
}

function showSearch({ game, planner, playback }: Round): void {
  const { guide, search } = planner ?? {};
  const saving = guide?.saving ?? 0;
  setShown("take-shorter", saving > 0 && playback !== "playing");
  setText(
    "take-shorter",
    `Switch to a way that is ${counted(saving, unitOf(game.options))} shorter`,
  );
  setShown("search", guide?.reachesGoal && (search || !isProven(game)));
  setText("toggle-search", search ? "Stop" : "Keep searching");
  const tried = search && `Searching: ${compact.format(search.stats.nodes)} boards tried`;
  setText("search-text", tried ?? "There may be a shorter way.");
  const share = search ? search.stats.elapsedMs / search.timeLimitMs : 0;
  setShown("search-progress", share);
  byId<HTMLProgressElement>("search-progress").value = share;
}

function mountSwitches(session: Session): void {
  const showMethod = mountChoices(
    byId("method"),
    [
      ["shortest", "Shortest"],
      ["teach", "Teach me"],
    ],
    (method) => session.round.setTeaching(method === "teach"),
  );
  const showMetric = mountChoices<Metric>(
    byId("fewest"),
    [
      ["single-tile", "Moves"],
      ["multi-tile", "Clicks"],
    ],
    (metric) => {
      session.round.countBy(metric);
      session.configure({ metric });
    },
  );
  session.watch(() => {
    const { game, canTeach, isTeaching, isSolvable } = session.round;
    setShown("method", canTeach);
    setShown("fewest", isSolvable);
    showMethod(isTeaching ? "teach" : "shortest");
    showMetric(game.options.metric ?? "single-tile");
  });
}

export function mountSolution(session: Session): void {
  const panel = byId("guide");
  const overlay = new Overlay();

  onClick("toggle-search", () => {
    const { round } = session;
    if (round.planner?.search) round.stopSearching();
    else round.keepSearching();
  });
  onClick("take-shorter", () => session.round.takeShorterPlan());
  onClick("reorder", () => session.round.reorder());
  onClick("close-guide", () => {
    session.round.closeGuide();
    byId("solve").focus();
  });
  // On a phone the panel pushes Solve out of sight, and the board is what there is to watch.
  onClick("solve", () => {
    focusSolution();
    scrollTo(0, 0);
  });
  // A control that was clicked would otherwise keep Space and the arrow keys to itself.
  panel.addEventListener("click", ({ detail, target }) => {
    const isControl = (target as Element).closest("button, label, input");
    if (detail > 0 && isControl)
      setTimeout(() => panel.matches(":focus-within") && focusSolution());
  });

  let hadFocus = false;
  session.watch(() => {
    hadFocus = panel.contains(document.activeElement);
    setShown(panel, session.round.isGuided);
  });
  mountSwitches(session);
  mountTransport(session);
  mountTeaching(session);
  mountSpeech(session);
  keepAwake(session);

  session.watch(() => {
    const { round } = session;
    const standing = round.planner?.guide?.standing;
    byId("play").classList.toggle("guided", round.isGuided);
    byId("play").classList.toggle("taught", round.isTeaching);
    // A board of another shape is built anew, without it.
    if (!overlay.element.isConnected) byId("board").append(overlay.element);
    overlay.draw(session);
    setShown("look-alikes", round.otherOrder && !round.drawn.length);
    setShown("copy-moves", round.planner?.guide);
    setText("guide-length", headingOf(round));
    setText("guide-proof", standing ? STANDINGS[standing] : "");
    byId("guide-proof").classList.toggle("proven", standing === "shortest");
    showSearch(round);
    // Controls come and go with the steps, and the keyboard's focus must not go with them.
    const focused = document.activeElement as HTMLElement;
    if (hadFocus && !(panel.contains(focused) && focused.offsetParent)) focusSolution();
  });
}
