// The browser's storage: what earlier releases left in it, hundreds of games, two windows on one
// game, and no room left.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { scene } from "../support/photo-files.js";
import {
  BOARD_4X4,
  button,
  choosePicture,
  editor,
  expectBoard,
  expectPicture,
  linkTo,
  open,
  PICTURE,
  press,
  reading,
  shownBoard,
  solution,
  test,
  tile,
} from "./page-helpers.js";
import { cells } from "./photo-helpers.js";

const OTHER_PICTURE = scene({ rows: 3 }).file;

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const storedGames = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.includes(".games."))
    .map(([, text]) => JSON.parse(text));
const listed = (page) => page.getByRole("dialog", { name: "Recent games" }).getByRole("listitem");

/** Fills the storage from another page of the same origin. */
async function store(page, entries) {
  await page.goto(new URL("worker.html", import.meta.url).href);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

const countImages = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("sliding-puzzle.images"));
    return done(database.transaction("images").objectStore("images").count());
  });

for (const version of [1, 2]) {
  test(`what the page of format ${version} stored opens whole`, async ({ page }) => {
    const file = new URL(`../fixtures/stored-format-${version}.json`, import.meta.url);
    const { games, draft, scan, storage } = JSON.parse(readFileSync(file, "utf8"));
    await store(page, storage);
    await open(page);
    await expectBoard(page, games[0].board);
    expect(JSON.stringify(await storedGames(page))).not.toContain("data:");
    expect(await stored(page)).not.toHaveProperty(["sliding-puzzle.picture"]);

    await page.reload();
    await expect(reading(page, "Time")).not.toHaveText("0:00");
    await expect(solution(page)).toContainText("shortest possible");
    await expect(tile(page, 3).getByText("3")).toBeHidden();
    await expectPicture(page, 80);
    if (version === 1) return;

    await button(page, "Enter a board").click();
    await expect(editor(page).getByLabel("Board as text")).toHaveValue(draft);
    await press(page, "Escape");
    await button(page, "Scan a puzzle").click();
    await expect.poll(async () => (await cells(page).allTextContents()).map(Number)).toEqual(scan);
    await press(page, "Escape");

    await button(page, "Recent games").click();
    await expect(listed(page).last()).toContainText("3×3 · Unfinished after 2 clicks");
    await listed(page).getByText("3×3 · Unfinished after 2 moves").click();
    await expectBoard(page, games[1].board);
    await expectPicture(page, (width) => width > 80);
  });
}

test("six hundred games are all listed, a few at a time, and a removal can be undone", async ({
  page,
}) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight");
  const [game] = await storedGames(page);
  const copies = Array.from({ length: 600 }, (_, index) => [
    `sliding-puzzle.games.${index}`,
    JSON.stringify({ ...game, savedAt: index }),
  ]);
  await store(page, Object.fromEntries(copies));
  await open(page);
  await button(page, "Recent games").click();
  await expect(listed(page)).toHaveCount(25);
  await button(page, "Show older games (575)").click();
  await expect(listed(page)).toHaveCount(50);

  const row = listed(page).nth(30);
  const remove = row.getByRole("button", { name: /^Remove/ });
  await remove.dblclick();
  await expect(row).toContainText("Removed");
  expect(await storedGames(page)).toHaveLength(600);
  await button(row, "Undo").click();
  expect(await storedGames(page)).toHaveLength(601);
  await remove.click();
  await press(page, "Escape");
  await expect(page.getByRole("alert")).toHaveText("You removed 1 game.");
  await button(page.locator("#notice"), "Undo").click();
  expect(await storedGames(page)).toHaveLength(601);
  await expect(page.locator("#board")).toBeFocused();
});

test("a second live window on a 4×4 follows 120 fast moves, and takes none back", async ({
  page,
  context,
}) => {
  await open(page, linkTo(BOARD_4X4));
  const other = await context.newPage();
  await open(other);
  await expectBoard(other, BOARD_4X4);
  const lap = ["Left", "Left", "Up", "Right", "Right", "Down"].map((way) => `Arrow${way}`);
  for (let laps = 0; laps < 20; laps++) await press(page, ...lap);
  const board = await shownBoard(page);
  await expectBoard(other, board);
  await expect(reading(other, "Moves")).toHaveText("120");

  // The idle window's search has results of its own by now.
  await expect(other.locator("#left")).not.toHaveText("counting…");
  await press(other, "ArrowLeft");
  await expect(reading(page, "Moves")).toHaveText("121");
  await press(page, "ArrowLeft");
  await expect(reading(other, "Moves")).toHaveText("122");
  expect((await storedGames(page)).map(({ game }) => game.played)).toEqual([122]);
});

