// Passing a puzzle on: the moves that are offered always belong to the board beside them.

import { expect } from "@playwright/test";
import { apply, isSolved, parseMoves } from "sliding-puzzle-wasm";
import { button, editor, open, press, status, test } from "./page-helpers.js";

const field = (page, name) => page.getByRole("textbox", { name });

async function showSolution(page) {
  await button(page, "Enter a board").click();
  await button(page, "Show the solution").click();
}

test("copies the moves in each notation, and a link that replays them", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (what) => {
    await button(page, `Copy ${what}`).click();
    await expect(button(page, `Copy ${what}`)).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await open(page, "#board=4,1,2/5,0,3");
  await showSolution(page);
  await button(page, "Copy moves or link").click();
  for (const [name, moves] of [
    ["blank’s way", "LUR2D"],
    ["tile numbers", "5 4 1 2 3"],
    ["tile’s way", "RDL2U"],
  ]) {
    await page.getByRole("radio", { name }).check();
    expect(await copy("moves from that board")).toBe(moves);
  }
  const link = await copy("link that replays the solution");
  expect(new URL(link).hash).toBe("#board=4,1,2/5,0,3&moves=RDL2U");
  expect(await copy("this board as text")).toBe("4 1 2/5 0 3");

  await press(page, "Escape", "ControlOrMeta+v");
  await expect(editor(page).getByLabel("Board as text")).toHaveValue("4 1 2/5 0 3");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(status(page)).toContainText("Solved in 5 moves");
});

test("the board as text is where the moves start, in play and after Solve", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowLeft", "ArrowDown");
  await button(page, "Share").click();
  await expect(field(page, "The starting board as text")).toHaveValue("4 1 2/5 0 3");
  await expect(field(page, "Moves from that board")).toHaveValue("LD");
  await expect(field(page, "Link to the board as it is now")).toHaveValue(/#board=4,1,0\/5,3,2$/);

  await press(page, "Escape");
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("Solved");
  await button(page, "Share").click();
  const board = await field(page, "board as text").inputValue();
  const moves = await field(page, "Moves from that board").inputValue();
  expect(board).toBe("4 1 0/5 3 2");
  expect(isSolved(apply(board, parseMoves(board, moves)))).toBe(true);
});
