// The person's own pieces, cut from their image. This needs no vision module, so it works whatever
// becomes of the reading.

import type { Corners, Pixels } from "sliding-puzzle-wasm/vision";
import { placeOf, type Shape } from "../../state/grid.js";
import { aspectOf, perspective, type Size } from "./quad.js";

/** Sharp on a phone, and small enough to store with each game. */
const LONGEST_SIDE_PX = 900;
/** Pieces are compared at this many points a side, */
const SAMPLES = 12;
/** which keep this share of the cell away from its edges and the gaps there. */
const MARGIN = 0.12;
/** Pieces this near to square are square ones, seen at a slant or framed a little off. */
const SQUARE_WITHIN = 1.12;
/** Beyond this, pieces would be too thin to tap. */
const MOST_OBLONG = 3;

const blankImage = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});

/** A quarter turn clockwise. */
export function turned({ width, height, data }: Pixels): Pixels {
  const image = blankImage(height, width);
  const from = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const to = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[(x + 1) * height - 1 - y] = from[y * width + x] as number;
  }
  return image;
}

/** What lies within the corners, seen from straight above. */
function straighten(image: Pixels, corners: Corners, width: number, height: number): Pixels {
  const flat = blankImage(width, height);
  const locate = perspective(corners);
  const { data } = image;
  const within = (value: number, size: number) => Math.min(Math.max(value - 0.5, 0), size - 1);
  const mix = (at: number, step: number, share: number) =>
    (data[at] as number) * (1 - share) + (data[at + step] as number) * share;
  for (let to = 0, row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const point = locate((col + 0.5) / width, (row + 0.5) / height);
      const x = within(point[0], image.width);
      const y = within(point[1], image.height);
      const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
      const at = 4 * (Math.floor(y) * image.width + Math.floor(x));
      const right = across > 0 ? 4 : 0;
      const below = down > 0 ? 4 * image.width : 0;
      for (let from = at; from < at + 3; from++) {
        flat.data[to++] =
          mix(from, right, across) * (1 - down) + mix(from + below, right, across) * down;
      }
      flat.data[to++] = 255;
    }
  }
  return flat;
}

const distance = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, at) => sum + (value - (b[at] as number)) ** 2, 0);

function least<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))] as T;
}

function tileAspectOf(corners: Corners, { rows, cols }: Shape): number {
  const aspect = (aspectOf(corners) * rows) / cols;
  if (Math.max(aspect, 1 / aspect) < SQUARE_WITHIN) return 1;
  return Number(Math.min(Math.max(aspect, 1 / MOST_OBLONG), MOST_OBLONG).toFixed(2));
}

/** Each piece is known by the cell in which the image shows it. */
export class Pieces {
  /** A piece's width over its height. */
  readonly tileAspect: number;
  readonly #shape: Shape;
  readonly #piece: Size;
  /** The pieces as they lie, seen from straight above. */
  readonly #flat: Pixels;
  /** For each piece, the red, green and blue of its sample points. */
  readonly #samples: number[][];

  constructor(image: Pixels, corners: Corners, { rows, cols }: Shape) {
    this.#shape = { rows, cols };
    this.tileAspect = tileAspectOf(corners, this.#shape);
    const height = Math.floor(LONGEST_SIDE_PX / Math.max(rows, cols * this.tileAspect));
    const width = Math.round(height * this.tileAspect);
    this.#piece = { width, height };
    this.#flat = straighten(image, corners, cols * width, rows * height);
    this.#samples = Array.from({ length: rows * cols }, (_, cell) => this.#sample(cell));
  }

  /** The picture that has the piece `order[n]` in its cell `n`. */
  assemble(order: readonly number[]): Pixels {
    const { width, height, data } = this.#flat;
    const picture = blankImage(width, height);
    order.forEach((cell, home) => {
      for (let y = 0; y < this.#piece.height; y++) {
        const from = this.#offset(cell, 0, y);
        picture.data.set(
          data.subarray(from, from + 4 * this.#piece.width),
          this.#offset(home, 0, y),
        );
      }
    });
    return picture;
  }

  /** The likeliest cell to be empty. */
  plainest(): number {
    const unevenness = (sample: number[]) => distance(sample.slice(3), sample);
    return this.#samples.indexOf(least(this.#samples, unevenness));
  }

  /** The two pieces that are the hardest to tell apart. */
  mostAlike(blank: number): [number, number] {
    const cells = [...this.#samples.keys()].filter((cell) => cell !== blank);
    const pairs = cells.flatMap((a, at) =>
      cells.slice(at + 1).map((b): [number, number] => [a, b]),
    );
    return least(pairs, ([a, b]) => distance(this.#samples[a] ?? [], this.#samples[b] ?? []));
  }

  #offset(cell: number, x: number, y: number): number {
    const [row, col] = placeOf(this.#shape, cell);
    const { width, height } = this.#piece;
    return 4 * ((row * height + y) * this.#flat.width + col * width + x);
  }

  #sample(cell: number): number[] {
    const pointsAlong = (side: number) =>
      Array.from({ length: SAMPLES }, (_, at) =>
        Math.floor(side * (MARGIN + ((1 - 2 * MARGIN) * at) / (SAMPLES - 1))),
      );
    const [xs, ys] = [pointsAlong(this.#piece.width), pointsAlong(this.#piece.height)];
    const offsets = ys.flatMap((y) => xs.map((x) => this.#offset(cell, x, y)));
    return offsets.flatMap((at) => [...this.#flat.data.subarray(at, at + 3)]);
  }
}
