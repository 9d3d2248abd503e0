// The installed element in plain pages, with no bundler. The documented pages run as printed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { path, solve } from "../../dist/node/index.js";
import { examplesIn } from "../support/examples.js";
import { scene } from "../support/photo-files.js";
import { serve } from "../support/serve.js";
import { artwork } from "../support/vision-scenes.js";
import { BROWSERS, openBrowser } from "./browser.js";
import { NAME, pack, projectWith } from "./project.js";

const project = projectWith(pack().tarball);
const server = await serve(project);
after(() => server.close());

const pagesIn = (page) => examplesIn(page).filter(({ info }) => info === "html");
const [[readme], [first, daily]] = ["README.md", "docs/games.md"].map(pagesIn);
writeFileSync(join(project, "bild.jpg"), scene({ rows: 3, picture: artwork(3) }).file.buffer);

const SCRIPTS = `<!doctype html><script src="events.js"></script>
  <script type="module" src="node_modules/${NAME}/dist/element.js"></script>`;
const PUZZLE = '<sliding-puzzle board="1 2 3/4 0 5"></sliding-puzzle>';

/** Each has room for the puzzle's usual 384 pixels, unless a width follows it. */
const LAYOUTS = {
  "a block": [`<div>${PUZZLE}</div>`],
  "a flex row": [`<div style="display: flex"><p>Beside it</p>${PUZZLE}</div>`],
  "a centred column": [
    `<div style="display: flex; flex-flow: column; align-items: center">${PUZZLE}`,
  ],
  "a centred grid": [`<div style="display: grid; place-items: center">${PUZZLE}</div>`],
  "a table cell": [`<table><tr><td>${PUZZLE}</table>`],
  "a float": [`<div style="float: right">${PUZZLE}</div>`],
  "a dialog": [`<dialog open>${PUZZLE}</dialog>`],
  "a narrow flex row": [`<div style="display: flex; width: 200px">${PUZZLE}</div>`, 200],
  "a narrow grid": [`<div style="display: grid; place-items: center; width: 200px">${PUZZLE}`, 200],
  "a width of its own": [`<style>sliding-puzzle { width: 150px }</style>${PUZZLE}`, 150],
};

for (const name of BROWSERS) {
  describe(name, () => {
    let tab;
    let pages = 0;
    before(async () => {
      tab = await openBrowser(name);
    });
    after(() => tab.close());

    const board = () => tab.waitFor(() => document.querySelector("sliding-puzzle").game?.board);
    const shows = (part, text) =>
      tab.waitFor(
        (part, text) => {
          const { shadowRoot } = document.querySelector("sliding-puzzle");
          return shadowRoot?.querySelector(`[part=${part}]`).textContent.startsWith(text);
        },
        part,
        text,
      );

    /** Resolves with the page's address once its puzzle is there. */
    async function open(html) {
      const file = `${name}-${pages++}.html`;
      writeFileSync(join(project, file), html);
      await tab.goto(`${server.origin}/${file}`);
      await board();
      return `${server.origin}/${file}`;
    }

    for (const { page, code } of [readme, first]) {
      test(`the snippet in ${page} gives a puzzle`, async () => {
        await open(code);
        await tab.click(".tile.free");
        await tab.waitFor(() => document.querySelector("sliding-puzzle").game.count > 0);
      });
    }

    test("its events reach the document", async () => {
      await open(SCRIPTS + PUZZLE);
      await tab.click("button", "Tile 5");
      await tab.waitFor(() => globalThis.heard.includes("solved"));
      assert.deepEqual(await tab.evaluate(() => globalThis.heard), ["move", "solved"]);
    });

    for (const [layout, [html, width = 384]] of Object.entries(LAYOUTS)) {
      test(`it is ${width} pixels wide in ${layout}`, async () => {
        await open(SCRIPTS + html);
        const measured = await tab.evaluate(() => {
          const { shadowRoot } = document.querySelector("sliding-puzzle");
          return shadowRoot.querySelector("[part=board]").offsetWidth;
        });
        assert.equal(measured, width);
      });
    }

    test("it keeps its look and its game when it moves into an iframe, and back", async () => {
      await open(`${SCRIPTS}<iframe width="500" srcdoc="<!doctype html>"></iframe>${PUZZLE}`);
      const seen = await tab.evaluate(() => {
        const puzzle = document.querySelector("sliding-puzzle");
        return [document.querySelector("iframe").contentDocument, document].map(({ body }) => {
          body.append(puzzle);
          puzzle.shadowRoot.querySelector("[aria-label='Tile 4']").click();
          const board = puzzle.shadowRoot.querySelector("[part=board]");
          return [board.offsetWidth, getComputedStyle(board).backgroundColor, puzzle.game.count];
        });
      });
      assert.deepEqual(seen, [
        [384, "rgb(36, 48, 51)", 1],
        [384, "rgb(36, 48, 51)", 2],
      ]);
    });

    test("the daily puzzle charges for a hint, survives a reload, and shares its stars", async () => {
      const fixedDay = '<script>Date.prototype.toISOString = () => "2030-01-01T12:00"</script>';
      const address = await open(daily.code + fixedDay);
      const clicks = { metric: "multi-tile" };
      const par = solve(await board(), clicks);
      const [click, ...rest] = path(await board(), clicks).filter(
        (move, index, moves) => move.direction !== moves[index + 1]?.direction,
      );
      await tab.click(".pictured .tile", `Stein ${click.tile}`);
      await tab.click("button", "Tipp (+2)");
      await shows("status", "Schiebe den markierten Stein nach");

      await tab.goto(`${address}?again`);
      await shows("status", "Klicks: 1");
      for (const { tile } of rest) await tab.click("button", `Stein ${tile}`);
      await shows("status", "Gelöst!");
      await tab.evaluate(() => {
        const clipboard = { writeText: (text) => Object.assign(globalThis, { copied: text }) };
        Object.defineProperty(navigator, "clipboard", { value: clipboard });
      });
      await tab.click("button", "Ergebnis kopieren");
      const copied = await tab.waitFor(() => globalThis.copied);
      assert.equal(copied, `2030-01-01: ★★ ${par + 2} bei Par ${par}`);
    });
  });
}
