import { shuffle } from "sliding-puzzle-wasm";
import { figure, printTable } from "./common.js";
import { inUnitsOfT } from "./peer.js";
import { decode, isRight, judge, readLabels, runTask, TASKS, withoutPictures } from "./pictures.js";

/** @import { Corners, Pixels } from "sliding-puzzle-wasm/vision" */
/** @typedef {Awaited<ReturnType<typeof judge>>} Verdict */

const CUTS = 40;

/**
 * A square of a photo, cut to 4×4 with no gaps, shuffled, and with a black blank.
 * @param {Pixels} photo
 * @param {number} seed which also picks the square
 */
function cutCleanly(photo, seed) {
  const share = (/** @type {number} */ step) => (seed * step) % 1;
  const side = Math.floor((Math.min(photo.width, photo.height) * (1 - 0.3 * share(0.618))) / 4);
  const size = 4 * side;
  const left = Math.floor((photo.width - size) * share(0.755));
  const top = Math.floor((photo.height - size) * share(0.57));
  const { tiles } = shuffle({ rows: 4, seed });
  const data = new Uint8ClampedArray(4 * size * size).map((_, at) => (at % 4 === 3 ? 255 : 0));
  tiles.forEach((tile, cell) => {
    for (let y = 0; tile > 0 && y < side; y++) {
      const row = top + ((tile - 1) >> 2) * side + y;
      const from = 4 * (row * photo.width + left + ((tile - 1) % 4) * side);
      const to = 4 * (((cell >> 2) * side + y) * size + (cell % 4) * side);
      data.set(photo.data.subarray(from, from + 4 * side), to);
    }
  });
  const corners = /** @type {Corners} */ (
    [0, 1, 2, 3].map((at) => [at % 3 === 0 ? 0 : size, at < 2 ? 0 : size])
  );
  const grid = { rows: 4, cols: 4, corners };
  const truth = { homes: tiles.map((tile) => (tile + 15) % 16), blank: tiles.indexOf(0) };
  return judge({ width: size, height: size, data }, grid, { ...grid, ...truth });
}

/** The finished pictures that are JPEGs stand for photos. */
async function cleanCuts() {
  const files = readLabels().flatMap(({ reference }) => reference?.file.match(/.*\.jpg$/) ?? []);
  const photos = [...new Set(files)].slice(0, CUTS).map(decode);
  const verdicts = [];
  while (photos.length > 0 && verdicts.length < CUTS) {
    for (const photo of photos) verdicts.push(await cutCleanly(photo, verdicts.length));
  }
  return { name: `${photos.length} photos cut cleanly to 4×4, corners and size given`, verdicts };
}

/**
 * @param {string} name
 * @param {Verdict[]} verdicts
 * @param {boolean} seeksGrid
 */
function tally(name, verdicts, seeksGrid) {
  /** @param {(verdict: Verdict) => boolean} holds */
  const count = (holds) => String(verdicts.filter(holds).length);
  return [
    name,
    String(verdicts.length),
    count(({ isRight }) => isRight),
    count(({ isRight, isSure }) => isRight && isSure),
    count(({ isRight, isGuess }) => isRight && isGuess),
    count(({ isWrong, isSure }) => isWrong && isSure),
    seeksGrid ? count(({ isOnGrid }) => isOnGrid) : "",
  ];
}

async function benchAccuracy() {
  const rows = [];
  const all = [];
  for (const task of /** @type {(keyof typeof TASKS)[]} */ (Object.keys(TASKS))) {
    const verdicts = await runTask(task);
    rows.push(tally(task, verdicts, !task.includes("corners")));
    all.push(...verdicts);
  }
  const { name, verdicts } = await cleanCuts();
  rows.push(tally("All of those", all, false), tally(name, verdicts, false));
  const head = [
    "wholly right",
    "right, none unsure",
    "right, but a guess",
    "wrong, none unsure",
    "grid found",
  ];
  printTable("Reading images", ["task", "images", ...head], rows);
}

/** @param {import("./hosts.js").Host} run */
async function benchLargePhotos(run) {
  const inT = await inUnitsOfT(run);
  const rows = [];
  for (const kind of ["numbers", "picture"]) {
    const truth = readLabels().find((truth) => truth.kind === kind);
    if (!truth) continue;
    const { width, height, data } = decode(truth.file);
    const base64 = Buffer.from(data).toString("base64");
    const { reading, ms, stallMs, memoryMb } = await run("largePhoto", { width, height, base64 });
    rows.push([
      `${kind}, read ${isRight(reading, truth) ? "rightly" : "wrongly"}`,
      inT(ms),
      memoryMb === undefined ? "" : `${figure(memoryMb)} MB`,
      `${figure(stallMs)} ms`,
    ]);
  }
  const title = "Reading 12 megapixels from cold, with nothing given";
  printTable(title, ["image", "time", "growth of the process", "longest stall"], rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchVision(run) {
  if (withoutPictures) return console.log(`\nReading images is skipped: ${withoutPictures}.`);
  await benchAccuracy();
  await benchLargePhotos(run);
}
