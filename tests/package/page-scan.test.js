// The state of "Scan a puzzle", with a reader whose answers the test chooses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { goalBoard, PuzzleError, parse } from "sliding-puzzle-wasm";
import { fakeStorage, state } from "../support/page-state.js";
import { seeded } from "../support/reference.js";
import { paint } from "../support/vision-scenes.js";

const { Scan, Store, checkSize, judge, keptSize, swapped, withBlank } = state;

const imageOf = (width = 60) => paint(width, 60, (x, y) => [4 * x, 4 * y, 0]);
const box = (inset) => [
  [inset, inset],
  [50, inset],
  [50, 50],
  [inset, 50],
];
const READING = {
  kind: "picture",
  method: "edges",
  board: parse("4 1 2/5 0 3"),
  goal: goalBoard({ rows: 2, cols: 3 }),
  alike: [],
  unsure: [],
  otherBlanks: [],
};

/** A device's storage. `open` is a visit to the page, and `asked` what the reader was given. */
function makeDevice(answer = () => ({})) {
  const [storage, images, asked] = [fakeStorage(), [], []];
  const album = {
    add: async (image) => String(images.push(image) - 1),
    get: async (id) => images[id],
    isSaved: () => true,
  };
  async function read(_image, options) {
    asked.push(options);
    return { ...READING, corners: options.corners ?? box(5), ...answer(options) };
  }
  async function open() {
    const scan = new Scan({ album, store: new Store(() => storage), read, changed() {} });
    await scan.load();
    return scan;
  }
  return { open, asked, images };
}

async function settled(scan) {
  await scan.load();
  const isUnread = ({ step, arrangement }) => step === "find" || (step === "check" && !arrangement);
  while (isUnread(scan.shot)) await sleep(1);
  return JSON.stringify(scan.shot);
}

async function scanned(answer) {
  const device = makeDevice(answer);
  const scan = await device.open();
  await scan.find(imageOf());
  await settled(scan);
  return { scan, ...device };
}

test("in any sequence, a reload keeps the corners, the finished picture and each correction, and Undo takes one back", async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const pick = seeded(seed);
    let { scan, open } = await scanned();
    const shots = [await settled(scan)];
    /** Changes of view, which are no steps of their own. */
    const view = async (change) => {
      await change();
      shots.splice(-1, 1, await settled(scan));
    };
    const changes = [
      () => scan.correct((read) => swapped(read, pick(6), pick(6))),
      () => scan.correct((read) => withBlank(read, pick(6))),
      () => scan.readAgain(),
      () => scan.find(imageOf()),
      async () => {
        await view(() => scan.goTo("frame"));
        scan.setGrid({ corners: box(pick(20)) });
        scan.goTo("check");
      },
      async () => {
        await view(() => scan.offerReference(imageOf(60 + pick(2))));
        scan.useReference();
      },
    ];
    for (let turn = 0; turn < 40; turn++) {
      const act = pick(changes.length + 4);
      if (act < changes.length) {
        if (scan.shot.step !== "check") await view(() => scan.goTo("check"));
        await changes[act]();
        shots.push(await settled(scan));
      } else if (act % 2) scan = await open();
      else if (shots.length > 1) {
        scan.undo();
        shots.pop();
      }
      assert.equal(await settled(scan), shots.at(-1), `seed ${seed}, turn ${turn}`);
    }
  }
});

test("a finished picture of the same size as the puzzle's image follows the grid", async () => {
  const { scan, asked } = await scanned();
  await scan.offerReference(imageOf());
  scan.useReference();
  scan.setGrid({ corners: box(12) });
  await settled(scan);
  assert.deepEqual(asked.at(-1).referenceCorners, box(12));
});

test("a 50-megapixel phone's photo is taken, and shrunk to what any canvas holds", () => {
  const photo = { width: 8160, height: 6144 };
  checkSize({ name: "a.jpg" }, photo);
  assert.deepEqual(keptSize(photo), { width: 2305, height: 1735 });
  assert.throws(() => checkSize({ name: "b.png" }, { width: 12_000, height: 12_000 }), /too large/);
});

test("a shot whose image is gone gives way to the one before", async () => {
  const { scan, open, images } = await scanned();
  const first = await settled(scan);
  await scan.find(imageOf());
  await settled(scan);
  images.pop();
  assert.equal(await settled(await open()), first);
});

test("the verdict names each kind of doubt, and offers its cure", async () => {
  const unsure = [0, 1, 2, 3, 4, 5];
  const unsolvable = parse("1 4 2/5 0 3");
  const tooLarge = () => {
    throw new PuzzleError("too-large", "", { details: { kind: "too-many-cells" } });
  };
  for (const [answer, text, actions] of [
    [
      () => ({}),
      /^A 2×3 puzzle with its own pieces\. Goal: blank last\. Counted in clicks/,
      "solve",
    ],
    [() => ({ unsure: [0, 1] }), /Check the 2 pieces marked/, "solve"],
    [() => ({ unsure }), /is a guess/, "solve,reference"],
    [() => ({ unsure, board: unsolvable }), /is a guess/, "reference"],
    [() => ({ unsure, kind: "numbers" }), /press Rotate/, "solve"],
    [() => ({ unsure, board: READING.goal }), /If it is the finished picture/, undefined],
    [() => ({ otherBlanks: [1] }), /Is the gap the cell that is empty/, "keep-gap"],
    [tooLarge, /up to 10×10/, "read"],
  ]) {
    const verdict = judge((await scanned(answer)).scan, "multi-tile");
    assert.match(verdict.text, text);
    assert.equal(verdict.actions?.join(), actions);
  }
  const { scan } = await scanned();
  await scan.offerReference(imageOf());
  scan.useReference();
  await settled(scan);
  assert.match(judge(scan).text, /finished picture does not match/);
});
