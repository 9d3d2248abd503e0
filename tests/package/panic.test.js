import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formatMoves, initSync } from "../../build/core.js";

test("a panic prints its file and what broke", (t) => {
  initSync({ module: readFileSync(new URL("../../build/core_bg.wasm", import.meta.url)) });
  const { mock } = t.mock.method(console, "error", () => {});
  // The facade would refuse this notation.
  assert.throws(() => formatMoves(new Uint16Array(), 9), WebAssembly.RuntimeError);
  assert.match(mock.calls[0].arguments[0], /text\.rs:\d+:\d+:\sindex out of bounds.* is 9/);
});
