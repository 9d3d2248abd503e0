// A player who goes through a finished game, and a speed-solver who brings one.

import { expect } from "@playwright/test";
import { format, formatMoves, search, shuffle } from "sliding-puzzle-wasm";
import {
  button,
  expectBoard,
  open,
  PHONE,
  press,
  reading,
  solution,
  test,
} from "./page-helpers.js";

const review = (page) => page.getByRole("dialog", { name: "Review", exact: true });
const form = (page) => page.getByRole("dialog", { name: "Review a solve" });
const scramble = (page) => form(page).getByLabel("Scramble");
const chosen = (page) => review(page).locator(".chosen");
const slider = (page) => review(page).getByRole("slider");

async function paste(page, text, moves) {
  if (!(await form(page).isVisible())) {
    await button(page, "Enter a board").click();
    await button(page.getByRole("dialog"), "Review").click();
  }
  await scramble(page).fill(text);
  await form(page).getByLabel("Your moves").fill(moves);
}

const start = (page) => button(form(page), "Review").click();

/** The shortest solution is RDL2U. This one slips at its first move and its seventh. */
async function playWithSlips(page) {
  await open(page, "#board=4,1,2/5,0,3");
  await expect(button(page, "Review")).toBeHidden();
  const ways = ["Left", "Right", "Right", "Down", "Left", "Left", "Right", "Left", "Up"];
  await press(page, ...ways.map((way) => `Arrow${way}`));
  await expect(page.locator("#review")).toHaveCount(0);
  await button(page, "Review").click();
  await expect(review(page)).toContainText(
    "It was solved in 9 moves. The shortest possible is 5. There were 2 mistakes, which cost 4 moves.",
  );
}

test("goes through a finished game by keyboard, and tries again from a mistake", async ({
  page,
}) => {
  await playWithSlips(page);
  await expect(review(page).locator(".cost")).toHaveText(["+2", "+2"]);
  await expect(chosen(page)).toContainText("Played: slide 3 left.");
  await expect(chosen(page)).toContainText("That cost 2 moves. Better: slide 5 right.");
  await expect(chosen(page).locator(".tile:has(.mark)")).toHaveText("5");
  await expect(chosen(page).locator(".flagged")).toHaveText("3");
  await expect(button(page, "Previous mistake")).toBeDisabled();

  await slider(page).press("ArrowRight");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "Before move 2: 6 moves left.");
  await expect(chosen(page)).toContainText("A best move.");
  await page.getByText("The plot as text").press("Enter");
  await expect(review(page).getByRole("listitem")).toHaveText(
    [5, 6, 5, 4, 3, 2, 1, 2, 1].map((left) => RegExp(`: ${left} moves? left`)).concat(/Solved/),
  );

  await button(page, "Next mistake").press("Enter");
  await expect(chosen(page)).toContainText("Better: slide 3 up.");
  await button(page, "Play from here").click();
  await expectBoard(page, "1 2 0/4 5 3");
  await expect(page.locator("#board")).toBeFocused();
});

test("has a control for the size of a flat list, and for one board among several", async ({
  page,
}) => {
  await open(page);
  await paste(page, "1 2 3 4 5 6 7 8 9 10 0 11", "L");
  await form(page).getByLabel("Rows").selectOption("3");
  await expect(form(page)).toContainText("1 move on 3×4.");
  await paste(page, "1 2 3/4 0 5\n1 2 3/4 5 6/7 0 8", "L");
  await expect(form(page).getByLabel("Rows")).toBeHidden();
  await form(page).getByLabel("This text has several").selectOption("Board 2");
  await expect(form(page)).toContainText("1 move on 3×3.");
  // The scramble that docs/page.md gives.
  await paste(page, "R2 D L U", "D");
  await expect(button(form(page), "Review")).toBeEnabled();
});

test("takes a scramble as a board, as moves or as a link, in any notation", async ({ page }) => {
  await open(page);
  const expectReview = async (text) => {
    await start(page);
    await expect(review(page)).toContainText(text);
    await press(page, "Escape");
  };
  await paste(page, "4 1 2\n5 0 3", "5 4 1 2 3");
  await expectReview("It was solved in 5 moves. The shortest possible is 5. There was no mistake.");
  // The link's own moves and count take the place of those that were there.
  await page.getByRole("checkbox", { name: "one click" }).check();
  await scramble(page).fill("https://example.org/#board=1,0,2/3,4,5&goal=blank-first&moves=UDR");
  await expect(form(page).getByLabel("Your moves")).toHaveValue("UDR");
  await expectReview("It was solved in 3 moves. The shortest possible is 1.");
  await paste(page, "R3 D2", "U");
  await expectReview("It stops unfinished after 1 move. The shortest possible is 5.");

  await page.getByRole("radio", { name: "the blank goes" }).check();
  await page.getByRole("checkbox", { name: "one click" }).check();
  await paste(page, "L3 U2", "D2 R L R3");
  await expectReview(
    "It was solved in 4 clicks. The shortest possible is 2. There were 2 mistakes, which cost 2 clicks.",
  );
});

test("names what is wrong with a pasted game, and keeps the one in play", async ({ page }) => {
  await open(page, "#board=4,1,2/5,0,3");
  await press(page, "ArrowRight");
  for (const [text, moves, message] of [
    ["1 2 2/4 5 0", "R", /Scramble: .*2/],
    ["1 2 3/5 4 0", "R", /Scramble: It cannot be solved/],
    ["1 2 3/4 0 5", "D D", /Moves: Move 2/],
    ["1 2 3/4 0 5", "", /paste your moves/],
  ]) {
    await paste(page, text, moves);
    await expect(form(page)).toContainText(message);
    await expect(button(form(page), "Review")).toBeDisabled();
  }
  await press(page, "Escape", "Escape");
  await expect(reading(page, "Moves")).toHaveText("1");
});

test("a large board gets a band and a shorter route, and can be stopped", async ({ page }) => {
  const board = shuffle({ rows: 7, seed: 1 });
  const { moves } = await search(board, { timeLimitMs: 0 });
  await open(page);
  await paste(page, format(board), formatMoves(moves));
  await start(page);
  await expect(review(page)).toContainText(/The best known is \d+, and at least \d+ are needed/);
  await button(page, "Stop").click();
  await button(page, "Keep going").click();
  const bestKnown = async () => Number((await review(page).innerText()).match(/known is (\d+)/)[1]);
  await expect.poll(bestKnown, { timeout: 20_000 }).toBeLessThan(moves.length);
  await button(page, "Stop").click();
  await expect(review(page)).toContainText(/positions proven\./);
  await slider(page).press("Home");
  await expect(chosen(page)).toContainText(/\d+ to \d+ moves left.*Not proven either way/);
  expect((await review(page).locator(".band").boundingBox()).height).toBeGreaterThan(50);

  const length = await bestKnown();
  await button(page, "Follow the best known route").click();
  await expectBoard(page, format(board));
  await expect(solution(page)).toContainText(`${length} moves`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap near a mistake shows its board", async ({ page }) => {
    await playWithSlips(page);
    await review(page).locator(".cost").last().tap();
    await expect(chosen(page)).toContainText("Before move 7");
    await expect(chosen(page)).toBeInViewport({ ratio: 0.99 });
  });
});
