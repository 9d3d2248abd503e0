// Nothing that a person made is lost: to a shuffle, a link, a reload, the history or another tab.

import { expect } from "@playwright/test";
import {
  BOARD_4X4,
  button,
  editor,
  enterBoard,
  expectBoard,
  linkTo,
  open,
  press,
  reading,
  solution,
  status,
  steps,
  test,
  tile,
} from "./page-helpers.js";

const back = (page) => button(page, "Back to your unfinished game");
const expectMoves = (page, count) => expect(reading(page, "Moves")).toHaveText(String(count));
const ONE_ON = "4 1 2/0 5 3";

async function beginGame(page) {
  await open(page, "#board=4,1,2/5,0,3");
  await tile(page, 5).click();
}

/** Headless tabs are always visible, so this says what a browser would. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a game outlasts shuffles, moves in another game, and a reload", async ({ page }) => {
  await beginGame(page);
  await button(page, "Shuffle").click();
  expect(new URL(page.url()).hash).toBe("");
  await button(page, "Shuffle").click();
  await page.reload();
  await back(page).click();
  await expectBoard(page, ONE_ON);

  await open(page, linkTo("1 2 3/4 0 6/7 5 8"));
  await press(page, "ArrowDown");
  await back(page).click();
  await expectBoard(page, ONE_ON);
  await button(page, "Recent games").click();
  await button(page, "Remove 3×3 · Unfinished after 1 move").click();
  await expect(back(page)).toBeHidden();
});

test("a restarted game, an entered board and the editor's draft all count", async ({ page }) => {
  await beginGame(page);
  await button(page, "Restart").click();
  await button(page, "Shuffle").click();
  await back(page).click();
  await expectBoard(page, ONE_ON);

  await enterBoard(page, "1 2 3/4 0 6/7 5 8");
  await button(page, "Play it myself").click();
  await button(page, "Shuffle").click();
  await back(page).click();
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");

  await enterBoard(page, "5 1 7 3\n9 0 11");
  await page.reload();
  await button(page, "Enter a board").click();
  await expect(editor(page).getByLabel("Board as text")).toHaveValue("5 1 7 3\n9 0 11");
});

test("Back and Forward step between games, and a replay is not the player's", async ({ page }) => {
  await beginGame(page);
  await open(page, "#board=1,2,3/0,4,5&moves=L");
  await expectBoard(page, "1 2 3/4 0 5");
  await page.goBack();
  await expectBoard(page, ONE_ON);
  await page.goForward();
  await expectBoard(page, "1 2 3/4 0 5");
  await open(page, "#board=1,2/0,3");
  await page.reload();
  await back(page).click();
  await expectBoard(page, ONE_ON);
  await button(page, "Shuffle").click();
  await page.goBack();
  await expectMoves(page, 1);
  await expectBoard(page, ONE_ON);
});

test("Back from a broken link keeps the moves, and takes the banner away", async ({ page }) => {
  await beginGame(page);
  await open(page, "#board=1,1/2,0");
  await expect(page.getByRole("alert")).toContainText("broken");
  await page.goBack();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expectMoves(page, 1);
});

test("a tab that was hidden follows the newer game, and never overwrites it", async ({
  page,
  context,
}) => {
  await beginGame(page);
  await setHidden(page, true);
  const other = await context.newPage();
  await open(other);
  await expectBoard(other, ONE_ON);
  await press(other, "ArrowDown", "ArrowLeft");
  await other.goto("about:blank");
  await setHidden(page, false);
  await setHidden(page, true);
  await expectMoves(page, 3);
  await open(other);
  await expectMoves(other, 3);
});

test("two tabs with different games keep their own, and list each other's", async ({
  page,
  context,
}) => {
  await beginGame(page);
  const other = await context.newPage();
  await open(other, linkTo("1 2 3/4 0 6/7 5 8"));
  await press(other, "ArrowDown");
  await other.reload();
  await page.reload();
  await expectBoard(page, ONE_ON);
  await expectBoard(other, "1 0 3/4 2 6/7 5 8");
  await back(other).click();
  await expectBoard(other, ONE_ON);
});

test("the clock stands while the tab is hidden", async ({ page }) => {
  await page.clock.install();
  await open(page, "#board=4,1,2/5,0,3");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "ArrowRight");
  await page.clock.runFor(2200);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(1100);
  await expect(reading(page, "Time")).toHaveText("0:03");
});

test("a proof and the place in a solution outlast a stray move and a reload", async ({ page }) => {
  await open(page, linkTo(BOARD_4X4));
  await button(page, "Enter a board").click();
  await button(page, "Show the solution").click();
  await expect(solution(page)).toContainText("shortest possible");
  await page.getByLabel("Position in the solution").fill("10");
  const left = await reading(page, "Fewest moves left").textContent();
  // Pushing the last step's tiles back is never a part of a shortest way.
  const last = await steps(page).nth(9).textContent();
  await tile(page, Number.parseInt(last, 10)).click();
  await expect(solution(page)).toContainText("New way");
  await button(page, "Undo").click();
  await expect(solution(page)).toContainText("Step 11 of");
  await expect(solution(page)).not.toContainText("New way");

  // Without a worker's answer, only what was saved can say this.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.reload();
  await expect(reading(page, "Fewest moves left")).toHaveText(left);
  await page.getByLabel("Position in the solution").press("End");
  await expect(status(page)).toContainText("That is the shortest possible.");
});
