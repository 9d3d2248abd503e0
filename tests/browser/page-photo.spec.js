// From an image that the test draws to a solved board.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { DrawnGame, pictured } from "../support/drawn-game.js";
import { png, scene } from "../support/photo-files.js";
import { artwork, paint, randomFrom } from "../support/vision-scenes.js";
import { button, expectBoard, expectInSight, open, PHONE, press, test } from "./page-helpers.js";
import {
  cells,
  corner,
  dialog,
  dragBox,
  followToTheEnd,
  give,
  onScreen,
  sortByHand,
  swap,
  verdict,
} from "./photo-helpers.js";

const GAME = "#board=4,1,2/5,0,3";
const art = artwork(3);
const NUMBERS = scene({ rows: 3, cols: 4 });
const PIECES = scene({ rows: 3, side: 90, gap: 0, picture: art });
const EMPTY = png(paint(300, 200, (x) => [200, 210, 100 + x / 3]));

const shownNumbers = async (page) => (await cells(page).allTextContents()).map(Number);
const expectNumbers = (page, tiles) => expect.poll(() => shownNumbers(page)).toEqual(tiles);
const labels = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
const untilRead = (page) => expect(dialog(page).locator(".sorter:not([inert])")).toBeVisible();

async function solveAs(page, { text }) {
  await untilRead(page);
  await button(page, "Show the solution").click();
  await expectBoard(page, text);
  await followToTheEnd(page);
}

/** Notes each module that is compiled. With `isBroken`, all after the solver's own fail. */
const watchModules = (page, isBroken = false) =>
  page.addInitScript((isBroken) => {
    window.modules = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct(Module, args) {
        if (window.modules++ > 0 && isBroken) throw new RangeError("Out of memory");
        return new Module(...args);
      },
    });
  }, isBroken);

async function setSize(page, { rows, cols }) {
  await dialog(page).getByLabel("Rows").selectOption(String(rows));
  await dialog(page).getByLabel("Columns").selectOption(String(cols));
}

test("a screenshot of numbers is one key from its solution, and only then is the reader started", async ({
  page,
}) => {
  await watchModules(page);
  await open(page, GAME);
  await press(page, "ArrowUp", "ArrowLeft");
  await button(page, "Scan a puzzle").click();
  await expect(page.getByLabel("Choose an image").first()).toBeFocused();
  await press(page, "Escape");
  expect(await page.evaluate(() => window.modules)).toBe(1);

  await give(page, NUMBERS.file);
  await expect(verdict(page)).toContainText("A 3×4 puzzle");
  expect(await page.evaluate(() => window.modules)).toBe(2);
  await press(page, "Enter");
  await expectBoard(page, NUMBERS.text);
  await followToTheEnd(page);
});

test("a dropped picture is put together, and solved on its own pieces without numbers", async ({
  page,
}) => {
  await open(page);
  await give(page, PIECES.file, "drop");
  await untilRead(page);
  await button(page, "Show the solution").click();
  await expectBoard(page, PIECES.text);
  await expect(page.locator("#step-text")).toHaveText(/^Slide (a piece|\d pieces) \w+$/);
  await expect(page.locator("#board")).toHaveClass(/pictured/);
  await expect(page.locator("#board .tile > span").first()).toBeHidden();

  // The middle of the top left piece, in the picture that the tiles are cut from.
  const colour = await page.locator("#board").evaluate(async (board) => {
    const src = JSON.parse(board.style.getPropertyValue("--picture").slice(4, -1));
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(image.width / 6, image.height / 6, 1, 1).data];
  });
  const errors = art(1 / 6, 1 / 6).map((value, at) => Math.abs(colour[at] - value));
  expect(Math.max(...errors)).toBeLessThan(16);
  await followToTheEnd(page);
});

// Its patches join up in another order, so only the finished picture can tell the right one.
const PATCHES = [4, 8, 0, 6, 2, 7, 1, 5, 3];
const quilt = (x, y) => {
  const patch = PATCHES[3 * Math.floor(2.999 * y) + Math.floor(2.999 * x)];
  return art(((patch % 3) + ((3 * x) % 1)) / 3, (Math.floor(patch / 3) + ((3 * y) % 1)) / 3);
};
const QUILT = scene({ rows: 3, side: 80, picture: quilt, gapHome: 2 });

