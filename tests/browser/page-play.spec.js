// Someone playing.

import { expect } from "@playwright/test";
import { isSolvable, parse, solve } from "sliding-puzzle-wasm";
import {
  button,
  expectBoard,
  HARD_6X6,
  open,
  PHONE,
  press,
  reading,
  shownBoard,
  status,
  swipe,
  test,
  tile,
} from "./page-helpers.js";

test("plays with clicks and keys, undoes, takes a hint and is scored", async ({ page }) => {
  await open(page, "#board=4,1,2/0,5,3");
  await expect(reading(page, "Fewest moves left")).toHaveText("4");
  await tile(page, 1).click();
  await expect(reading(page, "Moves")).toHaveText("0");

  await tile(page, 3).click();
  await expectBoard(page, "4 1 2/5 3 0");
  await expect(reading(page, "Moves")).toHaveText("2");
  await expect(reading(page, "Fewest moves left")).toHaveText("6");
  await button(page, "Undo").click();
  await expectBoard(page, "4 1 2/0 5 3");
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expectBoard(page, "4 1 2/5 3 0");

  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: slide 3 and 5 right");
  await expect(tile(page, 5).locator(".mark")).toBeVisible();
  await press(page, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp");
  await expect(status(page)).toContainText("Solved in 8 moves");
  await expect(status(page)).toContainText("The shortest possible is 4.");

  await button(page, "Restart").click();
  await expectBoard(page, "4 1 2/0 5 3");
  await expect(reading(page, "Time")).toHaveText("0:00");
});

test("the timer runs from the first move to the last, and a reload restores the game", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, "#board=4,1,2/0,5,3");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await expect(reading(page, "Time")).toHaveText("0:00");
  await press(page, "ArrowDown");
  await tile(page, 2).click();
  await press(page, "Control+z");
  await page.clock.runFor(65_500);
  await page.reload();
  await expectBoard(page, "0 1 2/4 5 3");
  await expect(reading(page, "Time")).toHaveText("1:05");
  await press(page, "Control+Shift+z", "ArrowUp");
  await expect(status(page)).toContainText("Solved in 4 moves");
  await page.clock.runFor(5000);
  await expect(reading(page, "Time")).toHaveText("1:05");
});

test("Restart and Undo keep the time that Redo brings back", async ({ page }) => {
  const time = reading(page, "Time");
  await page.clock.install();
  await open(page, "#board=4,1,2/0,5,3");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "ArrowDown");
  await page.clock.runFor(7200);
  await button(page, "Undo").click();
  await page.clock.runFor(5000);
  await expect(time).toHaveText("0:07");
  await expect(time).toHaveAttribute("title", /Paused/);
  await button(page, "Restart").click();
  await expect(time).toHaveText("0:00");
  await button(page, "Redo").click();
  await expect(time).toHaveText("0:07");
  await expect(time).toHaveAttribute("title", "");
  await button(page, "Restart").click();
  await press(page, "ArrowLeft");
  await page.clock.runFor(2200);
  await expect(time).toHaveText("0:02");
});

test("a key after the winning move leaves the result, and Ctrl+Z works in Cyrillic", async ({
  page,
}) => {
  await open(page, "#board=1,2,3/4,0,5");
  await press(page, "ArrowLeft", "ArrowDown");
  await expect(status(page)).toContainText("Solved in 1 move");
  const keys = { key: "я", code: "KeyZ", ctrlKey: true, bubbles: true };
  await page.locator("body").dispatchEvent("keydown", keys);
  await expectBoard(page, "1 2 3/4 0 5");
});

test("keys that are pressed during a shuffle move no board", async ({ page }) => {
  await open(page, HARD_6X6);
  // In one task, so that the worker cannot answer in between.
  const count = await page.evaluate(() => {
    document.getElementById("shuffle").click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    return document.getElementById("count").textContent;
  });
  expect(count).toBe("0");
  await expect(page.locator("#board")).toHaveAttribute("aria-busy", "false");
  await expect(button(page, "Back to your unfinished game")).toBeHidden();
});

