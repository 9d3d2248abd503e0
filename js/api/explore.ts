import * as core from "../../build/core.js";
import { readOptions } from "../input/options.js";
import { readRequest } from "../input/request.js";
import { call } from "../wasm/core.js";
import type { BoardLike, Exploration, ExploreOptions, OptionsOrIndex, Visit } from "./types.js";

// In the order in which the core numbers them.
const ORDERS = ["breadth-first", "depth-first", "a-star", "greedy"];
const HEURISTICS = ["misplaced", "manhattan", "linear-conflict"];

/**
 * Every board reachable from `board`, in the order that a search visits them.
 * Up to 8 cells, or 9 with `stopAtGoal`.
 */
export function explore(board: BoardLike, ...options: OptionsOrIndex<ExploreOptions>): Exploration {
  const checked = readOptions(...options);
  const { order = "breadth-first", heuristic, stopAtGoal = false } = checked;
  const numbers = call(
    core.explore,
    readRequest(board, checked),
    ORDERS.indexOf(order),
    heuristic && HEURISTICS.indexOf(heuristic),
    stopAtGoal,
  );
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const [goalIndex, cells] = [next(), next()];
  const visits: Visit[] = [];
  while (at < numbers.length) {
    const tiles = new Array<number>(cells);
    for (let cell = 0; cell < cells; cell++) tiles[cell] = next();
    const visit: Visit = { tiles, depth: next(), parent: next(), waiting: next() };
    const estimate = next();
    if (estimate >= 0) visit.estimate = estimate;
    visits.push(visit);
  }
  return { visits, goalIndex };
}
