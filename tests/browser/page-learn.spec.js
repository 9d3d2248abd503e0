// A student.

import { expect } from "@playwright/test";
import { button, expectBoard, open, PHONE, press, reading, test } from "./page-helpers.js";

const lesson = (page) => page.getByRole("dialog", { name: "How it works" });
const dots = (page, state = "") => page.locator(`#graph .dot${state}`);
const peek = (page) => page.locator("#peek-board");
const example = (page, name) =>
  page.getByRole("group", { name: "Examples" }).getByRole("button", { name });

async function openLesson(page, hash) {
  await open(page, hash);
  await button(page, "How it works").click();
}

async function runToEnd(page) {
  await page.getByLabel("Position in the search").press("End");
}

test("watches breadth-first search spread, then depth-first search wander", async ({ page }) => {
  await openLesson(page, "#board=4,1,2/5,0,3");
  await expect(dots(page)).toHaveCount(360);
  await expect(reading(page, "In the queue")).toHaveText("3");
  await button(page, "Step").click();
  await expect(reading(page, "Visited")).toHaveText("2");
  await button(page, "Next level").click();
  await button(page, "Next level").click();
  await expect(reading(page, "Moves deep")).toHaveText("2");
  await expect(dots(page, ".visited")).toHaveCount(1 + 3 + 4);
  await expect(dots(page, ".waiting")).toHaveCount(4);
  await expect(reading(page, "In the queue")).toHaveText("4");

  await button(page, "Play").click();
  await expect(lesson(page)).toContainText("Found the goal in 5 moves");
  await expect(dots(page, ".path")).toHaveCount(6);

  await page.getByRole("radio", { name: "depth-first" }).check();
  await runToEnd(page);
  await expect(lesson(page)).toContainText("not the shortest, which takes 5");
  const length = Number(await reading(page, "Moves deep").innerText());
  expect(length).toBeGreaterThan(5);
  await expect(dots(page, ".path")).toHaveCount(length + 1);
});

test("points at dots with the mouse and the keyboard", async ({ page }) => {
  await openLesson(page, "#board=4,5,0/1,2,3");
  await dots(page).last().hover({ force: true });
  await expect(peek(page)).toHaveAccessibleName("Row 1: 1, 2, 3. Row 2: 4, 5, blank.");
  await page.mouse.move(0, 0);
  await expect(peek(page)).toHaveAccessibleName("Row 1: 4, 5, blank. Row 2: 1, 2, 3.");
  await page.getByRole("application").focus();
  await press(page, "ArrowRight", "ArrowRight");
  await expect(page.locator("#peek-text")).toContainText("2 moves from the start");
});

test("an unsolvable board exhausts its own half", async ({ page }) => {
  await openLesson(page, "#board=1,2,3/5,4,0");
  await runToEnd(page);
  await expect(lesson(page)).toContainText("it lies in the other half of the 720");
  await expect(reading(page, "In the queue")).toHaveText("0");
  await expect(dots(page, ".visited")).toHaveCount(360);
  await expect(page.locator("#other-graph .dot")).toHaveCount(360);
  await expect(tableRow(page, "Depth-first")).toHaveText(["360", "none"]);
  await expect(lesson(page)).toContainText("pairs each solvable board with an unsolvable one");
});

const tableRow = (page, name) => page.getByRole("row", { name }).getByRole("cell");

test("A* and greedy search take a heuristic, and agree with the table", async ({ page }) => {
  await openLesson(page, "#board=4,5,0/1,2,3");
  await expect(page.getByRole("group", { name: "Estimate" })).toBeHidden();
  await page.getByRole("radio", { name: "A*" }).check();
  const visits = [];
  for (const [heuristic, estimate] of [
    ["misplaced tiles", 5],
    ["Manhattan distance", 5],
    ["linear conflict", 9],
  ]) {
    await page.getByRole("radio", { name: heuristic }).check();
    await expect(page.locator("#peek-text")).toContainText(`Estimate: ${estimate} to go`);
    await runToEnd(page);
    await expect(lesson(page)).toContainText("No estimate is too high, so no path is shorter");
    await expect(dots(page, ".path")).toHaveCount(22);
    await expect(dots(page, ".waiting")).toHaveCount(
      Number(await reading(page, "In the queue").innerText()),
    );
    visits.push(await reading(page, "Visited").innerText());
    await expect(tableRow(page, `A*, ${heuristic}`)).toHaveText([visits.at(-1), "21"]);
  }
  expect(visits).toEqual(visits.toSorted((a, b) => b - a));

  await page.getByRole("radio", { name: "Greedy" }).check();
  await dots(page).last().hover({ force: true });
  await expect(page.locator("#peek-text")).toContainText("Estimate: 0 to go");
  await button(page, "Play").click();
  await expect(lesson(page)).toContainText("Found the goal");
  const visited = await reading(page, "Visited").innerText();
  await expect(tableRow(page, "Greedy, linear conflict").first()).toHaveText(visited);
});

test("the table takes the 3×3 in play, and the graph a game's own rules", async ({ page }) => {
  await openLesson(page, "#board=1,3,4/8,0,2/7,6,5&goal=snail");
  await expect(page.getByRole("table")).toHaveAccessibleName("Every search on your 3×3");
  await expect(tableRow(page, "A*, linear conflict")).toHaveText(["5", "4"]);
  await press(page, "Escape");

  await openLesson(page, "#board=5,4,3/0,1,2&goal=with-rules&metric=multi-tile&alike=4,5");
  const fewest = await reading(page, "Fewest clicks left").innerText();
  await runToEnd(page);
  await expect(lesson(page)).toContainText(`Found the goal in ${fewest} clicks`);
  await expect(tableRow(page, "Breadth-first").last()).toHaveText(fewest);
});

for (const [width, height] of [
  [640, 330],
  [320, 568],
]) {
  test(`the whole graph stays in sight at ${width}×${height}`, async ({ page }) => {
    const expectInSight = () => expect(page.locator("#graph")).toBeInViewport({ ratio: 0.99 });
    await page.setViewportSize({ width, height });
    await openLesson(page, "#board=4,5,0/1,2,3");
    await expectInSight();
    await page.getByRole("radio", { name: "A*" }).check();
    await runToEnd(page);
    await expectInSight();
    await page.getByRole("application").focus();
    await page.getByRole("table").scrollIntoViewIfNeeded();
    await press(page, "ArrowUp", "ArrowLeft");
    await expect(page.locator("#peek-text")).toContainText("20 moves from the start");
    await expectInSight();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("tries the hardest board, and takes it back to play", async ({ page }) => {
    await openLesson(page, "#board=1,2,3/4,5,6/7,0,8");
    await expect(example(page, "5 moves")).toHaveAttribute("aria-pressed", "true");
    await example(page, "Hardest: 21 moves").tap();
    await button(page, "Next level").tap();
    await expect(reading(page, "Visited")).toHaveText("3");
    await dots(page).last().tap({ force: true });
    await expect(page.locator("#peek-text")).toContainText("21 moves from the start");
    await button(page, "Play this board").tap();
    await expectBoard(page, "4 5 0/1 2 3");
    await expect(reading(page, "Fewest moves left")).toHaveText("21");
  });
});
