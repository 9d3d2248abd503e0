// What people need is in sight without scrolling, on small screens too.

import { expect } from "@playwright/test";
import { format, shuffle } from "sliding-puzzle-wasm";
import {
  BOARD_4X4,
  button,
  editor,
  expectInSight,
  linkTo,
  open,
  press,
  solution,
  test,
} from "./page-helpers.js";

/** Being in the viewport is not enough inside a dialog, whose footer could lie on top. */
async function expectUncovered(locator) {
  await expectInSight(locator);
  const isOnTop = await locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [y + 8, y + height - 8].every((at) =>
      element.contains(document.elementFromPoint(x + width / 2, at)),
    );
  });
  expect(isOnTop).toBe(true);
}

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 390],
  [1366, 650],
]) {
  test.describe(`${width}×${height}`, () => {
    const isPhone = width < 1000;
    test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone });

    test("the way back, the editor's parts and a solution's steps are in sight", async ({
      page,
    }) => {
      const back = button(page, "Back to your unfinished game");
      await open(page, linkTo(BOARD_4X4));
      await expectInSight(button(page, "Scan a puzzle"));
      await expectInSight(button(page, "Goal: blank last"));
      await press(page, "ArrowUp");
      await button(page, "Shuffle").click();
      for (const part of [back, page.locator("#board"), button(page, "Hint")]) {
        await expectInSight(part);
      }
      await expectInSight(button(page, "Recent games").getByText("Recent games"));
      await page.reload();
      await expectInSight(back);

      await button(page, "Enter a board").click();
      const text = editor(page).getByLabel("Board as text");
      await text.fill("1 5 7 3\n9 0 11 4\n13 6 15 8\n2 10 14 12");
      await expectUncovered(text);
      expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      await button(page, "It matches my puzzle").click();
      await expectUncovered(page.getByRole("group", { name: "Board grid" }));
      await page.getByRole("radio", { name: "my own" }).check();
      await expectUncovered(page.getByRole("group", { name: "Goal grid" }));

      await open(page, linkTo(format(shuffle({ rows: 5, seed: 1 }))));
      await expectInSight(back);
      await button(page, "Solve").click();
      await expect(solution(page)).toBeVisible();
      for (const part of [back, page.locator("#board"), button(page, "Next step")]) {
        await expectInSight(part);
      }
      // The open solution pushes Shuffle down the page.
      await button(page, "Shuffle").click();
      await expectInSight(back);
    });

    test("a review's plot and board, and a lesson's choice and result, are seen together", async ({
      page,
    }) => {
      await open(page, "#board=1,2,3/4,0,5");
      await press(page, "ArrowDown", "ArrowUp", "ArrowLeft");
      await button(page, "Review").click();
      await expect(page.locator("#review")).toContainText("1 mistake");
      for (const part of [".review-plot", ".review .board"])
        await expectUncovered(page.locator(part));

      await open(page, "#board=1,2,3/5,4,0");
      await button(page, "Why?").click();
      await expectInSight(page.getByRole("heading", { name: "Why half of all boards" }));
      await page.getByLabel("Position in the search").press("End");
      for (const part of ["#orders", "#graph", "#narration"])
        await expectUncovered(page.locator(part));
    });
  });
}
