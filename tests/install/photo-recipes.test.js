// The recipes of docs/vision.md, run as printed on a 24-megapixel photo that its EXIF data turns.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import sharp from "sharp";
import { examplesIn } from "../support/examples.js";
import { scene } from "../support/photo-files.js";
import { serve } from "../support/serve.js";
import { BROWSERS, openBrowser } from "./browser.js";
import { NAME, node, pack, projectWith, tool } from "./project.js";

/** Safari on iOS 16 refuses a canvas with more pixels. */
const IOS_CANVAS_PIXELS = 4096 * 4096;
/** The EXIF orientation that says "turn this clockwise". */
const CLOCKWISE = 6;

const project = projectWith(pack().tarball);
const [inBrowser, inNode] = examplesIn("docs/vision.md").map(({ code }) => code);
const { file, tiles } = scene({ rows: 3 });
const upright = await sharp(file.buffer).resize(4600, 5300, { fit: "fill" }).jpeg().toBuffer();
await sharp(upright)
  .rotate(-90)
  .withMetadata({ orientation: CLOCKWISE })
  .toFile(join(project, "photo.jpg"));

test("the recipe for Node reads it", () => {
  symlinkSync(tool("sharp"), join(project, "node_modules/sharp"));
  writeFileSync(join(project, "read-photo.js"), `${inNode}console.log(board.tiles.join());`);
  assert.equal(node(project, "read-photo.js").trim(), tiles.join());
});

const imports = {
  [NAME]: `./node_modules/${NAME}/dist/index.js`,
  [`${NAME}/vision`]: `./node_modules/${NAME}/dist/vision.js`,
};
writeFileSync(
  join(project, "photo.html"),
  `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
  <script type="module">
    const file = await (await fetch("photo.jpg")).blob();
    ${inBrowser.replace(")!;", ");")}
    window.result = { read: board.tiles, pixels: width * height, isSolved: solution.optimal };
  </script>`,
);

for (const name of BROWSERS) {
  test(`the recipe for browsers reads it in ${name}, on a canvas that iOS allows`, async (t) => {
    const [server, tab] = [await serve(project), await openBrowser(name)];
    t.after(() => Promise.all([server.close(), tab.close()]));
    await tab.goto(`${server.origin}/photo.html`);
    const { read, pixels, isSolved } = await tab.waitFor(() => window.result);
    assert.deepEqual([read, isSolved], [tiles, true]);
    assert.ok(pixels <= IOS_CANVAS_PIXELS);
  });
}
