import assert from "node:assert/strict";
import { test } from "node:test";
import { isSolved } from "sliding-puzzle-wasm";
import { readImage } from "sliding-puzzle-wasm/vision";
import { runTask, withoutPictures } from "../../benches/pictures.js";
import { artwork, randomFrom, drawPuzzle, paint } from "../support/vision-scenes.js";

const finished = (picture, width = 180, height = width) =>
  paint(width, height, (x, y) => picture(x / width, y / height));

const gridOf = ({ rows, cols, corners }) => ({ rows, cols, corners });

function assertRead(reading, kind, { rows, cols, tiles, corners }) {
  assert.equal(reading.kind, kind);
  assert.deepEqual(reading.board, { rows, cols, tiles });
  const errors = reading.corners.flat().map((value, at) => Math.abs(value - corners.flat()[at]));
  const slack = Math.max(7, (corners[1][0] - corners[0][0]) / cols / 10);
  assert.ok(Math.max(...errors) < slack, `${reading.corners} is far from ${corners}`);
}

const NUMBERED = {
  "a 4×4 screenshot": {},
  "a 2×3 board": { rows: 2, cols: 3 },
  "a 10×10 board": { rows: 10, side: 44, gap: 2 },
  "light digits on dark tiles": { rows: 3, face: () => [20, 40, 110], ink: [255, 255, 255] },
  "gold on red and white": {
    face: (home) => (home % 2 ? [180, 20, 20] : [250, 250, 245]),
    ink: [205, 160, 40],
  },
  "small digits in a corner": { side: 90, size: 0.16, place: [0.22, 0.18] },
  "a blank that says 0": { blankLabel: 0 },
  "a blank that says 16": { blankLabel: 16 },
  "a tilted photo": { rows: 5, turn: 0.2, lean: 0.15 },
};

for (const [seed, [name, style]] of Object.entries(NUMBERED).entries()) {
  test(`numbers are read from ${name}, unaided or with the grid`, async () => {
    const scene = drawPuzzle({ seed, ...style });
    for (const options of [undefined, { corners: scene.corners }, gridOf(scene)]) {
      const reading = await readImage(scene.image, options);
      assertRead(reading, "numbers", scene);
      assert.ok(isSolved(reading.goal));
      assert.deepEqual([reading.alike, reading.unsure], [[], []]);
    }
  });
}

test("two numbers that cannot be seen are unsure, and the rest are not", async () => {
  const ink = [40, 30, 20];
  const scene = drawPuzzle({
    ink,
    face: (home) => (home === 4 || home === 8 ? ink : [230, 200, 150]),
  });
  const { board, unsure } = await readImage(scene.image);
  const hidden = [5, 9].map((tile) => scene.tiles.indexOf(tile));
  assert.ok(hidden.every((cell) => unsure.includes(cell)));
  assert.ok(unsure.every((cell) => [0, 5, 9].includes(scene.tiles[cell])));
  assert.ok(board.tiles.every((tile, cell) => unsure.includes(cell) || tile === scene.tiles[cell]));
});

const PICTURED = {
  "with no gaps": { gap: 0 },
  "with the gap's home inside": { rows: 3, cols: 4, gapHome: 5 },
  "in a tilted photo": { rows: 3, side: 80, turn: -0.15, lean: 0.12, gapHome: 0 },
};

for (const [seed, [name, style]] of Object.entries(PICTURED).entries()) {
  test(`a picture ${name} is read with the finished one, and alone`, async () => {
    const picture = artwork(seed);
    const scene = drawPuzzle({ seed, picture, ...style });
    const reference = finished(picture);
    const { corners } = scene;
    for (const options of [{ reference, corners }, { reference }, gridOf(scene), {}]) {
      const reading = await readImage(scene.image, options);
      assertRead(reading, "picture", scene);
      assert.equal(reading.goal.tiles.indexOf(0), style.gapHome ?? 15);
      if (options.reference) assert.deepEqual(reading.unsure, []);
    }
  });
}

test("the finished picture may be a dim preview, or wider than the board", async () => {
  const picture = artwork(7);
  const scene = drawPuzzle({ picture });
  const dim = (x, y) => picture(x, y).map((value) => 30 + 0.6 * value);
  const preview = paint(200, 150, (x, y) =>
    x > 100 && x < 180 && y > 20 && y < 100 ? dim((x - 100) / 80, (y - 20) / 80) : [0, 0, 0],
  );
  const referenceCorners = [
    [100, 20],
    [180, 20],
    [180, 100],
    [100, 100],
  ];
  const wide = finished((x, y) => picture(1.5 * x - 0.25, y), 270, 180);
  for (const options of [{ reference: preview, referenceCorners }, { reference: wide }]) {
    assertRead(await readImage(scene.image, options), "picture", scene);
  }
});

