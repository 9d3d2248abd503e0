// The list of recent games. Each has a key of its own, so tabs never write over each other's.

import { type Saved, VERSION } from "./saved.js";
import type { Store } from "./store.js";

const PREFIX = "games.";

/**
 * How many games of each standing are kept, the latest first. One standing never crowds out
 * another. An untouched shuffle is not listed, and is only kept for its tab to reload.
 */
export const ROOM = { unfinished: 12, seen: 6, unlisted: 3 };

export interface Entry extends Saved {
  id: string;
  savedAt: number;
}

export function standingOf({ source, touched, solved }: Saved): keyof typeof ROOM {
  if (!solved && (touched || source === "entered")) return "unfinished";
  return touched || source !== "shuffle" ? "seen" : "unlisted";
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Recent {
  readonly #store: Store;
  /** The list is read after every move, and a game with a picture is slow to parse. */
  readonly #parsed = new Map<string, { text: string | undefined; fields: Partial<Entry> }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** A game from a newer page is left as it is. */
  get(id: string): Entry | undefined {
    const fields = this.#read(id);
    const isWhole = typeof fields.game?.moves === "string" && typeof fields.savedAt === "number";
    return isWhole && fields.version === VERSION ? (fields as Entry) : undefined;
  }

  /** The latest first. */
  all(): Entry[] {
    const entries = this.#ids().flatMap((id) => this.get(id) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  damaged(): string[] {
    return this.#ids().filter((id) => !this.get(id) && !(Number(this.#read(id).version) > VERSION));
  }

  /** Returns whether the game will outlast the tab. */
  put(id: string, saved: Saved): boolean {
    const others = this.all().filter((entry) => entry.id !== id);
    const savedAt = Math.max(Date.now(), (others[0]?.savedAt ?? 0) + 1);
    const room = { ...ROOM };
    room[standingOf(saved)]--;
    for (const other of others) if (room[standingOf(other)]-- <= 0) this.remove(other.id);

    const text = JSON.stringify({ ...saved, savedAt });
    const spare = others.filter((other) => standingOf(other) !== "unfinished");
    while (!this.#store.set(PREFIX + id, text)) {
      // Where nothing at all can be stored, giving games up would gain nothing.
      const oldest = this.#store.isBlocked ? undefined : spare.pop();
      if (!oldest) return false;
      this.remove(oldest.id);
    }
    return true;
  }

  remove(id: string): void {
    this.#store.remove(PREFIX + id);
    this.#parsed.delete(id);
  }

  /** Takes a game that cannot be read out of the list, without destroying it. */
  setAside(id: string): void {
    if (this.#store.set(`unread-game.${id}`, this.#store.get(PREFIX + id) ?? "")) this.remove(id);
  }

  #ids(): string[] {
    const keys = this.#store.keys().filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  }

  #read(id: string): Partial<Entry> {
    const text = this.#store.get(PREFIX + id);
    let parsed = this.#parsed.get(id);
    if (!parsed || parsed.text !== text) {
      parsed = { text, fields: { ...this.#store.fields(PREFIX + id), id } };
      this.#parsed.set(id, parsed);
    }
    return parsed.fields;
  }
}
