// An image on its way to being a puzzle. Each change makes a new `Shot` in a `History`, so it can be
// undone and outlasts the tab. Whenever the shot on show lacks a reading, the reader is asked.

import { PuzzleError } from "sliding-puzzle-wasm";
import type { Corners, Pixels, Reading, ReadOptions, readImage } from "sliding-puzzle-wasm/vision";
import { sameShape } from "../../state/grid.js";
import { History } from "../../state/history.js";
import type { Store } from "../../state/store.js";
import { type Arrangement, asItLies, fromReading } from "./arrangement.js";
import { Pieces } from "./pieces.js";
import { middleOf, wholeOf } from "./quad.js";
import { type Failure, imagesOf, SHOT_FORMAT, type Shot } from "./shot.js";

/** The shares of an image's shorter side at which corners start, for a puzzle and its preview. */
const FIRST_GUESS = { puzzle: 0.8, preview: 0.3 };
/** Arrow keys move a corner many times in a row, and only the last place is worth reading. */
const SETTLE_MS = 250;
export const LONGEST_READABLE_SIDE = 10;

/** Where a scan's images are kept. */
export interface Album {
  add(image: Pixels): Promise<string>;
  get(id: string): Promise<Pixels | undefined>;
  isSaved(id: string): boolean;
}

export interface ScanHost {
  album: Album;
  /** Without it, nothing is stored. */
  store?: Store;
  read: typeof readImage;
  changed(): void;
}

const unread = (shot: Shot): Shot => ({
  ...shot,
  arrangement: undefined,
  failure: undefined,
  isCorrected: false,
});

function failureOf(error: unknown, { shape }: Shot): Failure {
  if (!(error instanceof PuzzleError)) return "broken";
  const isSetTooLarge = Math.max(shape.rows, shape.cols) > LONGEST_READABLE_SIDE;
  return error.code === "too-large" || isSetTooLarge ? "too-large" : "unreadable";
}

export class Scan {
  /** The shot on show. It follows the history as soon as its images are at hand. */
  shot: Shot | undefined;
  /** Only the images of that shot are held, since each takes up to 16 MB. */
  #images = new Map<string, Pixels>();
  #cut: { key: string; pieces: Pieces } | undefined;
  /** Fetching and reading for the latest shot. Any change calls it off. */
  #work = new AbortController();
  #showing = Promise.resolve();
  readonly #history: History<Shot>;
  readonly #host: ScanHost;

  constructor(host: ScanHost) {
    this.#history = new History(SHOT_FORMAT, host.store);
    this.#host = host;
  }

  get canUndo(): boolean {
    return this.#history.length > 1;
  }

  get isSaved(): boolean {
    const images = this.shot ? imagesOf(this.shot) : [];
    return this.#history.isSaved && images.every((id) => this.#host.album.isSaved(id));
  }

  get pieces(): Pieces {
    const { image, corners, shape } = this.#shown;
    const key = JSON.stringify([image, corners, shape]);
    if (key !== this.#cut?.key) {
      this.#cut = { key, pieces: new Pieces(this.pixelsOf(image), corners, shape) };
    }
    return this.#cut.pieces;
  }