test("pieces that look the same are alike, and not unsure", async () => {
  const art = artwork(3);
  const picture = (x, y) => (y < 0.25 && x < 0.75 ? [120, 180, 250] : art(x, y));
  const scene = drawPuzzle({ picture });
  const reading = await readImage(scene.image, { reference: finished(picture, 240) });
  assert.deepEqual([reading.alike, reading.unsure], [[[1, 2, 3]], []]);
  const merged = (tiles) => tiles.map((tile) => (tile === 2 || tile === 3 ? 1 : tile));
  assert.deepEqual(merged(reading.board.tiles), merged(scene.tiles));
});

test("a finished picture may show its gap, even one less plain than a piece", async () => {
  const art = artwork(5);
  const grain = (x, y) =>
    [70, 60, 55].map((value) => value + 14 * Math.sin(40 * x) * Math.sin(9 * y));
  const picture = (x, y) => (x + y < 0.6 ? [120, 180, 250] : art(x, y));
  for (const gapHome of [15, 6]) {
    const scene = drawPuzzle({ picture, gapHome, tray: grain });
    const isGap = (x, y) => 4 * Math.floor(4 * y) + Math.floor(4 * x) === gapHome;
    const shown = (x, y) => (isGap(x, y) ? grain((4 * x) % 1, (4 * y) % 1) : picture(x, y));
    const reading = await readImage(scene.image, { ...gridOf(scene), reference: finished(shown) });
    assertRead(reading, "picture", scene);
    assert.deepEqual([reading.goal.tiles.indexOf(0), reading.unsure], [gapHome, []]);
  }
});

test("pieces of one colour each are matched to the finished picture", async () => {
  const picture = (x, y) => [40 + 90 * Math.floor(3 * x), 40 + 90 * Math.floor(3 * y), 150];
  for (const seed of [1, 2]) {
    const scene = drawPuzzle({ seed, rows: 3, picture });
    const reading = await readImage(scene.image, {
      ...gridOf(scene),
      reference: finished(picture),
    });
    assertRead(reading, "picture", scene);
    assert.deepEqual(reading.unsure, []);
  }
});

test("a frame is not taken for part of the pieces", async () => {
  const scene = drawPuzzle({ seed: 2, rows: 3, side: 90, gap: 3, picture: artwork(1) });
  assertRead(await readImage(scene.image), "picture", scene);
  const offsets = [-10, -8, 7, -11, 11, 10, -6, 9];
  const corners = scene.corners.map(([x, y], at) => [x + offsets[2 * at], y + offsets[2 * at + 1]]);
  const { board } = await readImage(scene.image, { ...gridOf(scene), corners });
  assert.deepEqual(board.tiles, scene.tiles);
});

test("the wrong finished picture is ignored", async () => {
  const scene = drawPuzzle({ picture: artwork(1), gap: 0 });
  const reading = await readImage(scene.image, {
    ...gridOf(scene),
    reference: finished(artwork(2)),
  });
  assertRead(reading, "picture", scene);
});

test("pieces that do not fit together are unsure", async () => {
  const random = randomFrom(1);
  const scene = drawPuzzle({ picture: () => [random(), random(), random()].map((share) => 255 * share) });
  assert.ok((await readImage(scene.image, gridOf(scene))).unsure.length >= 15);
});

test("real images are read as often as promised", { skip: withoutPictures }, async () => {
  const all = [];
  for (const [task, share] of [
    ["Numbers, corners and size given", 21 / 24],
    ["Numbers, nothing given", 18 / 24],
    ["Picture and the finished one, corners and size given", 9 / 10],
    ["Picture alone, corners and size given", 6 / 12],
  ]) {
    const verdicts = await runTask(task);
    const right = verdicts.filter(({ isRight }) => isRight).length;
    assert.ok(right / verdicts.length >= share, `${task}: ${right} of ${verdicts.length}`);
    all.push(...verdicts);
  }
  const count = (isRight, isSure) =>
    all.filter((verdict) => verdict.isRight === isRight && verdict.isSure === isSure).length;
  assert.ok(count(false, true) <= all.length / 20);
  assert.ok(count(true, true) >= count(true, false));
});
