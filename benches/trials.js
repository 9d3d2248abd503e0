// What gets timed. Each trial runs in a fresh process or page, so its first call is truly cold.

import { apply, countMoves, path, paths, review, search, solve } from "sliding-puzzle-wasm";
import { solve as solveSmall } from "sliding-puzzle-wasm/small";
import { watchMemory } from "../tools/lib/watch-memory.js";
import { textbookSolve } from "./textbook.js";

export { largePhoto } from "./large-photo.js";
export { longVideo } from "./video.js";

/** @typedef {import("sliding-puzzle-wasm").Board} Board */
/** @typedef {import("sliding-puzzle-wasm").Options} Options */
/** @typedef {{ set_up(multi: boolean): void, solve(board: bigint, multi: boolean): number }} Peer */

/**
 * @template T
 * @param {() => T} work
 */
function timed(work) {
  const started = performance.now();
  const result = work();
  return { ms: performance.now() - started, result };
}

/**
 * Microseconds a call, over `repeats` passes through the boards.
 * @param {(board: Int8Array) => number} call
 * @param {Int8Array[]} boards
 * @param {number} repeats
 */
function perCall(call, boards, repeats) {
  const { ms, result } = timed(() => {
    let sum = 0;
    for (let pass = 0; pass < repeats; pass++) for (const board of boards) sum += call(board);
    return sum / repeats;
  });
  return { us: (1000 * ms) / (repeats * boards.length), sum: result };
}

/** @param {{ classic: number[][], eights: number[][] }} input */
export function small({ classic, eights }) {
  const [boards = [], larger = []] = [classic, eights].map((set) =>
    set.map((tiles) => Int8Array.from(tiles)),
  );
  const pathLength = (/** @type {Int8Array} */ board) => path(board)?.length ?? -1;
  // The two sides alternate, so that a noisy moment hits both.
  const rounds = Array.from({ length: 9 }, () => ({
    textbook: perCall(textbookSolve, boards, 1),
    solve: perCall(solve, boards, 500),
    path: perCall(pathLength, boards, 50),
    eight: perCall(solve, larger, 200),
  }));
  return rounds;
}

/**
 * The first call of an entry, which loads it, and its first on a 3×3.
 * @param {{ entry: "root" | "small" }} input
 */
export function firstCalls({ entry }) {
  const call = entry === "small" ? solveSmall : solve;
  const boards = [Int8Array.of(4, 1, 2, 5, 0, 3), Int8Array.of(8, 6, 7, 2, 5, 4, 3, 0, 1)];
  return boards.map((board) => timed(() => call(board)));
}

/**
 * Solves the boards `passes` times over, each by its `rules` or by the only ones. A board that
 * reaches the time limit has no length.
 * @param {{ boards: Board[], passes: number, timeLimitMs: number, rules?: Options[] }} input
 */
export function exact({ boards, passes, timeLimitMs, rules = [{}] }) {
  const memoryMb = watchMemory();
  /** @type {(board: Board, index: number) => number | null} */
  const lengthOf = (board, index) => {
    try {
      return solve(board, { ...rules[index % rules.length], timeLimitMs });
    } catch (error) {
      if (Object(error).code === "limit") return null;
      throw error;
    }
  };
  const runs = Array.from({ length: passes }, () =>
    boards.map((board, index) => timed(() => lengthOf(board, index))),
  );
  return { runs, memoryMb: memoryMb() };
}

/**
 * Lists every shortest solution of each board, once the tables for solving them are built.
 * @param {{ boards: Board[] }} input
 */
export function allPaths({ boards }) {
  for (const board of boards) solve(board);
  return timed(() => boards.reduce((count, board) => count + [...paths(board)].length, 0));
}

/**
 * The longest proof by `solve` with its default limit, on boards ever further back along a good route.
 * @param {{ board: Board, rules: Options, stride: number }} input
 */
export async function reach({ board, rules, stride }) {
  const { moves = [] } = (await search(board, { ...rules, timeLimitMs: 300 })) ?? {};
  let proven = 0;
  for (let left = stride; left < moves.length + stride; left += stride) {
    try {
      proven = solve(apply(board, moves.slice(0, -left)), rules);
    } catch (error) {
      if (Object(error).code === "limit") return { proven, isWhole: false };
      throw error;
    }
  }
  return { proven, isWhole: true };
}

/**
 * Searches in turn, each for a proof.
 * @param {{ searches: { board: Board, timeLimitMs: number, threads?: number }[] }} input
 */
export async function proofs({ searches }) {
  const results = [];
  for (const { board, ...options } of searches) {
    const { length = Number.NaN, lowerBound = 0, stats } = (await search(board, options)) ?? {};
    results.push({ length, lowerBound, ms: stats?.elapsedMs ?? Number.NaN });
    // These take minutes, so show each as it ends.
  }
  return results;
}

/** @param {{ boards: Board[], metric: string, wasmBase64: string }} input */
export function slidy({ boards, metric, wasmBase64 }) {
  const bytes = Uint8Array.from(atob(wasmBase64), (letter) => letter.charCodeAt(0));
  const load = timed(() => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
  const peer = /** @type {Peer} */ (load.result);
  const isMultiTile = metric === "multi-tile";
  const setUpMs = timed(() => peer.set_up(isMultiTile)).ms;
  const pack = (/** @type {Board} */ { tiles }) =>
    tiles.reduceRight((packed, tile) => (packed << 4n) | BigInt(tile), 0n);
  const results = boards.map((board) => timed(() => peer.solve(pack(board), isMultiTile)));
  return { loadMs: load.ms, setUpMs, results };
}

/**
 * `rules` has the options of each board, or one set for all. `runs` counts multi-tile moves.
 * @param {{ boards: Board[], timeLimitMs: number, rules?: import("sliding-puzzle-wasm").Options[] }} input
 */
export async function anytime({ boards, timeLimitMs, rules = [{}] }) {
  // The figures are for a worker that is already running.
  await search([4, 1, 2, 5, 0, 3]);
  const results = [];
  for (const [index, board] of boards.entries()) {
    const started = performance.now();
    const solution = await search(board, { ...rules[index % rules.length], timeLimitMs });
    const ms = performance.now() - started;
    if (!solution) throw new Error(`Board ${index} is unsolvable.`);
    const { length, lowerBound, moves } = solution;
    results.push({ length, lowerBound, ms, runs: countMoves(moves, { metric: "multi-tile" }) });
  }
  return results;
}

/** @param {{ boards: Board[] }} input */
export async function staged({ boards }) {
  // Earlier releases, which other trials run against, lack this export.
  const { stages } = await import("sliding-puzzle-wasm");
  // The figures leave out loading the module.
  solve([4, 1, 2, 5, 0, 3]);
  return boards.map((board) => {
    const { ms, result } = timed(() => stages(board));
    return { ms, length: result?.reduce((total, { moves }) => total + moves.length, 0) ?? -1 };
  });
}

/** @param {{ board: Board, moves: import("sliding-puzzle-wasm").Move[] }} input */
export async function reviewed({ board, moves }) {
  const started = performance.now();
  const found = await review(board, moves, { timeLimitMs: Infinity });
  const unproven = found?.positions.filter(({ atLeast, atMost }) => atLeast < atMost).length;
  return { ms: performance.now() - started, unproven };
}
