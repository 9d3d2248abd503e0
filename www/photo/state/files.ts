// Which files are refused as images, and in what words.

import { figure } from "../../state/words.js";
import type { Size } from "./quad.js";

const MOST_BYTES = 100e6;
/** Enough for a phone's 108-megapixel mode. Opening an image takes four bytes a pixel. */
const MOST_PIXELS = 120e6;
const LEAST_SIDE_PX = 24;
/** The reader gains nothing from more, and phones limit a canvas. */
const KEPT = { pixels: 4e6, side: 8192 };
/** Every browser decodes these, so one that fails is damaged. */
const COMMON = /^image\/(png|jpeg|gif|webp|bmp|svg)/;
/** Systems that cannot open these often give them no type. */
const RARE = /\.(hei[cf]|avif|jxl|tiff?|dng|psd)$/i;
const TEXT = /\.(txt|[ct]sv|jsonl?)$/i;
const INSTEAD = "Take a screenshot of it, and use that.";

type Described = Pick<File, "name" | "type" | "size">;

/** Its message is for the person. */
export class Refusal extends Error {}

export function checkBytes({ name, size }: Described): void {
  if (size <= MOST_BYTES) return;
  const [has, most] = [size, MOST_BYTES].map((bytes) => figure(Math.ceil(bytes / 1e6)));
  throw new Refusal(`“${name}” is too large: ${has} MB, where the most is ${most}. ${INSTEAD}`);
}

export function checkSize({ name }: Described, { width, height }: Size): void {
  const sides = `${figure(width)}×${figure(height)} pixels`;
  if (width * height > MOST_PIXELS) {
    const most = `${MOST_PIXELS / 1e6} megapixels`;
    throw new Refusal(`“${name}” is too large: ${sides}, where the most is ${most}. ${INSTEAD}`);
  }
  if (Math.min(width, height) < LEAST_SIDE_PX) {
    throw new Refusal(`“${name}” is too small to hold a puzzle: ${sides}.`);
  }
}

/** The size to shrink an image to. */
export function keptSize({ width, height }: Size): Size {
  const byArea = Math.sqrt(KEPT.pixels / (width * height));
  const scale = Math.min(1, byArea, KEPT.side / Math.max(width, height));
  return { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
}

export function undecodable({ name, type, size }: Described): Refusal {
  if (size === 0) return new Refusal(`“${name}” is empty.`);
  if (COMMON.test(type)) return new Refusal(`“${name}” is damaged, and cannot be opened.`);
  if (type.startsWith("image/") || RARE.test(name)) {
    return new Refusal(`“${name}” is in a format that this browser cannot open. ${INSTEAD}`);
  }
  if (type.startsWith("text/") || TEXT.test(name)) {
    return new Refusal(`“${name}” is not an image, nor a text of at most 1 MB that holds a board.`);
  }
  return new Refusal(`“${name}” is not an image. Try a screenshot, a JPEG or a PNG.`);
}
