// The page behaves as a web page should: its address, Back, and a second click.

import { expect } from "@playwright/test";
import {
  button,
  editor,
  enterBoard,
  expectBoard,
  open,
  PHONE,
  press,
  reading,
  SITE,
  solution,
  test,
} from "./page-helpers.js";

const dialogs = (page) => page.locator("dialog[open]");
/** Unlike `page.goBack`, this does not mind whether the step leaves the page. */
const goBack = (page) => page.evaluate(() => void setTimeout(() => history.back()));

test("Back closes one dialog at a time, and then leaves", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight");
  await button(page, "Enter a board").click();
  await button(editor(page), "Review").click();
  await expect(dialogs(page)).toHaveCount(2);
  await goBack(page);
  await expect(dialogs(page)).toHaveCount(1);
  await expect(dialogs(page)).toHaveId("editor");
  await goBack(page);
  await expect(dialogs(page)).toHaveCount(0);
  await expectBoard(page, "4 1 2/0 5 3");
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
});

test("dialogs that were closed in other ways cost no press of Back", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight");
  await enterBoard(page, "1 2/0 3");
  await button(page, "Play it myself").click();
  for (const name of ["Share", "Picture"]) {
    await button(page, name).click();
    await press(page, "Escape");
  }
  await page.reload();
  await expectBoard(page, "1 2/0 3");
  await goBack(page);
  await expectBoard(page, "4 1 2/0 5 3");
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
});

test("Back between two links of one board shows each one's own moves", async ({ page }) => {
  const moves = page.getByRole("textbox", { name: "Moves from that board" });
  await open(page, "#board=4,1,2/5,0,3&moves=L");
  await expectBoard(page, "4 1 2/5 3 0");
  await open(page, "#board=4,1,2/5,0,3&moves=R");
  await expectBoard(page, "4 1 2/0 5 3");
  await page.goBack();
  await button(page, "Share").click();
  await expect(moves).toHaveValue("L");
  await expect(page.getByLabel("Link that replays these moves", { exact: true })).toHaveValue(
    page.url(),
  );
});

test("a board after a question mark opens, and leaves the address with its game", async ({
  page,
}) => {
  await open(page, "?board=4,1,2/5,0,3");
  await press(page, "ArrowRight");
  await page.reload();
  await expectBoard(page, "4 1 2/0 5 3");
  await button(page, "Shuffle").click();
  await expect(page).toHaveURL(SITE);
});

test("Undo and Back both return to the attempt before a restart", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight", "ArrowDown");
  await button(page, "Restart").click();
  await button(page, "Undo").click();
  await expectBoard(page, "0 1 2/4 5 3");
  await button(page, "Restart").click();
  await press(page, "ArrowLeft");
  await page.goBack();
  await expectBoard(page, "0 1 2/4 5 3");
});

test("a double click presses a button twice only if it stays what it was", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight", "ArrowDown");
  await button(page, "Undo").dblclick();
  await expect(reading(page, "Moves")).toHaveText("0");

  await button(page, "How it works").click();
  await page.getByRole("radio", { name: "Depth-first" }).check();
  await button(page.locator("#lesson"), "Play").dblclick();
  await expect(button(page.locator("#lesson"), "Pause")).toBeVisible();

  await open(page, "#board=1,2,3/5,4,0");
  await button(page, "Swap 4 and 5").dblclick();
  await expectBoard(page, "1 2 3/4 5 0");
  await expect(solution(page)).toBeHidden();
});

test.describe("on a phone that claims it can hover", () => {
  test.use(PHONE);

  test("the page speaks of taps, and offers the camera", async ({ page }) => {
    await page.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.includes("hover") ? "all" : query);
    });
    await open(page);
    await expect(page.getByRole("status")).toContainText("Tap or swipe");
    await button(page, "Scan a puzzle").tap();
    await expect(page.getByText("Take a photo").filter({ visible: true })).toBeVisible();
  });
});
