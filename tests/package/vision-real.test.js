// The tables of docs/vision.md, against the real images and recordings that they report on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as pictures from "../../benches/pictures.js";
import { withoutRecordings } from "../../benches/recordings.js";
import * as tracking from "../../benches/tracking.js";

const lines = readFileSync(new URL("../../docs/vision.md", import.meta.url), "utf8").split("\n");

/** The numbers in the row of a table that a task heads. */
function reported(task) {
  const row = lines.find((line) => line.startsWith(`| ${task}`));
  return row.match(/\d+/g).map(Number);
}

for (const task of Object.keys(pictures.TASKS)) {
  test(`real images are read as reported: ${task}`, {
    skip: pictures.withoutPictures,
  }, async () => {
    const verdicts = await pictures.runTask(task);
    const count = (holds) => verdicts.filter(holds).length;
    const guesses = count(({ isRight, isGuess }) => isRight && isGuess);
    const right = count(({ isRight }) => isRight);
    const unmarked = count(({ isWrong, isSure }) => isWrong && isSure);
    assert.deepEqual([right, verdicts.length, guesses, unmarked], reported(task));
    assert.ok(guesses <= right / 5);
  });
}

// Filming takes most of a minute, so only the benchmark does it.
for (const task of ["Every frame", "First and last frames only"]) {
  test(`recordings are followed as reported: ${task}`, { skip: withoutRecordings }, async () => {
    const { right, checkpoints, wrong, withMoves, changes } = await tracking.runTask(task);
    assert.deepEqual([right, checkpoints, wrong, withMoves, changes], reported(task));
  });
}
