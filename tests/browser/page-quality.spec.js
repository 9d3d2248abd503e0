// Accessibility, and what the page does when things go wrong.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { isSolvable } from "sliding-puzzle-wasm";
import { scene } from "../support/photo-files.js";
import {
  button,
  enterBoard,
  expectBoard,
  HARD_6X6,
  open,
  PHONE,
  press,
  shownBoard,
  status,
  test,
  tile,
} from "./page-helpers.js";
import { give, verdict } from "./photo-helpers.js";

const alert = (page) => page.getByRole("alert");

async function expectPlayable(page) {
  const before = await shownBoard(page);
  expect(isSolvable(before)).toBe(true);
  // The blank of a two-row board can always go either up or down.
  await press(page, /^[^/]*0/.test(before) ? "ArrowUp" : "ArrowDown");
  expect(await shownBoard(page)).not.toBe(before);
}

const widthWithSpacing = (page, spacing) =>
  page.evaluate((spacing) => {
    for (const element of document.querySelectorAll("*")) element.style.letterSpacing = spacing;
    const boxes = document.querySelectorAll("html, dialog[open]");
    return Math.max(...Array.from(boxes, (box) => box.scrollWidth));
  }, spacing);

const VIEWS = {
  "an unsolvable board and a notice": (page) => open(page, "#board=1,2,3/5,4,0&moves=UU"),
  "a solved board": async (page) => {
    await open(page, "#board=1,0,2/3,4,5&goal=blank-first&moves=R");
    await expect(status(page)).toContainText("shortest possible");
  },
  "a solution": async (page) => {
    await open(page, HARD_6X6);
    await button(page, "Solve").click();
    await expect(page.locator("#step-number")).toHaveText(/^Step \d/);
    await button(page, "Next step").click();
  },
  "a trick of the method": async (page) => {
    await open(page, "#board=1,7,6/2,5,4/3,0,8");
    await button(page, "Solve").click();
    await page.getByRole("radio", { name: "Teach me" }).click();
    await expect(page.locator("#trick-text")).toBeVisible();
  },
  "new game": async (page) => {
    await button(page, "Close solution").click();
    await page.getByRole("button", { name: "new game" }).click();
    await page.locator("#setup").getByText("More options").click();
  },
  "recent games": (page) => button(page, "Recent games").click(),
  goal: (page) => page.getByRole("button", { name: /^Goal/ }).click(),
  share: (page) => button(page, "Share").click(),
  picture: (page) => button(page, "Picture").click(),
  editor: async (page) => {
    await enterBoard(page, "1 2 3/4 5 0");
    await page.getByRole("radio", { name: "type numbers" }).check();
    await page.getByRole("textbox", { name: "row 1, column 1" }).fill("2");
    await page.getByRole("radio", { name: "my own" }).check();
  },
  "a game to review": async (page) => {
    await enterBoard(page, "1 2 3/4 0 5");
    await page.locator("#editor").getByRole("button", { name: "Review" }).click();
    await page.getByRole("textbox", { name: "Your moves" }).fill("DUL");
  },
  review: async (page) => {
    await open(page, "#board=1,2,3/4,0,5");
    await press(page, "ArrowDown", "ArrowUp", "ArrowLeft");
    await button(page, "Review").click();
    await page.getByText("The plot as text").click();
    await expect(page.getByRole("listitem")).toHaveCount(4);
  },
  "choosing an image": (page) => button(page, "Scan a puzzle").click(),
  "checking an image": async (page) => {
    await give(page, scene({ rows: 3 }).file);
    await expect(verdict(page)).toContainText("3×3");
  },
  "sorting pieces": async (page) => {
    await button(page, "Scan a puzzle").click();
    await page.getByRole("radio", { name: "a picture" }).check();
    await expect(button(page, "Wrong gap?")).toBeVisible();
  },
  lesson: (page) => button(page, "How it works").click(),
};

for (const [name, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark 320 px phone": { colorScheme: "dark", ...PHONE },
})) {
  test.describe(name, () => {
    test.use(options);

    test("every view passes axe and fits the width", async ({ page }) => {
      test.slow();
      for (const [view, show] of Object.entries(VIEWS)) {
        await show(page);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id} ${html}`),
        );
        expect(found, view).toEqual([]);
        // System fonts differ in width, so the layout must also take WCAG's wider letter spacing.
        for (const spacing of ["0.12em", "normal"]) {
          const width = await widthWithSpacing(page, spacing);
          expect.soft(width, `${view}, ${spacing}`).toBeLessThanOrEqual(page.viewportSize().width);
        }
        await press(page, "Escape");
      }
    });
  });
}

test("works by keyboard alone, tells a screen reader each move, and can be still", async ({
  page,
}) => {
  await open(page, "#board=1,2,3/0,4,5");
  await press(page, ...Array(7).fill("Tab"), "Enter");
  await expect(tile(page, 4)).toBeFocused();
  await expect(tile(page, 4)).toHaveAccessibleName("Tile 4, row 2, column 1");
  await expect(tile(page, 4)).toHaveCSS("transition-duration", "0s");
  await expect(status(page)).toContainText("Move 1: 4 went left. 1 to go.");

  await button(page, "Enter a board").press("Enter");
  await button(page, "1 at row 1, column 1").focus();
  await press(page, "ArrowDown", "Space", "ArrowRight", "Space");
  await expect(page.getByLabel("Board as text")).toHaveValue("1 2 3\n0 4 5");
  await press(page, "Escape");
  await expect(button(page, "Enter a board")).toBeFocused();
  await expectBoard(page, "1 2 3/4 0 5");
});

test("a broken link names its fault, as text, and leaves a board to play", async ({ page }) => {
  await open(page, "#board=1,2,3/4,4,0");
  await expect(alert(page)).toContainText(/This link is broken.*\b4\b/);
  await expectPlayable(page);
  const kept = await shownBoard(page);
  await open(page, `#board=${encodeURIComponent("1,2/<img src=x>,0")}`);
  await expect(alert(page)).toContainText("This link is broken");
  await expect(page.locator("img")).toHaveCount(0);
  await expectBoard(page, kept);
  await open(page, "#board=4,1,2/5,0,3&moves=UU");
  await expect(alert(page)).toContainText("The moves in this link were left out");
  await expectBoard(page, "4 1 2/5 0 3");
  await button(page, "Dismiss").click();
  await expect(alert(page)).toBeHidden();
});

test("following the same link again starts it again", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await tile(page, 5).click();
  await open(page, "#board=4,1,2/5,0,3");
  await expectBoard(page, "4 1 2/5 0 3");
});

test("a damaged saved game is set aside, not overwritten", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("sliding-puzzle.game", '{"version":1,"bo'));
  await open(page);
  await expect(alert(page)).toContainText("Your saved game could not be restored");
  await expectPlayable(page);
  const kept = await page.evaluate(() => localStorage.getItem("sliding-puzzle.unread-game"));
  expect(kept).toBe('{"version":1,"bo');
});

test("blocked storage is reported", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await open(page);
  await expect(alert(page)).toContainText("will be gone after a reload");
  await expectPlayable(page);
});

test("without WebAssembly the page says so, and leaves saved games alone", async ({ page }) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await open(page, "#board=4,1,2/5,0,3");
  await page.addInitScript(() => delete window.WebAssembly);
  const before = await stored();
  await page.reload();
  await expect(alert(page)).toContainText("needs WebAssembly");
  await expect(button(page, "Shuffle")).toBeHidden();
  expect(Object.keys(await stored())).toEqual(Object.keys(before));
});
