// Reads an image on the thread that calls it.

import { read, Upload } from "../../build/vision.js";
import type { Serve } from "../worker/service.js";
import { call } from "./core.js";
import type { Request } from "./request.js";
import type { Corners, Pixels, Reading } from "./types.js";

/** The module shrinks an image as it arrives, so it never needs to hold more than this at full size. */
const BAND_PIXELS = 2 ** 18;

function upload({ width, height, data }: Pixels): Upload {
  const image = new Upload(width, height);
  const band = 4 * width * Math.ceil(BAND_PIXELS / width);
  for (let at = 0; at < data.length; at += band) {
    image.push(data.subarray(at, at + band) as Uint8Array);
  }
  return image;
}

function groups(separated: Uint8Array): number[][] {
  const found: number[][] = [[]];
  for (const tile of separated) {
    if (tile === 0) found.push([]);
    else found.at(-1)?.push(tile);
  }
  return found.filter((group) => group.length > 0);
}

/** Null if no puzzle is found. */
function readHere(request: Request): Reading | null {
  const { image, kind, corners, reference, referenceCorners } = request;
  return call(() => {
    const found = read(
      upload(image),
      kind && kind === "picture",
      request.rows,
      request.cols,
      new Float32Array(corners?.flat() ?? []),
      reference && upload(reference),
      new Float32Array(referenceCorners?.flat() ?? []),
    );
    if (found === undefined) return null;
    const { isPicture, cols, tiles, goal, alike, unsure } = found;
    const flat = Array.from(found.corners, (value) => Math.round(value * 10) / 10);
    found.free();
    const rows = tiles.length / cols;
    return {
      kind: isPicture ? "picture" : "numbers",
      board: { rows, cols, tiles: [...tiles] },
      goal: { rows, cols, tiles: [...goal] },
      alike: groups(alike),
      unsure: [...unsure],
      corners: corners ?? ([0, 2, 4, 6].map((at) => flat.slice(at, at + 2)) as Corners),
    };
  });
}

export const serve: Serve<Request, Reading | null> = (reply) => (request) =>
  reply(readHere(request));