  get #shown(): Shot {
    return this.shot as Shot;
  }

  /** One of the images of the shot on show. */
  pixelsOf(id: string): Pixels {
    return this.#images.get(id) as Pixels;
  }

  /** Takes up what an earlier visit or another tab has stored. */
  load(): Promise<void> {
    if (this.#history.load()) this.#show();
    return this.#showing;
  }

  /** Seeks a puzzle in an image. If there seems to be none, asks for its corners. */
  async find(pixels: Pixels, known: Partial<Shot> = {}): Promise<void> {
    const image = await this.#add(pixels);
    const corners = middleOf(pixels, FIRST_GUESS.puzzle);
    const { rows = 4, cols = 4 } = known.rules?.goal ?? {};
    this.#change({ step: "find", image, corners, shape: { rows, cols }, ...known });
    await this.#showing;
  }

  /** Shows the whole image for setting the grid, or what lies within the grid. */
  goTo(step: "frame" | "check"): void {
    this.#amend({ ...this.#shown, step, candidate: undefined });
  }

  /** Corrections outlast a change of the corners, but not of the size or the kind. */
  setGrid(change: Partial<Pick<Shot, "corners" | "shape" | "kind">>, kind?: string): void {
    const before = this.#shown;
    const shot = { ...before, ...change };
    const isKept = shot.isCorrected && !change.kind && sameShape(shot.shape, before.shape);
    this.#history.push(isKept ? shot : unread(shot), kind);
    this.#show(change.corners ? SETTLE_MS : 0);
  }

  readAgain(change: Partial<Shot> = {}): void {
    this.#change(unread({ ...this.#shown, ...change, step: "check", candidate: undefined }));
  }

  /** Begins to frame the finished picture, by default as a preview within the puzzle's own image. */
  async offerReference(other?: Pixels): Promise<void> {
    const { image, reference } = this.#shown;
    const own = this.pixelsOf(image);
    let candidate = reference ?? { image, corners: middleOf(own, FIRST_GUESS.preview) };
    if (other) {
      // Another screenshot of the same size has its picture where this one has its pieces.
      const isTwin = other.width === own.width && other.height === own.height;
      candidate = { image: await this.#add(other), corners: isTwin ? undefined : wholeOf(other) };
    }
    this.#amend({ ...this.#shown, step: "reference", candidate });
  }

  frameReference(corners: Corners, kind?: string): void {
    const { candidate } = this.#shown;
    this.#change({ ...this.#shown, candidate: candidate && { ...candidate, corners } }, kind);
  }

  useReference(): void {
    this.readAgain({ reference: this.#shown.candidate, kind: "picture" });
  }

  /** `isWork` is false for a mere "yes" to the reader, which a later reading may overrule. */
  correct(change: (arrangement: Arrangement) => Arrangement, isWork = true): void {
    const { arrangement, isCorrected } = this.#shown;
    if (!arrangement) return;
    const corrected = { arrangement: change(arrangement), isCorrected: isCorrected || isWork };
    this.#change({ ...this.#shown, ...corrected });
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#history.undo();
    this.#show();
  }

  /** The shot has become a game. Corrections of an earlier image stay, but are set aside. */
  finish(): void {
    const history = this.#history;
    history.dropWhile(({ image, isCorrected }) => image === this.shot?.image || !isCorrected);
    if (history.current) history.amend({ ...history.current, isSetAside: true });
    this.#show();
  }

  /** Calls off any reading. */
  stop(): void {
    this.#work.abort();
  }

  async #add(pixels: Pixels): Promise<string> {
    const id = await this.#host.album.add(pixels);
    this.#images.set(id, pixels);
    return id;
  }

  #change(shot: Shot, kind?: string): void {
    this.#history.push(shot, kind);
    this.#show();
  }

  #amend(shot: Shot): void {
    this.#history.amend(shot);
    this.#show();
  }

  #show(readDelayMs = 0): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#showing = this.#showLatest(this.#work.signal, readDelayMs);
  }

  /** It has its effect at once, unless an image must be fetched first. */
  async #showLatest(signal: AbortSignal, readDelayMs: number): Promise<void> {
    const shot = this.#history.current;
    const images = new Map<string, Pixels>();
    for (const id of shot ? imagesOf(shot) : []) {
      const pixels = this.#images.get(id) ?? (await this.#host.album.get(id));
      if (signal.aborted) return;
      if (!pixels) {
        // Storage refused this image, and its shot is of no use without it.
        this.#history.undo();
        return this.#showLatest(signal, readDelayMs);
      }
      images.set(id, pixels);
    }
    this.shot = shot;
    this.#images = images;
    this.#host.changed();
    if (shot?.step === "find" || (shot?.step === "check" && !shot.arrangement)) {
      setTimeout(() => signal.aborted || this.#read(shot, signal), readDelayMs);
    }
  }

  async #read(shot: Shot, signal: AbortSignal): Promise<void> {
    const options = { ...this.#hintsFor(shot), signal };
    const [outcome] = await Promise.allSettled([
      this.#host.read(this.pixelsOf(shot.image), options),
    ]);
    if (signal.aborted) return;
    if (outcome.status === "fulfilled") this.#amend(withReading(shot, outcome.value));
    else this.#amend(this.#leftToHand(failureOf(outcome.reason, shot)));
  }

  #hintsFor({ step, corners, shape, kind, reference, rules }: Shot): ReadOptions {
    // A new image of a game has that game's size.
    const grid = step === "check" ? { corners, ...shape, kind } : rules && shape;
    if (!reference || kind === "numbers") return { ...grid };
    const referenceCorners = reference.corners ?? corners;
    return { ...grid, reference: this.pixelsOf(reference.image), referenceCorners };
  }

  #leftToHand(failure: Failure): Shot {
    const shot = this.#shown;
    if (shot.step === "find") return { ...shot, step: "frame", failure };
    return { ...shot, failure, arrangement: asItLies(shot.shape, this.pieces.plainest()) };
  }
}

function withReading(shot: Shot, reading: Reading): Shot {
  const { corners, board } = reading;
  const found = { corners, shape: { rows: board.rows, cols: board.cols } };
  return {
    ...shot,
    ...found,
    step: "check",
    arrangement: fromReading(reading),
    failure: undefined,
  };
}
