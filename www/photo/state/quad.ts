// Four corners on an image, and the perspective that they imply.

import type { Corners, Pixels, Point } from "sliding-puzzle-wasm/vision";

export type Size = Pick<Pixels, "width" | "height">;

/** The least area, in square pixels, that the two sides at a corner may span. */
const LEAST_SPAN = 64;

/** The upright box between any two opposite corners. */
export function boxBetween([ax, ay]: Point, [bx, by]: Point): Corners {
  const [left, right] = [Math.min(ax, bx), Math.max(ax, bx)];
  const [top, bottom] = [Math.min(ay, by), Math.max(ay, by)];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export const wholeOf = ({ width, height }: Size): Corners => boxBetween([0, 0], [width, height]);

/** A square in the middle, whose side is a share of the image's shorter one. */
export function middleOf({ width, height }: Size, share: number): Corners {
  const reach = (Math.min(width, height) * share) / 2;
  const [x, y] = [width / 2, height / 2];
  return boxBetween([x - reach, y - reach], [x + reach, y + reach]);
}

export function boundsOf(points: readonly Point[]) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** The mean width over the mean height. */
export function aspectOf([topLeft, topRight, bottomRight, bottomLeft]: Corners): number {
  const between = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(ax - bx, ay - by);
  const width = between(topLeft, topRight) + between(bottomLeft, bottomRight);
  return width / (between(topLeft, bottomLeft) + between(topRight, bottomRight));
}

export const clampTo = ({ width, height }: Size, [x, y]: Point): Point => [
  Math.min(Math.max(x, 0), width),
  Math.min(Math.max(y, 0), height),
];

/** Whether the corners go clockwise round a convex shape that is more than a speck. */
export const isSound = (corners: Corners): boolean =>
  corners.every(([x, y], at) => {
    const [[ax, ay], [bx, by]] = [corners.at(at - 3), corners.at(at - 1)] as [Point, Point];
    return (ax - x) * (by - y) - (ay - y) * (bx - x) >= LEAST_SPAN;
  });

/** The matrix that takes the unit square to the corners, row by row and without its last 1. */
export function homography([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / determinant;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / determinant;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  const [d, e] = [y1 - y0 + g * y1, y3 - y0 + h * y3];
  return [a, b, x0, d, e, y0, g, h] as const;
}

/** Where each point of the unit square lies between the corners. */
export function perspective(corners: Corners) {
  const [a, b, c, d, e, f, g, h] = homography(corners);
  return (across: number, down: number): Point => {
    const depth = g * across + h * down + 1;
    return [(a * across + b * down + c) / depth, (d * across + e * down + f) / depth];
  };
}
