// A list of legal moves that starts from the present board, as an immutable linked list. A move on
// the board changes only the list's head, so keeping a route up to date takes constant time
// however long it is. A plan for 64×64 has 750,000 moves.

import type { Move, Options } from "../api/types.js";
import { countsRuns, isSameRun } from "./runs.js";

export class Route {
  static readonly EMPTY = new Route();

  /** The number of single moves. */
  readonly size: number = 0;
  readonly #runs: number = 0;
  readonly #first: Move | undefined;
  readonly #rest: Route = this;

  private constructor(first?: Move, rest?: Route) {
    if (!first || !rest) return;
    const { tile, from, to, direction } = first;
    this.#first = { tile, from, to, direction };
    this.#rest = rest;
    this.size = rest.size + 1;
    this.#runs = rest.#runs + (isSameRun(first, rest.#first) ? 0 : 1);
  }

  static of(moves: readonly Move[]): Route {
    return Route.EMPTY.prepend(moves);
  }

  lengthIn(rules: Pick<Options, "metric">): number {
    return countsRuns(rules) ? this.#runs : this.size;
  }

  /** `moves`, and then this route. A move and the one that takes it back cancel out. */
  prepend(moves: readonly Move[]): Route {
    return moves.reduceRight<Route>(
      (route, move) => (route.#first?.tile === move.tile ? route.#rest : new Route(move, route)),
      this,
    );
  }

  /** Copies of its moves, or of those of its first run. */
  toMoves(part: "all" | "first run" = "all"): Move[] {
    const moves: Move[] = [];
    const runsAfter = part === "all" ? 0 : this.#runs - 1;
    for (let route: Route = this; route.#first && route.#runs > runsAfter; route = route.#rest) {
      moves.push({ ...route.#first });
    }
    return moves;
  }
}
