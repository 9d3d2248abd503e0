// The pictures on the tiles. They are kept in IndexedDB, which has room for them, and a game names
// its picture by an id. A data URL, which format 2 stored in the game itself, serves as an id too.

import { createStore, del, get, keys, set } from "idb-keyval";
import { newId } from "./store.js";

/** Safari's private windows cannot store a Blob, but can store its bytes. */
interface StoredImage {
  type: string;
  bytes: ArrayBuffer;
}

const database = createStore("sliding-puzzle.images", "images");

export class Images {
  /** The addresses of those that have been asked for. Null if the image is gone. */
  readonly #addresses = new Map<string, string | null>();
  /** Those that last only as long as the tab. */
  readonly #held = new Map<string, Blob>();
  readonly #refused = new Set<string>();

  /** Returns the image's id. If it cannot be stored, it still lasts as long as the tab. */
  async add(image: Blob): Promise<string> {
    const id = this.hold(image);
    try {
      const stored: StoredImage = { type: image.type, bytes: await image.arrayBuffer() };
      await set(id, stored, database);
    } catch {
      this.#refused.add(id);
    }
    return id;
  }

  /** Gives an id to an image that must not be stored. */
  hold(image: Blob): string {
    const id = `image-${newId()}`;
    this.#held.set(id, image);
    this.#addresses.set(id, URL.createObjectURL(image));
    return id;
  }

  isSaved(id: string): boolean {
    return !this.#refused.has(id);
  }

  async get(id: string): Promise<Blob | undefined> {
    if (this.#held.has(id)) return this.#held.get(id);
    try {
      if (id.startsWith("data:")) return await (await fetch(id)).blob();
      const stored = await get<StoredImage>(id, database);
      return stored && new Blob([stored.bytes], { type: stored.type });
    } catch {
      return undefined;
    }
  }

  /** Undefined until `load` has finished, and null if there is no such image. */
  addressOf(id: string): string | null | undefined {
    return this.#addresses.get(id);
  }

  async load(id: string): Promise<void> {
    if (this.#addresses.has(id)) return;
    const image = await this.get(id);
    if (!this.#addresses.has(id))
      this.#addresses.set(id, image ? URL.createObjectURL(image) : null);
  }

  /** Deletes the stored images that nothing names any more. */
  async sweep(isNamed: (id: string) => boolean): Promise<void> {
    for (const id of await keys<string>(database)) {
      if (!this.#held.has(id) && !isNamed(id)) await del(id, database);
    }
  }
}

export const images = new Images();
