// The installed element and `Game`, in plain HTML and in React.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { buildSync } from "esbuild";
import { serve } from "../support/serve.js";
import { BROWSERS, openBrowser } from "./browser.js";
import { NAME, node, pack, projectWith, tool } from "./project.js";

const project = projectWith(pack().tarball);
const server = await serve(project);
after(() => server.close());

const withReact = { absWorkingDir: project, nodePaths: [tool("")], bundle: true, jsx: "automatic" };
buildSync({ ...withReact, entryPoints: ["react.jsx"], outfile: "react.js" });
writeFileSync(join(project, "react.html"), '<!doctype html><script defer src="react.js"></script>');
writeFileSync(
  join(project, "plain.html"),
  `<!doctype html><script src="events.js"></script>
  <script type="module" src="node_modules/${NAME}/dist/element.js"></script>
  <sliding-puzzle board="1 2 3/4 0 5"></sliding-puzzle>`,
);

test("a server can import the element and render its tag", () => {
  const options = { entryPoints: ["server.jsx"], platform: "node", external: [NAME] };
  buildSync({ ...withReact, ...options, outfile: "server.cjs" });
  const html = '<sliding-puzzle rows="4" seed="daily"></sliding-puzzle>';
  assert.equal(node(project, "server.cjs").trim(), html);
});

for (const name of BROWSERS) {
  describe(name, () => {
    let tab;
    before(async () => {
      tab = await openBrowser(name);
    });
    after(() => tab.close());
    const heard = () => tab.evaluate(() => globalThis.heard);

    test("the element in plain HTML", async () => {
      await tab.goto(`${server.origin}/plain.html`);
      await tab.click("button", "Tile 5");
      await tab.waitFor(() => globalThis.heard.includes("solved"));
      assert.deepEqual(await heard(), ["move", "solved"]);
    });

    test("the element in React's strict mode", async () => {
      await tab.goto(`${server.origin}/react.html`);
      await tab.click("button", "Tile 5");
      await tab.waitFor(() => globalThis.heard.includes("solved"));
      await tab.click("button", "Next");
      await tab.waitFor(() => document.querySelector("sliding-puzzle").game.board.tiles[3] === 0);
      await tab.click("button", "Remove");
      await tab.waitFor(() => !document.querySelector("sliding-puzzle"));
      assert.deepEqual(await heard(), ["move", "handler", "solved"]);
    });

    test("a Game as a React store", async () => {
      const shows = (text) =>
        tab.waitFor((text) => document.querySelector("output")?.textContent === text, text);
      await tab.goto(`${server.origin}/react.html`);
      await shows("3 left, blank at 9");
      await tab.click("button", "Help");
      await shows("1 left, blank at 11");
      await tab.click("button", "Help");
      await shows("0 left, blank at 15");
      assert.deepEqual(await heard(), []);
    });
  });
}
