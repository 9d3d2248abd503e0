// <sliding-puzzle> in plain HTML. tests/install tries it in React, Firefox and WebKit.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { format, path, shuffle } from "sliding-puzzle-wasm";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { serve } from "../support/serve.js";
import { button, PHONE, PICTURE, press, swipe } from "./page-helpers.js";

const IMPORT = '<script type="module">import "sliding-puzzle-wasm/element";</script>';
const CLASSIC = '<sliding-puzzle board="4 1 2/5 0 3" controls></sliding-puzzle>';

let server;
test.beforeAll(async () => {
  server = await serve(root);
});
test.afterAll(() => server.close());

async function show(page, body) {
  const imports = { "sliding-puzzle-wasm/element": "/dist/element.js" };
  page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  await page.goto(`${server.origin}/tests/browser/worker.html`);
  await page.setContent(`<!doctype html><html lang="en"><title>Puzzle</title>
    <meta name="viewport" content="width=device-width">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <main><h1>Puzzle</h1>${body}</main>`);
  await page.evaluate(() => customElements.whenDefined("sliding-puzzle"));
  return page.locator("sliding-puzzle");
}

const tile = (scope, label) => button(scope, `Tile ${label}`);
const boardOf = async (puzzle) => format(await puzzle.evaluate(({ game }) => game.board));
const recipe = (language) => examplesIn("docs/games.md").find(({ info }) => info === language).code;

test("the recipes give the day's board, styled, and hear it solved", async ({ page }) => {
  const puzzle = await show(page, `${recipe("html")}<style>${recipe("css")}</style>`);
  const board = shuffle({ rows: 3, seed: "2030-01-01", difficulty: "easy" });
  const moves = path(board);
  expect(await boardOf(puzzle)).toBe(format(board));
  await expect(puzzle.locator(".tile:not(.home)").first()).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(button(page, "Shuffle")).toBeHidden();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  for (const move of moves) await tile(page, move.tile).click();
  await expect(page.locator("output")).toHaveText(`Well done: ${moves.length} moves.`);
});

test("its controls hint, undo, restart and shuffle, and each move is an event", async ({
  page,
}) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("move", ({ detail }) => heard.push(detail.moves.map(({ tile }) => tile)));
  });
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toHaveText("Hint: slide 5 right");
  for (const label of [5, 4, 2]) await tile(page, label).click();
  await button(page, "Undo").click();
  await expect(page.getByRole("status")).toHaveText("2 moves");
  await button(page, "Restart").click();
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await page.evaluate(() => heard)).toEqual([[5], [4], [1, 2], [2, 1], [4, 5]]);
  const first = await puzzle.evaluateHandle(({ game }) => game);
  await button(page, "Shuffle").click();
  expect(await puzzle.evaluate(({ game }, old) => game !== old && !game.solved, first)).toBe(true);
});

test("keys go only to the puzzle that has the focus", async ({ page }) => {
  const puzzles = await show(page, `${IMPORT}<input aria-label="Name">${CLASSIC}${CLASSIC}`);
  await page.getByLabel("Name").press("ArrowRight");
  await tile(puzzles.last(), 5).click();
  await press(page, "ArrowDown", "ArrowLeft", "Control+z");
  expect(await boardOf(puzzles.first())).toBe("4 1 2/5 0 3");
  expect(await boardOf(puzzles.last())).toBe("0 1 2/4 5 3");
});

test("attributes start a new game together, and a bad one is explained", async ({ page }) => {
  const early = '<script>document.querySelector("sliding-puzzle").seed = 7</script>';
  const puzzle = await show(page, `<sliding-puzzle rows="3"></sliding-puzzle>${early}${IMPORT}`);
  expect(await boardOf(puzzle)).toBe(format(shuffle({ rows: 3, seed: 7 })));
  const options = { rows: 2, cols: 4, goal: "snail", seed: 1 };
  await puzzle.evaluate((element, options) => void Object.assign(element, options), options);
  await expect(puzzle.getByRole("button")).toHaveCount(7);
  await puzzle.evaluate((element) => element.setAttribute("rows", "many"));
  await expect(page.getByRole("alert")).toContainText(/rows.*"many"/);
  expect(await boardOf(puzzle)).toBe(format(shuffle(options)));
  await puzzle.evaluate((element) => {
    element.board = [
      [1, 2],
      [0, 3],
    ];
    element.rows = element.cols = null;
  });
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await boardOf(puzzle)).toBe("1 2/0 3");
});

test("a picture hides the numbers, unless they are asked for or it fails", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  const set = (values) =>
    puzzle.evaluate((element, values) => void Object.assign(element, values), values);
  const number = tile(page, 5).getByText("5");
  await tile(page, 5).click();
  await set({ image: `data:${PICTURE.mimeType};base64,${PICTURE.buffer.toString("base64")}` });
  await expect(tile(page, 5)).toHaveCSS("background-image", /^url/);
  await expect(number).toBeHidden();
  await set({ numbers: true });
  await expect(number).toBeVisible();
  await set({ numbers: false, image: "missing.jpg" });
  await expect(number).toBeVisible();
  expect(await boardOf(puzzle)).toBe("4 1 2/0 5 3");
});

test("a removed element can be collected, and one that is put back plays on", async ({ page }) => {
  const large = '<sliding-puzzle rows="6"></sliding-puzzle>';
  const puzzles = await show(page, IMPORT + large + CLASSIC);
  await page.evaluate(async () => {
    const [large, small] = document.querySelectorAll("sliding-puzzle");
    window.gone = [new WeakRef(large), new WeakRef(large.game)];
    large.game.search({ timeLimitMs: Infinity });
    small.game.slide(5);
    large.remove();
    small.remove();
    await new Promise((later) => setTimeout(later));
    document.body.append(small);
  });
  await expect(async () => {
    await page.requestGC();
    expect(await page.evaluate(() => gone.filter((one) => one.deref()).length)).toBe(0);
  }).toPass({ timeout: 20_000 });
  await tile(puzzles, 4).click();
  await expect(page.getByRole("status")).toHaveText("2 moves");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps and swipes slide", async ({ page }) => {
    const puzzle = await show(page, IMPORT + CLASSIC);
    await tile(page, 5).tap();
    await swipe(tile(page, 4), 0, 60);
    await expect.poll(() => boardOf(puzzle)).toBe("0 1 2/4 5 3");
  });
});
