// The goal: a small copy under the board, and the dialog that shows it in full.

import { describeGoal, describePuzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { makeDialog } from "./dialog.js";
import { byId, make, onClick, setShown, setText } from "./dom.js";
import { drawStill } from "./tiles.js";

/** A larger goal cannot be made out at this size, so its button has a word instead. */
const MOST_SMALL_CELLS = 100;

export function mountGoal(session: Session): void {
  const board = make("div");
  const rules = make("p");
  const colours = make("p", { className: "muted" }, "A tile turns green when it is in its place.");
  const dialog = makeDialog("goal", "Goal", { body: [board, rules, colours] });

  function draw(): void {
    const { look, puzzle, round } = session;
    const { options } = round.game;
    const isSmall = options.goal.tiles.length <= MOST_SMALL_CELLS;
    byId("open-goal").ariaLabel = `Goal: ${describeGoal(puzzle)}`;
    setShown("goal-board", isSmall);
    if (isSmall) drawStill(byId("goal-board"), options.goal, options, look);
    if (!dialog.open) return;
    drawStill(board, options.goal, options, look);
    setText(rules, describePuzzle(puzzle));
    setShown(colours, !look);
  }

  onClick("open-goal", () => {
    session.round.pause();
    dialog.showModal();
    draw();
  });
  session.watch(draw);
}
