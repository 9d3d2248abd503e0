// Steps that a person can follow with their hands and eyes on another puzzle.

import { expect } from "@playwright/test";
import { parse, solve } from "sliding-puzzle-wasm";
import {
  button,
  expectBoard,
  expectInSight,
  linkTo,
  marked,
  open,
  press,
  solution,
  status,
  steps,
  test,
} from "./page-helpers.js";

const BOARD = "8 6 7/2 5 4/3 0 1";

/** Presses Solve, and goes back to the first step. */
async function showSteps(page, link = linkTo(BOARD)) {
  await open(page, link);
  await button(page, "Solve").click();
  await steps(page).first().click();
  await expect(solution(page)).toContainText("Step 1 of");
}

test("keys go through the steps, and one press passes all that are drawn", async ({ page }) => {
  await showSteps(page);
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(solution(page)).toContainText("Step 2 of");
  await press(page, "ArrowLeft");
  await expectBoard(page, BOARD);

  // Pushing the marked cells in turn is the same as taking those steps.
  const cells = await marked(page, "push");
  expect(cells.length).toBeGreaterThanOrEqual(4);
  for (const cell of cells) {
    const place = `row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
    await page.getByRole("button", { name: place }).click();
  }
  await expect(solution(page)).toContainText(`Step ${cells.length + 1} of`);
  await press(page, "ArrowUp", "Space");
  await expect(solution(page)).toContainText(`Step ${cells.length + 1} of`);
  await press(page, ...Array(7).fill("Space"));
  await expect(status(page)).toContainText("Solved in 31 moves");
});

test("fewest clicks is one switch, and is remembered", async ({ page }) => {
  const clicks = solve(parse(BOARD), { metric: "multi-tile" });
  await showSteps(page);
  await solution(page).getByRole("radio", { name: "Clicks" }).click();
  await expect(steps(page)).toHaveCount(clicks);
  await page.reload();
  await expect(solution(page)).toContainText(`${clicks} clicks shortest possible`);
  const settings = await page.evaluate(() => localStorage.getItem("sliding-puzzle.settings"));
  expect(JSON.parse(settings).metric).toBe("multi-tile");
});

test("a voice on the device says each step at a pace for hands, and the screen stays awake", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { said: [], locks: 0 });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: "remote", lang: "en-US", localService: false, default: true },
      { name: "foreign", lang: "de-DE", localService: true },
      { name: "local", lang: "en-GB", localService: true },
    ];
    speechSynthesis.speak = ({ voice, text }) => said.push(`${voice.name}: ${text}`);
    navigator.wakeLock.request = async () => {
      locks++;
      return { release: () => locks-- };
    };
  });
  await page.clock.install();
  await open(page, "#board=4,1,2/5,0,3");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  expect(await page.evaluate(() => [said, locks])).toEqual([[], 1]);
  await button(page, "Speak").click();
  await button(page, "Play").click();
  await page.clock.runFor(4100);
  const first = ["local: 5 right", "local: 4 down", "local: 1 and 2 left"];
  expect(await page.evaluate(() => said)).toEqual(first);
  await page.clock.runFor(4000);
  const all = [...first, "local: 3 up", "local: Solved"];
  expect(await page.evaluate(() => [said, locks])).toEqual([all, 0]);
});

test("a finished picture with look-alikes offers another order of them", async ({ page }) => {
  await open(page, "#board=1,2,3/4,0,5&alike=1,2,3");
  await button(page, "Solve").click();
  await button(page, "Try another order").click();
  await expect(solution(page)).toContainText("to another order");
  await page.getByLabel("Position in the solution").press("End");
  await expectBoard(page, "2 3 1/4 5 0");
});

test("the board, the switch and Next are in sight together on any screen", async ({ page }) => {
  await showSteps(page);
  const clicks = solution(page).getByRole("radio", { name: "Clicks" });
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [page.locator("#board"), clicks, page.locator("#pass-drawn")]) {
      await expectInSight(part);
    }
  }
});