test("time spent thinking in one tab counts in the other, and so do settings", async ({
  page,
  context,
}) => {
  await context.clock.install();
  await open(page, "#board=4,1,2/5,0,3");
  const other = await context.newPage();
  await open(other);
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "ArrowRight");
  await context.clock.runFor(23_000);
  await expect.poll(async () => (await storedGames(other))[0].elapsedMs).toBeGreaterThan(21_900);
  await press(other, "ArrowDown");
  await context.clock.runFor(2000);
  await context.clock.resume();
  for (const tab of [page, other]) await expect(reading(tab, "Moves")).toHaveText("2");
  expect((await storedGames(page))[0].elapsedMs).toBeGreaterThan(23_000);

  for (const tab of [page, other]) await button(tab, "Share").click();
  await page.getByRole("radio", { name: "tile numbers" }).check();
  await expect(other.getByRole("radio", { name: "tile numbers" })).toBeChecked();
});

test("full storage drops no game, says so, and saves again once there is room", async ({
  page,
}) => {
  for (const board of ["1 2/0 3", "4 1 2/5 0 3"]) {
    await open(page, linkTo(board));
    await press(page, "ArrowDown");
  }
  await page.evaluate(() => {
    for (let length = 2 ** 23, count = 0; length >= 1; ) {
      try {
        localStorage.setItem(`f${count++}`, "x".repeat(length));
      } catch {
        length /= 2;
      }
    }
  });
  await open(page, "#board=1,2/3,0");
  await press(page, "ArrowDown");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await storedGames(page)).map(({ game }) => game.played)).toEqual([1, 1]);

  await button(page, "Recent games").click();
  await page.getByRole("button", { name: /^Remove 2×3/ }).click();
  await press(page, "Escape");
  await expect(page.getByRole("alert")).toHaveText("You removed 1 game.");
  await page.reload();
  await expectBoard(page, "1 0/3 2");
});

test("a picture stays until its successor is read and stored, and Undo brings it back", async ({
  page,
}) => {
  const problem = page.locator("#picture-problem");
  await open(page, "#board=4,1,2/5,0,3");
  await button(page, "Picture").click();
  await choosePicture(page, PICTURE);
  await expectPicture(page, 400);
  await choosePicture(page, { ...OTHER_PICTURE, buffer: OTHER_PICTURE.buffer.subarray(0, 900) });
  await expect(problem).toContainText(OTHER_PICTURE.name);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await choosePicture(page, OTHER_PICTURE);
  await expect(problem).toContainText("the old picture stays");
  await page.reload();
  await expectPicture(page, 400);

  await button(page, "Picture").click();
  await choosePicture(page, OTHER_PICTURE);
  await expectPicture(page, (width) => width !== 400);
  await button(page, "Remove").click();
  await page.reload();
  await button(page, "Picture").click();
  for (let times = 0; times < 2; times++) await button(page.locator("#picture"), "Undo").click();
  await expectPicture(page, 400);
});

test("a link opens with numbers, and an image is deleted only when nothing names it", async ({
  page,
}) => {
  await open(page, "#board=4,1,2/5,0,3");
  await button(page, "Picture").click();
  await choosePicture(page, OTHER_PICTURE);
  await expectPicture(page, (width) => width !== 400);
  await choosePicture(page, PICTURE);
  await expectPicture(page, 400);
  await open(page, "#board=1,2/0,3");
  await expect(page.locator("#board")).not.toHaveClass(/pictured/);
  expect(await countImages(page)).toBe(2);

  await button(page, "Recent games").click();
  await page.getByRole("button", { name: /^Remove/ }).click();
  await page.reload();
  await expect.poll(() => countImages(page)).toBe(1);
  await button(page, "Picture").click();
  await button(page, "Use your last picture").click();
  await expectPicture(page, 400);
});

test("the page asks for lasting storage once there is a game to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await open(page, "#board=4,1,2/5,0,3");
  await expectBoard(page, "4 1 2/5 0 3");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await press(page, "ArrowRight", "ArrowDown");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});
