// A recorded search of a small board, and a position in it that a student moves through.

import { apply, type ExploreOptions, explore, slide, type Visit } from "sliding-puzzle-wasm";
import { type Puzzle, tidy } from "./puzzle.js";
import { counted, unitOf } from "./words.js";

export type Order = NonNullable<ExploreOptions["order"]>;
export type Heuristic = NonNullable<ExploreOptions["heuristic"]>;

export const ORDERS: Record<Order, string> = {
  "breadth-first": "Breadth-first",
  "depth-first": "Depth-first",
  "a-star": "A*",
  greedy: "Greedy",
};

export const HEURISTICS: Record<Heuristic, string> = {
  misplaced: "misplaced tiles",
  manhattan: "Manhattan distance",
  "linear-conflict": "linear conflict",
};

const HOW: Record<Order | Heuristic, string> = {
  "breadth-first":
    "Breadth-first search takes the board that has waited longest and queues its unseen neighbours. So it visits every board one move away, then every board two moves away, and so on.",
  "depth-first":
    "Depth-first search takes the board it found last and stacks its unseen neighbours. So it plunges down one route, and backs up only at a dead end.",
  "a-star": "A* takes the board with the least moves so far plus estimated moves to go.",
  greedy: "Greedy search takes the board that looks nearest the goal, however far it has come.",
  misplaced: "The estimate counts the tiles that are out of place.",
  manhattan: "The estimate adds up each tile’s rows and columns from its place.",
  "linear-conflict":
    "The estimate is the Manhattan distance, plus two for each tile that must leave its line to let another pass.",
};

export const isInformed = (order: Order): boolean => order === "a-star" || order === "greedy";

/** The boards reachable from one, numbered in breadth-first order. */
export interface Graph {
  /** Each `depth` is a true distance from the first. */
  nodes: Visit[];
  /** Every pair that is one move apart, lower number first. */
  edges: [number, number][];
  /** The nearest solved board, or -1. */
  goalIndex: number;
  indexOf(tiles: number[]): number;
}

export function graphOf(puzzle: Puzzle): Graph {
  const { visits: nodes, goalIndex } = explore(puzzle.board, tidy(puzzle));
  const indices = new Map(nodes.map(({ tiles }, index) => [tiles.join(), index]));
  const indexOf = (tiles: number[]) => indices.get(tiles.join()) ?? -1;
  const edges = nodes.flatMap(({ tiles }, from) => {
    const here = { ...puzzle.board, tiles };
    return tiles
      .map((tile) => (tile ? slide(here, tile) : []))
      .filter((run) => (puzzle.metric === "multi-tile" ? run.length > 0 : run.length === 1))
      .map((run): [number, number] => [from, indexOf(apply(here, run).tiles)])
      .filter(([, to]) => to > from);
  });
  return { nodes, edges, goalIndex, indexOf };
}

/** What the search has done with one node, and the node that it was found from. */
export interface Mark {
  state: "waiting" | "visited" | "path";
  parent: number | undefined;
}

/** A search that has no levels plays to its end in about this many strides. */
const STRIDES = 45;

export class Lesson {
  readonly puzzle: Puzzle;
  readonly order: Order;
  readonly heuristic: Heuristic;
  readonly graph: Graph;
  /** The visit at which the search stops: the goal, or else the last board. */
  readonly last: number;
  /** The node of the solved board that the search finds, or -1. */
  readonly goalNode: number;
  #at = 0;
  readonly #visits: Visit[];
  /** The node of each visit. */
  readonly #nodes: number[];

  constructor(puzzle: Puzzle, order: Order, heuristic: Heuristic) {
    const search = { order, heuristic: isInformed(order) ? heuristic : undefined };
    const { visits, goalIndex } = explore(puzzle.board, { ...tidy(puzzle), ...search });
    this.puzzle = puzzle;
    this.order = order;
    this.heuristic = heuristic;
    this.graph = graphOf(puzzle);
    this.#visits = visits;
    this.#nodes = visits.map(({ tiles }) => this.graph.indexOf(tiles));
    this.goalNode = this.#nodes[goalIndex] ?? -1;
    this.last = goalIndex >= 0 ? goalIndex : visits.length - 1;
  }

  /** The latest visit so far. */
  get at(): number {
    return this.#at;
  }

  set at(visit: number) {
    this.#at = Math.min(Math.max(visit, 0), this.last);
  }

  get visit(): Visit {
    return this.#visits[this.#at] as Visit;
  }

  get isOver(): boolean {
    return this.#at === this.last;
  }

  estimateOf(node: number): number | undefined {
    return this.#visits[this.#nodes.indexOf(node)]?.estimate;
  }

  /** Goes on to the end of a level, or by a few boards. */
  stride(): void {
    const level = this.#visits[this.#at + 1]?.depth;
    this.at =
      this.order === "breadth-first"
        ? this.#visits.findLastIndex(({ depth }) => depth === level)
        : this.#at + Math.ceil(this.last / STRIDES);
  }

  /** By node of the graph. Nodes that the search has not met have no mark. */
  marks(): Map<number, Mark> {
    const path = new Set<number>();
    let step = this.isOver && this.goalNode >= 0 ? this.last : -1;
    for (; step >= 0; step = this.#visits[step]?.parent ?? -1) path.add(step);
    const nodes = this.#nodes;
    const marks = new Map<number, Mark>();
    // A* may find a better parent later, so a board waits from when any neighbour is visited.
    const visited = new Set(nodes.slice(0, this.#at + 1));
    for (const [a, b] of this.graph.edges) {
      const [parent, node] = visited.has(a) ? [a, b] : [b, a];
      if (visited.has(parent)) marks.set(node, { state: "waiting", parent });
    }
    this.#visits.forEach(({ parent }, index) => {
      if (parent > this.#at) return;
      const state = path.has(index) ? "path" : index > this.#at ? "waiting" : "visited";
      marks.set(nodes[index] as number, { state, parent: nodes[parent] });
    });
    return marks;
  }

  get narration(): string {
    const { order, graph } = this;
    const { depth } = this.visit;
    const fewest = graph.nodes[graph.goalIndex]?.depth;
    if (!this.isOver) return `${HOW[order]} ${isInformed(order) ? HOW[this.heuristic] : ""}`;
    if (fewest === undefined) {
      const { length } = graph.nodes;
      return `The ${order === "depth-first" ? "stack" : "queue"} is empty. All ${length} reachable boards were visited and the goal is not among them: it lies in the other half of the ${length * 2}.`;
    }
    if (depth === 0) return "This board is the goal, so the search ends with no moves.";
    const found = `Found the goal in ${counted(depth, unitOf(this.puzzle))} after visiting ${counted(this.#at + 1, "board")}.`;
    if (order === "breadth-first") {
      return `${found} Every nearer board came first, so no path is shorter.`;
    }
    if (order === "a-star") return `${found} No estimate is too high, so no path is shorter.`;
    return depth === fewest
      ? `${found} That is the shortest, but only by luck: try another board.`
      : `${found} That is a path, but not the shortest, which takes ${fewest}.`;
  }
}
