// Someone stuck on a real puzzle.

import { expect } from "@playwright/test";
import { apply, format, parseMoves } from "sliding-puzzle-wasm";
import {
  button,
  editor,
  enterBoard,
  expectBoard,
  HARD_6X6,
  marked,
  open,
  PHONE,
  PICTURE,
  press,
  shownBoard,
  solution,
  status,
  steps,
  test,
  tile,
} from "./page-helpers.js";

test("pastes a board, follows its solution, strays, and is led home", async ({ page }) => {
  await open(page);
  await enterBoard(page, "Input: board = [[4,1,2],[5,0,3]]");
  await expect(editor(page)).toContainText("This 2×3 board can be solved.");
  await expect(button(page, "Blank at row 2, column 2")).toBeVisible();
  await button(page, "Show the solution").click();

  await expect(solution(page).getByRole("heading")).toHaveText("5 moves");
  await expect(solution(page)).toContainText("shortest possible");
  await expect(steps(page)).toHaveText(["5 →", "4 ↓", "2 ←", "3 ↑"]);
  expect(await marked(page, "push")).toEqual([3, 0, 2, 5]);

  await button(page, "Next step").click();
  await tile(page, 4).click();
  await expect(solution(page)).toContainText("Slide 1 and 2 leftStep 3 of 4");
  await page.getByLabel("Position in the solution").fill("3");
  await expectBoard(page, "1 2 0/4 5 3");
  await button(page, "Previous step").click();
  await tile(page, 1).click();
  await expect(solution(page)).toContainText("Slide 2 leftStep 3 of 4");

  await tile(page, 5).click();
  await expect(solution(page)).toContainText("New way");
  await expect(steps(page)).toHaveText(["5 ↓", "2 ←", "3 ↑"]);
  await page.getByLabel("Speed").selectOption("60");
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Solved in 7 moves");
});

test("plays at the chosen speed, and pauses", async ({ page }) => {
  await page.clock.install();
  await open(page, "#board=4,5,0/1,2,3");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Solve").click();
  await page.clock.runFor(1100);
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  await expect(solution(page)).toContainText("Step 5 of");
  await page.getByLabel("Speed").selectOption("1");
  await button(page, "Play").click();
  await page.clock.runFor(2100);
  await expect(solution(page)).toContainText("Step 7 of");
});

test("a mistake is explained beside the text, which is kept", async ({ page }) => {
  await open(page);
  const text = page.getByLabel("Board as text");
  await enterBoard(page, "1 2 3\n4 4 0");
  await expect(text).toHaveAccessibleDescription(/\b4\b.*\b5\b/);
  await expect(button(page, "Show the solution")).toBeDisabled();
  await press(page, "Escape");
  await button(page, "Enter a board").click();
  await expect(text).toHaveValue("1 2 3\n4 4 0");

  await text.fill("1 2 3 4 5 6 7 8 9 10 0 11");
  await button(page, "3×4").click();
  await button(page, "Play it myself").click();
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 0 11");
});

test("an unsolvable board gets the reason and a one-click fix", async ({ page }) => {
  await open(page, "#board=1,2,3/5,4,0");
  await expect(status(page)).toContainText("Unsolvable");
  await button(page, "Swap 4 and 5").or(button(page, "Swap 5 and 4")).click();
  await expectBoard(page, "1 2 3/4 5 0");

  await enterBoard(page, "1 3 4/8 0 2/7 6 5");
  await button(page, "It matches my puzzle").click();
  await expect(editor(page).getByRole("button", { name: /^Swap \d and \d$/ })).toBeVisible();
  await button(page, "Use the snail goal").click();
  await button(page, "Show the solution").click();
  await expect(solution(page).getByRole("heading")).toHaveText("4 moves");
});

test("types a board into the grid, and solves it to a goal of their own", async ({ page }) => {
  await open(page);
  await button(page, "Enter a board").click();
  await button(page, "Clear").click();
  await page.keyboard.type("4 1 25");
  await expect(editor(page)).toContainText("1 more to fill in");
  await page.keyboard.type("03");
  await expect(page.getByLabel("Board as text")).toHaveValue("4 1 2\n5 0 3");
  await page.getByRole("radio", { name: "my own" }).check();
  await page.getByLabel("Goal as text").fill("1 2/3 0");
  await expect(editor(page)).toContainText("The goal is 2×2, but the board is 2×3.");
  await page.getByLabel("Goal as text").fill("0 1 2/4 5 3");
  await button(page, "Show the solution").click();
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Solved in 2 moves");
  await expectBoard(page, "0 1 2/4 5 3");
});

