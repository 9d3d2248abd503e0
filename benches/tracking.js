// How well and how fast `Tracker` follows recordings of puzzles being played.

import { Tracker } from "sliding-puzzle-wasm/vision";
import { figure, printTable } from "./common.js";
import { film, fingerAt } from "./filming.js";
import { inUnitsOfT } from "./peer.js";
import { framesOf, readRecordings, withoutRecordings } from "./recordings.js";

/** @import { Corners, Pixels, TrackedFrame } from "sliding-puzzle-wasm/vision" */
/** @import { Recording } from "./recordings.js" */
/** @typedef {(screen: Pixels, frame: number, recording: Recording) => { image: Pixels, corners: Corners } | undefined} Camera */

/** A checkpoint's frame is given this many times, as if the player paused. */
const PAUSE = 3;
/** Ten minutes, at thirty frames a second. */
const LONG_VIDEO = 18_000;

/**
 * What each task shows the tracker of a frame, if anything.
 * @satisfies {Record<string, Camera>}
 */
export const TASKS = {
  "Every frame": (image, _, { corners }) => ({ image, corners }),
  "As if filmed": (screen, frame, { corners, first, checkpoints }) => {
    const rests = [first, ...checkpoints.map(({ frame }) => frame)];
    return film(screen, corners, frame - first, fingerAt(frame, rests));
  },
  "First and last frames only": (image, frame, { corners, first, last }) =>
    frame === first || frame === last ? { image, corners } : undefined,
};

/**
 * Plays a recording to a tracker. A change is an answer whose board differs from the last.
 * @param {Recording} recording
 * @param {Camera} camera
 */
export async function follow(recording, camera) {
  const { rows, cols, blank, checkpoints } = recording;
  // Each piece is named after the cell where it starts.
  const tiles = Array.from({ length: rows * cols }, (_, cell) =>
    cell === blank ? 0 : cell + Number(cell < blank),
  );
  const score = { checkpoints: 0, right: 0, wrong: 0, changes: 0, withMoves: 0 };
  let tracker;
  let shown = String(tiles);
  for (const [frame, screen] of framesOf(recording)) {
    const view = camera(screen, frame, recording);
    if (!view) continue;
    tracker ??= new Tracker(view.image, { board: { rows, cols, tiles }, corners: view.corners });
    const checkpoint = checkpoints.find((checkpoint) => checkpoint.frame === frame);
    let found = false;
    for (let times = checkpoint ? PAUSE : 1; times > 0; times--) {
      const answer = await tracker.read(view.image);
      if (String(answer.board.tiles) !== shown) {
        score.changes++;
        if (answer.moves) score.withMoves++;
      }
      [found, shown] = [answer.found, String(answer.board.tiles)];
    }
    if (!checkpoint) continue;
    score.checkpoints++;
    const isRight = shown === String(checkpoint.from.map((cell) => tiles[cell]));
    if (found) score[isRight ? "right" : "wrong"]++;
  }
  tracker?.dispose();
  return score;
}

/**
 * The scores of all the recordings, added up.
 * @param {keyof typeof TASKS} task
 */
export async function runTask(task) {
  const total = { checkpoints: 0, right: 0, wrong: 0, changes: 0, withMoves: 0 };
  for (const recording of readRecordings()) {
    const score = await follow(recording, TASKS[task]);
    for (const name of /** @type {(keyof typeof total)[]} */ (Object.keys(total))) {
      total[name] += score[name];
    }
  }
  return total;
}

async function benchRecordings() {
  if (withoutRecordings) return console.log(`\nRecordings are skipped: ${withoutRecordings}.`);
  const rows = [];
  for (const task of /** @type {(keyof typeof TASKS)[]} */ (Object.keys(TASKS))) {
    const { checkpoints, right, wrong, changes, withMoves } = await runTask(task);
    rows.push([task, `${right} of ${checkpoints}`, String(wrong), `${withMoves} of ${changes}`]);
  }
  const head = ["task", "checkpoints right", "found, but wrong", "changes with moves"];
  printTable("Following recordings", head, rows);
}

/** @param {import("./hosts.js").Host} run */
export async function benchTracking(run) {
  await benchRecordings();
  const inT = await inUnitsOfT(run);
  const { right, ms, cpuMs, earlyMb, lateMb } = await run("longVideo", { frames: LONG_VIDEO });
  const inNode = cpuMs
    ? [inT(cpuMs), `${figure(earlyMb)} MB`, `${figure(lateMb)} MB`]
    : ["", "", ""];
  printTable(
    "Following ten minutes of a 1920×1080 screen",
    ["frames right", "a frame", "its processor time", "memory, first minute", "last minute"],
    [[`${right} of ${LONG_VIDEO}`, inT(ms), ...inNode]],
  );
}
