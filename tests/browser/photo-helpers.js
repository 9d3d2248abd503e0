import { expect } from "@playwright/test";

export const dialog = (page) => page.getByRole("dialog", { name: "Scan a puzzle" });
export const verdict = (page) => dialog(page).getByRole("status");
export const cells = (page) => dialog(page).locator(".sorter button");
export const corner = (page, name) => page.getByRole("button", { name: `${name} corner` });

/** Pastes a file, or drops it, on whatever has the focus. */
export function give(page, { name, mimeType, buffer }, way = "paste") {
  return page.evaluate(
    ([name, type, base64, way]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      data.items.add(new File([bytes], name, { type }));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const event = way === "paste" ? new ClipboardEvent(way, init) : new DragEvent(way, init);
      document.activeElement.dispatchEvent(event);
    },
    [name, mimeType, buffer.toString("base64"), way],
  );
}

/** Where a point of the image is on the screen. */
export async function onScreen(page, [x, y]) {
  const image = page.getByRole("img", { name: "Your image" });
  const box = await image.boundingBox();
  const scale = box.width / (await image.evaluate((canvas) => canvas.width));
  return [box.x + x * scale, box.y + y * scale];
}

export async function dragBox(page, from, to) {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 3 });
  await page.mouse.up();
}

export async function swap(page, a, b, press = "click") {
  await cells(page).nth(a)[press]();
  await cells(page).nth(b)[press]();
}

/** Sorts pieces that start where they lie, as a person who knows their `homes` would. */
export async function sortByHand(page, homes, press) {
  const shown = [...homes];
  for (const cell of shown.keys()) {
    const from = shown.indexOf(cell);
    if (from !== cell) await swap(page, cell, from, press);
    [shown[cell], shown[from]] = [shown[from], shown[cell]];
  }
}

/** Takes every step of the solution on show. */
export async function followToTheEnd(page) {
  await expect(page.locator("#step-number")).toHaveText(/^Step 1 of/);
  await page.getByRole("slider", { name: "Position in the solution" }).press("End");
  await expect(page.locator("#headline")).toHaveText(/Solved/);
}
