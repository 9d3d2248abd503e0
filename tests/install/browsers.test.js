// The installed package in real browsers, through each bundler and with none.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { serve } from "../support/serve.js";
import { BROWSERS, openBrowser } from "./browser.js";
import { PASSED, pack, projectWith } from "./project.js";

const project = projectWith(pack().tarball);
const [server, otherServer] = [await serve(project), await serve(project)];
const tabs = {};
for (const name of BROWSERS) tabs[name] = await openBrowser(name);
const chromium = tabs.Chromium;

after(() => Promise.all([...Object.values(tabs), server, otherServer].map((open) => open.close())));

/** Writes a page that loads `script`, and returns its file's name. */
function pageFor(script, attributes = 'type="module"') {
  const name = `${script.replaceAll(/\W/g, "-")}.html`;
  const html = `<!doctype html><link rel="icon" href="favicon.ico"><script ${attributes} src="./${script}"></script>`;
  writeFileSync(join(project, name), html);
  return name;
}

async function resultOf(tab, address) {
  await tab.goto(new URL(address, server.origin).href);
  return tab.waitFor(() => globalThis.result);
}

async function assertPasses(tab, address, { usedWorker = true } = {}) {
  assert.deepEqual(await resultOf(tab, address), { ...PASSED, usedWorker });
}

// A worker that the user's worker starts is out of the page's sight.
const ENTRIES = [
  ["a page", "page.js", { usedWorker: true }],
  ["the user's own worker", "own-worker-page.js", { usedWorker: false }],
];

for (const [what, entry, expected] of ENTRIES) {
  const viteOptions = { root: project, configFile: false, logLevel: "error" };

  test(`Vite's development server: ${what}`, async () => {
    const page = pageFor(entry);
    const development = await vite.createServer({
      ...viteOptions,
      optimizeDeps: { entries: [page] },
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await development.listen();
      await assertPasses(chromium, development.resolvedUrls.local[0] + page, expected);
    } finally {
      await development.close();
    }
  });

  test(`Vite's build: ${what}`, async () => {
    const page = pageFor(entry);
    const build = { outDir: "vite", rolldownOptions: { input: join(project, page) } };
    await vite.build({ ...viteOptions, base: "./", build });
    await assertPasses(chromium, `vite/${page}`, expected);
  });

  test(`webpack: ${what}`, async () => {
    const stats = await promisify(webpack)({
      mode: "production",
      context: project,
      entry: `./${entry}`,
      output: { path: join(project, "webpack") },
      performance: false,
    });
    assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString("errors-warnings"));
    await assertPasses(chromium, pageFor("webpack/main.js", "defer"), expected);
  });

  test(`esbuild: ${what}`, async () => {
    const { warnings } = buildSync({
      absWorkingDir: project,
      entryPoints: [entry, "own-worker.js"],
      bundle: true,
      minify: true,
      format: "esm",
      outdir: "esbuild",
    });
    assert.deepEqual(warnings, []);
    await assertPasses(chromium, pageFor(`esbuild/${entry}`), expected);
  });
}

const { code: header } = examplesIn("docs/recipes.md").find(({ info }) => info === "http");
const documentedPolicy = header.replace("Content-Security-Policy:", "").trim();

for (const [name, browser] of Object.entries(tabs)) {
  describe(`${name}, with no bundler`, () => {
    const page = pageFor("plain.js");
    const under = (policy) => `${page}?csp=${encodeURIComponent(policy)}`;

    test("a module script", () => assertPasses(browser, page));

    test("from another origin", () => assertPasses(browser, `${page}?from=${otherServer.origin}`));

    test("under the policy in the recipes", () => assertPasses(browser, under(documentedPolicy)));

    test("under a policy that forbids blob: workers", () =>
      assertPasses(browser, under(documentedPolicy.replace(" blob:", "")), { usedWorker: false }));

    test("under a policy that forbids WebAssembly, the error says what to allow", async () => {
      const policy = documentedPolicy.replace(" 'wasm-unsafe-eval'", "");
      const { message } = await resultOf(browser, under(policy));
      assert.match(message, /could not load.*'wasm-unsafe-eval'/);
    });

    test("the project's page solves a 4×4 from disk", async () => {
      const site = pathToFileURL(join(root, "site/index.html"));
      await browser.goto(`${site}#board=1,2,3,4/5,6,7,8/9,10,11,12/0,13,14,15`);
      await browser.click("button", "Solve");
      await browser.waitFor(() => document.body.textContent.includes("Solved in 3 moves"));
    });
  });
}
