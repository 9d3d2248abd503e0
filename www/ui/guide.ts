// The solution panel: its length and proof, the search behind it, and the controls to follow it.

import type { Guide } from "../state/guide.js";
import { describeGoal } from "../state/puzzle.js";
import type { Round } from "../state/round.js";
import type { Session } from "../state/session.js";
import { SPEEDS } from "../state/settings.js";
import { counted, figure, instruction, size, unitOf } from "../state/words.js";
import { byId, onClick, setEnabled, setShown, setText } from "./dom.js";
import { showPlayOrPause } from "./icons.js";
import { mountSteps } from "./steps.js";

const compact = new Intl.NumberFormat("en", { notation: "compact" });

function proof({ moves, reachesGoal, isShortest, saving }: Guide): string {
  if (!reachesGoal) return "unfinished";
  if (moves && isShortest) return "shortest possible";
  return saving > 0 ? "not the shortest" : "best so far";
}

function showSearch({ game: { left }, search }: Round, guide: Guide): void {
  const hadFocus = byId("search").contains(document.activeElement);
  const isOpen = search || (guide.reachesGoal && (!left || left.atLeast < left.atMost));
  setShown("search", isOpen);
  if (hadFocus && !isOpen) byId("toggle-play").focus();
  setText("toggle-search", search ? "Stop" : "Keep searching");
  const { elapsedMs = 0, nodes = 0 } = search?.stats ?? {};
  byId<HTMLProgressElement>("search-progress").value = search ? elapsedMs / search.limitMs : 0;
  const doing = search ? `${compact.format(nodes)} boards tried` : "There may be a shorter way.";
  const range = left ? `Fewest left: ${figure(left.atLeast)} to ${figure(left.atMost)}` : "";
  setText("search-text", doing);
  setText("search-range", range);
}

export function mountGuide(session: Session): void {
  const scrubber = byId<HTMLInputElement>("scrubber");
  const speed = byId<HTMLSelectElement>("speed");
  const playButton = byId("toggle-play");
  const showSteps = mountSteps((step) => session.round.goToStep(step));
  const stepBy = (count: number) => session.round.goToStep((session.round.guide?.at ?? 0) + count);

  speed.append(...SPEEDS.map((rate) => new Option(`${rate} a second`, String(rate))));
  speed.onchange = () => session.configure({ speed: Number(speed.value) });
  scrubber.oninput = () => session.round.goToStep(scrubber.valueAsNumber);
  onClick("step-back", () => stepBy(-1));
  onClick("step-on", () => stepBy(1));
  onClick("toggle-play", () => {
    const { round } = session;
    if (round.playback === "playing") round.pause();
    else round.play();
  });
  onClick("toggle-search", () => {
    const { round } = session;
    if (round.search) round.stopSearching();
    else round.keepSearching();
  });
  onClick("take-shorter", () => {
    session.round.takeShorterPlan();
    playButton.focus();
  });
  onClick("close-guide", () => {
    session.round.closeGuide();
    byId("solve").focus();
  });
  // On a phone the panel pushes Solve out of sight, and the board is what there is to watch.
  onClick("solve", () => {
    if (!session.round.guide) return;
    playButton.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  let introduced: Guide | undefined;
  session.watch(() => {
    const { round, settings, hasNumbers } = session;
    const { guide, game } = round;
    setShown("guide", guide);
    byId("play").classList.toggle("guided", Boolean(guide));
    if (!guide) return;
    if (guide !== introduced) {
      setText("guide-goal", `${size(game.board)} · Goal: ${describeGoal(game.options)}`);
    }
    introduced = guide;

    const { at, length, moves, saving } = guide;
    const unit = unitOf(game.options);
    const best = moves ? length : game.left?.atMost;
    const [next] = guide.ahead(1);
    const position = `Step ${figure(Math.min(at + 1, length))} of ${figure(length)}`;
    const action = next ? instruction(next, hasNumbers) : "Done";
    setText("guide-length", best === undefined ? "Searching…" : counted(best, unit));
    setText("guide-proof", best === undefined ? "" : proof(guide));
    byId("guide-proof").classList.toggle("proven", guide.isShortest);
    // Steps that are on show never change, so none is shown until they are settled.
    setText(
      "step-number",
      moves ? position : round.playback === "waiting" ? "Plays when done" : "Steps to come",
    );
    setText("step-text", moves ? action : "Improving…");
    byId("step-text").classList.toggle("wordy", !hasNumbers || unit !== "move");
    scrubber.max = String(length);
    scrubber.value = String(at);
    scrubber.setAttribute("aria-valuetext", `${position}: ${action}`);
    if (speed.value !== String(settings.speed)) speed.value = String(settings.speed);
    showPlayOrPause(playButton, round.playback === "playing");
    setEnabled("toggle-play", best);
    setEnabled("step-back", guide.offset > 0);
    setEnabled("step-on", moves ? next : best);
    showSearch(round, guide);
    setShown("take-shorter", saving > 0 && round.playback !== "playing");
    setText("take-shorter", `Switch to a way that is ${counted(saving, unit)} shorter`);
    showSteps(guide, hasNumbers);
  });
}
