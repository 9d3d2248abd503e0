// <sliding-puzzle> in plain HTML. tests/install tries it in React, Firefox and WebKit.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { format, shuffle, solve } from "sliding-puzzle-wasm";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { seeded } from "../support/reference.js";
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
const set = (puzzle, values) =>
  puzzle.evaluate((element, values) => void Object.assign(element, values), values);

/** Returns a function that gives the events since it was last called. */
async function listen(page) {
  await page.evaluate(() => {
    window.events = [];
    for (const name of ["move", "solved", "hint", "shuffle"]) {
      addEventListener(name, ({ detail }) => {
        events.push([name, detail?.cause, detail?.count].filter((one) => one != null).join(" "));
      });
    }
  });
  return () => page.evaluate(() => events.splice(0));
}

test("the documented style applies, and axe finds nothing", async ({ page }) => {
  const { code } = examplesIn("docs/games.md").find(({ info }) => info === "css");
  const puzzle = await show(page, `${IMPORT}${CLASSIC}<style>${code}</style>`);
  await expect(puzzle.locator(".tile:not(.home)").first()).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(button(page, "Shuffle")).toHaveCSS("border-radius", "0px");
  expect((await puzzle.boundingBox()).width).toBe(480);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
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
  await set(puzzle, options);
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

test("a board overrides rows, and its array is not read again", async ({ page }) => {
  const puzzle = await show(page, `${IMPORT}<sliding-puzzle rows="4"></sliding-puzzle>`);
  await set(puzzle, { board: "1 2 3/0 4 5" });
  expect(await boardOf(puzzle)).toBe("1 2 3/0 4 5");
  const count = await puzzle.evaluate((element) => {
    const tiles = [4, 1, 2, 5, 0, 3];
    element.board = tiles;
    element.game.slide(5);
    tiles.splice(0, 6, ...element.game.board.tiles);
    element.disabled = true;
    return element.game.count;
  });
  expect(count).toBe(1);
});

test("each move names its cause, and the count follows the metric", async ({ page }) => {
  const tag = '<sliding-puzzle board="1 2 3/0 4 5" metric="multi-tile" controls></sliding-puzzle>';
  const puzzle = await show(page, IMPORT + tag);
  const heard = await listen(page);
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toHaveText("Hint: slide 5 left");
  await button(page, "Hint").click();
  await tile(page, 5).click();
  await expect(page.getByRole("status")).toHaveText("Solved in 1 move");
  expect(await heard()).toEqual(["hint", "move player 1", "solved 1"]);
  await press(page, "Control+z", "Control+Shift+z");
  await button(page, "Restart").click();
  await puzzle.evaluate(({ game }) => game.slide(1));
  expect(await heard()).toEqual([
    ...["move undo 0", "move redo 1", "solved 1"],
    ...["move restart 0", "move script 1"],
  ]);
});

test("alike and only are read as on the command line, and outlast a shuffle", async ({ page }) => {
  const tag = '<sliding-puzzle board="1 2 3/5 0 4" alike="4-5" controls></sliding-puzzle>';
  const puzzle = await show(page, IMPORT + tag);
  await tile(page, 4).click();
  await expect(page.getByRole("status")).toHaveText("Solved in 1 move");
  await set(puzzle, { alike: null, only: "4,5" });
  const fewest = solve("1 2 3/5 0 4", { only: [4, 5] });
  expect(await puzzle.evaluate(({ game }) => game.left.atMost)).toBe(fewest);
  await button(page, "Shuffle").click();
  expect(await puzzle.evaluate(({ game }) => game.options.only)).toEqual([4, 5]);
});

test("a page chooses the controls, and can cancel a hint or a shuffle", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  const controls = puzzle.locator("[part~=button]:visible");
  await expect(controls).toHaveText(["Undo", "Restart", "Hint", "Shuffle"]);
  await set(puzzle, { controls: "preview shuffle hint" });
  await expect(controls).toHaveText(["Hint", "Shuffle", "Preview"]);

  await page.evaluate(() => {
    for (const name of ["hint", "shuffle"]) addEventListener(name, (one) => one.preventDefault());
  });
  for (const name of ["Hint", "Shuffle", "Preview"]) await button(page, name).click();
  await expect(page.getByRole("img", { name: "Goal: 1 2 3, 4 5 0" })).toBeVisible();
  await expect(tile(page, 5)).toBeHidden();
  await button(page, "Preview").click();
  await expect(tile(page, 5)).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("0 moves");
  expect(await boardOf(puzzle)).toBe("4 1 2/5 0 3");
});

test("a disabled puzzle takes moves only from a script", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  await tile(page, 5).click();
  await set(puzzle, { disabled: true });
  const heard = await listen(page);
  await tile(page, 4).click({ force: true });
  await tile(page, 4).focus();
  await press(page, "Enter", "ArrowDown", "Control+z");
  for (const name of ["Undo", "Restart", "Hint", "Shuffle"]) {
    await button(page, name).click({ force: true });
  }
  await puzzle.evaluate(({ game }) => game.slide(4));
  expect(await heard()).toEqual(["move script 2"]);
});

