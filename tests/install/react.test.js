// The installed element and `Game` in React 18 and 19: rendered on a server, then hydrated in strict
// mode. The recipe of docs/games.md runs as printed.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { after, describe, test } from "node:test";
import { buildSync } from "esbuild";
import { path, shuffle } from "../../dist/node/index.js";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { serve } from "../support/serve.js";
import { openBrowser } from "./browser.js";
import { NAME, node, pack, projectWith, tool } from "./project.js";

const project = projectWith(pack().tarball);
const [server, tab] = [await serve(project), await openBrowser("Chromium")];
after(() => Promise.all([server.close(), tab.close()]));

/** The folder from which each version of React is found. */
const REACT_HOMES = { 18: tool("../react18/"), 19: tool("../") };

const recipeWith = (text) =>
  examplesIn("docs/games.md").find(({ code }) => code.includes(text)).code;
const SOURCES = {
  Daily: recipeWith("function Daily("),
  Puzzle: readFileSync(join(project, "react-game.jsx"), "utf8"),
  Rerendered: readFileSync(join(project, "react.jsx"), "utf8"),
};

async function hydrate(version, component, props = "") {
  const { resolve } = createRequire(REACT_HOMES[version]);
  const folderOf = (name) => [name, dirname(resolve(`${name}/package.json`))];
  const alias = Object.fromEntries(["react", "react-dom"].map(folderOf));
  const bundle = (contents, options) => {
    const source = `${SOURCES[component]}
      import { StrictMode, version } from "react";
      if (!version.startsWith("${version}.")) throw new Error(version);
      const app = <StrictMode><${component} ${props} /></StrictMode>;
      ${contents}`;
    const stdin = { contents: source, loader: "jsx", resolveDir: project };
    buildSync({ stdin, alias, absWorkingDir: project, bundle: true, jsx: "automatic", ...options });
  };

  const name = `${component}-${version}`;
  bundle('import { renderToString } from "react-dom/server"; console.log(renderToString(app));', {
    platform: "node",
    external: [NAME],
    outfile: `${name}.cjs`,
  });
  // A page is hydrated once it is idle, which a test must be able to wait for.
  bundle(
    `import { hydrateRoot } from "react-dom/client";
    import { useEffect as useAfterHydration } from "react";
    function Watched() {
      useAfterHydration(() => { globalThis.isHydrated = true; });
      return app;
    }
    hydrateRoot(document.querySelector("main"), <Watched />);`,
    { outfile: `${name}.js` },
  );
  const html = `<!doctype html><script src="events.js"></script>
    <main>${node(project, `${name}.cjs`).trim()}</main><script src="${name}.js"></script>`;
  writeFileSync(join(project, `${name}.html`), html);
  await tab.goto(`${server.origin}/${name}.html`);
  await tab.waitFor(() => globalThis.isHydrated);
}

const output = () => tab.waitFor(() => document.querySelector("output").textContent);
const complaints = () => tab.evaluate(() => heard.filter((one) => !/^(move|solved)$/.test(one)));

/** Renders with the properties that this expression gives. Resolves with what the element shows. */
const rerender = (properties) =>
  tab.evaluate(`(() => {
    rerender(${properties});
    const { game, shadowRoot } = document.querySelector("sliding-puzzle");
    const error = shadowRoot.querySelector("[part=error]").textContent;
    return { size: game.board.rows + "×" + game.board.cols, count: game.count, error };
  })()`);

for (const version of [18, 19]) {
  describe(`React ${version}`, () => {
    test("the daily puzzle hears its win", async () => {
      await hydrate(version, "Daily", 'date="2030-01-01"');
      const moves = path(shuffle({ rows: 3, seed: "2030-01-01", difficulty: "easy" }));
      for (const { tile } of moves) await tab.click("button", `Tile ${tile}`);
      assert.equal(await output(), `Well done: ${moves.length} moves.`);
      assert.deepEqual(await complaints(), []);
    });

    test("the hints of a Game lead home", async () => {
      await hydrate(version, "Puzzle", "seed={1}");
      for (let clicks = 0; clicks < 40; clicks++) {
        const before = await output();
        if (before === "Solved") break;
        await tab.click("button", "Hint");
        await tab.waitFor((text) => document.querySelector("output").textContent !== text, before);
      }
      assert.equal(await output(), "Solved");
      assert.deepEqual(await complaints(), []);
    });

    test("a bad property is explained, and the app and its game go on", async () => {
      await hydrate(version, "Rerendered");
      await tab.click("button", "Tile 4");
      const repeated = await rerender("{ board: [1, 1, 2, 0] }");
      assert.deepEqual([repeated.size, repeated.count], ["2×3", 1]);
      assert.match(repeated.error, /\b1\b/);
      // React 18 passes a date as its text, which is a seed like any other.
      const dated = await rerender("{ seed: new Date(0) }");
      assert.match(dated.error, version === 18 ? /^$/ : /seed/);
      assert.deepEqual(await complaints(), []);
    });

    test("an array keeps its shape or is refused, and an equal one keeps the game", async () => {
      await hydrate(version, "Rerendered");
      const flat = "{ board: [1, 2, 3, 4, 5, 6, 0, 7], cols: 4 }";
      assert.deepEqual(await rerender(flat), { size: "2×4", count: 0, error: "" });
      await tab.click("button", "Tile 6");
      assert.deepEqual(await rerender(flat), { size: "2×4", count: 1, error: "" });
      const { size, error } = await rerender("{ board: [[4, 1], [2, 5], [3, 0]] }");
      assert.equal(size, version === 18 ? "2×4" : "3×2");
      assert.match(error, version === 18 ? /Give cols/ : /^$/);
    });
  });
}

test("the declaration for TypeScript checks the tag's properties", () => {
  mkdirSync(join(project, "node_modules/@types"));
  symlinkSync(tool("@types/react"), join(project, "node_modules/@types/react"));
  writeFileSync(
    join(project, "check.tsx"),
    `${recipeWith('declare module "react"')}
    export const good = <sliding-puzzle rows={3} seed="today" controls className="wide" />;
    // @ts-expect-error: a size is no list
    export const bad = <sliding-puzzle rows={[3]} />;`,
  );
  const flags = ["--strict", "--noEmit", "--jsx", "react-jsx", "--module", "preserve"];
  node(project, join(root, "node_modules/typescript/bin/tsc"), ...flags, "check.tsx");
});
