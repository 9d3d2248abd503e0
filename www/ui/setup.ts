// The "New game" dialog.

import type { GoalName } from "sliding-puzzle-wasm";
import { type Shape, sameShape } from "../state/grid.js";
import { GOAL_NAMES, lookFits, type Rules, resized, tidy } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { DIFFICULTIES, type Difficulty } from "../state/settings.js";
import { size } from "../state/words.js";
import { makeChoices, mountShape } from "./choices.js";
import { makeDialog } from "./dialog.js";
import { make, makeButton, onClick } from "./dom.js";
import { OptionsField } from "./options.js";

const SIZES = ["2×3", "3×3", "4×4", "5×5", "8×8", "12×12"];

/** Returns a function that opens the dialog at the choice of the gap. */
export function mountSetup(session: Session): () => void {
  let choice: { shape: Shape; difficulty: Difficulty; rules: Rules };

  function resize(shape: Shape): void {
    choose({ shape, rules: sameShape(shape, choice.shape) ? choice.rules : resized(choice.rules) });
  }

  const sizes = makeChoices(
    "Size",
    SIZES.map((name) => [name, name]),
    (name) => {
      const [rows = 0, cols = 0] = name.split("×").map(Number);
      resize({ rows, cols });
    },
  );
  const showShape = mountShape(
    sizes.element.appendChild(make("div", { className: "row shape" })),
    resize,
  );
  const levels = makeChoices(
    "Difficulty",
    DIFFICULTIES.map((level) => [level, level]),
    (difficulty) => choose({ difficulty }),
  );
  const goals = makeChoices("Goal", Object.entries(GOAL_NAMES) as [GoalName, string][], (goal) =>
    choose({ rules: { ...choice.rules, goal } }),
  );
  const options = new OptionsField((rules) => choose({ rules }));
  const dialog = makeDialog("setup", "New game", {
    body: [sizes, levels, goals, options].map(({ element }) => element),
    layout: "growing",
    footer: [makeButton("Start", start, "primary whole")],
  });

  function choose(change: Partial<typeof choice>): void {
    choice = { ...choice, ...change };
    const { shape, difficulty, rules } = choice;
    sizes.show(size(shape));
    showShape(shape);
    levels.show(difficulty);
    goals.show(String(tidy(rules).goal));
    options.draw(shape, rules, lookFits(session.puzzle, shape, rules) ? session.look : undefined);
  }

  function start(): void {
    dialog.close();
    session.configure({
      difficulty: choice.difficulty,
      metric: choice.rules.metric ?? "single-tile",
    });
    void session.shuffle(choice.shape, choice.rules);
  }

  function open(): void {
    const { start, options: rules } = session.round.game;
    session.round.pause();
    options.foldFor(rules);
    choose({ shape: start, rules: tidy(rules), difficulty: session.settings.difficulty });
    dialog.showModal();
  }

  onClick("open-setup", open);
  dialog.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start();
  };
  return () => {
    open();
    options.reveal("gap");
  };
}
