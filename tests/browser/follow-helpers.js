// A real puzzle in another tab, and what the page advises while it watches one.

import { expect } from "@playwright/test";
import { button, expectBoard } from "./page-helpers.js";

const REAL_PUZZLE = new URL("real-puzzle.html", import.meta.url).href;

/** Makes Chromium share that tab without asking. */
export const SHARE_REAL_PUZZLE = "--auto-select-tab-capture-source-by-title=Real puzzle";

export const deal = (real, board) => real.goto(`${REAL_PUZZLE}#${board.split(/[ /]/)}`);

export async function openRealPuzzle(page, board) {
  const real = await page.context().newPage();
  await real.setViewportSize({ width: 380, height: 420 });
  await deal(real, board);
  await page.bringToFront();
  return real;
}

export async function realBoard(real) {
  const tiles = await real.locator("main").getAttribute("data-tiles");
  return tiles.replace(/((?:\d+,){3}\d+),/g, "$1/").replaceAll(",", " ");
}

/** Clicks a cell of the real puzzle, and waits until the page has seen that. */
export async function push(page, real, cell) {
  await real.locator(`[data-cell="${cell}"]`).dispatchEvent("click");
  await expectBoard(page, await realBoard(real));
}

export async function watchScreen(page) {
  await button(page, "Scan a puzzle").click();
  await button(page, "Watch my screen").click();
  await expect(page.locator("#photo-verdict")).toContainText("A 4×4 puzzle with numbers");
  await button(page, "Start following").click();
  await expect(page.locator("#watch")).toBeVisible();
}

/** What the guide says and which cells it marks, whether it floats or not. */
export const guide = (page) =>
  page.evaluate(() => {
    const { document } = window.documentPictureInPicture?.window ?? window;
    const marks = (name) => [...document.querySelectorAll(`.live-grid .${name}`)];
    const cells = (name) => marks(name).map(({ dataset }) => Number(dataset.cell));
    const says = document.querySelector("#watch-status")?.textContent;
    return { says, pushes: cells("push"), taught: cells("task-home") };
  });

export const expectGuideToSay = (page, text) =>
  expect.poll(async () => (await guide(page)).says).toMatch(text);

/** The cell to click next, or nothing once the puzzle is solved. */
export async function advice(page) {
  let shown;
  await expect(async () => {
    shown = await guide(page);
    expect(shown.says).toMatch(/^(Slide|Solved)/);
  }).toPass();
  return shown.pushes[0];
}