async function frameByHand(page, drawn) {
  await button(page, "Set the grid").or(button(page, "Read the tiles")).first().waitFor();
  await expect(verdict(page)).not.toContainText(/Looking|Opening/);
  if (await button(page, "Set the grid").isVisible()) await button(page, "Set the grid").click();
  // A box that is out of the way first, so that the next drag does not take hold of a corner.
  await dragBox(page, [2, 2], [30, 30]);
  await dragBox(page, drawn.corners[2], drawn.corners[0]);
  await setSize(page, drawn);
  await button(page, "Read the tiles").click();
  await untilRead(page);
}

test("a second image is the finished picture, whose gap may be anywhere", async ({ page }) => {
  await open(page);
  await give(page, QUILT.file);
  await frameByHand(page, QUILT);
  await give(page, png(paint(150, 150, (x, y) => quilt(x / 150, y / 150))));
  await button(page, "Use this picture").click();
  await solveAs(page, QUILT);
});

test("the finished picture may be a preview within the screenshot", async ({ page }) => {
  const { image } = QUILT;
  const [left, top, side] = [image.width + 10, 60, 90];
  const withPreview = paint(image.width + 120, image.height, (x, y) => {
    const [u, v] = [(x - left) / side, (y - top) / side];
    if (Math.min(u, v) > 0 && Math.max(u, v) < 1) return quilt(u, v);
    const at = 4 * (Math.floor(y) * image.width + Math.floor(x));
    return x < image.width ? image.data.subarray(at, at + 3) : [244, 244, 240];
  });
  await open(page);
  await give(page, png(withPreview));
  await frameByHand(page, QUILT);
  await button(page, "Add the finished picture").click();
  await dragBox(page, [left + side, top], [left, top + side]);
  await button(page, "Use this picture").click();
  await solveAs(page, QUILT);
});

test("an image taken for the finished picture can be the next puzzle instead", async ({ page }) => {
  await open(page);
  await give(page, PIECES.file);
  await untilRead(page);
  await give(page, NUMBERS.file);
  await button(page, "No, it’s another puzzle").click();
  await expectNumbers(page, NUMBERS.tiles);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with no reader at all, corners and swaps by touch define the puzzle", async ({ page }) => {
    const photo = scene({ rows: 3, side: 70, picture: art, gapHome: 0, turn: 0.12, lean: 0.15 });
    await watchModules(page, true);
    await open(page);
    await button(page, "Scan a puzzle").tap();
    await expect(page.getByLabel("Take a photo").first()).toHaveAttribute("capture", "environment");
    await page.getByLabel("Take a photo").first().setInputFiles(photo.file);
    await expect(verdict(page)).toContainText("The image reader failed.");

    const touches = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      touches.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    for (const [at, name] of ["Top left", "Top right", "Bottom right", "Bottom left"].entries()) {
      const { x, y, width, height } = await corner(page, name).boundingBox();
      const to = await onScreen(page, photo.corners[at]);
      await touch("touchStart", [x + width / 2, y + height / 2]);
      await touch("touchMove", [160, 250]);
      await touch("touchMove", to);
      await touch("touchEnd");
      const box = await corner(page, name).boundingBox();
      expect(Math.hypot(box.x + width / 2 - to[0], box.y + height / 2 - to[1])).toBeLessThan(2);
    }
    await setSize(page, photo);
    await button(page, "Read the tiles").tap();
    await untilRead(page);
    await expect(button(page, "Show the solution")).toBeDisabled();
    await expect(cells(page).last()).toBeInViewport({ ratio: 1 });
    for (const text of [
      "Wrong gap?",
      "Set the grid",
      "Your puzzle",
      "How it should look when solved",
    ]) {
      await expectInSight(dialog(page).getByText(text, { exact: true }));
    }
    await sortByHand(page, photo.homes, "tap");
    await solveAs(page, photo);
  });
});

test("corners, swaps and the gap work from the keyboard", async ({ page }) => {
  await open(page);
  await give(page, PIECES.file);
  await untilRead(page);
  const before = await corner(page, "Top left").boundingBox();
  await corner(page, "Top left").focus();
  await press(page, "ArrowRight", "ArrowRight", "ArrowDown");
  const after = await corner(page, "Top left").boundingBox();
  expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([4, 2]);
  await untilRead(page);

  const [first, second] = await labels(page);
  await press(page, "Tab", "Tab", "Tab", "Tab", "Enter", "ArrowRight", "Space");
  const origin = (label) => label.split(" at ")[0];
  expect((await labels(page)).slice(0, 2).map(origin)).toEqual([second, first].map(origin));

  await button(page, "Wrong gap?").press("Enter");
  await press(page, "ArrowDown", "Enter");
  await expect(cells(page).nth(3)).toHaveAccessibleName(/^Gap/);
  await press(page, "Control+z", "Control+z");
  await solveAs(page, PIECES);
});

