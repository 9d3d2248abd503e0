// Follows a real puzzle from frame to frame, and says whether it can be seen. It knows no DOM.

import { type Board, isSolved, type Move, PuzzleError } from "sliding-puzzle-wasm";
import { type Corners, type Pixels, readImage, Tracker } from "sliding-puzzle-wasm/vision";
import type { Size } from "../photo/state/quad.js";
import { sameShape } from "../state/grid.js";

/** A hand or a sliding tile hides the puzzle for a moment, which is not worth a word. */
const OUT_OF_SIGHT_MS = 1000;
/** How often a frame without the puzzle is searched for another one. */
const LOOK_AROUND_MS = 3000;

/** An image in which it is known where the puzzle lies, and which piece is which. */
export interface Sighting {
  image: Pixels;
  board: Board;
  corners: Corners;
}

export type Sight = "in-sight" | "out-of-sight" | "replaced";

export interface WatcherHost {
  nextFrame(): Promise<Pixels>;
  /** `moves` led to this board from the last one. They are null after a jump. */
  saw(board: Board, moves: Move[] | null): Promise<unknown>;
  changed(): void;
}

/** The same pieces in a new image, if they are there. */
export async function recognise(known: Sighting, image: Pixels): Promise<Sighting | undefined> {
  let tracker: Tracker | undefined;
  try {
    tracker = new Tracker(known.image, known);
    const { found, board, corners } = await tracker.read(image);
    return found ? { image, board, corners } : undefined;
  } catch {
    // A board that is too large to track, or a broken reader, still leaves reading by hand.
    return undefined;
  } finally {
    tracker?.dispose();
  }
}

/** Whether a frame clearly holds a shuffled puzzle that is not `board` with a few tiles hidden. */
async function holdsAnother(frame: Pixels, board: Board, signal: AbortSignal): Promise<boolean> {
  try {
    const { board: other, goal, unsure } = await readImage(frame, { signal });
    const { length } = other.tiles;
    if (8 * unsure.length > length || isSolved(other, { goal })) return false;
    const same = other.tiles.filter((tile, cell) => tile === board.tiles[cell]);
    return !sameShape(other, board) || 2 * same.length < length;
  } catch (error) {
    if (error instanceof PuzzleError || signal.aborted) return false;
    throw error;
  }
}

export class Watcher {
  sight: Sight = "in-sight";
  /** The size of the latest frame, and where the puzzle was last seen. */
  frame: Size;
  corners: Corners;
  #seenAt = performance.now();
  /** The search for another puzzle, which ends when this one is seen again. */
  #search: AbortController | undefined;
  #isStopped = false;
  #tracker: Tracker | undefined;
  readonly #first: Sighting;
  readonly #host: WatcherHost;

  constructor(first: Sighting, host: WatcherHost) {
    this.frame = first.image;
    this.corners = first.corners;
    this.#first = first;
    this.#host = host;
  }

  /** Resolves once it is stopped. Rejects if the puzzle cannot be tracked. */
  async run(): Promise<void> {
    const tracker = new Tracker(this.#first.image, this.#first);
    this.#tracker = tracker;
    try {
      while (!this.#isStopped) await this.#look(tracker, await this.#host.nextFrame());
    } catch (error) {
      if (!this.#isStopped) throw error;
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#search?.abort();
    this.#tracker?.dispose();
  }

  async #look(tracker: Tracker, frame: Pixels): Promise<void> {
    const { found, board, moves, corners } = await tracker.read(frame);
    if (this.#isStopped) return;
    this.frame = { width: frame.width, height: frame.height };
    if (found) {
      this.#search?.abort();
      this.#search = undefined;
      this.sight = "in-sight";
      this.corners = corners;
      await this.#host.saw(board, moves);
      this.#seenAt = performance.now();
    } else if (performance.now() - this.#seenAt > OUT_OF_SIGHT_MS) {
      if (this.sight === "in-sight") this.sight = "out-of-sight";
      if (!this.#search) this.#lookAround(frame, board).catch(reportError);
    }
    this.#host.changed();
  }

  async #lookAround(frame: Pixels, board: Board): Promise<void> {
    this.#search = new AbortController();
    const { signal } = this.#search;
    const isReplaced = await holdsAnother(frame, board, signal);
    if (signal.aborted) return;
    this.sight = isReplaced ? "replaced" : "out-of-sight";
    await new Promise((resolve) => setTimeout(resolve, LOOK_AROUND_MS));
    if (!signal.aborted) this.#search = undefined;
  }
}
