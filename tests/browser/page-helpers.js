import { test as base, expect } from "@playwright/test";

export const SITE = new URL("../../site/index.html", import.meta.url).href;

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/** Its shortest solution has 22 moves. */
export const BOARD_4X4 = "5 1 7 3/9 0 11 4/13 6 15 8/2 10 14 12";

export const linkTo = (board) => `#board=${board.replaceAll(" ", ",")}`;

/** The tiles in reverse. It is solvable, and far beyond any proof. */
export const HARD_6X6 = `#board=${Array.from({ length: 36 }, (_, cell) => 35 - cell)
  .join()
  .replace("2,1,0", "1,2,0")}`;

/** Fails any test during which the page throws, logs an error or reaches for the network. */
export const test = base.extend({
  reducedMotion: ["reduce", { option: true }],
  page: async ({ page, reducedMotion }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      const isLocal = /^(blob|data):/.test(request.url());
      if (!isLocal && !request.isNavigationRequest()) faults.push(request.url());
    });
    await page.emulateMedia({ reducedMotion });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const open = (page, hash = "") => page.goto(SITE + hash);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tile = (page, label) => page.getByRole("button", { name: RegExp(`^Tile ${label},`) });
export const status = (page) => page.getByRole("status");
export const editor = (page) => page.getByRole("dialog", { name: "Enter a board" });
export const steps = (page) => page.getByRole("list", { name: "Steps" }).getByRole("button");
/** The cells that the overlay marks with "push", "task-tile" or "task-home", in order. */
export const marked = (page, mark) =>
  page
    .locator(`#board .overlay .${mark}`)
    .evaluateAll((marks) => marks.map(({ dataset }) => Number(dataset.cell)));
export const solution = (page) => page.getByRole("region", { name: "Solution" });

/** The figure shown under a label such as "Moves". */
export const reading = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The board as a screen reader would learn it, such as "4 1 2/5 0 3". */
export async function shownBoard(page) {
  const names = await page
    .locator("#board button")
    .evaluateAll((tiles) => tiles.map((element) => element.ariaLabel));
  const places = names.map((name) => name.match(/\d+/g).map(Number));
  const [rows, cols] = [1, 2].map((axis) => Math.max(...places.map((place) => place[axis])));
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const [label, row, col] of places) grid[row - 1][col - 1] = label;
  return grid.map((row) => row.join(" ")).join("/");
}

export const expectBoard = (page, text) => expect.poll(() => shownBoard(page)).toBe(text);

export async function enterBoard(page, text) {
  await button(page, "Enter a board").click();
  await page.getByRole("textbox", { name: "Board as text" }).fill(text);
}

/** Playwright's click scrolls to its target, which hides a control that people cannot see. */
export const expectInSight = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

/** Pastes through the system's clipboard. `data` has a text for each type. */
export async function paste(page, data) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    (data) => navigator.clipboard.write([new ClipboardItem(data)]),
    typeof data === "string" ? { "text/plain": data } : data,
  );
  await page.keyboard.press("ControlOrMeta+v");
}

/** Drags a finger from the middle of `locator`, fast enough to be a flick. */
export async function swipe(locator, right, down) {
  const page = locator.page();
  const touch = await page.context().newCDPSession(page);
  const { x, y, width, height } = await locator.boundingBox();
  const at = (share) => [{ x: x + width / 2 + right * share, y: y + height / 2 + down * share }];
  const path = [
    ["touchStart", at(0)],
    ...[0.25, 0.5, 0.75, 1].map((share) => ["touchMove", at(share)]),
    ["touchEnd", []],
  ];
  const start = Date.now() / 1000;
  for (const [index, [type, touchPoints]] of path.entries()) {
    const timestamp = start + index * 0.008;
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

/** A picture whose left half is red and whose right half is blue. */
export const PICTURE = {
  name: "halves.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">
      <path d="M0 0h200v200H0z" fill="red"/><path d="M200 0h200v200H200z" fill="blue"/>
    </svg>`,
  ),
};

export const choosePicture = (page, file) =>
  page.getByLabel("Choose a picture").setInputFiles(file);

/** Waits for a picture on the board. `width` is its own width in pixels, or a test of that. */
export async function expectPicture(page, width) {
  const board = page.locator("#board");
  const isRight = typeof width === "function" ? width : (actual) => actual === width;
  const measure = async (board) => {
    const src = JSON.parse(board.style.getPropertyValue("--picture").slice(4, -1));
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.width;
  };
  await expect(board).toHaveClass(/pictured/);
  await expect.poll(async () => isRight(await board.evaluate(measure))).toBe(true);
}
