// sliding-puzzle-wasm/vision: reads a puzzle from a screenshot or a photo, and follows it through video.

import { PuzzleError } from "../api/error.js";
import { readInBackground } from "./background.js";
import { checkRequest, MAX_SIDE, type ReadRequest } from "./request.js";
import type { Pixels, Reading, ReadOptions, Unreadable } from "./types.js";

export { Tracker } from "./tracker.js";
export type {
  Corners,
  Pixels,
  Point,
  Reading,
  ReadOptions,
  TrackedFrame,
  TrackerStart,
} from "./types.js";
export { PuzzleError };

function refusal(why: Unreadable, { kind, corners }: ReadRequest): PuzzleError {
  if (why.kind === "too-many-cells") {
    const message = `The puzzle in the image has too many tiles. The largest that can be read is ${MAX_SIDE}×${MAX_SIDE}.`;
    return new PuzzleError("too-large", message, {
      details: { kind: why.kind, value: why.side, limit: MAX_SIDE },
    });
  }
  const sought = kind === "numbers" ? "numbered puzzle" : "puzzle";
  const message = corners
    ? `No ${sought} was found within those corners.`
    : `No ${sought} was found in the image. Giving its corners and size may help.`;
  return new PuzzleError("unreadable-image", message, {
    details: corners ? {} : { option: "corners" },
  });
}

/**
 * Finds a puzzle in an image and reads it, in a worker where one may start. Have a person check the
 * `unsure` cells. It rejects with `unreadable-image` if it finds no puzzle.
 */
export async function readImage(image: Pixels, options?: ReadOptions): Promise<Reading> {
  const [request, signal] = checkRequest(image, options);
  if (signal?.aborted) throw signal.reason;
  const reading = await readInBackground(request, signal);
  if (signal?.aborted) throw signal.reason;
  if (!("board" in reading)) throw refusal(reading, request);
  return { ...reading, corners: request.corners ?? reading.corners };
}
