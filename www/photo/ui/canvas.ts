// Between files, pixels and canvases.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import { make } from "../../ui/dom.js";
import { checkBytes, keptSize, Refusal, undecodable } from "../state/files.js";
import type { Size } from "../state/quad.js";

/** Loading reads only the header, so a huge image is refused before it takes any memory. */
const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = make("img", { onload: () => resolve(image), onerror: reject, src });
  });

/** A worker runs this from its text, so it may use nothing else of this file. */
function pixelsOf(source: CanvasImageSource, canvas: HTMLCanvasElement): Pixels {
  const { width, height } = canvas;
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

const WORKER = `onmessage = ({ data: [file, { width, height }] }) => createImageBitmap(file)
  .then((bitmap) => (${pixelsOf})(bitmap, new OffscreenCanvas(width, height)))
  .then((pixels) => postMessage(pixels, [pixels.data.buffer]), () => postMessage(null))`;

/** Shrinking a photo would stall the page. Null if the worker cannot do it, for any reason. */
async function shrinkInWorker(file: File, size: Size): Promise<Pixels | null> {
  const url = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const pixels = await new Promise<Pixels | null>((resolve, reject) => {
    worker = new Worker(url);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage([file, size]);
  }).catch(() => null);
  worker?.terminate();
  URL.revokeObjectURL(url);
  return pixels;
}

/** Upright, on white, and no larger than is of use. Rejects with a `Refusal`. */
export async function decode(file: File): Promise<Pixels> {
  checkBytes(file);
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    const size = keptSize(file, image);
    const pixels = await shrinkInWorker(file, size);
    if (pixels) return pixels;
    // An element would draw half of a damaged file, but a drawing can be read in no other way.
    const source = file.type.includes("svg") ? image : await createImageBitmap(file);
    return pixelsOf(source, make("canvas", size));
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
  return pixelsOf(image, make("canvas", { width: image.width, height: image.height }));
}

export function paint({ width, height, data }: Pixels, canvas = make("canvas")): HTMLCanvasElement {
  const pixels = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
