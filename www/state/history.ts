// Work that has not become a game yet: its present value, and the earlier ones that Undo returns
// to. The editor and the scan each have one. It is stored at every change, so it outlasts the tab.

import type { Store } from "./store.js";

const VERSION = 3;
/** Older steps are stored only while they fit in this many characters, to leave room for games. */
const MOST_STORED = 50_000;

export interface HistoryFormat<Value> {
  /** The name under which it is stored. */
  name: string;
  write(value: Value): unknown;
  /** Throws if the step is damaged. */
  read(step: unknown): Value;
  /** Format 2 stored a single value. Returns it as a step of today's format. */
  migrate(fields: Record<string, unknown>): unknown;
}

export class History<Value> {
  #steps: Value[] = [];
  /** Changes of one kind in a row, such as typing, are undone together. */
  #kind: string | undefined;
  /** What this tab last read from the store or wrote to it. */
  #stored: string | undefined;
  readonly #format: HistoryFormat<Value>;
  readonly #store: Store | undefined;

  /** Without a store, the work lasts as long as this object. */
  constructor(format: HistoryFormat<Value>, store?: Store) {
    this.#format = format;
    this.#store = store;
  }

  get current(): Value | undefined {
    return this.#steps.at(-1);
  }

  get length(): number {
    return this.#steps.length;
  }

  get isSaved(): boolean {
    return !this.#store || this.#stored === undefined || this.#store.isSaved(this.#format.name);
  }

  /** Takes up what an earlier visit or another tab has stored. Returns whether there was any news. */
  load(): boolean {
    const { name, migrate } = this.#format;
    const stored = this.#store?.get(name);
    if (!this.#store || stored === this.#stored) return false;
    const fields = this.#store.fields(name);
    const reads = Array.isArray(fields.steps)
      ? fields.steps.map((step) => () => step)
      : [() => migrate(fields)];
    this.#steps = reads.flatMap((step) => {
      try {
        return [this.#format.read(step())];
      } catch {
        // A damaged step is left out, and the others still open.
        return [];
      }
    });
    this.#stored = stored;
    this.#kind = undefined;
    return true;
  }

  /** Makes a change that can be undone. */
  push(value: Value, kind?: string): void {
    if (kind && kind === this.#kind) this.#steps.pop();
    this.#steps.push(value);
    this.#save(kind);
  }

  /** The next change is a step of its own, whatever its kind. */
  endRun(): void {
    this.#kind = undefined;
  }

  /** Completes the last change, and is undone with it. */
  amend(value: Value): void {
    this.#steps.splice(-1, 1, value);
    this.#save(this.#kind);
  }

  undo(): void {
    this.#steps.pop();
    this.#save();
  }

  /** Forgets the latest steps, back to the first one that is not `isUsed`. */
  dropWhile(isUsed: (value: Value) => boolean): void {
    this.#steps.length = this.#steps.findLastIndex((value) => !isUsed(value)) + 1;
    this.#save();
  }

  #save(kind?: string): void {
    const { name, write } = this.#format;
    const steps: unknown[] = [];
    let room = MOST_STORED;
    for (const value of this.#steps.toReversed()) {
      const step = write(value);
      room -= JSON.stringify(step).length;
      if (room < 0 && steps.length > 0) break;
      steps.unshift(step);
    }
    this.#kind = kind;
    this.#stored = steps.length > 0 ? JSON.stringify({ version: VERSION, steps }) : undefined;
    if (this.#stored) this.#store?.set(name, this.#stored);
    else this.#store?.remove(name);
  }
}
