// Labelled recordings of puzzles being played, from the folder that PUZZLE_RECORDINGS names.
// They are not part of the project.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";

/** @import { Corners, Pixels } from "sliding-puzzle-wasm/vision" */
/**
 * @typedef {object} Recording
 * @property {string} file an animated GIF
 * @property {number} rows
 * @property {number} cols
 * @property {Corners} corners in the frame `first`
 * @property {number} first the frame in which the game starts
 * @property {number} last the frame in which it ends, which is a checkpoint
 * @property {number} blank the empty cell in the frame `first`
 * @property {{ frame: number, from: number[] }[]} checkpoints frames in which the tiles are at rest,
 *   with the cell where each cell's piece started
 */

const folder = process.env.PUZZLE_RECORDINGS;

/** A reason to skip, or false when the recordings are there. */
export const withoutRecordings = folder ? false : "PUZZLE_RECORDINGS is not set";

/** @param {string} file */
const bytesOf = (file) => readFileSync(join(folder ?? "", file));

/** @returns {Recording[]} */
export const readRecordings = () => JSON.parse(bytesOf("labels.json").toString());

/**
 * The frames of the game with their numbers. Each is drawn over the last, in the same buffer.
 * @param {Recording} recording
 * @returns {Generator<[number, Pixels]>}
 */
export function* framesOf({ file, first, last }) {
  const gif = new GifReader(bytesOf(file));
  const { width, height } = gif;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let number = 0; number <= last; number++) {
    gif.decodeAndBlitFrameRGBA(number, data);
    if (number >= first) yield [number, { width, height, data }];
  }
}
