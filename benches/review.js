import assert from "node:assert/strict";
import { apply, path, slide } from "sliding-puzzle-wasm";
import { median, printTable, RANDOM_LIMIT, randomBoards, seededIntegers } from "./common.js";
import { inUnitsOfT } from "./peer.js";

const LENGTH = 150;
const GAMES = 5;
const DIRECTIONS = /** @type {const} */ (["up", "down", "left", "right"]);

/**
 * A game of `LENGTH` moves, or one fewer where parity says so. While it has moves to spare, each
 * is random with the given chance, though it never undoes the last. The rest are best moves.
 * @param {import("sliding-puzzle-wasm").Board} start
 * @param {number} chance
 */
export function play(start, chance) {
  const next = seededIntegers(
    start.tiles.reduce((seed, tile) => (seed * 31 + tile) % RANDOM_LIMIT, 1),
  );
  const random = () => next() / RANDOM_LIMIT;
  /** @type {import("sliding-puzzle-wasm").Move[]} */
  const moves = [];
  for (let board = start; ; board = apply(board, moves.slice(-1))) {
    const best = path(board, { timeLimitMs: Infinity }) ?? [];
    const others = DIRECTIONS.flatMap((direction) => slide(board, direction)).filter(
      ({ tile }) => tile !== moves.at(-1)?.tile,
    );
    const hasSpare = moves.length + best.length + 2 <= LENGTH;
    const isRandom = hasSpare && (best.length === 0 || random() < chance);
    const move = isRandom ? others[Math.floor(random() * others.length)] : best[0];
    if (!move) return { board: start, moves };
    moves.push(move);
  }
}

/** @param {import("./hosts.js").Host} run */
export async function benchReview(run) {
  const inT = await inUnitsOfT(run);
  const rows = [];
  for (const [player, chance] of Object.entries({ "slips throughout": 0.6, "lost at first": 1 })) {
    const times = [];
    for (const board of randomBoards(4, 4, GAMES)) {
      const { ms, unproven } = await run("reviewed", play(board, chance));
      assert.equal(unproven, 0);
      times.push(ms);
    }
    rows.push([player, inT(median(times)), inT(Math.max(...times))]);
  }
  const title = `A ${LENGTH}-move game on 4×4 proven from cold`;
  printTable(title, ["player", `median of ${GAMES}`, "slowest"], rows);
}
