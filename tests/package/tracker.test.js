import assert from "node:assert/strict";
import { test } from "node:test";
import { apply } from "sliding-puzzle-wasm";
import { readImage, Tracker } from "sliding-puzzle-wasm/vision";
import { film } from "../../benches/filming.js";
import { DrawnGame, numbered, pictured, STYLES } from "../support/drawn-game.js";
import { JUNK } from "../support/junk.js";
import { refusal } from "../support/refusal.js";
import { artwork, onScreen, paint } from "../support/vision-scenes.js";

const WOODEN = STYLES["wooden tiles that slide"];
const PICTURE = { tile: pictured(artwork(1)), gap: 2 };

/** A game, and a tracker that has seen its first frame through `camera`. */
function watch(t, style, camera = (frame) => frame) {
  const game = new DrawnGame(style);
  const { image, corners } = camera(game.frame());
  const tracker = new Tracker(image, { board: game.board, corners });
  t.after(() => tracker.dispose());
  return { game, tracker };
}

function assertSees(answer, game, { corners }) {
  assert.deepEqual([answer.found, answer.board], [true, game.board]);
  const errors = answer.corners.flat().map((value, at) => Math.abs(value - corners.flat()[at]));
  const slack = (corners[1][0] - corners[0][0]) / game.board.cols / 6;
  assert.ok(Math.max(...errors) < slack, `${answer.corners} is far from ${corners}`);
}

/** Plays clicks with their animation. Every answer's moves must lead to its board. */
async function play(game, tracker, clicks, frameAt) {
  let { board } = game;
  async function read(frame) {
    const answer = await tracker.read(frame.image);
    assert.deepEqual(apply(board, answer.moves), answer.board);
    board = answer.board;
    return answer;
  }
  for (let click = 0; click < clicks; click++) {
    const pointer = game.tiles.indexOf(0);
    // The frames of every third click are missed.
    game.play(click % 3 === 2 ? 2 : 1);
    const { slide } = game.style;
    for (let step = 1; step <= slide; step++) await read(frameAt(step / (slide + 1), pointer));
    const atRest = frameAt(1);
    assertSees(await read(atRest), game, atRest);
  }
}

for (const [name, style] of Object.entries(STYLES)) {
  test(`it follows ${name}, under a cursor and after a long gap`, async (t) => {
    const { game, tracker } = watch(t, style);
    await play(game, tracker, 6, (progress, pointer) => game.frame({ progress, pointer }));
    game.play(41);
    const later = game.frame();
    assertSees(await tracker.read(later.image), game, later);
  });
}

for (const [name, style] of Object.entries({
  numbers: WOODEN,
  "a picture": { ...PICTURE, slide: 2 },
})) {
  test(`it follows ${name} through a shaking camera and a finger`, async (t) => {
    let time = 0;
    const camera = ({ image, corners }, finger) => film(image, corners, time++, finger);
    const { game, tracker } = watch(t, style, camera);
    await play(game, tracker, 4, (progress) =>
      camera(game.frame({ progress }), progress < 1 ? progress : undefined),
    );
  });

  test(`it finds ${name} in a window that has moved and changed size`, async (t) => {
    const { game, tracker } = watch(t, style);
    for (const view of [
      { left: 118, top: 60 },
      { left: 700, top: 300, size: [1280, 720] },
      { left: 90, top: 200, zoom: 0.65, size: [800, 600] },
      { left: 20, top: 20, zoom: 1.7 },
    ]) {
      game.play(20);
      const frame = game.frame(view);
      assertSees(await tracker.read(frame.image), game, frame);
    }
  });

  test(`it does not know while a board of ${name} is hidden, replaced or unreachable`, async (t) => {
    const { game, tracker } = watch(t, style);
    const { corners } = game.frame();
    const lastSeen = { found: false, board: game.board, moves: [], corners };
    game.play(30);
    const tiles = game.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
    for (const { image } of [
      game.frame({ dialog: 0.5 }),
      new DrawnGame({ tile: pictured(artwork(8)) }).frame(),
      new DrawnGame({ ...style, tiles }).frame(),
      { image: paint(1, 1, () => [0, 0, 0]) },
    ]) {
      assert.deepEqual(await tracker.read(image), lastSeen);
    }
    const back = game.frame();
    const answer = await tracker.read(back.image);
    assertSees(answer, game, back);
    assert.equal(answer.moves, null);
  });
}

test("a run of tiles is told move by move", async (t) => {
  const { game, tracker } = watch(t, WOODEN);
  for (let click = 0; click < 6; click++) {
    const slid = game.click();
    const { moves } = await tracker.read(game.frame().image);
    assert.deepEqual(
      moves.map(({ tile }) => tile),
      slid,
    );
  }
});

