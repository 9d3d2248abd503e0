// An image on its way to being a puzzle: its grid, its reading, and the person's corrections.
// Every change can be undone, that of the image too.

import { PuzzleError } from "sliding-puzzle-wasm";
import type { Corners, Pixels, Reading, ReadOptions, readImage } from "sliding-puzzle-wasm/vision";
import { type Shape, sameShape } from "../../state/grid.js";
import { type Arrangement, asItLies, fromReading } from "./arrangement.js";
import { Pieces } from "./pieces.js";
import { middleOf, wholeOf } from "./quad.js";

/** The shares of an image's shorter side at which corners start, for a puzzle and its preview. */
const FIRST_GUESS = { puzzle: 0.8, preview: 0.3 };
/** Arrow keys move a corner many times in a row, and only the last place is worth reading. */
const SETTLE_MS = 250;

export interface Framed {
  readonly image: Pixels;
  readonly corners: Corners;
}

export interface Shot extends Framed {
  readonly shape: Shape;
  /** What the person says is on the tiles. */
  readonly kind?: ReadOptions["kind"];
  /** The finished picture. */
  readonly reference?: Framed | undefined;
  /** Absent until this grid has been read. */
  readonly arrangement?: Arrangement | undefined;
  /** Why the last reading gave nothing. */
  readonly failure?: "unreadable" | "broken" | undefined;
  /** Whether the arrangement holds a person's work, which no reading replaces unasked. */
  readonly isCorrected?: boolean;
}

/** The grid is being sought, set by hand, or checked; or the finished picture is being framed. */
export type Step = "find" | "frame" | "check" | "reference";

export interface ScanHost {
  read: typeof readImage;
  changed(): void;
}

export const shotOf = (image: Pixels): Shot => ({
  image,
  corners: middleOf(image, FIRST_GUESS.puzzle),
  shape: { rows: 4, cols: 4 },
});

const unread = (shot: Shot): Shot => ({ ...shot, arrangement: undefined, isCorrected: false });

export class Scan {
  shot: Shot;
  step: Step = "check";
  /** The finished picture, while it is being framed. */
  candidate: Framed | undefined;
  #earlier: Shot[] = [];
  #cut: { shot: Shot; pieces: Pieces } | undefined;
  #reading: AbortController | undefined;
  readonly #host: ScanHost;

  constructor(shot: Shot, host: ScanHost) {
    this.shot = shot;
    this.#host = host;
  }

  get isReading(): boolean {
    return this.#reading !== undefined;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get pieces(): Pieces {
    const { shot } = this;
    const { image, corners, shape } = shot;
    const before = this.#cut?.shot;
    const isSame = image === before?.image && corners === before.corners && shape === before.shape;
    if (!isSame || !this.#cut) this.#cut = { shot, pieces: new Pieces(image, corners, shape) };
    return this.#cut.pieces;
  }

  /** Seeks a puzzle in an image unaided. If there seems to be none, asks for its corners. */
  async find(image: Pixels): Promise<void> {
    // Images are large, so of the older ones only those that were worked on are kept.
    this.#earlier = this.#earlier.filter((shot) => shot.isCorrected);
    this.#change(shotOf(image), "find");
    await this.#read({});
  }

  /** Shows the whole image, for setting the grid. */
  frame(): void {
    this.#go("frame");
    this.#host.changed();
  }

  /** Corrections outlast a change of the corners, but not of the size or the kind. */
  async setGrid(change: Partial<Pick<Shot, "corners" | "shape" | "kind">>): Promise<void> {
    const shot = { ...this.shot, ...change };
    const isKept = shot.isCorrected && !change.kind && sameShape(shot.shape, this.shot.shape);
    const step = this.step === "check" ? "check" : "frame";
    this.#change(isKept ? shot : unread(shot), step);
    if (step === "check") await this.check(change.corners ? SETTLE_MS : 0);
    else this.#host.changed();
  }

  /** Shows what lies within the grid. It always ends with an arrangement to work on. */
  async check(delayMs = 0): Promise<void> {
    const { corners, shape, kind, arrangement } = this.shot;
    const reference = kind === "numbers" ? undefined : this.shot.reference;
    this.#go("check");
    if (arrangement) return this.#host.changed();
    const finished = { reference: reference?.image, referenceCorners: reference?.corners };
    await this.#read({ corners, ...shape, kind, ...finished }, delayMs);
  }

  async readAgain(change: Partial<Shot> = {}): Promise<void> {
    this.#change(unread({ ...this.shot, ...change }), "check");
    await this.check();
  }

  /** Offers an image as the finished picture. By default it is sought within the puzzle's own. */
  offerReference(other?: Pixels): void {
    const { image, corners, reference } = this.shot;
    // Another screenshot of the same size has its picture where this one has its pieces.
    const isTwin = other?.width === image.width && other.height === image.height;
    this.#go("reference");
    this.candidate = other
      ? { image: other, corners: isTwin ? corners : wholeOf(other) }
      : (reference ?? { image, corners: middleOf(image, FIRST_GUESS.preview) });
    this.#host.changed();
  }

  frameReference(corners: Corners): void {
    this.candidate &&= { image: this.candidate.image, corners };
    this.#host.changed();
  }

  useReference(): Promise<void> {
    return this.readAgain({ reference: this.candidate, kind: "picture" });
  }

  correct(change: (arrangement: Arrangement) => Arrangement): void {
    const { arrangement } = this.shot;
    if (!arrangement) return;
    this.#change({ ...this.shot, arrangement: change(arrangement), isCorrected: true }, "check");
    this.#host.changed();
  }

  undo(): void {
    const shot = this.#earlier.pop();
    if (!shot) return;
    this.shot = shot;
    this.#go("check");
    this.#host.changed();
  }

  /** Stops the reader, which frees its memory. */
  #go(step: Step): void {
    this.#reading?.abort();
    this.#reading = undefined;
    this.candidate = undefined;
    this.step = step;
  }

  #change(shot: Shot, step: Step): void {
    if (this.shot.arrangement) this.#earlier.push(this.shot);
    this.shot = shot;
    this.#go(step);
  }

  async #read(options: ReadOptions, delayMs = 0): Promise<void> {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#host.changed();
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (signal.aborted) return;
    try {
      const reading = await this.#host.read(this.shot.image, { ...options, signal });
      if (!signal.aborted) this.#accept(reading);
    } catch (error) {
      if (!signal.aborted)
        this.#leaveToHand(error instanceof PuzzleError ? "unreadable" : "broken");
    }
    this.#host.changed();
  }

  #accept(reading: Reading): void {
    const { rows, cols } = reading.board;
    const found = { corners: reading.corners, shape: { rows, cols } };
    this.shot = { ...this.shot, ...found, arrangement: fromReading(reading), failure: undefined };
    this.#go("check");
  }

  #leaveToHand(failure: Shot["failure"]): void {
    const hasGrid = this.step === "check";
    const arrangement = hasGrid ? asItLies(this.shot.shape, this.pieces.plainest()) : undefined;
    this.shot = { ...this.shot, arrangement, failure };
    this.#go(hasGrid ? "check" : "frame");
  }
}
