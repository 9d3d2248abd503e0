// The figures above the board and the status line below it.

import { caption } from "../solution/words.js";
import { describeGoal, type Puzzle } from "../state/puzzle.js";
import type { Round } from "../state/round.js";
import type { Session } from "../state/session.js";
import { counted, figure, instruction, unitOf } from "../state/words.js";
import { byId, hasMouse, makeButton, setShown, setText } from "./dom.js";
import { explainUnsolvable } from "./fixes.js";
import type { BoardView } from "./tiles.js";

const TICK_MS = 250;

function clockFace(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const titleOf = ({ game }: Round): string => (unitOf(game.options) === "move" ? "Moves" : "Clicks");

/** Only a proven length is ever called the fewest. */
function movesLeft(round: Round): [label: string, reading: string] {
  const { left } = round.game;
  const label = `${titleOf(round)} left`;
  if (!left) return [label, round.isSolvable ? "counting…" : "no solution"];
  if (left.atLeast === left.atMost) return [`Fewest ${label.toLowerCase()}`, figure(left.atMost)];
  return [label, `at most ${figure(left.atMost)},\nat least ${figure(left.atLeast)}`];
}

function verdict({ game }: Round): string {
  const { count } = game;
  const { atLeast, atMost } = game.leftAt(0) ?? { atLeast: 0, atMost: count };
  if (atLeast < atMost) return `The best known is ${figure(atMost)}.`;
  if (atMost === count) return "That is the shortest possible.";
  return `The shortest possible is ${figure(atMost)}.`;
}

function status({ round, dealing, hasNumbers, look }: Session, goal: string): [string, string] {
  const { game, hint } = round;
  const { count } = game;
  if (dealing) return ["", "Shuffling…"];
  if (game.solved) {
    const headline = `Solved in ${counted(count, unitOf(game.options))}`;
    return [headline, count ? verdict(round) : "This is the goal."];
  }
  // The solution panel words its own hints.
  if (round.isGuided) return ["", goal === "blank last" ? "" : `Goal: ${goal}.`];
  if (hint === "wanted") return ["", "Looking for a hint…"];
  if (hint) return [`Hint: ${instruction(hint, hasNumbers).toLowerCase()}`, ""];
  if (goal !== "blank last") return ["", `Goal: ${goal}.`];
  if (count > 0) return ["", ""];
  const how = hasMouse() ? "Click a tile, or use the arrow keys." : "Tap or swipe to slide.";
  return ["", `Match this goal.${look ? "" : " Green tiles are in place."} ${how}`];
}

/** What a screen reader hears after a move, where others see the board change. */
function spoken(session: Session): string {
  const { game, guide, playback, drawn, isGuided } = session.round;
  const { solved, moves, left } = game;
  if (solved || playback !== "paused") return "";
  if (isGuided) return `${guide && drawn[0] ? `Step ${guide.at + 1}: ` : ""}${caption(session)}`;
  const last = moves.at(-1);
  const moved = last ? `Move ${moves.length}: ${last.tile} went ${last.direction}.` : "";
  return left && left.atLeast === left.atMost ? `${moved} ${figure(left.atMost)} to go.` : moved;
}

/** Adds a button beside the result of a game that has been won. */
export function addResultAction(label: string, act: () => void): HTMLButtonElement {
  return byId("result").appendChild(makeButton(label, act));
}

export function mountScore(session: Session, view: BoardView): void {
  function showTime(): void {
    const { clock, isRestarted, game } = session.round;
    const elapsedMs = isRestarted ? 0 : clock.elapsedMs;
    const isPaused = elapsedMs > 0 && !clock.isRunning && !game.solved;
    setText("time", clockFace(elapsedMs));
    byId("time").classList.toggle("paused", isPaused);
    byId("time").title = isPaused ? "Paused until your next move" : "";
  }
  setInterval(showTime, TICK_MS);

  let introduced: { round?: Round; hasNumbers?: boolean } = {};
  let goal = "";
  let obstacle: ReturnType<typeof explainUnsolvable> | undefined;

  function introduce({ game, isSolvable }: Round): void {
    goal = describeGoal(game.options);
    const use = (fixed: Puzzle) => {
      session.start({ ...fixed, look: session.look });
      byId("solve").focus();
    };
    const puzzle = { board: game.start, ...game.options };
    obstacle = isSolvable ? undefined : explainUnsolvable(puzzle, use, session.hasNumbers);
    byId("fixes").replaceChildren(...(obstacle?.buttons ?? []));
    view.flag(obstacle?.tiles ?? []);
  }

  session.watch(() => {
    const { round, hasNumbers } = session;
    const { solved, left, moves } = round.game;
    if (round !== introduced.round || hasNumbers !== introduced.hasNumbers) introduce(round);
    introduced = { round, hasNumbers };
    const [label, reading] = movesLeft(round);
    const [headline, detail] = obstacle
      ? ["Unsolvable", `Goal: ${goal}. Check for a mistyped tile first. ${obstacle.advice}`]
      : status(session, goal);
    showTime();
    setText("count-label", titleOf(round));
    setText("count", figure(round.game.count));
    setText("left-label", label);
    setText("left", reading);
    byId("left").classList.toggle("wordy", !left || left.atLeast < left.atMost);
    setText("headline", headline);
    setText("detail", detail);
    setText("spoken", spoken(session));
    setShown("open-goal", !solved && !obstacle);
    setShown("result", solved && moves.length > 0);
  });
}