test("a game that is set fires nothing, and wins over the other properties", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  const heard = await listen(page);
  await puzzle.evaluate(async (element) => {
    const { Game } = await import("/dist/index.js");
    const won = new Game("1 2/0 3");
    won.slide(3);
    element.game = Game.fromJSON(won.toJSON());
    element.board = "1 2 3/0 4 5";
  });
  await expect(page.getByRole("status")).toHaveText("Solved in 1 move");
  await set(puzzle, { numbers: true });
  await button(page, "Undo").click();
  expect(await heard()).toEqual(["move undo 0"]);
  await set(puzzle, { game: null });
  expect(await boardOf(puzzle)).toBe("1 2 3/0 4 5");
});

test("with messages, no English is left on show or for a screen reader", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  await puzzle.evaluate((element) => {
    element.controls = "count undo restart hint shuffle preview";
    // Each text becomes a Greek letter for each of its name's, followed by its values.
    const greek = (name) => name.replace(/./g, (_, at) => "αβγδεζηθικλμ"[at]);
    const translate = (name) => (name === "error" ? "λάθος" : (...values) => greek(name) + values);
    element.messages = new Proxy({}, { get: (_, name) => translate(name) });
    // Some texts pass too quickly to be caught from outside.
    window.texts = new Set();
    const collect = () => {
      for (const one of element.shadowRoot.querySelectorAll("*")) {
        texts.add(one.textContent).add(one.title).add(one.ariaLabel).add(one.ariaDescription);
      }
    };
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(collect).observe(element.shadowRoot, changes);
  });
  const control = (name) => puzzle.locator(`[part~=${name}]`);
  const states = [
    () => control("hint").click(),
    () => control("preview").click(),
    () => set(puzzle, { board: "2 1/3 0" }).then(() => control("hint").click()),
    () => set(puzzle, { board: "1 2/0 3", image: "missing.jpg" }),
    () => control("hint").click(),
    () => puzzle.evaluate(({ game }) => game.slide(3)),
    () => set(puzzle, { board: "1 1/0 3" }),
  ];
  const trees = new Set();
  for (const reach of states) {
    await reach();
    trees.add(await puzzle.ariaSnapshot());
  }
  expect(trees.size).toBe(states.length);
  const roles = /- (group|button|status|alert|img|text)|\[(disabled|pressed)\]/g;
  expect([...trees].join().replaceAll(roles, "")).not.toMatch(/[a-z]/i);
  expect(await page.evaluate(() => [...texts].join())).toMatch(/^[^a-z]+$/i);
});

