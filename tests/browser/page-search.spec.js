// Long searches: what they take from the device, and what the page shows meanwhile.

import { expect } from "@playwright/test";
import { button, HARD_6X6, open, PHONE, solution, steps, test } from "./page-helpers.js";

/** Gives the page a device, and records the searches that it hands to its workers. */
async function openOn(page, device) {
  await page.addInitScript((device) => {
    for (const [name, value] of Object.entries(device)) {
      Object.defineProperty(navigator, name, { value });
    }
    const { postMessage } = Worker.prototype;
    window.tasks = [];
    Worker.prototype.postMessage = function (message) {
      if (message.task) tasks.push(message.task);
      postMessage.call(this, message);
    };
  }, device);
  await open(page, HARD_6X6);
  await button(page, "Solve").click();
  await expect(solution(page)).toContainText("There may be a shorter way.");
}

async function keepSearching(page) {
  await button(page, "Keep searching").click();
  await expect(solution(page)).toContainText(/[1-9][\d.]*[KMB]? boards tried/);
  return page.evaluate(() => [...new Set(tasks.map(({ request }) => request.memoryLimitMb))]);
}

test("Keep searching takes the cores that the memory allows", async ({ page }) => {
  await openOn(page, { hardwareConcurrency: 16, deviceMemory: 4 });
  expect(page.workers()).toHaveLength(1);
  expect(await keepSearching(page)).toEqual([384]);
  await expect.poll(() => page.workers().length).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every search takes less memory, and only half the cores", async ({ page }) => {
    await openOn(page, { hardwareConcurrency: 6, deviceMemory: 8 });
    expect(await keepSearching(page)).toEqual([128]);
    await expect.poll(() => page.workers().length).toBe(3);
  });
});

test("a shorter way is offered, but the steps and what is copied stay as they are", async ({
  page,
}) => {
  // The worker's answers wait, so that the link's roundabout way is all that is known.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((release) => Object.assign(window, { release }));
    Worker.prototype.postMessage = function (message) {
      released.then(() => postMessage.call(this, message));
    };
  });
  await open(page, "#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15&moves=DLURDLURDLU");
  await page.getByLabel("Position in the solution").fill("0");
  await page.evaluate(() => release());
  await expect(button(page, "Switch to a way that is 10 moves shorter")).toBeVisible();
  await expect(steps(page)).toHaveCount(11);
  await button(page, "Copy moves or link").click();
  await expect(page.getByLabel("Moves from that board", { exact: true })).toHaveValue(
    "DLURDLURDLU",
  );
});
