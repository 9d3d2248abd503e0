// Records docs/follow.gif: the built page watches a puzzle in another tab, which is played by the
// page's advice with one slip. Run `npm run build`, and then `node tools/record-follow.js`.

/** @import { Browser } from "@playwright/test" */

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { GifWriter } from "omggif";
import { PNG } from "pngjs";

const BOARD = "5,1,3,4,9,2,7,8,0,6,15,11,13,10,14,12";
/** This click goes to the cell under the gap, whatever the advice. */
const SLIP = 1;
const PANE = { width: 376, height: 414 };
const HUNDREDTHS = { step: 120, end: 250 };
/** The palette's last entry lets the frame before show through. */
const UNCHANGED = 255;

/** @param {string} path */
const inProject = (path) => new URL(`../${path}`, import.meta.url);

/**
 * The screenshots in a row, as one list of 0xRRGGBB.
 * @param {Buffer[]} screenshots
 */
function sideBySide(screenshots) {
  const panes = screenshots.map((screenshot) => PNG.sync.read(screenshot));
  return Array.from({ length: PANE.height }, (_, y) =>
    panes.map(({ data, width }) =>
      Array.from({ length: PANE.width }, (_, x) => data.readUIntBE(4 * (y * width + x), 3)),
    ),
  ).flat(2);
}

/** @param {Browser} browser */
async function record(browser) {
  const context = await browser.newContext({ viewport: PANE });
  const real = await context.newPage();
  await real.goto(`${inProject("tests/browser/real-puzzle.html")}#${BOARD}`);
  const page = await context.newPage();
  await page.goto(String(inProject("site/index.html")));
  for (const name of ["Scan a puzzle", "Watch my screen"]) {
    await page.getByRole("button", { name }).click();
  }
  const [guide] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("button", { name: "Start following" }).click(),
  ]);
  await guide.setViewportSize(PANE);

  const frames = [];
  for (let clicks = 0; ; clicks++) {
    await guide.waitForTimeout(3000);
    frames.push(sideBySide([await real.screenshot(), await guide.screenshot()]));
    if (await guide.getByText("Solved!").isVisible()) return frames;
    const gap = (await real.locator("main").getAttribute("data-tiles"))?.split(",").indexOf("0");
    const advised = await guide.locator(".push").first().getAttribute("data-cell");
    await real.locator(`[data-cell="${clicks === SLIP ? Number(gap) + 4 : advised}"]`).click();
  }
}

/**
 * Uses the commonest shades as the palette, which is enough for flat colours.
 * @param {number[][]} frames
 */
function encode(frames) {
  /** @param {number} colour */
  const shadeOf = (colour) => colour & 0xf8f8f8;
  /** @type {(a: number, b: number) => number} */
  const distance = (a, b) =>
    Math.hypot(...[16, 8, 0].map((by) => ((a >> by) & 255) - ((b >> by) & 255)));
  const counts = new Map();
  for (const shade of frames.flat().map(shadeOf)) counts.set(shade, (counts.get(shade) ?? 0) + 1);
  const shades = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  const palette = shades.slice(0, UNCHANGED);
  const entries = new Map(
    shades.map((shade) => {
      const distances = palette.map((entry) => distance(entry, shade));
      return [shade, distances.indexOf(Math.min(...distances))];
    }),
  );

  const [width, height] = [2 * PANE.width, PANE.height];
  const bytes = Buffer.alloc(frames.length * width * height);
  const gif = new GifWriter(bytes, width, height, { palette: [...palette, 0], loop: 0 });
  frames.forEach((frame, at) => {
    const pixels = frame.map((colour, index) =>
      colour === frames[at - 1]?.[index] ? UNCHANGED : (entries.get(shadeOf(colour)) ?? 0),
    );
    const delay = at === frames.length - 1 ? HUNDREDTHS.end : HUNDREDTHS.step;
    gif.addFrame(0, 0, width, height, pixels, { delay, transparent: UNCHANGED, disposal: 1 });
  });
  return bytes.subarray(0, gif.end());
}

const browser = await chromium.launch({
  ...(process.env.CHROMIUM_PATH && { executablePath: process.env.CHROMIUM_PATH }),
  args: ["--auto-select-tab-capture-source-by-title=Real puzzle"],
});
try {
  writeFileSync(inProject("docs/follow.gif"), encode(await record(browser)));
} finally {
  await browser.close();
}
