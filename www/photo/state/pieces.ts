// The person's own pieces, cut from their image. This needs no vision module, so it works whatever
// becomes of the reading.

import type { Corners, Pixels } from "sliding-puzzle-wasm/vision";
import { placeOf, type Shape } from "../../state/grid.js";
import { perspective } from "./quad.js";

/** Sharp on a phone, and small enough to store with each game. */
const LONGEST_SIDE_PX = 900;
/** Pieces are compared at this many points a side, */
const SAMPLES = 12;
/** which keep this share of the cell away from its edges and the gaps there. */
const MARGIN = 0.12;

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

/** Each piece is a square, and is known by the cell in which the image shows it. */
export class Pieces {
  readonly #shape: Shape;
  readonly #side: number;
  /** The pieces as they lie, seen from straight above. */
  readonly flat: Pixels;
  /** For each piece, the red, green and blue of its sample points. */
  readonly #samples: number[][];

  constructor(image: Pixels, corners: Corners, { rows, cols }: Shape) {
    this.#shape = { rows, cols };
    this.#side = Math.floor(LONGEST_SIDE_PX / Math.max(rows, cols));
    this.flat = straighten(image, corners, cols * this.#side, rows * this.#side);
    this.#samples = Array.from({ length: rows * cols }, (_, cell) => this.#sample(cell));
  }

  /** The picture that has the piece `order[n]` in its cell `n`. */
  assemble(order: readonly number[]): Pixels {
    const { width, height, data } = this.flat;
    const picture = blankImage(width, height);
    order.forEach((cell, home) => {
      for (let y = 0; y < this.#side; y++) {
        const from = this.#offset(cell, 0, y);
        picture.data.set(data.subarray(from, from + 4 * this.#side), this.#offset(home, 0, y));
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
    return 4 * ((row * this.#side + y) * this.flat.width + col * this.#side + x);
  }

  #sample(cell: number): number[] {
    const points = Array.from({ length: SAMPLES }, (_, at) =>
      Math.floor(this.#side * (MARGIN + ((1 - 2 * MARGIN) * at) / (SAMPLES - 1))),
    );
    const offsets = points.flatMap((y) => points.map((x) => this.#offset(cell, x, y)));
    return offsets.flatMap((at) => [...this.flat.data.subarray(at, at + 3)]);
  }
}
