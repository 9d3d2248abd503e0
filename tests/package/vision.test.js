import assert from "node:assert/strict";
import { test } from "node:test";
import { isSolved } from "sliding-puzzle-wasm";
import { readImage } from "sliding-puzzle-wasm/vision";
import { refusal } from "../support/refusal.js";
import {
  artwork,
  drawPuzzle,
  mix,
  onScreen,
  paint,
  randomFrom,
  written,
} from "../support/vision-scenes.js";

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
      assert.deepEqual([reading.alike, reading.unsure, reading.otherBlanks], [[], [], []]);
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
      assert.equal(reading.method, options.reference ? "reference" : "edges");
      assert.deepEqual(reading.otherBlanks, []);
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

test("the wrong finished picture is ignored, and the method shows it", async () => {
  const scene = drawPuzzle({ picture: artwork(1), gap: 0 });
  const reading = await readImage(scene.image, {
    ...gridOf(scene),
    reference: finished(artwork(2)),
  });
  assertRead(reading, "picture", scene);
  assert.equal(reading.method, "edges");
});

test("pieces that do not fit together are unsure", async () => {
  const random = randomFrom(1);
  const scene = drawPuzzle({
    picture: () => [random(), random(), random()].map((share) => 255 * share),
  });
  assert.ok((await readImage(scene.image, gridOf(scene))).unsure.length >= 15);
});

test("a solved preview beside the board is passed over, even if it is clearer", async () => {
  const solved = [...Array(16).keys()];
  const ink = [40, 30, 20];
  const board = drawPuzzle({ ink, face: (home) => (home === 6 ? ink : [230, 200, 150]) });
  for (const side of [40, 64]) {
    const preview = drawPuzzle({ homes: solved, side });
    const screen = onScreen([860, 480], [preview.image, 0, 0], [board.image, 440, 0]);
    assert.deepEqual((await readImage(screen)).board.tiles, board.tiles);
  }
});

test("numbers on buttons under the board are not another row", async () => {
  const scene = drawPuzzle({});
  const [left, bottom] = scene.corners[3];
  const button = (number) =>
    paint(60, 40, (x, y) => written(number, x - 30, y - 20, 24, [255, 255, 255], [0, 0, 0]));
  const buttons = [3, 18, 5, 60].map((number, col) => [
    button(number),
    left + 2 + 68 * col,
    bottom + 14,
  ]);
  const { width, height } = scene.image;
  assertRead(
    await readImage(onScreen([width, height], [scene.image, 0, 0], ...buttons)),
    "numbers",
    scene,
  );
});

test("tiles that count from 0 are told from the blank", async () => {
  const scene = drawPuzzle({ firstNumber: 0 });
  const { kind, method, board } = await readImage(scene.image);
  assert.deepEqual([kind, method, board.tiles], ["picture", "numbers", scene.tiles]);
});

test("numbers are read in a photo that lies on its side", async () => {
  const { image, tiles } = drawPuzzle({ rows: 3, cols: 4 });
  const turned = paint(image.height, image.width, (x, y) => {
    const at = 4 * ((image.height - Math.ceil(x)) * image.width + Math.floor(y));
    return image.data.subarray(at, at + 3);
  });
  assert.deepEqual((await readImage(turned)).board, { rows: 3, cols: 4, tiles });
});

test("a 12×12 is refused, and no 10×10 is cut from it", async () => {
  for (const picture of [undefined, artwork(1)]) {
    const { image } = drawPuzzle({ rows: 12, side: 44, gap: 2, size: 0.33, picture });
    await assert.rejects(readImage(image), refusal("too-large", "10×10"));
  }
});

test("a small picture is read the same alone and inside a large screen", async () => {
  const { image, tiles } = drawPuzzle({ rows: 5, side: 48, picture: artwork(2) });
  for (const pixels of [
    image,
    onScreen([1920, 1080], [image, 1301, 503]),
    onScreen([3840, 2160], [image, 700, 901]),
  ]) {
    assert.deepEqual((await readImage(pixels, { kind: "picture" })).board.tiles, tiles);
  }
});

test("a photo of 8160×6144 is read", async () => {
  const scene = drawPuzzle({ rows: 3, side: 300, gap: 12 });
  const { board } = await readImage(onScreen([8160, 6144], [scene.image, 3000, 2000]));
  assert.deepEqual(board.tiles, scene.tiles);
});

test("a gap that shows a pattern is found, or offered beside the one that is chosen", async () => {
  const art = artwork(4);
  const picture = (x, y) => mix([235, 225, 215], art(x, y), 6 * (Math.max(x, y) - 0.36));
  const tray = (u, v) => [0, 1, 2].map(() => (Math.sin(19 * u) * Math.sin(19 * v) > 0 ? 130 : 50));
  const scene = drawPuzzle({ rows: 3, gap: 0, picture, tray });
  const { board, otherBlanks } = await readImage(scene.image, gridOf(scene));
  assert.ok([board.tiles.indexOf(0), ...otherBlanks].includes(scene.tiles.indexOf(0)));
});

test("either of two empty cells may be the gap", async () => {
  const art = artwork(4);
  const picture = (x, y) => (x < 0.25 && y > 0.75 ? [70, 60, 55] : art(x, y));
  const scene = drawPuzzle({ picture });
  const { board, otherBlanks } = await readImage(scene.image, gridOf(scene));
  const empty = [0, 13].map((tile) => scene.tiles.indexOf(tile));
  assert.deepEqual(new Set([board.tiles.indexOf(0), ...otherBlanks]), new Set(empty));
});