test("junk on any property in any order throws nothing, and leaves no trace", async ({ page }) => {
  await show(page, `${IMPORT}<script>${seeded}</script>`);
  const rounds = await page.evaluate(async (count) => {
    const { JUNK, spoil } = await import("/tests/support/junk.js");
    const random = window.seeded(26);
    const good = {
      ...{ board: [4, 1, 2, 3, 5, 6, 0, 7], rows: 2, cols: 4, seed: 1, difficulty: "easy" },
      ...{ goal: "blank-first", metric: "multi-tile", alike: [[1, 2]], only: "1-4", image: "" },
      ...{ numbers: true, controls: "count hint", disabled: false, game: null },
      messages: { hint: "Tipp", count: (n) => `${n} Klicks` },
    };
    const inAnyOrder = () => {
      const names = Object.keys(good);
      return [...names].map(() => names.splice(random(names.length), 1)[0]);
    };

    const results = [];
    for (let round = 0; round < count; round++) {
      // An element in a template is not upgraded until it joins the page.
      const template = Object.assign(document.createElement("template"), {
        innerHTML: "<sliding-puzzle></sliding-puzzle>",
      });
      const element = template.content.firstChild;
      if (random(2)) document.body.append(element);
      const junk = JUNK[round % JUNK.length];
      for (const name of inAnyOrder()) {
        if (random(5) > 0) element[name] = good[name];
        else element[name] = random(2) || !good[name] ? junk : spoil(good[name], random);
        if (random(8) === 0) await null;
      }
      document.body.append(element);
      await null;
      const text = (part) => element.shadowRoot.querySelector(`[part~=${part}]`).textContent;
      const [hasGame, explanation] = [Boolean(element.game), text("error")];

      for (const name of inAnyOrder()) element[name] = good[name];
      await null;
      const mended = [element.game.board.tiles, text("status"), text("hint"), text("error")];
      results.push({ hasGame, explanation, mended: mended.join("|") });
      element.remove();
    }
    return results;
  }, 600);

  expect(new Set(rounds.map(({ mended }) => mended))).toEqual(
    new Set(["4,1,2,3,5,6,0,7|0 Klicks|Tipp|"]),
  );
  expect(rounds.filter(({ hasGame, explanation }) => !hasGame && !explanation)).toEqual([]);
  // The package's own sentences end in a full stop, and a stray TypeError does not.
  const explanations = rounds.map(({ explanation }) => explanation).filter(Boolean);
  expect(explanations.filter((text) => !/[.?]$|could not be read/.test(text))).toEqual([]);
  expect(explanations.length).toBeGreaterThan(rounds.length / 2);
});

test("a picture hides the numbers, unless they are asked for or it fails", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  const number = tile(page, 5).getByText("5");
  await tile(page, 5).click();
  await set(puzzle, {
    image: `data:${PICTURE.mimeType};base64,${PICTURE.buffer.toString("base64")}`,
  });
  await expect(tile(page, 5)).toHaveCSS("background-image", /^url/);
  await expect(number).toBeHidden();
  await set(puzzle, { numbers: true });
  await expect(number).toBeVisible();
  await set(puzzle, { numbers: false, image: "missing.jpg" });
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

test("a page that deals one puzzle after another keeps none of the old ones", async ({ page }) => {
  const puzzle = await show(page, IMPORT + CLASSIC);
  await puzzle.evaluate(async (element) => {
    const { Game } = await import("/dist/index.js");
    window.gone = [];
    for (let seed = 0; seed < 300; seed++) {
      const messages = { tile: (n) => `${seed}: ${n}` };
      const metric = seed % 2 ? "multi-tile" : "single-tile";
      Object.assign(element, { board: null, rows: 2 + (seed % 3), seed, metric, messages });
      if (seed % 5 === 0) element.game = Game.fromJSON(new Game("1 2/0 3").toJSON());
      element.game.slide("up");
      gone.push(new WeakRef(element.game), new WeakRef(messages));
      await null;
    }
    Object.assign(element, { rows: 2, messages: null });
  });
  await expect(async () => {
    await page.requestGC();
    expect(await page.evaluate(() => gone.filter((one) => one.deref()).length)).toBe(0);
  }).toPass({ timeout: 20_000 });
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
