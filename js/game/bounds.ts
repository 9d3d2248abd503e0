// All that is known of how far a game is from its goal. A move never discards any of it.
//
// Each solution is held as a route from the present board, and a move is taken back at its head.
// A lower bound stays with the board that it was proven for. By the triangle inequality it holds
// for any other board, less the moves between the two.

import { invertMoves } from "../api/rules.js";
import type { Move } from "../api/types.js";
import type { Line } from "./line.js";
import { Route } from "./route.js";
import type { MovesLeft, Rules } from "./types.js";

/** A board that the game has passed through. */
export interface Landmark {
  /** How many single moves the game had then. */
  readonly index: number;
  /** From the present board to it. */
  wayBack: Route;
  /** Proven for it. */
  atLeast: number;
}

const MOST_LANDMARKS = 8;

export class Bounds {
  readonly start: Landmark = { index: 0, wayBack: Route.EMPTY, atLeast: 0 };
  /** The start, then the latest boards that something was learnt about. */
  readonly landmarks = [this.start];
  /** The shortest known solution of the present board. */
  plan: Route | undefined;
  /** The shortest known solution of the starting board. */
  startPlan: Route | undefined;
  /** The same solution, joined from the present board. */
  #joinedStartPlan: Route | undefined;
  /** A plan that the player was shown. Following it can make it the shortest again. */
  #shownPlan: Route | undefined;
  readonly #line: Line;
  readonly #rules: Rules;

  constructor(line: Line, rules: Rules) {
    this.#line = line;
    this.#rules = rules;
  }

  get isStartProven(): boolean {
    return this.start.atLeast === this.startPlan?.lengthIn(this.#rules);
  }

  /** Whether `plan` follows from `startPlan` and the moves made since. */
  get isPlanImplied(): boolean {
    return this.plan === this.#joinedStartPlan;
  }

  /** For the board after `index` single moves, by default the present one. */
  left(index = this.#line.index): MovesLeft | null {
    if (!this.plan) return null;
    const wayHere = this.#line.between(index, this.#line.index);
    const lengthFromThere = (route: Route) => route.prepend(wayHere).lengthIn(this.#rules);
    const bounds = this.landmarks.map(({ wayBack, atLeast }) => atLeast - lengthFromThere(wayBack));
    // The plan is empty whenever the present board is solved.
    const isUnsolved = wayHere.length === 0 && this.plan.size > 0;
    return {
      atLeast: Math.max(Number(isUnsolved), ...bounds),
      atMost: Math.min(...this.#solutions.map(lengthFromThere)),
    };
  }

  moved(made: readonly Move[]): void {
    const undoing = invertMoves(made);
    for (const landmark of this.landmarks) landmark.wayBack = landmark.wayBack.prepend(undoing);
    // Solutions that were one object stay one, which `isPlanImplied` relies on.
    const repaired = new Map(this.#solutions.map((route) => [route, route.prepend(undoing)]));
    this.plan &&= repaired.get(this.plan);
    this.#joinedStartPlan &&= repaired.get(this.#joinedStartPlan);
    this.#shownPlan &&= repaired.get(this.#shownPlan);
    this.plan = this.#shortest(this.#solutions);
  }

  /** The present board, as a landmark. */
  here(): Landmark {
    let landmark = this.landmarks.find(({ wayBack }) => wayBack.size === 0);
    if (!landmark) {
      const atLeast = this.left()?.atLeast ?? 0;
      landmark = { index: this.#line.index, wayBack: Route.EMPTY, atLeast };
      if (this.landmarks.push(landmark) > MOST_LANDMARKS) this.landmarks.splice(1, 1);
    }
    return landmark;
  }

  /** Takes a proven bound and a solution for a landmark's board, where they beat what is known. */
  learn(landmark: Landmark, atLeast: number, solution?: Route): void {
    const joined = solution?.prepend(landmark.wayBack.toMoves());
    const isStartSettled = this.isStartProven;
    landmark.atLeast = Math.max(landmark.atLeast, atLeast);
    this.plan = this.#shortest([this.plan, joined]);
    // The rest takes time in step with the game's length, and a small board learns at every click.
    if (isStartSettled) return;
    const wayFromStart = invertMoves(this.start.wayBack.toMoves());
    const distance = landmark.wayBack.prepend(wayFromStart).lengthIn(this.#rules);
    this.start.atLeast = Math.max(this.start.atLeast, atLeast - distance);
    const startPlan = this.#shortest([this.startPlan, joined?.prepend(wayFromStart)]);
    if (startPlan !== this.startPlan) this.#joinedStartPlan = joined;
    this.startPlan = startPlan;
  }

  /** From now on, following `plan` always leaves fewer moves, so hints cannot go round in circles. */
  keepShown(plan: Route): void {
    this.#shownPlan = plan;
    this.plan = this.#shortest(this.#solutions);
  }

  get #solutions(): Route[] {
    return [this.#shownPlan, this.plan, this.#joinedStartPlan].filter((route) => !!route);
  }

  /** Of equals, the first. */
  #shortest(routes: (Route | undefined)[]): Route | undefined {
    const lengthOf = (route?: Route) => route?.lengthIn(this.#rules) ?? Infinity;
    return routes.reduce(
      (best, route) => (lengthOf(route) < lengthOf(best) ? route : best),
      undefined,
    );
  }
}
