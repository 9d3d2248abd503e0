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