test("deals any size, difficulty and goal", async ({ page }) => {
  const start = async (rows, cols, ...choices) => {
    await page.getByRole("button", { name: "new game" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Rows").selectOption(`${rows}`);
    await dialog.getByLabel("Columns").selectOption(`${cols}`);
    for (const name of choices) await dialog.getByRole("radio", { name }).check();
    await button(page, "Start").click();
    await expect(page.locator("#board button")).toHaveCount(rows * cols - 1);
    const board = parse(await shownBoard(page));
    expect(board).toMatchObject({ rows, cols });
    return board;
  };
  await open(page);
  expect(solve(await start(2, 2, "hard"))).toBe(6);
  expect(solve(await start(3, 4, "easy", "snail"), { goal: "snail" })).toBe(10);
  await expect(reading(page, "Fewest moves left")).toHaveText("10");
  expect(isSolvable(await start(12, 12, "random", "blank last"))).toBe(true);
  await expect(reading(page, "Moves left")).toHaveText(/^at most [\d,]+,\sat least [\d,]+$/);
});

test("on a big board, every hint that is followed leaves fewer moves", async ({ page }) => {
  await open(page, HARD_6X6);
  const atMost = async () =>
    Number((await reading(page, "Moves left").innerText()).replaceAll(",", "").match(/\d+/)[0]);
  await expect(reading(page, "Moves left")).toContainText("at most");
  for (let hints = 0; hints < 4; hints++) {
    const before = await atMost();
    await button(page, "Hint").click();
    await expect(status(page)).toContainText("Hint: slide");
    const [, label] = (await status(page).innerText()).match(/Hint: slide (\d+)/);
    await tile(page, label).click();
    expect(await atMost()).toBeLessThan(before);
  }
});

test("a board too big for the screen scrolls to its blank", async ({ page }) => {
  const tiles = Array.from({ length: 40 * 40 }, (_, cell) => (cell + 1) % (40 * 40));
  await open(page, `#board=${tiles}`);
  await expect(page.locator('#board [value="1599"]')).toBeInViewport();
  await expect(page.locator('#board [value="1"]')).not.toBeInViewport();
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("clicks that land while tiles are still sliding all count", async ({ page }) => {
    await open(page, "#board=1,2/3,0");
    const { x, y, width, height } = await page.locator("#board").boundingBox();
    await expect(tile(page, 1)).not.toHaveCSS("transition-duration", "0s");
    for (let lap = 0; lap < 3; lap++) {
      for (const [across, down] of [
        [1, 3],
        [1, 1],
        [3, 1],
        [3, 3],
      ]) {
        await page.mouse.click(x + (width * across) / 4, y + (height * down) / 4);
      }
    }
    await expect(status(page)).toContainText("Solved in 12 moves");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps and swipes solve the puzzle", async ({ page }) => {
    await open(page, "#board=4,1,2/5,0,3");
    await tile(page, 5).tap();
    await expectBoard(page, "4 1 2/0 5 3");
    await swipe(tile(page, 2), 0, 60);
    await expect(reading(page, "Moves")).toHaveText("1");
    await swipe(tile(page, 4), 0, 60);
    await expectBoard(page, "0 1 2/4 5 3");
    await swipe(tile(page, 2), -60, 0);
    await expectBoard(page, "1 2 0/4 5 3");
    await tile(page, 3).tap();
    await expect(status(page)).toContainText("Solved in 5 moves");
    await expect(status(page)).toContainText("That is the shortest possible.");
  });

  test("a tap straight after a flick counts, and a tile out of line stays", async ({ page }) => {
    await open(page, "#board=4,1,2/5,0,3");
    await swipe(tile(page, 4), 90, 0);
    await expect(reading(page, "Moves")).toHaveText("0");
    const { x, y } = await button(page, "Undo").boundingBox();
    await swipe(tile(page, 1), 0, 150);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(button(page, "Redo")).toBeEnabled();
    await expectBoard(page, "4 1 2/5 0 3");
  });
});
