// Where a scan's images are kept: with the page's other images, or for a live picture nowhere.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import type { Images } from "../../state/images.js";
import type { Album } from "../state/scan.js";
import { loadPixels, toJpeg } from "./canvas.js";

export const storedAlbum = (images: Images): Album => ({
  add: async (pixels) => images.add(await toJpeg(pixels)),
  async get(id) {
    await images.load(id);
    const address = images.addressOf(id);
    return address ? loadPixels(address).catch(() => undefined) : undefined;
  },
  isSaved: (id) => images.isSaved(id),
});

/** Holds new images in memory alone. It can still show those of `stored`. */
export function passingAlbum(stored: Album): Album {
  const held = new Map<string, Pixels>();
  return {
    async add(pixels) {
      const id = `frame-${held.size}`;
      held.set(id, pixels);
      return id;
    },
    get: async (id) => held.get(id) ?? stored.get(id),
    isSaved: () => true,
  };
}
