// The page's corner of localStorage, which may be blocked, full or damaged while play goes on.

const PREFIX = "sliding-puzzle.";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Store {
  /** What storage refused. It lasts as long as the tab. */
  readonly #unstored = new Map<string, string>();
  readonly #storage: () => Storage;

  /** A function, because where storage is blocked even naming it throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Whether a key, or else everything, will outlast the tab. */
  isSaved(key?: string): boolean {
    return key === undefined ? this.#unstored.size === 0 : !this.#unstored.has(key);
  }

  get(key: string): string | undefined {
    return this.#unstored.get(key) ?? this.#try((storage) => storage.getItem(PREFIX + key));
  }

  /** An object with no fields if the entry is missing or damaged. */
  fields(key: string): Record<string, unknown> {
    try {
      return Object(JSON.parse(this.get(key) ?? ""));
    } catch {
      return {};
    }
  }

  /** Returns whether it will outlast the tab. */
  set(key: string, value: string): boolean {
    const isStored = this.#try((storage) => storage.setItem(PREFIX + key, value) ?? true);
    if (isStored) this.#unstored.delete(key);
    else this.#unstored.set(key, value);
    return isStored ?? false;
  }

  /** The room that this makes goes to whatever was refused. */
  remove(key: string): void {
    this.#unstored.delete(key);
    this.#try((storage) => storage.removeItem(PREFIX + key));
    for (const [refused, value] of [...this.#unstored]) this.set(refused, value);
  }

  keys(): string[] {
    const stored = this.#try((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    const own = stored?.filter((key) => key.startsWith(PREFIX)) ?? [];
    return [...new Set([...own.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()])];
  }

  #try<T>(use: (storage: Storage) => T | null): T | undefined {
    try {
      return use(this.#storage()) ?? undefined;
    } catch {
      return undefined;
    }
  }
}
