import { writeFileSync } from "node:fs";
import * as entries from "./entries.js";
import { trial } from "./trial.js";

test("the package works", async () => {
  writeFileSync("jsdom.json", JSON.stringify(await trial(entries)));
});

test("the element can be played", async () => {
  document.body.innerHTML = '<sliding-puzzle board="1 2 3/4 0 5"></sliding-puzzle>';
  const element = document.querySelector("sliding-puzzle");
  element.messages = { tile: (n) => `Stein ${n}` };
  element.game = new entries.puzzle.Game("1 2 3/0 4 5", { metric: "multi-tile" });
  const heard = [];
  element.addEventListener("move", ({ detail }) => heard.push([detail.cause, detail.count]));
  await new Promise((drawn) => setTimeout(drawn));
  element.shadowRoot.querySelector('[aria-label="Stein 5"]').click();
  expect(element.game.solved).toBe(true);
  expect(heard).toEqual([["player", 1]]);
  element.remove();
});
