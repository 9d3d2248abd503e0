// The buttons and keys that go through the steps.

import { readKey } from "../../js/board-view/index.js";
import { MOST_DRAWN } from "../state/guide.js";
import type { Round } from "../state/round.js";
import type { Session } from "../state/session.js";
import { SPEEDS } from "../state/settings.js";
import { figure } from "../state/words.js";
import { isDialogOpen } from "../ui/dialog.js";
import { byId, onClick, setEnabled, setShown, setText } from "../ui/dom.js";
import { showPlayOrPause } from "../ui/icons.js";
import { mountStepList } from "./step-list.js";
import { caption } from "./words.js";

const nameOfSpeed = (rate: number): string =>
  rate < 1 ? `Every ${1 / rate} seconds` : `${rate} a second`;

/** Once a demonstration has ended, the board is the learner's again. */
export const hasSteps = ({ guide, isTeaching, isPlanning }: Round): boolean =>
  isPlanning || (guide !== undefined && (!isTeaching || guide.at < guide.steps.length));

function describePosition({ guide, planner, playback }: Round): string {
  if (!guide) return playback === "waiting" ? "Plays when ready" : "Steps to come";
  const { at, steps } = guide;
  const position = `Step ${figure(Math.min(at + 1, steps.length))} of ${figure(steps.length)}`;
  return planner?.hasStrayed ? `New way: ${position.toLowerCase()}` : position;
}

export function mountTransport(session: Session): void {
  const scrubber = byId<HTMLInputElement>("scrubber");
  const speed = byId<HTMLSelectElement>("speed");
  const showList = mountStepList((step) => session.round.goToStep(step));
  const stepBy = (count: number) => session.round.goToStep((session.round.guide?.at ?? 0) + count);
  const passDrawn = () => stepBy(session.round.drawn.length);
  const byArrow = {
    right: () => stepBy(1),
    left: () => stepBy(-1),
    down: passDrawn,
    up: () => stepBy(-MOST_DRAWN),
  };

  speed.append(...SPEEDS.map((rate) => new Option(nameOfSpeed(rate), String(rate))));
  speed.onchange = () => session.configure({ speed: Number(speed.value) });
  scrubber.oninput = () => session.round.goToStep(scrubber.valueAsNumber);
  onClick("step-back", byArrow.left);
  onClick("step-on", byArrow.right);
  onClick("pass-drawn", passDrawn);
  onClick("toggle-play", () => {
    const { round } = session;
    if (round.playback === "paused") round.play();
    else round.pause();
  });

  function onKey(event: KeyboardEvent): void {
    const { target } = event;
    const isSpace = event.key === " ";
    const direction = isSpace ? "down" : readKey(event);
    if (!direction || direction === "undo" || direction === "redo") return;
    // A control that has a use for the key keeps it.
    const keepers = isSpace ? "input, select, summary, button:not(.tile)" : "input, select";
    const isKept = target instanceof Element && target.closest(keepers);
    if (isKept || isDialogOpen() || !hasSteps(session.round)) return;
    event.preventDefault();
    byArrow[direction]();
  }
  // This comes before the board's own listener, which would slide a tile.
  addEventListener("keydown", onKey, true);

  session.watch(() => {
    const { round, settings, hasNumbers } = session;
    const { guide, drawn, isTeaching, isWatched } = round;
    setShown("following", hasSteps(round));
    setShown("transport", !isWatched);
    setShown("steps", guide && !isTeaching);
    setShown("pace", !isTeaching && !isWatched);
    if (speed.value !== String(settings.speed)) speed.value = String(settings.speed);
    if (!hasSteps(round)) return;

    const [position, action] = [describePosition(round), caption(session)];
    const canAdvance = guide ? drawn.length > 0 : round.game.left;
    setText("step-number", position);
    setText("step-text", action);
    setText("pass-drawn", drawn.length > 1 ? `Next ${drawn.length}` : "Next");
    showPlayOrPause(byId("toggle-play"), round.playback !== "paused");
    setEnabled("step-back", guide?.offset);
    setEnabled("step-on", canAdvance);
    setEnabled("pass-drawn", canAdvance);
    if (!guide || isTeaching) return;
    scrubber.max = String(guide.steps.length);
    scrubber.value = String(guide.at);
    scrubber.setAttribute("aria-valuetext", `${position}: ${action}`);
    showList(guide, drawn.length, hasNumbers);
  });
}
