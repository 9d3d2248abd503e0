// The puzzle that is solved is the one that was meant.

import { expect } from "@playwright/test";
import {
  BOARD_4X4,
  button,
  editor,
  enterBoard,
  expectBoard,
  expectInSight,
  linkTo,
  open,
  PHONE,
  PICTURE,
  paste,
  press,
  solution,
  status,
  steps,
  test,
  tile,
} from "./page-helpers.js";
import { give } from "./photo-helpers.js";

const text = (page) => editor(page).getByLabel("Board as text");
const radio = (page, name) => page.getByRole("dialog").getByRole("radio", { name });
const grid = (page) => editor(page).getByRole("group", { name: "Board grid" });
const length = (page) => solution(page).getByRole("heading");

async function expectEntered(page, board) {
  const cells = () =>
    grid(page)
      .locator(".tile")
      .evaluateAll((all) => all.map((cell) => Number(cell.value || cell.textContent)));
  await expect.poll(cells).toEqual(board.split(/[ /]/).map(Number));
}

test("each way of typing a grid gives the same board, or a question", async ({ page }) => {
  const type = async (keys) => {
    await button(page, "Clear").click();
    for (const key of keys) await page.keyboard.press({ "\n": "Enter", "\t": "Tab" }[key] ?? key);
  };
  await open(page, linkTo(BOARD_4X4));
  await button(page, "Enter a board").click();
  for (const keys of [
    "5173\n90114\n136158\n2101412",
    "5\n1\n7390\n11\n4\n13\n6158\n2\n10\n1412",
    "5,1,7,3,9,0,11,4,13,6,15,8,2,10,14,12",
    "5\t1\t7\t3\t9\t\t11\t4\t13\t6\t15\t8\t2\t10\t14\t12",
    "5 1 7 3 9 0 11 4 13 6 15 8 2 10 14 12",
    "5\n1\n7\n3\n9\n\n11\n4\n13\n6\n15\n8\n2\n10\n14\n12\n",
  ]) {
    await type(keys);
    await expectEntered(page, BOARD_4X4);
    await expect(editor(page)).toContainText("This 4×4 board can be solved. Goal: blank last.");
  }
  // This Enter may end the 5 or stand for the blank.
  await type("5\n1\n739114136158\n2101412");
  await expect(editor(page)).toContainText("Is the blank in the last cell?");
  await expect(button(page, "Show the solution")).toBeDisabled();

  await type("50");
  await expect(editor(page)).toContainText("14 more to fill in.");
  await editor(page).getByRole("combobox", { name: "Rows" }).selectOption("2");
  await expectEntered(page, "0 0 0 0/0 0 0 0");
});

test("the last game's goal does not hold for another board, and Undo takes every change back", async ({
  page,
}) => {
  await open(page, "#board=1,3,4/8,0,2/7,6,5&goal=snail");
  await button(page, "Enter a board").click();
  await expect(editor(page)).toContainText("This 3×3 board can be solved. Goal: snail.");
  await text(page).fill(BOARD_4X4);
  await expect(editor(page)).toContainText("This 4×4 board can be solved. Goal: blank last.");
  await radio(page, "blank first").check();
  const undo = editor(page).getByRole("button", { name: "Undo" });
  await undo.click();
  await expect(radio(page, "blank last")).toBeChecked();
  await undo.click();
  await expect(editor(page)).toContainText("This 3×3 board can be solved. Goal: snail.");
  await text(page).fill(BOARD_4X4);
  await button(page, "Show the solution").click();
  await expect(solution(page)).toContainText("22 moves");
});

test("an unsolvable entry is checked before a swap is offered", async ({ page }) => {
  await open(page);
  await enterBoard(page, "1 2 3/4 5 6/8 7 0");
  await expect(editor(page)).toContainText(/mistyped, so check each one/);
  await expect(page.getByRole("button", { name: /^Swap/ })).toBeHidden();
  await button(page, "It matches my puzzle").click();
  await expect(editor(page)).toContainText("that means lifting them out");
  await expect(grid(page).locator(".flagged")).toHaveText(["8", "7"]);
  await text(page).fill("2 1 3/4 5 6/7 8 0");
  await expect(button(page, "It matches my puzzle")).toBeVisible();
});

