// All that is known of how far a game is from its goal.
//
// A move never discards any of it. A plan is repaired. A bound stays with the board that it was
// proven for, and holds for another board less the moves between the two.

import type { Move } from "../api/types.js";
import { extend, lengthOf, repair } from "./moves.js";
import type { MovesLeft, Rules } from "./types.js";

/** A board that the game has passed through. */
export interface Landmark {
  /** The moves from it to the present board, without any that were taken back. */
  readonly trail: Move[];
  /** Proven for that board. */
  atLeast: number;
}

type Plan = readonly Move[];

const MOST_LANDMARKS = 8;

export class Bounds {
  readonly start: Landmark = { trail: [], atLeast: 0 };
  /** The shortest known solution of the present board. */
  plan: Plan | undefined;
  /** The same for the starting board. */
  startPlan: Plan | undefined;
  /** A plan that the player was shown. Following it can make it the shortest again. */
  #kept: Plan | undefined;
  /** The start, then the latest boards that something was learnt about. */
  readonly #landmarks = [this.start];
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** For the present board, or for the one that `way` leads to from it. */
  left(way: Plan = []): MovesLeft | null {
    if (!this.plan) return null;
    let plan = this.plan;
    if (way.length > 0) {
      const fromStart = extend([...this.start.trail], way);
      plan = this.#shorter(this.startPlan && repair(this.startPlan, fromStart), repair(plan, way));
    }
    return { atLeast: this.#atLeast(way), atMost: lengthOf(plan, this.#rules) };
  }

  moved(made: Plan): void {
    for (const { trail } of this.#landmarks) extend(trail, made);
    const isKeptBest = this.#kept === this.plan;
    this.plan &&= repair(this.plan, made);
    this.#kept &&= isKeptBest ? this.plan : repair(this.#kept, made);
    if (this.#kept) this.plan = this.#shorter(this.plan, this.#kept);
    if (this.startPlan && this.start.trail.length === 0) {
      this.plan = this.#shorter(this.plan, this.startPlan);
    }
  }

  /** The present board, as a landmark. */
  here(): Landmark {
    let landmark = this.#landmarks.find(({ trail }) => trail.length === 0);
    if (!landmark) {
      landmark = { trail: [], atLeast: this.#atLeast([]) };
      if (this.#landmarks.push(landmark) > MOST_LANDMARKS) this.#landmarks.splice(1, 1);
    }
    return landmark;
  }

  /** Takes a proven bound and a solution for a landmark's board, where they beat what is known. */
  learn(landmark: Landmark, atLeast: number, solution?: Plan): void {
    landmark.atLeast = Math.max(landmark.atLeast, atLeast);
    if (!solution) return;
    const fromHere = repair(solution, landmark.trail);
    const fromStart = landmark === this.start ? solution : extend([...this.start.trail], fromHere);
    this.plan = this.#shorter(this.plan, fromHere);
    this.startPlan = this.#shorter(this.startPlan, fromStart);
  }

  /** From now on, following `plan` always leaves fewer moves, so hints cannot go round in circles. */
  keep(plan: Plan): void {
    this.#kept = plan;
  }

  #atLeast(way: Plan): number {
    const bounds = this.#landmarks.map(({ trail, atLeast }) => {
      const between = way.length > 0 ? extend([...trail], way) : trail;
      return atLeast - lengthOf(between, this.#rules);
    });
    return Math.max(0, ...bounds);
  }

  /** Of equals, the one that is held already. */
  #shorter(held: Plan | undefined, rival: Plan): Plan {
    if (held === rival) return held;
    return held && lengthOf(held, this.#rules) <= lengthOf(rival, this.#rules) ? held : rival;
  }
}