test("any number of missed moves gives the true board", async (t) => {
  const { game, tracker } = watch(t, { tile: pictured(artwork(3)), rows: 3, side: 90, gap: 2 });
  for (let clicks = 1; clicks <= 14; clicks++) {
    game.play(clicks);
    const frame = game.frame();
    assertSees(await tracker.read(frame.image), game, frame);
  }
});

test("pieces that look the same are told apart by their moves", async (t) => {
  const art = artwork(5);
  const sky = pictured((x, y) => (y < 0.5 ? [120, 180, 250] : art(x, y)));
  const { game, tracker } = watch(t, { tile: sky, gap: 2 });
  for (let click = 0; click < 10; click++) {
    game.click();
    const frame = game.frame();
    assertSees(await tracker.read(frame.image), game, frame);
  }
});

test("a preview is not taken for the board while that is hidden", async (t) => {
  const solved = Array.from({ length: 16 }, (_, cell) => (cell + 1) % 16);
  const preview = new DrawnGame({ ...WOODEN, tiles: solved }).frame({ zoom: 0.7 }).image;
  const beside = ({ image, corners }) => ({
    image: onScreen([700, 380], [image, 0, 0], [preview, 400, 0]),
    corners,
  });
  const { game, tracker } = watch(t, WOODEN, beside);
  assert.equal((await tracker.read(beside(game.frame({ dialog: 1 })).image)).found, false);
  game.play(30);
  const frame = beside(game.frame());
  assertSees(await tracker.read(frame.image), game, frame);
});

test("the finished picture will do as the first frame", async () => {
  const picture = artwork(1);
  const tiles = Array.from({ length: 16 }, (_, cell) => (cell + 1) % 16);
  const corners = [
    [0, 0],
    [600, 0],
    [600, 600],
    [0, 600],
  ];
  const first = paint(600, 600, (x, y) => picture(x / 600, y / 600));
  const tracker = new Tracker(first, { board: { rows: 4, cols: 4, tiles }, corners });
  const game = new DrawnGame(PICTURE);
  const frame = game.frame({ left: 500, top: 200, size: [1280, 720] });
  assertSees(await tracker.read(frame.image), game, frame);
});

test("it starts from a reading, keeps no argument, and answers in order", async () => {
  const game = new DrawnGame({ tile: numbered({ face: () => [230, 200, 150] }) });
  const { image } = game.frame();
  const reading = await readImage(image);
  const tracker = new Tracker(image, reading);
  reading.board.tiles.fill(0);
  const [answers, boards] = [[], []];
  for (let click = 0; click < 5; click++) {
    game.click();
    image.data.set(game.frame().image.data);
    answers.push(tracker.read(image));
    boards.push(game.board);
    // Frames are handed over differently before and after the worker has started.
    if (click === 1) await answers[0];
  }
  assert.deepEqual(
    (await Promise.all(answers)).map(({ board }) => board),
    boards,
  );
  assert.deepEqual(image, game.frame().image);

  const pending = tracker.read(image);
  tracker.dispose();
  tracker.dispose();
  await assert.rejects(pending, { name: "AbortError" });
  await assert.rejects(tracker.read(image), { name: "AbortError" });
});

test("bad input is refused by name, and does no harm", async (t) => {
  const { game, tracker } = watch(t, WOODEN);
  const [{ board }, frame] = [game, game.frame()];
  const { image, corners } = frame;
  const square = (side) => ({ rows: side, cols: side, tiles: [...Array(side * side).keys()] });
  for (const [start, code, mention] of [
    [undefined, "invalid-option", "board and corners"],
    [{ board }, "invalid-option", "corners"],
    [{ board, corners: corners.toReversed() }, "invalid-option", "clockwise"],
    [{ corners }, "invalid-board", "The board"],
    [{ board: { rows: 2, cols: 2, tiles: [1, 1, 2, 0] }, corners }, "invalid-board", "no 3"],
    [{ board: [[1, 2, 0]], corners }, "invalid-board", "1×3"],
    [{ board: square(11), corners }, "too-large", "11×11"],
  ]) {
    assert.throws(() => new Tracker(image, start), refusal(code, mention));
  }
  for (const junk of JUNK) {
    assert.throws(() => new Tracker(junk, { board, corners }), refusal("unreadable-image"));
    await assert.rejects(tracker.read(junk), refusal("unreadable-image"));
  }
  assertSees(await tracker.read(image), game, frame);
});
