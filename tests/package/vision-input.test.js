import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import threads from "node:worker_threads";
import { isSolvable, PuzzleError } from "sliding-puzzle-wasm";
import { readImage } from "sliding-puzzle-wasm/vision";
import { JUNK } from "../support/junk.js";
import { refusal } from "../support/refusal.js";
import { artwork, drawPuzzle, paint, randomFrom } from "../support/vision-scenes.js";
import { spyOnWorkers } from "../support/worker-spy.js";

const workers = spyOnWorkers();
const { image, corners, tiles } = drawPuzzle({ rows: 3 });
const grid = { rows: 3, cols: 3, corners };

/** Runs `work` as on a page whose policy forbids workers. */
async function withoutWorkers(work) {
  const { Worker } = threads;
  threads.Worker = class {
    constructor() {
      throw new Error("forbidden");
    }
  };
  try {
    await work();
  } finally {
    threads.Worker = Worker;
  }
}

test("what is not an image is refused by name", async () => {
  for (const [given, mention] of [
    ["puzzle.png", "ImageData"],
    [{ ...image, width: 0 }, "image.width"],
    [{ ...image, height: 1.5 }, "image.height"],
    [{ ...image, data: [1, 2, 3, 4] }, "Uint8ClampedArray"],
    [{ ...image, data: image.data.subarray(4) }, "four bytes for each"],
  ]) {
    await assert.rejects(readImage(given), refusal("unreadable-image", mention));
  }
  for (const junk of JUNK) await assert.rejects(readImage(junk), refusal("unreadable-image"));
});

test("an image or a finished picture over 70 megapixels is too large", async () => {
  const huge = { width: 10_000, height: 7001, data: new Uint8Array(4) };
  await assert.rejects(readImage(huge), refusal("too-large", "10000×7001", "70 megapixels"));
  await assert.rejects(readImage(image, { reference: huge }), refusal("too-large", "reference"));
});

test("a bad option is refused by name", async () => {
  for (const [options, mention] of [
    [{ kind: "letters" }, "kind"],
    [{ rows: 1 }, "from 2 to 10"],
    [{ cols: 11 }, "from 2 to 10"],
    [{ size: 4 }, "no option"],
    [{ corners: corners.slice(1) }, "four points"],
    [{ corners: corners.with(0, [Number.NaN, 0]) }, "four points"],
    [{ corners: corners.toReversed() }, "clockwise"],
    [{ corners: corners.with(0, corners[1]) }, "convex"],
    [{ corners: corners.with(2, [1e9, 1e9]) }, "near the image"],
    [{ reference: "cat.jpg" }, "reference"],
    [{ referenceCorners: corners }, "needs reference"],
    [{ signal: {} }, "AbortSignal"],
  ]) {
    await assert.rejects(readImage(image, options), refusal("invalid-option", mention));
  }
  for (const option of ["kind", "corners", "reference", "signal"]) {
    for (const junk of JUNK.filter((junk) => junk !== undefined)) {
      await assert.rejects(readImage(image, { [option]: junk }), refusal("invalid-option"));
    }
  }
});

test("an image with no puzzle is unreadable", async () => {
  const [random, art] = [randomFrom(1), artwork(1)];
  for (const colourAt of [
    () => [255, 255, 255],
    () => [255 * random(), 255 * random(), 255 * random()],
    (x, y) => art(x / 200, y / 160),
    (x) => (x % 40 < 20 ? [0, 0, 0] : [255, 255, 255]),
  ]) {
    await assert.rejects(
      readImage(paint(200, 160, colourAt)),
      refusal("unreadable-image", "No puzzle was found"),
    );
  }
  await assert.rejects(
    readImage(drawPuzzle({ rows: 3, picture: art }).image, { kind: "numbers" }),
    refusal("unreadable-image", "No numbered puzzle"),
  );
});