test("the second half of a double click lands on nothing", async ({ page }) => {
  await open(page);
  await enterBoard(page, "1 2 3/5 0 4");
  await button(page, "It matches my puzzle").dblclick();
  await page.getByRole("button", { name: /^Swap/ }).dblclick();
  await text(page).fill("4 5 0/1 2 3");
  await button(page, "Show the solution").dblclick();
  await expect(solution(page)).toContainText("Step 1 of 18");
  await page.getByRole("button", { name: "new game" }).click();
  await button(page, "Start").dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a spreadsheet's cells are pasted whole, wherever the focus is", async ({ page }) => {
  const cellsOf = (board) => {
    const rows = board.split("/").map((row) => row.replace("0", "").split(" "));
    const html = rows.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("");
    return {
      "text/plain": rows.map((row) => `${row.join("\t")}\r\n`).join(""),
      "text/html": `<meta charset="utf-8"><table width=192>${html}</table>`,
    };
  };
  await open(page, "#board=4,1,2/5,0,3&moves=R");
  const slider = page.getByLabel("Position in the solution");
  for (const [focus, board] of [
    [() => slider.click(), "1 2 3/4 0 6/7 5 8"],
    [() => text(page).click(), "1 2 3/4 5 6/7 8 0"],
    [() => {}, "0 1 2/4 5 3"],
    [() => button(page, "Clear").click(), "1 2 3/0 4 6/7 5 8"],
    [() => press(page, "Escape").then(() => tile(page, 2).click()), "1 2/0 3"],
  ]) {
    await focus();
    await paste(page, cellsOf(board));
    await expectEntered(page, board);
  }
  await paste(page, { "text/html": cellsOf("4 1 2/5 0 3")["text/html"] });
  await expectEntered(page, "4 1 2/5 0 3");
});

test("a pasted link brings its goal and its moves", async ({ page }) => {
  await open(page);
  await paste(page, "Try https://example.org:8080/#board=1,2,0/3,4,5&goal=blank-first&moves=R2.");
  await expect(editor(page)).toContainText(
    "Goal: blank first. Counted in moves. Its link has 2 moves to follow.",
  );
  await button(page, "Show the solution").click();
  await expect(steps(page)).toHaveText(["1 →"]);
});

test("a goal of one's own outlasts edits of the board and the marks, and takes a paste", async ({
  page,
}) => {
  const goal = editor(page).getByLabel("Goal as text");
  await open(page);
  await enterBoard(page, "1 2 3/5 0 4");
  await radio(page, "my own").check();
  await paste(page, "2 1 3/4 5 0");
  await expect(goal).toHaveValue("2 1 3/4 5 0");
  await editor(page).getByText("More options").click();
  const marks = editor(page).getByRole("group", { name: "The finished puzzle" });
  for (const name of ["4 at", "5 at"]) await marks.getByRole("button", { name }).click();
  await text(page).press("End");
  await press(page, "Space");
  const verdict = "2×3 board can be solved. Goal: your own, with 4 and 5 alike.";
  await expect(editor(page)).toContainText(verdict);

  await page.reload();
  await button(page, "Enter a board").click();
  await expect(editor(page)).toContainText(verdict);
  await paste(page, "4 1 2/5 0 3");
  await expect(editor(page)).toContainText("Goal: blank last. Counted in moves.");
  await editor(page).getByRole("button", { name: "Undo" }).click();
  await expect(editor(page)).toContainText(verdict);
});

test("a dropped file is text if it holds text, whatever its type", async ({ page }) => {
  const buffer = Buffer.from("\ufeff4,1,2\r\n5,0,3\r\n", "utf16le");
  await open(page);
  await give(page, { name: "board.csv", mimeType: "application/vnd.ms-excel", buffer }, "drop");
  await expectEntered(page, "4 1 2/5 0 3");
});

test("a pasted goal becomes the goal, and several boards are a choice", async ({ page }) => {
  await open(page);
  await paste(page, "start: 2 8 3/1 6 4/7 0 5\ngoal: 1 2 3/8 0 4/7 6 5");
  await expect(editor(page)).toContainText("This 3×3 board can be solved. Goal: snail.");
  await paste(page, '{"start": [[1, 2], [3, 0]], "goal": [[2, 0], [1, 3]]}');
  await expect(editor(page).getByLabel("Goal as text")).toHaveValue("2 0\n1 3");

  await paste(page, "1 2 3 4 0 5\n4 1 2 5 0 3\n4 5 0 1 2 3");
  await expect(editor(page)).toContainText("This text has 3 boards. Which one?");
  await expect(button(page, "Show the solution")).toBeDisabled();
  await button(page, "Board 2").click();
  await button(page, "Show the solution").click();
  await expect(length(page)).toHaveText("5 moves");
});

