// All the stored games. Each has a key of its own, and none that a person played or entered is ever
// removed without their word.

import { type Saved, standingOf, VERSION } from "./saved.js";
import type { Store } from "./store.js";

export const GAME_KEY = "games.";

/** How many spare games are kept, for the tabs that may be showing them. */
const MOST_SPARE = 8;

export interface Entry {
  id: string;
  saved: Saved;
  /** No two saves of one game have the same. */
  savedAt: number;
  /** How often the right to save the game has passed to a tab. See writer.ts. */
  turn: number;
}

export class Library {
  readonly #store: Store;
  /** The list is read again whenever another tab saves, and most of it is then as it was. */
  readonly #parsed = new Map<string, { text: string | undefined; entry: Entry | undefined }>();
  #latest = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The time, made later than every save so far even if the device's clock has been set back. */
  now(): number {
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    return this.#latest;
  }

  /** Undefined if the game is missing, damaged or of another version. */
  get(id: string): Entry | undefined {
    const text = this.#store.get(GAME_KEY + id);
    const parsed = this.#parsed.get(id);
    if (parsed && parsed.text === text) return parsed.entry;
    const entry = this.#parse(id);
    this.#parsed.set(id, { text, entry });
    return entry;
  }

  /** The one that was saved last comes first. */
  all(): Entry[] {
    const entries = this.#ids().flatMap((id) => this.get(id) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** A game from a newer page is not damaged, and is left as it is. */
  damaged(): string[] {
    const isNewer = (id: string) => Number(this.#store.fields(GAME_KEY + id).version) > VERSION;
    return this.#ids().filter((id) => !this.get(id) && !isNewer(id));
  }

  put({ id, saved, savedAt, turn }: Entry): void {
    this.#store.set(GAME_KEY + id, JSON.stringify({ ...saved, savedAt, turn }));
  }

  remove(id: string): void {
    this.#store.remove(GAME_KEY + id);
    this.#parsed.delete(id);
  }

  removeOldSpares(): void {
    const spares = this.all().filter(({ saved }) => standingOf(saved) === "spare");
    for (const { id } of spares.slice(MOST_SPARE)) this.remove(id);
  }

  /** Takes a game that cannot be read out of the list, without destroying it. */
  setAside(id: string): void {
    if (this.#store.set(`unread-game.${id}`, this.#store.get(GAME_KEY + id) ?? "")) this.remove(id);
  }

  #ids(): string[] {
    const keys = this.#store.keys().filter((key) => key.startsWith(GAME_KEY));
    return keys.map((key) => key.slice(GAME_KEY.length));
  }

  /** This checks only what the list needs. The rest is checked when the game is opened. */
  #parse(id: string): Entry | undefined {
    const { savedAt, turn, ...fields } = this.#store.fields(GAME_KEY + id);
    const saved = fields as Partial<Saved>;
    const isWhole = saved.version === VERSION && typeof saved.game?.moves === "string";
    if (!isWhole || typeof savedAt !== "number") return undefined;
    this.#latest = Math.max(this.#latest, savedAt);
    return { id, saved: saved as Saved, savedAt, turn: Number(turn) || 0 };
  }
}
