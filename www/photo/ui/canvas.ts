// Between files, pixels and canvases.

import { imageDimensionsFromData } from "image-dimensions";
import type { Pixels } from "sliding-puzzle-wasm/vision";
import { make } from "../../ui/dom.js";
import { checkBytes, checkSize, keptSize, Refusal, undecodable } from "../state/files.js";
import type { Size } from "../state/quad.js";

const HEADER_BYTES = 2 ** 20;
const JPEG_QUALITY = 0.92;

/** Loading reads only the header, so a huge image is refused before it takes any memory. */
const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = make("img", { onload: () => resolve(image), onerror: reject, src });
  });

/** What `source` shows, on white, at the size of `canvas`. */
export function pixelsOf(source: CanvasImageSource, canvas: HTMLCanvasElement): Pixels {
  const { width, height } = canvas;
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(source, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** A browser that resists fingerprinting answers with made-up pixels, even for plain white. */
export function checkCanvas(): void {
  const { data } = pixelsOf(make("canvas"), make("canvas", { width: 8, height: 8 }));
  if (data.every((value) => value > 240)) return;
  throw new Refusal(
    "This browser’s privacy settings keep the page from seeing images. Allow it to use “canvas image data”, and try again.",
  );
}

/** The bitmap is decoded and shrunk away from the page's thread. */
async function shrink(source: ImageBitmapSource, size: Size): Promise<Pixels> {
  const bitmap = await createImageBitmap(source, {
    resizeWidth: size.width,
    resizeHeight: size.height,
    resizeQuality: "high",
  });
  const pixels = pixelsOf(bitmap, make("canvas", size));
  bitmap.close();
  return pixels;
}

/** Upright, on white, and no larger than is of use. Rejects with a `Refusal`. */
export async function decode(file: File): Promise<Pixels> {
  checkBytes(file);
  checkCanvas();
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    checkSize(file, image);
    // An element would draw half of a file that is cut short, but a drawing opens in no other way.
    return await shrink(file.type.includes("svg") ? image : file, keptSize(image));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A browser gives up on a huge image just as it does on a damaged one.
    const header = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
    const size = imageDimensionsFromData(header);
    if (size) checkSize(file, size);
    throw undecodable(file);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export function toJpeg(pixels: Pixels): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const done = (blob: Blob | null) =>
      blob ? resolve(blob) : reject(new Refusal("There is not enough memory for that image."));
    paint(pixels).toBlob(done, "image/jpeg", JPEG_QUALITY);
  });
}

export function paint({ width, height, data }: Pixels, canvas = make("canvas")): HTMLCanvasElement {
  const pixels = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** The pixels of an image that the page made itself. */
export async function loadPixels(url: string): Promise<Pixels> {
  const image = await load(url);
  return pixelsOf(image, make("canvas", { width: image.width, height: image.height }));
}
