// Makes frames of a screen look as if a hand-held camera had filmed them.

/** @import { Corners, Pixels, Point } from "sliding-puzzle-wasm/vision" */

const TURN = (5 * Math.PI) / 180;
/** How far the board drifts each way, as a share of its width. */
const DRIFT = 0.06;
/** The side of the filmed frames, and the most that the board spans in them, in pixels. */
const [SIDE, BOARD] = [400, 280];
const SKIN = [214, 160, 130];

/**
 * Averages each pixel with its neighbours by weights of 1, 2 and 1, along one axis.
 * @param {Uint8ClampedArray} data
 * @param {number} step the bytes between neighbours
 */
function blur(data, step) {
  const blurred = data.slice();
  for (let at = step; at < data.length - step; at++) {
    blurred[at] = ((data[at - step] ?? 0) + 2 * (data[at] ?? 0) + (data[at + step] ?? 0) + 2) >> 2;
  }
  return blurred;
}

/**
 * The colour between pixels, or grey beyond them.
 * @param {Pixels} image
 * @param {number} x
 * @param {number} y
 * @param {number} channel
 */
function sample({ width, height, data }, x, y, channel) {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return 90;
  const [across, down] = [x - (x | 0), y - (y | 0)];
  const top = 4 * ((y | 0) * width + (x | 0)) + channel;
  const bottom = top + 4 * width;
  const upper = (data[top] ?? 0) * (1 - across) + (data[top + 4] ?? 0) * across;
  const lower = (data[bottom] ?? 0) * (1 - across) + (data[bottom + 4] ?? 0) * across;
  return upper * (1 - down) + lower * down;
}

/**
 * Films one frame. The board turns, drifts and trembles, the light changes, and the lens blurs.
 * @param {Pixels} screen
 * @param {Corners} corners those of the board on the screen
 * @param {number} time in frames
 * @param {number} [finger] where a finger lies across the board, from 0 at its left to 1 at its right
 * @returns {{ image: Pixels, corners: Corners }}
 */
export function film(screen, corners, time, finger) {
  const [[left, top], , [right, bottom]] = corners;
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  const span = Math.max(right - left, bottom - top);
  const zoom = Math.min(BOARD / span, 1.5);
  const board = zoom * span;
  const turn = TURN * Math.sin(time / 7 + 0.5);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const centreX = SIDE / 2 + board * (DRIFT * Math.sin(time / 5) + 0.01 * Math.sin(2.4 * time));
  const centreY = SIDE / 2 + board * (DRIFT * Math.cos(time / 8) + 0.01 * Math.sin(1.7 * time));
  const [brightness, slope] = [0.85 + 0.2 * Math.sin(time / 11), 0.25 * Math.sin(time / 17 + 1)];
  const fingerX = finger === undefined ? Infinity : centreX + (finger - 0.5) * board;

  const data = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  for (let y = 0, at = 0, noise = time + 1; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, at += 4) {
      const across = (x + 0.5 - centreX) / zoom;
      const down = (y + 0.5 - centreY) / zoom;
      const screenX = middleX + across * cos + down * sin - 0.5;
      const screenY = middleY + down * cos - across * sin - 0.5;
      const light = brightness * (1 + slope * (x / SIDE - 0.5));
      const isCovered = Math.abs(x - fingerX - 0.3 * (y - centreY)) < 0.09 * board;
      for (let channel = 0; channel < 3; channel++) {
        const colour = isCovered ? (SKIN[channel] ?? 0) : sample(screen, screenX, screenY, channel);
        noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
        data[at + channel] = colour * light + (noise >> 28);
      }
    }
  }
  /** @type {(corner: Point) => Point} */
  const filmed = ([x, y]) => [
    centreX + zoom * ((x - middleX) * cos - (y - middleY) * sin),
    centreY + zoom * ((x - middleX) * sin + (y - middleY) * cos),
  ];
  return {
    image: { width: SIDE, height: SIDE, data: blur(blur(data, 4), 4 * SIDE) },
    corners: /** @type {Corners} */ (corners.map(filmed)),
  };
}

/**
 * Where the finger is in a frame. It sweeps the board in the middle third between two checkpoints.
 * @param {number} frame
 * @param {number[]} rests the first frame and the checkpoints
 */
export function fingerAt(frame, rests) {
  const next = rests.findIndex((rest) => rest >= frame);
  const [from = frame, to = frame] = [rests[next - 1], rests[next]];
  const share = (3 * (frame - from)) / (to - from) - 1;
  return share >= 0 && share <= 1 ? share : undefined;
}
