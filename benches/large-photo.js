// The trial of a 12-megapixel photo. It runs in Node or in a page.

/** @import { Pixels } from "sliding-puzzle-wasm/vision" */

const PIXELS = 12e6;

/**
 * An image at a camera's size and with a sensor's grain.
 * @param {number} width
 * @param {number} height
 * @param {string} bytes its RGBA, a byte to a character
 * @returns {Pixels}
 */
function enlarge(width, height, bytes) {
  const zoom = Math.sqrt(PIXELS / (width * height));
  const [across, down] = [Math.round(width * zoom), Math.round(height * zoom)];
  const data = new Uint8ClampedArray(4 * across * down).fill(255);
  for (let y = 0, at = 0, noise = 1; y < down; y++) {
    for (let x = 0; x < across; x++, at += 4) {
      const from = 4 * (Math.floor(y / zoom) * width + Math.floor(x / zoom));
      noise = Math.imul(noise, 1664525) + 1013904223;
      for (let lane = 0; lane < 3; lane++) {
        data[at + lane] = bytes.charCodeAt(from + lane) + (noise >> 29);
      }
    }
  }
  return { width: across, height: down, data };
}

/**
 * Reads it from cold, with nothing given. Memory is the growth of the process, which only Node tells.
 * @param {{ width: number, height: number, base64: string }} input
 */
export async function largePhoto({ width, height, base64 }) {
  const { readImage } = await import("sliding-puzzle-wasm/vision");
  const image = enlarge(width, height, atob(base64));
  const node = /** @type {typeof process | undefined} */ (globalThis.process);
  const before = node?.memoryUsage.rss() ?? 0;

  const started = performance.now();
  let [ticked, stallMs] = [started, 0];
  const tick = () => {
    stallMs = Math.max(stallMs, performance.now() - ticked);
    ticked = performance.now();
  };
  const timer = setInterval(tick, 4);
  const reading = await readImage(image).finally(() => clearInterval(timer));
  tick();
  const memoryMb = node && (1024 * node.resourceUsage().maxRSS - before) / 2 ** 20;
  return { reading, ms: ticked - started, stallMs, memoryMb };
}
