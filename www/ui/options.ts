// "More options": what counts as a move, and what counts as solved. "New game" and "Enter a board"
// each have one.

import type { Board } from "sliding-puzzle-wasm";
import { draftOf } from "../state/draft.js";
import type { Shape } from "../state/grid.js";
import { beginGroup, moveGap, toggleAlike, toggleOnly } from "../state/marks.js";
import { goalOn, isInOrder, type Look, type Rules, tidy } from "../state/puzzle.js";
import { CellGrid, makeTileCell } from "./cell-grid.js";
import { makeChoices } from "./choices.js";
import { make, makeButton, setAttributes, setShown, setText } from "./dom.js";

const TOOLS = {
  gap: ["move the gap", "Tap the cell that is empty when the puzzle is finished."],
  alike: ["mark look-alikes", "Tap tiles that look the same. They may end in each other’s places."],
  only: ["solve only some", "Tap the tiles that must get home. The rest may end anywhere."],
} as const;
type Tool = keyof typeof TOOLS;

export class OptionsField {
  readonly element = make("details", { className: "more" });
  #tool: Tool = "gap";
  #rules!: Rules;
  #goal!: Board;
  #look: Look | undefined;
  #canMoveGap = true;
  readonly #change: (rules: Rules) => void;
  readonly #grid = new CellGrid("The finished puzzle");
  readonly #note = make("p", { className: "muted" });
  readonly #newGroup = makeButton("Another group", () => this.#change(beginGroup(this.#rules)));
  readonly #unmark = makeButton("Remove the marks", () =>
    this.#change({ ...this.#rules, [this.#tool]: undefined }),
  );
  readonly #metric = makeChoices(
    "Count",
    [
      ["single-tile", "moves", make("small", {}, "each tile counts")],
      ["multi-tile", "clicks", make("small", {}, "a whole run counts once")],
    ],
    (metric) => this.#change({ ...this.#rules, metric }),
  );
  readonly #tools = makeChoices(
    "The finished puzzle",
    Object.entries(TOOLS).map(([tool, [label]]) => [tool as Tool, label]),
    (tool) => this.reveal(tool),
  );

  constructor(change: (rules: Rules) => void) {
    this.#change = change;
    const buttons = make("div", { className: "row centred" }, this.#newGroup, this.#unmark);
    const marks = [this.#tools.element, this.#note, this.#grid.frame, buttons];
    this.element.append(
      make("summary", {}, "More options"),
      make(
        "div",
        { className: "stack" },
        this.#metric.element,
        make("div", { className: "stack tight" }, ...marks),
      ),
    );
    this.element.ontoggle = () => {
      this.#drawGoal();
      // On a phone the options would otherwise open below the fold.
      if (this.element.contains(document.activeElement)) this.element.scrollIntoView();
    };
  }

  /** Opens the options if any is in use, so that none holds out of sight. */
  foldFor(rules: Rules): void {
    const { goal, ...others } = tidy(rules);
    this.element.open =
      Object.keys(others).length > 0 || (typeof goal !== "string" && isInOrder(goal));
  }

  reveal(tool: Tool): void {
    this.#tool = tool;
    this.element.open = true;
    this.#drawGoal();
    this.#grid.frame.scrollIntoView({ block: "nearest" });
  }

  /** `isGoalEntered`: the goal has a grid of its own, in which its gap is moved. */
  draw(shape: Shape, rules: Rules, look: Look | undefined, isGoalEntered = false): void {
    this.#rules = rules;
    this.#goal = goalOn(shape, rules.goal);
    // Moving the gap puts the tiles in order, which would undo any other goal.
    this.#canMoveGap = !isGoalEntered && isInOrder(this.#goal);
    this.#look = look;
    this.#metric.show(rules.metric ?? "single-tile");
    this.#drawGoal();
  }

  readonly #makeCell = (cell: number) =>
    makeTileCell(() => {
      const [rules, tile] = [this.#rules, this.#goal.tiles[cell] as number];
      if (this.#tool === "gap") this.#change(moveGap(rules, this.#goal, cell));
      else this.#change((this.#tool === "alike" ? toggleAlike : toggleOnly)(rules, tile));
    });

  #drawGoal(): void {
    if (!this.element.open) return;
    if (this.#tool === "gap" && !this.#canMoveGap) this.#tool = "alike";
    const [tool, goal] = [this.#tool, this.#goal];
    const { alike, only } = this.#rules;
    const marked = { gap: [0], alike: alike?.flat() ?? [], only: only ?? [] }[tool];
    this.#tools.show(tool);
    setShown(this.#tools.element.querySelector("label") as HTMLElement, this.#canMoveGap);
    setText(this.#note, TOOLS[tool][1]);
    this.#grid.lay(goal, this.#makeCell);
    this.#grid.draw(goal, draftOf(goal).cells, { goal, alike, only }, this.#look);
    this.#grid.cells.forEach((element, cell) => {
      setAttributes(element, { "aria-pressed": marked.includes(goal.tiles[cell] as number) });
    });
    setShown(this.#newGroup, tool === "alike" && (alike?.at(-1)?.length ?? 0) > 1);
    setShown(this.#unmark, tool !== "gap" && marked.length > 0);
  }
}
