// Drawn puzzles as files, for giving to the page.

import { PNG } from "pngjs";
import { isSolvable } from "sliding-puzzle-wasm";
import { drawPuzzle } from "./vision-scenes.js";

export function png({ width, height, data }, name = "screenshot.png") {
  const buffer = PNG.sync.write({ width, height, data: Buffer.from(data.buffer) });
  return { name, mimeType: "image/png", buffer };
}

/** The first of `drawPuzzle`'s boards that can be solved, or that cannot. `homes` are by cell. */
export function scene(options, canBeSolved = true) {
  for (let seed = 1; ; seed++) {
    const drawn = drawPuzzle({ ...options, seed });
    const { rows, cols, tiles, image } = drawn;
    const gap = options.gapHome ?? tiles.length - 1;
    const homes = tiles.map((tile) => (tile === 0 ? gap : tile - Number(tile <= gap)));
    const goal = { rows, cols, tiles: homes.map((_, home) => tiles[homes.indexOf(home)]) };
    if (isSolvable({ rows, cols, tiles }, { goal }) !== canBeSolved) continue;
    const text = tiles.map((tile, cell) => (cell === 0 ? "" : cell % cols ? " " : "/") + tile);
    return { ...drawn, homes, text: text.join(""), file: png(image) };
  }
}

/** A film as a YUV4MPEG2 file, which Chromium can play as a camera. Its sides must be even. */
export function y4m(frames, framesPerSecond) {
  const { width, height } = frames[0];
  /** One channel of BT.601, from every `step`th pixel. */
  function plane({ data }, step, base, [red, green, blue]) {
    const across = width / step;
    return Uint8Array.from({ length: (across * height) / step }, (_, index) => {
      const at = 4 * step * (Math.floor(index / across) * width + (index % across));
      return base + red * data[at] + green * data[at + 1] + blue * data[at + 2];
    });
  }
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F${framesPerSecond}:1 Ip A1:1 C420jpeg\n`),
    ...frames.flatMap((frame) => [
      Buffer.from("FRAME\n"),
      plane(frame, 1, 16, [0.257, 0.504, 0.098]),
      plane(frame, 2, 128, [-0.148, -0.291, 0.439]),
      plane(frame, 2, 128, [0.439, -0.368, -0.071]),
    ]),
  ]);
}
