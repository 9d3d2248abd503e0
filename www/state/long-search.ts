// The search for a shorter way or a proof, which goes on behind the steps. The game runs it and keeps
// what it finds. This holds only what the panel needs: its progress, and the means to stop it.

import type { Game, Solution } from "sliding-puzzle-wasm";

const LIMIT_MS = 60_000;
/** Up to here a proof is worth seeking unasked. */
const MOST_PROVABLE_CELLS = 16;

export const isProven = ({ left }: Game): boolean => left !== null && left.atLeast === left.atMost;

export const isProvable = ({ board }: Game): boolean => board.tiles.length <= MOST_PROVABLE_CELLS;

/** The package finishes every such board, however slow the device. */
function isSureToFinish(game: Game): boolean {
  const { metric, alike, only } = game.options;
  return isProvable(game) && metric !== "multi-tile" && !alike && !only;
}

export class LongSearch {
  readonly timeLimitMs: number;
  /** Being stopped is no failure, so this resolves then too. */
  readonly ended: Promise<void>;
  stats: Solution["stats"] = { nodes: 0, elapsedMs: 0 };
  readonly #control = new AbortController();

  constructor(game: Game, threads: number, progressed: () => void) {
    const { signal } = this.#control;
    const onProgress = ({ stats }: Solution) => {
      this.stats = stats;
      progressed();
    };
    this.timeLimitMs = isSureToFinish(game) ? Infinity : LIMIT_MS;
    const searching = game.search({ timeLimitMs: this.timeLimitMs, threads, signal, onProgress });
    this.ended = searching.catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  stop(): void {
    this.#control.abort();
  }
}
