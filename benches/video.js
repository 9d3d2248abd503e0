// The trial of a long video of a 1920×1080 screen. It runs in Node or in a page.

/** @import { Corners } from "sliding-puzzle-wasm/vision" */

const [WIDTH, HEIGHT] = [1920, 1080];
/** The board's left and top, and the side of a cell, in pixels. */
const [LEFT, TOP, CELL] = [560, 140, 200];
/** The cells that the blank visits, round and round. */
const CIRCUIT = [15, 14, 13, 9, 5, 1, 2, 3, 7, 11];
const FRAMES_PER_MOVE = 5;

/**
 * Draws a tile as blocks of colour that no other has, with a dark seam round it.
 * @param {Uint8ClampedArray} data
 * @param {number} cell
 * @param {number} tile
 */
function drawTile(data, cell, tile) {
  const pixels = new Uint32Array(data.buffer);
  const first = (TOP + (cell >> 2) * CELL) * WIDTH + LEFT + (cell % 4) * CELL;
  for (let y = 4; y < CELL - 4; y++) {
    for (let x = 4; x < CELL - 4; x++) {
      const block = (tile * (7 + ((x / (23 + tile)) | 0)) + 31 * ((y / (47 - tile)) | 0)) ** 2;
      pixels[first + y * WIDTH + x] = 0xff000000 | (tile && Math.imul(block, 2654435761) >>> 8);
    }
  }
}

/**
 * Follows a 4×4 game. Processor time, of all threads, and memory are known only in Node. Memory is
 * the most that the process held in the first tenth of the frames, and in the last.
 * @param {{ frames: number }} input
 */
export async function longVideo({ frames }) {
  const { Tracker } = await import("sliding-puzzle-wasm/vision");
  const node = /** @type {typeof process | undefined} */ (globalThis.process);
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT).map((_, at) => (at % 4 === 3 ? 255 : 30));
  const screen = { width: WIDTH, height: HEIGHT, data };
  const tiles = Array.from({ length: 16 }, (_, cell) => (cell + 1) % 16);
  for (const [cell, tile] of tiles.entries()) drawTile(data, cell, tile);
  const corners = /** @type {Corners} */ (
    [0, 1, 2, 3].map((at) => [LEFT + (at % 3 === 0 ? 0 : 4 * CELL), TOP + (at < 2 ? 0 : 4 * CELL)])
  );
  const tracker = new Tracker(screen, { board: { rows: 4, cols: 4, tiles }, corners });
  await tracker.read(screen);

  const [started, cpu] = [performance.now(), node?.cpuUsage()];
  let [right, earlyMb, lateMb] = [0, 0, 0];
  for (let frame = 0; frame < frames; frame++) {
    if (frame % FRAMES_PER_MOVE === 0) {
      const blank = tiles.indexOf(0);
      const from = CIRCUIT[(CIRCUIT.indexOf(blank) + 1) % CIRCUIT.length] ?? 0;
      [tiles[blank], tiles[from]] = [tiles[from] ?? 0, 0];
      for (const cell of [blank, from]) drawTile(data, cell, tiles[cell] ?? 0);
    }
    const { found, board } = await tracker.read(screen);
    if (found && String(board.tiles) === String(tiles)) right++;
    const heldMb = (node?.memoryUsage.rss() ?? 0) / 2 ** 20;
    if (frame < 0.1 * frames) earlyMb = Math.max(earlyMb, heldMb);
    if (frame >= 0.9 * frames) lateMb = Math.max(lateMb, heldMb);
  }
  const [ms, used] = [(performance.now() - started) / frames, node?.cpuUsage(cpu)];
  tracker.dispose();
  return { right, ms, cpuMs: used && (used.user + used.system) / 1000 / frames, earlyMb, lateMb };
}