test("a picture's corners and size always give a board to correct", async () => {
  const plain = paint(image.width, image.height, () => [90, 90, 90]);
  const { board, unsure } = await readImage(plain, grid);
  assert.deepEqual(board.tiles.toSorted(), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  assert.equal(unsure.length, 9);
});

test("an abort rejects with its reason and stops the worker", async () => {
  const reason = new Error("enough");
  const isReason = (error) => error === reason;
  const started = workers.length;
  await assert.rejects(readImage(image, { signal: AbortSignal.abort(reason) }), isReason);
  assert.equal(workers.length, started);

  const controller = new AbortController();
  const reading = readImage(image, { signal: controller.signal });
  const worker = workers[started];
  const exit = once(worker, "exit");
  worker.once("message", () => controller.abort(reason));
  await assert.rejects(reading, isReason);
  await exit;
  assert.deepEqual((await readImage(image, grid)).board.tiles, tiles);
});

test("readings run side by side, and leave the pixels with the caller", async () => {
  const padded = Buffer.concat([Buffer.alloc(3), Buffer.from(image.data)]);
  const images = [image, { ...image, data: padded.subarray(3) }];
  const [first, second] = await Promise.all(images.map((each) => readImage(each, grid)));
  assert.deepEqual(first, second);
  assert.deepEqual(Buffer.from(image.data), padded.subarray(3));
});

test("where no worker may start, the calling thread reads", () =>
  withoutWorkers(async () => {
    const started = workers.length;
    assert.deepEqual((await readImage(image, grid)).board.tiles, tiles);
    assert.equal(workers.length, started);
  }));

test("junk images give a well-formed reading or a refusal, and never trap", () =>
  withoutWorkers(async () => {
    const random = randomFrom(2);
    const pick = (...values) => values[Math.floor(random() * values.length)];
    function junkImage() {
      const [width, height] = [pick(1, 2, 7, 33, 150, 3000), pick(1, 3, 9, 40, 120)];
      const [block, levels] = [pick(1, 3, 20, 5000), pick(2, 256)];
      const palette = Array.from({ length: 61 }, () =>
        [0, 1, 2, 3].map(() => (255 * Math.floor(random() * levels)) / (levels - 1)),
      );
      const at = (x, y) => (Math.floor(x / block) ** 2 + 7 * Math.floor(y / block)) % 61;
      return paint(width, height, (x, y) => palette[at(x, y)]);
    }
    /** Convex, but perhaps nearly a triangle, and partly off the image. */
    const junkCorners = ({ width, height }) =>
      [0, 1, 2, 3].map((quarter) => {
        const angle = ((quarter + 2 + pick(0.01, 0.5, 0.99)) * Math.PI) / 2;
        return [width * (0.5 + Math.cos(angle)), height * (0.5 + Math.sin(angle))];
      });

    let readings = 0;
    for (let round = 0; round < 16; round++) {
      const [junk, reference] = [junkImage(), pick(undefined, junkImage())];
      const options = {
        kind: pick(undefined, undefined, "picture", "numbers"),
        ...pick({}, { rows: 2 }, { rows: 2, cols: 2 }, { rows: 3, cols: 2 }, { rows: 2, cols: 10 }),
        corners: round % 4 === 0 ? undefined : junkCorners(junk),
        reference,
        referenceCorners: reference && pick(undefined, junkCorners(reference)),
      };
      const reading = await readImage(junk, options).catch((error) => {
        assert.ok(error instanceof PuzzleError, error.stack);
        assert.match(error.code, /^(unreadable-image|invalid-option)$/);
      });
      if (reading === undefined) continue;
      const { board, goal, alike, unsure } = reading;
      assert.equal(typeof isSolvable(board, { goal, alike }), "boolean");
      assert.ok(unsure.every((cell) => cell < board.tiles.length));
      assert.ok(reading.corners.flat().every(Number.isFinite));
      readings++;
    }
    assert.ok(readings > 0);
  }));
