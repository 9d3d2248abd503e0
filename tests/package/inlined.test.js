import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { moduleToText, textToModule } from "../../js/wasm/inlined.js";
import { seeded } from "../support/reference.js";

test("any bytes come back, from printable ASCII", () => {
  const random = seeded(1);
  for (const length of [0, 1, 9, 100, 5_000]) {
    for (let round = 0; round < 5; round++) {
      const bytes = Uint8Array.from({ length }, () => random(256));
      const text = moduleToText(bytes);
      assert.match(text, /^[ -}]+$/);
      assert.deepEqual(textToModule(text), bytes);
    }
  }
});

test("a module compresses better as text than as it is", () => {
  const module = readFileSync(new URL("../../build/core_bg.wasm", import.meta.url));
  assert.ok(gzipSync(moduleToText(module)).length < 0.92 * gzipSync(module).length);
});