test("a replay that is not the shortest says so, and offers the shorter way", async ({ page }) => {
  await open(page, "#board=1,2/0,3&moves=DLURDLURDLU");
  await page.getByLabel("Position in the solution").fill("0");
  await expect(solution(page).getByRole("heading")).toHaveText("11 moves");
  await expect(solution(page)).not.toContainText("shortest possible");
  await button(page, "Switch to a way that is 10 moves shorter").click();
  await expect(steps(page)).toHaveText(["3 ←"]);
});

test("a 15-puzzle is proven, then played", async ({ page }) => {
  await open(page, "#board=5,1,2,3/9,6,7,4/13,10,11,8/0,14,15,12");
  await button(page, "Solve").click();
  await page.getByLabel("Speed").selectOption("60");
  await expect(solution(page)).toContainText("shortest possible");
  await expect(status(page)).toContainText("Solved in 9 moves");
});

test("a big board's plan is searched in a worker, and holds still once it is followed", async ({
  page,
}) => {
  test.slow();
  await open(page, HARD_6X6);
  const start = await shownBoard(page);
  const movesOffered = async () => {
    await button(page, "Copy moves or link").click();
    const text = await page.getByRole("textbox", { name: "Moves from that board" }).inputValue();
    await press(page, "Escape");
    return text;
  };
  await button(page, "Enter a board").click();
  await button(page, "Show the solution").click();
  await expect(solution(page)).toContainText("Step 1 of");
  await expect(solution(page)).not.toContainText("shortest possible");
  await button(page, "Next step").click();
  const followed = await movesOffered();
  expect(format(apply(start, parseMoves(start, followed)))).toMatch(/^1 2 3 4 5 6\/.* 35 0$/);
  expect(page.workers().length).toBeGreaterThan(0);

  await button(page, "Keep searching").click();
  await expect(solution(page)).toContainText(/[1-9][\d.]*[KMB]? boards tried/);
  await button(page, "Next step").click();
  await button(page, "Stop").click();
  await expect(button(page, "Keep searching")).toBeVisible();
  await expect(solution(page)).not.toContainText("shortest possible");
  await page.reload();
  await expect(solution(page)).toContainText("Step 3 of");
  expect(await movesOffered()).toBe(followed);
});

test("puts a picture on the tiles, with numbers that switch off", async ({ page }) => {
  const colourOf = async (label) => {
    const shot = (await tile(page, label).screenshot()).toString("base64");
    return page.evaluate(async (data) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const [red, , blue] = pen.getImageData(image.width / 2, image.height / 2, 1, 1).data;
      return red - blue > 200 ? "red" : blue - red > 200 ? "blue" : "neither";
    }, shot);
  };
  await open(page, "#board=3,1,2/5,0,4");
  await button(page, "Picture").click();
  const chooser = page.getByLabel("Choose a picture");
  await chooser.setInputFiles({
    name: "<b>notes.png",
    mimeType: "image/png",
    buffer: Buffer.from("hi"),
  });
  await expect(page.locator("#picture-problem")).toContainText("“<b>notes.png” is damaged");
  await chooser.setInputFiles(PICTURE);
  await expect(tile(page, 3).getByText("3")).toBeVisible();
  await page.getByLabel("Show numbers").uncheck();

  await page.reload();
  await expect(tile(page, 3).getByText("3")).toBeHidden();
  await expect(button(page, "Swap the marked pieces")).toBeVisible();
  await expect.poll(() => colourOf(3)).toBe("blue");
  expect(await colourOf(4)).toBe("red");
  await button(page, "Picture").click();
  await button(page, "Remove").click();
  await press(page, "Escape");
  await expect(tile(page, 3).getByText("3")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("copies a real puzzle by swapping tiles, and steps through it", async ({ page }) => {
    await open(page, "#board=1,2,3/4,5,0");
    await button(page, "Enter a board").tap();
    await editor(page).getByRole("combobox", { name: "Rows" }).selectOption("3");
    const swap = async (...names) => {
      for (const name of names) await page.getByRole("button", { name: `${name} at row` }).tap();
    };
    await swap(1, 2);
    await button(page, "Undo").last().tap();
    await swap("Blank", 8, "Blank", 5);
    await button(page, "Show the solution").tap();
    await expectBoard(page, "1 2 3/4 0 6/7 5 8");
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Next step")).toBeInViewport({ ratio: 1 });
    await button(page, "Next step").tap();
    await button(page, "Next step").tap();
    await expect(status(page)).toContainText("Solved in 2 moves");
  });
});
