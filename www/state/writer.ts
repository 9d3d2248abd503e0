// Several tabs may show one game, but only the tab in which the person last acted saves it. Acting
// takes the next turn, and a tab that finds a later turn in storage becomes a view of that game.

import type { Entry, Library } from "./library.js";
import type { Saved } from "./saved.js";
import { newId } from "./store.js";

const lineOf = ({ game }: Saved): string => `${game.played} ${game.moves}`;
const withoutTime = (saved: Saved): string => JSON.stringify({ ...saved, elapsedMs: 0 });

/** What another tab has saved, for this one to show. */
export interface News {
  saved: Saved;
  /** Nothing but the clock differs from what is on show. */
  isOnlyTime: boolean;
}

export class Writer {
  /** The game as this tab last read or wrote it. */
  #known: Entry;
  #hasTurn = false;
  readonly #library: Library;

  /** It begins as a view. */
  constructor(library: Library, known: Entry) {
    this.#library = library;
    this.#known = known;
  }

  get id(): string {
    return this.#known.id;
  }

  get hasTurn(): boolean {
    return this.#hasTurn;
  }

  /** Whether it has the turn, and nobody else has saved since. This is cheap to ask. */
  get isCurrent(): boolean {
    return this.#hasTurn && this.#library.get(this.id)?.savedAt === this.#known.savedAt;
  }

  takeTurn(shown: Saved): void {
    const turn = Math.max(this.#known.turn, this.#library.get(this.id)?.turn ?? 0) + 1;
    this.#known = { ...this.#known, turn };
    this.#hasTurn = true;
    this.#write(shown);
  }

  /**
   * Saves what is on show if it is this tab's turn, and otherwise returns any news. A move counts as
   * acting, whether by hand or by camera, unless the page itself is playing.
   */
  sync(shown: Saved, isPlaying: boolean): News | undefined {
    const known = this.#known;
    const stored = this.#library.get(this.id);
    const isChanged = stored !== undefined && stored.savedAt !== known.savedAt;
    // A save from an earlier turn was on its way when this tab took over.
    const newer = isChanged && !(this.#hasTurn && stored.turn < known.turn) ? stored : undefined;
    const hasMoved = lineOf(shown) !== lineOf(known.saved);

    if (hasMoved && !isPlaying && (newer || !this.#hasTurn)) {
      // If both tabs have moved, each keeps a game of its own.
      const isForked = newer && lineOf(newer.saved) !== lineOf(known.saved);
      if (isForked) this.#known = { ...known, id: newId() };
      this.takeTurn(shown);
    } else if (newer) {
      this.#known = newer;
      this.#hasTurn = false;
      const isOnlyTime = !hasMoved && withoutTime(newer.saved) === withoutTime(known.saved);
      return { saved: newer.saved, isOnlyTime };
    } else if (this.#hasTurn) {
      if (isChanged || JSON.stringify(shown) !== JSON.stringify(known.saved)) this.#write(shown);
    }
    return undefined;
  }

  #write(saved: Saved): void {
    this.#known = { ...this.#known, saved, savedAt: this.#library.now() };
    this.#library.put(this.#known);
  }
}
