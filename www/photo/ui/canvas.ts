// Between files, pixels and canvases.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import { make } from "../../ui/dom.js";
import { checkBytes, keptSize, Refusal, undecodable } from "../state/files.js";
import type { Size } from "../state/quad.js";

const penOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Loading reads only the header, so a huge image is refused before it takes any memory. */
const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = make("img", { onload: () => resolve(image), onerror: reject, src });
  });

function pixelsOf(source: CanvasImageSource, { width, height }: Size): Pixels {
  const pen = penOf(make("canvas", { width, height }));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** Upright, on white, and no larger than is of use. Rejects with a `Refusal`. */
export async function decode(file: File): Promise<Pixels> {
  checkBytes(file);
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    const size = keptSize(file, image);
    // A bitmap is decoded off the main thread, but cannot be made from a drawing.
    const source = file.type.includes("svg") ? image : await createImageBitmap(file);
    const pixels = pixelsOf(source, size);
    if ("close" in source) source.close();
    return pixels;
  } catch (error) {
    throw error instanceof Refusal ? error : undecodable(file);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export const toJpeg = (pixels: Pixels): string => paint(pixels).toDataURL("image/jpeg", 0.85);

/** The way back from `toJpeg`. */
export async function fromJpeg(url: string): Promise<Pixels> {
  const image = await load(url);
  return pixelsOf(image, image);
}

export function paint({ width, height, data }: Pixels, canvas = make("canvas")): HTMLCanvasElement {
  const pixels = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
  penOf(Object.assign(canvas, { width, height })).putImageData(pixels, 0, 0);
  return canvas;
}
