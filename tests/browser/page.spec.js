// What the page promises in every release.

import { expect } from "@playwright/test";
import { solve } from "sliding-puzzle-wasm";
import { button, expectBoard, open, shownBoard, status, test, tile } from "./page-helpers.js";

test("opens on a shuffled, solvable 2×3, and shuffles again", async ({ page }) => {
  await open(page);
  const first = await shownBoard(page);
  expect(first).toMatch(/^\d \d \d\/\d \d \d$/);
  expect(solve(first)).toBeGreaterThan(0);
  await open(page, "#board=1,2,3/5,4,0");
  await expectBoard(page, "1 2 3/5 4 0");
  await button(page, "Shuffle").click();
  expect(solve(await shownBoard(page))).toBeGreaterThan(0);
});

test("is solved by clicking tiles", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  for (const label of [5, 4, 1, 2, 3]) await tile(page, label).click();
  await expect(status(page)).toContainText("Solved in 5 moves");
});

test("Solve plays the shortest path", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(status(page)).toContainText("Solved in 5 moves");
  await expectBoard(page, "1 2 3/4 5 0");
});

test("the unbuilt source says how to build it, and the built page does not", async ({ page }) => {
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await open(page);
  await expect(page.getByText("npm start")).toHaveCount(0);
});
