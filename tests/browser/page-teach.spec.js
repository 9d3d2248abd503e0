// Someone who wants to solve it unaided next time.

import { expect } from "@playwright/test";
import { apply, parse, path, slide, stages } from "sliding-puzzle-wasm";
import {
  button,
  expectBoard,
  expectInSight,
  linkTo,
  marked,
  open,
  PICTURE,
  press,
  shownBoard,
  solution,
  status,
  test,
} from "./page-helpers.js";

const BOARD = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 15 13";

const task = (page) => page.locator("#task");
const keyFor = ({ direction }) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

/** Solve begins to play, and "Teach me" goes back to where it began. */
async function startLesson(page) {
  await button(page, "Solve").click();
  await solution(page).getByRole("radio", { name: "Teach me" }).click();
  await expect(task(page)).toBeVisible();
}

/** Does the present task by key, after first going once round a square of unfinished cells. */
async function doItAnotherWay(page) {
  const board = parse(await shownBoard(page));
  const [hinted] = stages(board);
  const finished = (cell) => cell < Math.min(...hinted.tiles) - 1;
  const loops = [
    "up left down right",
    "down left up right",
    "up right down left",
    "down right up left",
  ];
  const detour = loops
    .map((loop) => {
      const moves = [];
      for (const way of loop.split(" ")) moves.push(...slide(apply(board, moves), way));
      return moves;
    })
    .find((moves) => moves.length === 4 && !moves.some(({ from }) => finished(from)));
  const moves = [...detour, ...stages(apply(board, detour))[0].moves];
  expect(apply(board, moves)).not.toEqual(apply(board, hinted.moves));
  await press(page, ...moves.map(keyFor));
}

async function doItByKey(page) {
  await press(page, ...stages(parse(await shownBoard(page)))[0].moves.map(keyFor));
}

test("learns a 4×4 to the end, partly by ways of their own", async ({ page }) => {
  test.slow();
  await open(page, linkTo(BOARD));
  await expect(page.getByText("Teach me")).toBeHidden();
  await startLesson(page);
  await expectBoard(page, BOARD);
  await expect(task(page)).toHaveText("Bring 1 to the corner");
  expect([await marked(page, "task-tile"), await marked(page, "task-home")]).toEqual([[1], [0]]);
  expect(await marked(page, "push")).toEqual([]);
  await button(page, "Give a hint").click();
  await expect(solution(page)).toContainText("Hint: slide");
  expect(await marked(page, "push")).toHaveLength(1);
  await doItAnotherWay(page);

  // The gap is beside 1 now, so this moves it.
  await expect(task(page)).toHaveText("Bring 2 to row 1, column 2");
  const [disturbance] = slide(parse(await shownBoard(page)), 1);
  await press(page, keyFor(disturbance));
  await expect(solution(page)).toContainText("A finished tile has moved");
  await expect(task(page)).toHaveText("Bring 2 to row 1, column 2");
  await press(page, "ControlOrMeta+z");
  await expect(solution(page)).not.toContainText("A finished tile has moved");

  const before = await shownBoard(page);
  await button(page, "Show me").click();
  await expect(task(page)).toHaveText("Finish the row with 3 and 4", { timeout: 60_000 });
  await expect(page.getByText("Put 3 at the end of the row, with 4 just below it.")).toBeVisible();
  await button(page, "Go back and try that myself").click();
  await expectBoard(page, before);
  await doItByKey(page);

  await page.reload();
  await expect(task(page)).toHaveText("Finish the row with 3 and 4");
  await doItAnotherWay(page);
  for (const next of [/^Bring 5/, /^Bring 6/, /^Finish the row with 7 and 8$/]) {
    await expect(task(page)).toHaveText(next);
    await expect(page.locator("#trick-text")).toBeHidden();
    await doItByKey(page);
  }
  await expect(task(page)).toHaveText("Fill the column with 9 and 13");
  await expect(page.getByText("Put 13 at the top of the column")).toBeVisible();
  await doItByKey(page);
  await expect(task(page)).toHaveText("Turn the last tiles into place");
  await press(page, ...path(parse(await shownBoard(page))).map(keyFor));
  await expect(status(page)).toContainText("Solved in");
});

test("a picture is taught without numbers, towards its own goal, on a small phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "#board=8,6,7/2,5,4/3,0,1&goal=blank-first");
  await button(page, "Picture").click();
  await page.getByLabel("Choose a picture").setInputFiles(PICTURE);
  await page.getByLabel("Show numbers").uncheck();
  await press(page, "Escape");
  await startLesson(page);
  await expect(task(page)).toHaveText("Bring piece A to the corner");
  expect(await marked(page, "task-home")).toEqual([6]);
  const [first] = stages(parse(await shownBoard(page)), { goal: "blank-first" });
  await press(page, ...first.moves.map(keyFor));
  await expect(task(page)).toHaveText("Finish the row with A and B");
  await expect(page.locator("#trick-text")).toContainText("with B just above it");
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [page.locator("#board"), button(page, "Show me")]) await expectInSight(part);
});
