// Corrections outlast the tab: a phone may close it while its owner looks back at their game.

import { isSolvable } from "sliding-puzzle-wasm";
import type { Store } from "../../state/store.js";
import { puzzleOf } from "../state/arrangement.js";
import type { Pieces } from "../state/pieces.js";
import { wholeOf } from "../state/quad.js";
import type { Scan, Shot } from "../state/scan.js";
import { fetchPixels, toDataUrl } from "./canvas.js";

const KEY = "scan";

export class Keeper {
  readonly #store: Store;
  #kept: { shot: Shot; pieces: Pieces; picture: string } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Only the pieces are stored, since the whole image would crowd out the games. */
  keep(scan: Scan): void {
    const { shot } = scan;
    if (!shot.isCorrected || shot === this.#kept?.shot) return;
    const { pieces } = scan;
    const picture = pieces === this.#kept?.pieces ? this.#kept.picture : toDataUrl(pieces.flat);
    const { arrangement, failure } = shot;
    this.#kept = { shot, pieces, picture };
    this.#store.set(KEY, JSON.stringify({ arrangement, failure, picture }));
  }

  /** The shot has become a game. */
  release({ image }: Shot): void {
    if (image === this.#kept?.shot.image) this.#store.remove(KEY);
  }

  async restore(): Promise<Shot | undefined> {
    try {
      const { arrangement, failure, picture } = Object(this.#store.fields(KEY));
      const { board, ...rules } = puzzleOf(arrangement);
      isSolvable(board, rules);
      const image = await fetchPixels(picture);
      return {
        image,
        corners: wholeOf(image),
        shape: { rows: board.rows, cols: board.cols },
        arrangement: { ...arrangement, unsure: [...arrangement.unsure] },
        failure: failure ? "unreadable" : undefined,
        isCorrected: true,
      };
    } catch {
      // There is none, or none that can be read.
      return undefined;
    }
  }
}
