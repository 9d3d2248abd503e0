// One way to drive Chromium, Firefox and WebKit as the system has them, for the slow tests.
// Playwright can drive only its own builds of the last two.

import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { ensureChromium, ensureFirefox } from "../../tools/lib/setup.js";
import { openWebKit } from "./webkit.js";

const PATIENCE_MS = 60_000;

async function openPuppeteer(options) {
  const browser = await launch(options);
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key === "Space" ? " " : key),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

const OPENERS = {
  Chromium: async () =>
    openPuppeteer({
      executablePath: await ensureChromium(),
      // Chromium's sandbox cannot start as root.
      args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    }),
  Firefox: () => openPuppeteer({ browser: "firefox", executablePath: ensureFirefox() }),
  WebKit: openWebKit,
};

/** Those that this system can run: WebKit's driver is for Linux. */
export const BROWSERS = Object.keys(OPENERS).filter(
  (name) => name !== "WebKit" || process.platform === "linux",
);

/**
 * Runs in the page: the centre of the first visible match, looking inside shadow roots too.
 * Gives nothing until the match is at rest, as a sliding tile is still over another's cell.
 */
function locate(selector, name) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((one) =>
      one.shadowRoot ? [one, ...within(one.shadowRoot)] : [one],
    );
  const nameOf = (one) => one.getAttribute("aria-label") ?? one.textContent.trim();
  const found = within(document).find(
    (one) => one.matches(selector) && one.checkVisibility() && (!name || nameOf(one) === name),
  );
  const isAnimated = (one) =>
    one && (one.getAnimations().length > 0 || isAnimated(one.parentElement));
  if (!found || isAnimated(found)) return undefined;
  found.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = found.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
}

/** Starts a browser with one tab. Functions given to it run in the page, with JSON arguments. */
export async function openBrowser(name) {
  const tab = await OPENERS[name]();

  /** Resolves with the first truthy value of `work`. */
  async function waitFor(work, ...args) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
      const value = await tab.evaluate(work, ...args);
      if (value) return value;
    }
    throw new Error(`${name} waited in vain for ${JSON.stringify(args)} in ${work}`);
  }

  /** A real click on the element that matches `selector`, and has this label or text if given. */
  const click = async (selector, label = "") =>
    tab.clickAt(...(await waitFor(locate, selector, label)));

  return { ...tab, waitFor, click };
}
