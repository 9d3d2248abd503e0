import { writeFileSync } from "node:fs";
import * as entries from "./entries.js";
import { trial } from "./trial.js";

test("the package works", async () => {
  writeFileSync("jsdom.json", JSON.stringify(await trial(entries)));
});

test("the element can be played", async () => {
  document.body.innerHTML = '<sliding-puzzle board="1 2 3/4 0 5"></sliding-puzzle>';
  const element = document.querySelector("sliding-puzzle");
  await new Promise((drawn) => setTimeout(drawn));
  element.shadowRoot.querySelector('[aria-label="Tile 5"]').click();
  expect(element.game.solved).toBe(true);
  element.remove();
});
