// The lesson's table: what each search costs on one board, and what it finds.

import { explore } from "sliding-puzzle-wasm";
import { HEURISTICS, type Heuristic, isInformed, ORDERS, type Order } from "../state/lesson.js";
import { type Puzzle, tidy } from "../state/puzzle.js";
import { figure, size } from "../state/words.js";
import { byId, make, setText } from "./dom.js";

const SEARCHES = (Object.keys(ORDERS) as Order[]).flatMap((order) =>
  (isInformed(order) ? (Object.keys(HEURISTICS) as Heuristic[]) : [undefined]).map((heuristic) => ({
    order,
    heuristic,
  })),
);

let timers: number[] = [];

export function stopComparing(): void {
  timers.forEach(clearTimeout);
}

/** A search of a 3×3 can take a moment, so the page has a turn between rows. */
export function compare(puzzle: Puzzle, whose: string): void {
  stopComparing();
  setText("compared", `Every search on ${whose} ${size(puzzle.board)}`);
  byId("comparison").replaceChildren();
  timers = SEARCHES.map(({ order, heuristic }, row) => {
    const name = heuristic ? `${ORDERS[order]}, ${HEURISTICS[heuristic]}` : ORDERS[order];
    const [visited, length] = [make("td", {}, "…"), make("td")];
    byId("comparison").append(make("tr", {}, make("th", { scope: "row" }, name), visited, length));
    return window.setTimeout(() => {
      const options = { ...tidy(puzzle), order, heuristic, stopAtGoal: true };
      const { visits, goalIndex } = explore(puzzle.board, options);
      const goal = visits[goalIndex];
      setText(visited, figure(visits.length));
      setText(length, goal ? figure(goal.depth) : "none");
    }, 40 * row);
  });
}
