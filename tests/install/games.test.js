// The React recipes of docs/games.md, as they are printed.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { path, shuffle } from "../../dist/node/index.js";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { serve } from "../support/serve.js";
import { openBrowser } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "recipes-"));
const [server, tab] = [await serve(folder), await openBrowser("Chromium")];
after(async () => {
  await Promise.all([server.close(), tab.close()]);
  rmSync(folder, { recursive: true });
});

async function render(component, props) {
  const { code } = examplesIn("docs/games.md").find(({ code }) => code.includes(`${component}({`));
  const contents = `${code}
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(<StrictMode><${component} ${props} /></StrictMode>);`;
  buildSync({
    stdin: { contents, loader: "jsx", resolveDir: join(root, "tests/install") },
    alias: {
      "sliding-puzzle-wasm": join(root, "dist/index.js"),
      "sliding-puzzle-wasm/element": join(root, "dist/element.js"),
    },
    bundle: true,
    jsx: "automatic",
    outfile: join(folder, `${component}.js`),
  });
  const page = `<!doctype html><main></main><script src="${component}.js"></script>`;
  writeFileSync(join(folder, `${component}.html`), page);
  await tab.goto(`${server.origin}/${component}.html`);
}

const output = () => tab.waitFor(() => document.querySelector("output")?.textContent);

test("the daily puzzle hears its win", async () => {
  await render("Daily", 'date="2030-01-01"');
  // A slow slide outlasts the clicks on any machine, so a click aimed at a moving tile would miss.
  await tab.evaluate(() => document.body.style.setProperty("--puzzle-slide", "1s"));
  const moves = path(shuffle({ rows: 3, seed: "2030-01-01", difficulty: "easy" }));
  for (const { tile } of moves) await tab.click("button", `Tile ${tile}`);
  assert.equal(await output(), `Well done: ${moves.length} moves.`);
});

test("the hints of a Game lead home", async () => {
  await render("Puzzle", "seed={1}");
  for (let clicks = 0; clicks < 10; clicks++) {
    const before = await output();
    if (before === "Solved") break;
    await tab.click("button", "Hint");
    await tab.waitFor((text) => document.querySelector("output").textContent !== text, before);
  }
  assert.equal(await output(), "Solved");
});