test("a picture stays through a correction, but another board does not wear it", async ({
  page,
}) => {
  await open(page, "#board=4,1,2/5,0,3");
  await button(page, "Picture").click();
  await page.getByLabel("Choose a picture").setInputFiles(PICTURE);
  await page.getByLabel("Show numbers").uncheck();
  await press(page, "Escape");
  await button(page, "Enter a board").click();
  for (const name of ["5 at", "Blank at"]) await grid(page).getByRole("button", { name }).click();
  await expect(grid(page)).toHaveClass(/pictured/);
  await expect(grid(page).getByText("5")).toBeVisible();
  await expect(editor(page)).toContainText("With a picture.");
  await text(page).fill("1 2 3/4 0 5");
  await expect(editor(page)).not.toContainText("With a picture.");
  await button(page, "Play it myself").click();
  await expect(page.locator("#board")).not.toHaveClass(/pictured/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the number pad fills the grid, and More options opens in sight", async ({ page }) => {
    await open(page, linkTo(BOARD_4X4));
    await button(page, "Enter a board").tap();
    await button(page, "Clear").tap();
    await expect(page.locator(":focus")).toHaveAttribute("inputmode", "decimal");
    // A phone's keys arrive only as text.
    for (const key of "51,7390,11,4,13,6158,2,101412") await page.keyboard.insertText(key);
    await expectEntered(page, BOARD_4X4);
    await editor(page).getByText("More options").tap();
    await expectInSight(editor(page).getByRole("group", { name: "Count" }));
  });
});

test.describe("more options", () => {
  const goalCell = (page, name) =>
    page
      .getByRole("dialog")
      .getByRole("group", { name: "The finished puzzle" })
      .getByRole("button", { name });

  async function enter(page, board) {
    await open(page);
    await enterBoard(page, board);
    await editor(page).getByText("More options").click();
  }

  /** The puzzle comes back the same from storage and from its link. */
  async function expectCarried(page, fields, check) {
    await button(page, "Show the solution").click();
    await check();
    await page.reload();
    await check();
    await button(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link that replays" }).inputValue();
    expect(link).toContain(fields);
    await page.goto("about:blank");
    await page.goto(link);
    await check();
  }

  test("counts clicks", async ({ page }) => {
    await enter(page, "1 2 3/4 5 6/0 7 8");
    await radio(page, "clicks").check();
    await expectCarried(page, "&metric=multi-tile", () => expect(steps(page)).toHaveText(["8 ←"]));
    await expect(status(page)).toContainText("Solved in 1 click");
  });

  test("marks tiles that look the same", async ({ page }) => {
    await enter(page, "1 2 3/5 0 4");
    await radio(page, "mark look-alikes").check();
    for (const name of ["4 at", "5 at"]) await goalCell(page, name).click();
    await expect(editor(page)).toContainText(
      "can be solved. Goal: blank last, with 4 and 5 alike.",
    );
    await expectCarried(page, "&alike=4,5", () => expect(steps(page)).toHaveText(["4 ←"]));
  });

  test("solves only some tiles", async ({ page }) => {
    await enter(page, "0 1 2/3 4 5/8 7 6");
    await radio(page, "solve only some").check();
    for (const name of ["1 at", "2 at"]) await goalCell(page, name).click();
    await expectCarried(page, "&only=1,2", async () => {
      await expect(length(page)).toHaveText("2 moves");
      await expect(status(page)).toContainText("Goal: blank last, only 1 and 2");
    });
  });

  test("puts a picture's gap in any cell, and a shuffle keeps it there", async ({ page }) => {
    await open(page);
    await button(page, "Picture").click();
    await page.getByLabel("Choose a picture").setInputFiles(PICTURE);
    await button(page, "Move the gap…").click();
    await goalCell(page, "3 at").click();
    await radio(page, "easy").check();
    await button(page, "Start").click();
    await button(page, "Shuffle").click();
    await page.reload();
    await expect(status(page)).toContainText("Goal: gap in row 1, column 3.");
    await button(page, "Solve").click();
    await page.getByLabel("Position in the solution").fill("5");
    await expectBoard(page, "1 2 0/3 4 5");
  });
});
