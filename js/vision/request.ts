// Checks what `readImage` and `Tracker` are given.

import { type ErrorCode, PuzzleError } from "../api/error.js";
import type { Board } from "../api/types.js";
import { readBoard } from "../input/board.js";
import { checkOptions, oneOf, type Rule, SIGNAL } from "../input/option-rules.js";
import { guarded, kindOf, mismatch, tooLarge } from "../input/refusal.js";
import type { Corners, Pixels, Point, ReadOptions, TrackerStart } from "./types.js";

/** Enough for the full size of a 64-megapixel camera. */
const MAX_PIXELS = 70_000_000;
export const MAX_SIDE = 10;
const PIXELS = "an object with width, height and RGBA data, such as an ImageData";

export interface ReadRequest extends Omit<ReadOptions, "signal"> {
  image: Pixels;
}

function checkPixels(given: unknown, code: ErrorCode, option?: string): Pixels {
  const subject = option ?? "image";
  const details = option === undefined ? {} : { option };
  const { width, height, data } = Object(given) as Pixels;
  if (data === undefined) throw mismatch(code, subject, given, PIXELS, details);
  for (const [name, side] of Object.entries({ width, height })) {
    if (!Number.isSafeInteger(side) || side < 1) {
      throw mismatch(code, `${subject}.${name}`, side, "a whole number from 1 up", details);
    }
  }
  const value = width * height;
  if (value > MAX_PIXELS) {
    const message = `${subject} is ${width}×${height}, but may be at most ${MAX_PIXELS / 1e6} megapixels.`;
    throw new PuzzleError("too-large", message, {
      details: { ...details, value, limit: MAX_PIXELS },
    });
  }
  if (!ArrayBuffer.isView(data) || !/^Uint8(Clamped)?Array$/.test(kindOf(data))) {
    throw mismatch(code, `${subject}.data`, data, "a Uint8ClampedArray or a Uint8Array", details);
  }
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (bytes.length !== 4 * value) {
    const expected = `${4 * value}, four bytes for each of ${width}×${height} pixels`;
    throw mismatch(code, `${subject}.data.length`, bytes.length, expected, details);
  }
  return { width, height, data: bytes };
}

/** The result shares the caller's bytes. */
export function checkImage(given: unknown): Pixels {
  const code = "unreadable-image";
  return guarded(code, "The image", () => checkPixels(given, code));
}

function checkCorners(option: string, corners: Corners | undefined, image: Pixels): void {
  if (corners === undefined) return;
  const refuse = (fault: string): never => {
    throw new PuzzleError("invalid-option", `${option} ${fault}.`, { details: { option } });
  };
  const { width, height } = image;
  // A board may run a little off the edge of a photo.
  const isNear = ([x, y]: Point): boolean =>
    Math.abs(x - width / 2) <= width && Math.abs(y - height / 2) <= height;
  if (!corners.every(isNear)) refuse(`must lie on or near the image, which is ${width}×${height}`);
  corners.forEach(([x, y], at) => {
    const [[ax, ay], [bx, by]] = [corners.at(at - 3), corners.at(at - 1)] as [Point, Point];
    if ((ax - x) * (by - y) - (ay - y) * (bx - x) < 1) {
      refuse("must go clockwise round a convex shape, from the top left of the tiles");
    }
  });
}

const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && [...value].every(Number.isFinite);

const CORNERS: Rule = [
  "four points, each [x, y]",
  (value) => Array.isArray(value) && value.length === 4 && [...value].every(isPoint),
  (corners: Corners) => Array.from(corners, ([x, y]) => [x, y]),
];

const SIDE: Rule = [
  `a whole number from 2 to ${MAX_SIDE}`,
  (value) => Number.isInteger(value) && (value as number) >= 2 && (value as number) <= MAX_SIDE,
];

const RULES: Record<keyof ReadOptions, Rule> = {
  kind: oneOf("numbers", "picture"),
  rows: SIDE,
  cols: SIDE,
  corners: CORNERS,
  reference: [PIXELS, () => true, (value) => checkPixels(value, "invalid-option", "reference")],
  referenceCorners: CORNERS,
  signal: SIGNAL,
};

export function checkRequest(
  given: unknown,
  options: unknown = {},
): [ReadRequest, AbortSignal | undefined] {
  const image = checkImage(given);
  const { signal, ...hints } = guarded("invalid-option", "The options", () =>
    checkOptions<ReadOptions>(options, RULES),
  );
  checkCorners("corners", hints.corners, image);
  if (hints.reference) {
    checkCorners("referenceCorners", hints.referenceCorners, hints.reference);
  } else if (hints.referenceCorners) {
    const message =
      "referenceCorners needs reference. For a preview within the image, pass the image again.";
    throw new PuzzleError("invalid-option", message, { details: { option: "reference" } });
  }
  return [{ ...hints, image }, signal];
}

/** The solver's module judges other boards, but this entry does not load it. */
function checkBoard(given: unknown): Board {
  const cells = readBoard(given);
  if (typeof cells === "string" || cells.cols === undefined) {
    throw mismatch(
      "invalid-board",
      "The board",
      given,
      "{ rows, cols, tiles } or an array of rows",
    );
  }
  const { tiles, cols } = cells;
  const rows = tiles.length / cols;
  const size = `The board is ${rows}×${cols}, but a side must be from 2 to ${MAX_SIDE}.`;
  if (Math.max(rows, cols) > MAX_SIDE) throw tooLarge(size, Math.max(rows, cols), MAX_SIDE);
  if (Math.min(rows, cols) < 2) throw new PuzzleError("invalid-board", size);
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  if (missing >= 0) {
    const message = `The board has no ${missing}, but must have each of 0 to ${tiles.length - 1} once.`;
    throw new PuzzleError("invalid-board", message);
  }
  return { rows, cols, tiles };
}

/** Other fields are allowed, so that a reading can be passed whole. */
export function checkStart(given: unknown, first: Pixels): TrackerStart {
  return guarded("invalid-option", "The start", () => {
    if (typeof given !== "object" || given === null) {
      throw mismatch("invalid-option", "The start", given, "an object with board and corners");
    }
    const start = given as TrackerStart;
    const board = checkBoard(start.board);
    const { corners } = checkOptions<{ corners: Corners }>(
      { corners: start.corners ?? null },
      { corners: CORNERS },
    );
    checkCorners("corners", corners, first);
    return { board, corners };
  });
}
