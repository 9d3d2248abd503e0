import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path, encoding) => readFileSync(new URL(`../../${path}`, import.meta.url), encoding);

for (const name of ["core", "small"]) {
  test(`a panic in ${name} prints what broke, and its true line`, async (t) => {
    const { initSync, isSolved } = await import(`../../build/${name}.js`);
    initSync({ module: read(`build/${name}_bg.wasm`) });
    const { mock } = t.mock.method(console, "error", () => {});
    // The package never sends such a request.
    assert.throws(() => isSolved({ goalName: "junk" }), WebAssembly.RuntimeError);
    const [, file, line, what] = mock.calls[0].arguments[0].match(
      /(src\S+\.rs):(\d+):\d+:\s([^:\n]+)/,
    );
    assert.ok(read(file, "utf8").split("\n")[line - 1].includes(what), `${file}:${line}`);
  });
}
