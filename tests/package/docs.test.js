// Runs each ```js block in the README and docs/ that imports the package. A line of the form
// `expression; // => value` is checked, where the value is JavaScript.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";

const SPECIFIER = /(from|import) "(sliding-puzzle-wasm(?:\/\w+)?)"/g;
const CLAIM = /^([ \t]*)(?:(?:const|let) (\w+) = )?(\S.*);[ \t]*\/\/ => (.+)$/gm;

/** Runs an example as a module, and returns how many of its claims were checked. */
async function run(example) {
  const check = (line, indent, name, expression, value) =>
    name
      ? `${line.split("// =>")[0]} claim(${name}, ${value});`
      : `${indent}claim((${expression}), ${value});`;
  const source = `import { deepStrictEqual } from "node:assert";
    export const checked = new Set();
    const claim = (actual, expected) => {
      deepStrictEqual(actual, expected);
      checked.add(new Error().stack.split("\\n")[2]);
    };
    ${example.replace(CLAIM, check)}`;
  const locate = (_, word, name) => `${word} ${JSON.stringify(import.meta.resolve(name))}`;
  const module = encodeURIComponent(source.replace(SPECIFIER, locate));
  return (await import(`data:text/javascript,${module}`)).checked.size;
}

const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith(".md") && existsSync(join(root, page)))
  .flatMap(examplesIn)
  .filter(({ info, code }) => info === "js" && code.match(SPECIFIER));

for (const { page, line, code } of examples) {
  test(`${page}:${line}`, async () => {
    const claims = code.split("// =>").length - 1;
    assert.equal(await run(code), claims, "a claim was not reached, or is not on one line");
  });
}

test("examples are found, and a false claim fails", async () => {
  assert.ok(examples.length > 0);
  const start = 'import { solve } from "sliding-puzzle-wasm";\n';
  await assert.rejects(run(`${start}solve("1 2/0 3"); // => 2`), assert.AssertionError);
  await assert.rejects(run(`${start}const n = solve("1 2/0 3"); // => 2`), assert.AssertionError);
});
