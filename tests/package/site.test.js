// What site/ holds and weighs, and the licence notices that ship with it and with dist/.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { root } from "../../tools/lib/run.js";

const MAX_GZIPPED = 550_000;

const read = (...path) => readFileSync(join(root, ...path));

test(`all that ships is at most ${MAX_GZIPPED / 1000} kB gzipped`, (t) => {
  let total = 0;
  for (const name of readdirSync(join(root, "site"))) {
    const bytes = gzipSync(read("site", name)).length;
    t.diagnostic(`${name}: ${bytes} bytes`);
    total += bytes;
  }
  assert.ok(total <= MAX_GZIPPED, `it is ${total} bytes`);
});

test("the icons and the preview are there, in the sizes that are asked for", () => {
  const sizeOf = (name) => {
    const { width, height } = PNG.sync.read(read("site", name));
    return `${width}x${height}`;
  };
  const { icons } = JSON.parse(read("site/app.webmanifest"));
  for (const { src, sizes } of icons) assert.equal(sizeOf(src), sizes);
  const page = String(read("site/index.html"));
  assert.equal(sizeOf(page.match(/"apple-touch-icon" href="(.+?)"/)[1]), "192x192");
  assert.equal(sizeOf(page.match(/"og:image" content="(?:[^"]*\/)?(.+?)"/)[1]), "1200x630");
});

for (const [folder, libraries] of [
  ["dist", ["fflate", "wasm-bindgen", "serde"]],
  ["site", ["fflate", "wasm-bindgen", "serde", "image-dimensions"]],
]) {
  test(`${folder}/ has the notices of the libraries in it, and not those of the tools`, () => {
    const sections = String(read(folder, "LICENSES.txt")).split(/^== /m);
    const noticeOf = (name) => sections.find((section) => section.startsWith(`${name} `));
    for (const name of libraries) assert.match(noticeOf(name), /Permission is hereby granted/);
    for (const name of ["esbuild", "proptest", "syn"]) assert.equal(noticeOf(name), undefined);
  });
}

test("the Apache licence ships whole, as it asks, where a library has only a pointer to it", () => {
  assert.match(String(read("site/LICENSES.txt")), /END OF TERMS AND CONDITIONS/);
});
