// Draws the page's icons and its preview for links. Phones and messengers take only PNG.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { root } from "./run.js";

const PICTURES = [
  { file: "icon-192.png", source: "icon.svg", width: 192 },
  { file: "icon-512.png", source: "icon.svg", width: 512 },
  { file: "preview.png", source: "preview.svg", width: 1200 },
];

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/** @param {string} folder */
export function drawPictures(folder) {
  for (const { file, source, width } of PICTURES) {
    const drawing = readFileSync(join(root, "www/app", source));
    const image = new Resvg(drawing, { fitTo: { mode: "width", value: width } }).render();
    writeFileSync(join(folder, file), image.asPng());
  }
}