test("a tile that cannot be read is marked, and the verdict says so", async ({ page }) => {
  const hidden = [1, 2];
  const face = (home) => (hidden.includes(home + 1) ? [40, 30, 20] : [230, 200, 150]);
  const smudged = scene({ rows: 4, face });
  await open(page);
  await give(page, smudged.file);
  await frameByHand(page, smudged);
  for (const tile of hidden) {
    await expect(cells(page).nth(smudged.tiles.indexOf(tile))).toHaveAccessibleName(/unsure/);
  }
  await expect(verdict(page)).not.toHaveClass("good");
});

test("numbers that cannot be solved ask for a check, and take a swap or another goal", async ({
  page,
}) => {
  const stuck = scene({ rows: 4 }, false);
  await open(page);
  await give(page, stuck.file);
  await expect(verdict(page)).toContainText(/cannot be solved.*blank first/);
  await expect(button(page, "Show the solution")).toBeHidden();
  await swap(page, stuck.tiles.indexOf(1), stuck.tiles.indexOf(2));
  await expect(button(page, "Show the solution")).toBeEnabled();
  await dialog(page).getByRole("button", { name: "Undo" }).click();
  await dialog(page).getByRole("radio", { name: "blank first" }).check();
  await expect(verdict(page)).toContainText("with numbers. Goal: blank first. Counted in moves.");
  await button(page, "Show the solution").click();
  await expectBoard(page, stuck.text);
});

test("a picture that sliding cannot make is never mended unasked", async ({ page }) => {
  await open(page);
  await give(page, PIECES.file);
  await untilRead(page);
  await swap(page, 0, 4);
  await expect(verdict(page)).toContainText("Sliding cannot make this picture");
  await expect(button(page, "Show the solution")).toBeHidden();
  await button(page, "Swap the ringed pair").click();
  await expect(verdict(page)).toContainText("marked “?”");
});

test("corrections outlast closing, moved corners, another image and a reload", async ({ page }) => {
  const undo = dialog(page).getByRole("button", { name: "Undo" });
  const { tiles } = NUMBERS;
  const corrected = tiles.with(0, tiles[5]).with(5, tiles[0]);
  await open(page);
  await give(page, NUMBERS.file);
  await expectNumbers(page, tiles);
  await swap(page, 0, 5);
  await press(page, "Escape");
  await button(page, "Scan a puzzle").click();
  await corner(page, "Top left").press("ArrowLeft");
  await untilRead(page);
  await expectNumbers(page, corrected);

  await button(page, "Read again").click();
  await expectNumbers(page, tiles);
  await undo.click();
  await give(page, EMPTY);
  await expect(verdict(page)).toContainText("No puzzle was found");
  await undo.click();
  await expectNumbers(page, corrected);

  await page.reload();
  await button(page, "Scan a puzzle").click();
  await expectNumbers(page, corrected);
});

test("corners and the finished picture outlast a reload, and a stray drag can be undone", async ({
  page,
}) => {
  const undo = dialog(page).getByRole("button", { name: "Undo" });
  const reopen = async () => {
    await page.reload();
    await button(page, "Scan a puzzle").click();
  };
  await open(page);
  await give(page, QUILT.file);
  await frameByHand(page, QUILT);
  await give(page, png(paint(150, 150, (x, y) => quilt(x / 150, y / 150))));
  await expect(button(page, "Use this picture")).toBeEnabled();
  await reopen();
  await button(page, "Use this picture").click();
  await untilRead(page);
  await button(page, "Set the grid").click();
  await dragBox(page, [120, 150], [200, 230]);
  await reopen();
  await undo.click();
  await button(page, "Read the tiles").click();
  await expect(button(page, "Change the finished picture")).toBeVisible();
  await solveAs(page, QUILT);
});

test("an abandoned scan neither opens by itself nor takes the next image", async ({ page }) => {
  await open(page);
  await give(page, PIECES.file);
  await untilRead(page);
  await swap(page, 0, 4);
  const corrected = await labels(page);
  await press(page, "Escape");
  for (let times = 0; times < 2; times++) {
    await give(page, NUMBERS.file);
    await expectNumbers(page, NUMBERS.tiles);
    await button(page, "Show the solution").click();
    await expectBoard(page, NUMBERS.text);
    await page.reload();
  }
  await button(page, "Scan a puzzle").click();
  await button(page, "Back to the last image").click();
  expect(await labels(page)).toEqual(corrected);
});

