// Labelled images from the folder that PUZZLE_PICTURES names. They are not part of the project.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { PuzzleError, readImage } from "sliding-puzzle-wasm/vision";

/** @import { Corners, Pixels, Reading, ReadOptions } from "sliding-puzzle-wasm/vision" */
/**
 * @typedef {object} Truth
 * @property {number} rows
 * @property {number} cols
 * @property {number[]} [tiles] for numbers
 * @property {number[]} [homes] for a picture, the cell where each cell's piece belongs
 * @property {number} [blank] for a picture, the cell that is empty
 * @property {number[][]} [alikeHomes]
 */
/**
 * @typedef {Truth & { file: string, kind: "numbers" | "picture", corners: Corners,
 *   reference?: { file: string, corners: Corners } }} Label
 */

const folder = process.env.PUZZLE_PICTURES;

/** A reason to skip, or false when the images are there. */
export const withoutPictures = folder ? false : "PUZZLE_PICTURES is not set";

/** @param {string} file */
const bytesOf = (file) => readFileSync(join(folder ?? "", file));

/** @returns {Label[]} */
export const readLabels = () => JSON.parse(bytesOf("labels.json").toString());

/**
 * @param {string} file
 * @returns {Pixels}
 */
export function decode(file) {
  const bytes = bytesOf(file);
  return bytes[0] === 0xff ? jpeg.decode(bytes) : PNG.sync.read(bytes);
}

/**
 * Whether every cell is right.
 * @param {Reading} reading
 * @param {Truth} truth
 */
export function isRight({ board, goal }, { rows, cols, tiles, homes = [], blank, alikeHomes }) {
  if (board.rows !== rows || board.cols !== cols) return false;
  return board.tiles.every((tile, cell) => {
    if (tiles) return tile === tiles[cell];
    const [read, home = -1] = [goal.tiles.indexOf(tile), homes[cell]];
    const alike = alikeHomes?.find((group) => group.includes(home)) ?? [home];
    return alike.includes(read) && (tile === 0) === (cell === blank);
  });
}

/**
 * Whether it has the right size, and each corner to within a quarter of a cell.
 * @param {Reading} reading
 * @param {Truth & { corners: Corners }} label
 */
function isOnGrid({ board, corners }, { rows, cols, corners: truth }) {
  /** @type {(a: number[], b?: number[]) => number} */
  const distance = ([x = 0, y = 0], [u = 0, v = 0] = []) => Math.hypot(x - u, y - v);
  const slack = distance(truth[0], truth[1]) / cols / 4;
  const isNear = truth.every((corner, at) => distance(corner, corners[at]) < slack);
  return board.rows === rows && board.cols === cols && isNear;
}

/**
 * An image that is refused is neither right nor wrong. A guess has most of its cells unsure.
 * @param {Pixels} image
 * @param {ReadOptions} options
 * @param {Truth & { corners: Corners }} label
 */
export async function judge(image, options, label) {
  try {
    const reading = await readImage(image, options);
    const isSure = reading.unsure.length === 0;
    const isGuess = 2 * reading.unsure.length > reading.board.tiles.length;
    const isWrong = !isRight(reading, label);
    return { isRight: !isWrong, isWrong, isSure, isGuess, isOnGrid: isOnGrid(reading, label) };
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.code !== "unreadable-image") throw error;
    return { isRight: false, isWrong: false, isSure: false, isGuess: false, isOnGrid: false };
  }
}

/** @param {Label} label */
const grid = ({ rows, cols, corners }) => ({ rows, cols, corners });

/** @param {Label} label */
const finished = ({ reference }) =>
  reference && { reference: decode(reference.file), referenceCorners: reference.corners };

/**
 * Each task's kind of image, and the options that it gives for one, if it applies.
 * @satisfies {Record<string, [Label["kind"], (label: Label) => ReadOptions | undefined]>}
 */
export const TASKS = {
  "Numbers, corners and size given": ["numbers", grid],
  "Numbers, nothing given": ["numbers", () => ({})],
  "Picture and the finished one, corners and size given": [
    "picture",
    (label) => label.reference && { ...grid(label), ...finished(label) },
  ],
  "Picture and the finished one, nothing else given": ["picture", finished],
  "Picture alone, corners and size given": ["picture", grid],
  "Picture alone, nothing given": ["picture", () => ({})],
};

/** @param {keyof typeof TASKS} task */
export async function runTask(task) {
  const [kind, optionsFor] = TASKS[task];
  const verdicts = [];
  for (const label of readLabels()) {
    const options = label.kind === kind && optionsFor(label);
    if (options) verdicts.push(await judge(decode(label.file), options, label));
  }
  return verdicts;
}