test("a scan that 5651305 stored opens with its pieces and corrections", async ({ page }) => {
  const fixture = new URL("../fixtures/entries-format-2.json", import.meta.url);
  await open(page);
  await page.evaluate(
    (scan) => localStorage.setItem("sliding-puzzle.scan", JSON.stringify(scan)),
    JSON.parse(readFileSync(fixture)).scan,
  );
  await page.reload();
  await button(page, "Scan a puzzle").click();
  await untilRead(page);
  // As that release named them.
  expect(await labels(page)).toEqual([
    "Piece from row 2, column 2, at row 1, column 1",
    "Piece from row 2, column 1, at row 1, column 2",
    "Piece from row 2, column 3, at row 1, column 3",
    "Piece from row 1, column 2, at row 2, column 1, unsure",
    "Piece from row 1, column 1, at row 2, column 2, unsure",
    "Gap at row 2, column 3, unsure",
  ]);
  await expect(page.getByRole("img", { name: "Your image" })).toHaveJSProperty("width", 900);
});

test("oblong pieces keep their shape", async ({ page }) => {
  const game = new DrawnGame({ tile: pictured(art), rows: 3, side: 100, gap: 0, oblong: 0.6 });
  await open(page);
  await give(page, png(game.frame({ left: 8, top: 8, size: [316, 196] }).image));
  await untilRead(page);
  await button(page, "Show the solution").click();
  await expect(page.locator("#board")).toHaveClass(/pictured/);
  const { width, height } = await page.locator("#board .tile").first().boundingBox();
  expect(height / width).toBeCloseTo(0.6, 1);
});

test("a photo that lies on its side can be turned", async ({ page }) => {
  const { width, height, data } = NUMBERS.image;
  const sideways = paint(height, width, (x, y) => {
    const at = 4 * (Math.floor(x) * width + Math.floor(width - y));
    return data.subarray(at, at + 3);
  });
  await open(page);
  await give(page, png(sideways));
  await button(page, "Rotate").click();
  await expectNumbers(page, NUMBERS.tiles);
});

test("a large photo is turned upright and shrunk", async ({ page }) => {
  await open(page);
  const stored = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 2400, height: 2400 });
    const pen = canvas.getContext("2d");
    pen.setTransform(0, -1, 1, 0, 0, 2400);
    pen.drawImage(image, 0, 0, 2400, 2400);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  }, NUMBERS.file.buffer.toString("base64"));
  // The Exif segment by which a camera says "turn this clockwise".
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const jpeg = Buffer.from(stored, "base64");
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
  await give(page, { name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await expectNumbers(page, NUMBERS.tiles);
  await expect(page.getByRole("img", { name: "Your image" })).toHaveJSProperty("width", 2000);
});

test("it reads where no worker may start", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await open(page);
  await give(page, NUMBERS.file);
  await expectNumbers(page, NUMBERS.tiles);
});

test("a file that holds no puzzle gets a plain message, and the game is kept", async ({ page }) => {
  const { buffer } = NUMBERS.file;
  const random = randomFrom(1);
  const junk = Buffer.from(Array.from({ length: 2000 }, () => 256 * random()));
  const huge = Buffer.from(buffer);
  huge.writeUInt32BE(30_000, 16);
  huge.writeUInt32BE(20_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const file = (name, mimeType, buffer) => ({ name, mimeType, buffer });

  await open(page, GAME);
  await press(page, "ArrowLeft");
  for (const [given, message] of [
    [file("a.png", "image/png", junk), "“a.png” is damaged"],
    [file("b.png", "image/png", buffer.subarray(0, buffer.length / 2)), "“b.png” is damaged"],
    [file("c.png", "image/png", Buffer.alloc(0)), "“c.png” is empty"],
    [file("d.heic", "", junk), "“d.heic” is in a format that this browser cannot open"],
    [file("e.pdf", "application/pdf", junk), "“e.pdf” is not an image"],
    [file("f.png", "image/png", huge), "“f.png” is too large: 30,000×20,000 pixels"],
    [
      png(
        paint(8, 8, () => [0, 0, 0]),
        "g.png",
      ),
      "“g.png” is too small",
    ],
    [EMPTY, "No puzzle was found in this image"],
  ]) {
    await give(page, given, "drop");
    await expect(verdict(page)).toContainText(message);
    await press(page, "Escape");
    await expectBoard(page, "4 1 2/5 3 0");
  }
});
