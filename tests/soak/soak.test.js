// Long use: memory levels off within the limit, and no answer goes to the wrong caller.

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import { BroadcastChannel } from "node:worker_threads";
import * as puzzle from "sliding-puzzle-wasm";
import { watchMemory } from "../../tools/lib/watch-memory.js";
import { countsAsSolved, everyKindOfRules, oracle, randomGame } from "../support/clicks.js";
import { assertLevel, brief, heapMb } from "../support/level.js";
import {
  arrangement,
  assertSolves,
  distancesFrom,
  manhattan,
  seeded,
  solved,
  walk,
} from "../support/reference.js";
import { spyOnWorkers } from "../support/worker-spy.js";

const { apply, countMoves, Game, isSolved, PuzzleError, parse, parseMoves } = puzzle;
const { path, paths, review, search, shuffle, solve } = puzzle;

const wasmMb = watchMemory();
const workers = spyOnWorkers({
  prelude: `{
    const wasmMb = (${watchMemory})();
    const gauge = new BroadcastChannel("gauge");
    gauge.onmessage = () => gauge.postMessage(wasmMb());
  }`,
});
const gauge = new BroadcastChannel("gauge");
after(() => gauge.close());

async function workerWasmMb() {
  gauge.postMessage("How much?");
  return (await once(gauge, "message"))[0].data;
}

test("a million small solves", (t) => {
  const random = seeded(1);
  const shapes = [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [3, 3],
    [1, 5],
  ];
  const goals = shapes.flatMap(([rows, cols]) => [
    solved(rows, cols),
    arrangement(rows, cols, random),
  ]);
  const tables = goals.map(distancesFrom);
  return assertLevel(t, wasmMb, 1_000_000, (index) => {
    const which = random(goals.length);
    const goal = goals[which];
    const board = arrangement(goal.rows, goal.cols, random);
    const forms = [board, puzzle.format(board), Int8Array.from(board.tiles)];
    const isPlain = which % 2 === 0;
    const [input, options] =
      isPlain && goal.cols === 3
        ? [forms[index % 3], undefined]
        : [forms[index % 3], { cols: goal.cols, goal }];
    const found = index % 10 ? solve(input, options) : (path(input, options)?.length ?? -1);
    assert.equal(found, tables[which].get(board.tiles.join()) ?? -1);
  });
});

test("small boards under every kind of rules, with abandoned iterators", (t) => {
  const random = seeded(2);
  const kinds = everyKindOfRules(2, 3, random).map((rules) => [rules, oracle(rules)]);
  return assertLevel(t, wasmMb, 100_000, (index) => {
    const [rules, distance] = kinds[index % kinds.length];
    const board = arrangement(2, 3, random);
    const { value } = paths(board, rules).next();
    assert.equal(value && countMoves(value, rules), distance(board.tiles));
    assert.equal(isSolved(board, rules), value?.length === 0);
  });
});

test("solutions in stages, for ever new goals", (t) => {
  const random = seeded(6);
  return assertLevel(t, wasmMb, 3000, (index) => {
    const goal = arrangement(2 + (index % 4), 2 + (index % 5), random);
    const board = walk(goal, 200, random);
    const moves = puzzle.stages(board, { goal }).flatMap((stage) => stage.moves);
    assertSolves(board, moves, goal);
  });
});

test("texts and labels", (t) => {
  const random = seeded(3);
  return assertLevel(t, wasmMb, 50_000, () => {
    const [board, goal] = [arrangement(3, 4, random), arrangement(3, 4, random)];
    const [start, end] = [board, goal].map((one) => puzzle.format(one));
    assert.deepEqual(puzzle.parseAll(`start: ${start}\ngoal: ${end}`), [{ board, goal }]);
    assert.equal(puzzle.fromLabels(start, end).labels.length, 12);
  });
});

test("games that are played by hints and then dropped", (t) => {
  const random = seeded(4);
  const kinds = everyKindOfRules(2, 3, random);
  return assertLevel(t, wasmMb, 4000, async (index) => {
    const rules = kinds[index % kinds.length];
    const game = new Game(walk(rules.goal, 15, random), rules);
    game.subscribe(() => {});
    while (!game.solved) game.slide((await game.hint()).at(-1).tile);
    if (index % 2) game.dispose();
  });
});

test("a hundred thousand refusals", (t) => {
  const board = "4 1 2/5 0 3";
  const refusals = [
    () => solve(Int8Array.of(1, 1, 2, 3, 4, 0)),
    () => solve([1, 2, 3, 4, 5, 6, 7, 0]),
    () => solve(board, { goal: "spiral" }),
    () => solve(board, { columns: 3 }),
    () => path([1.5]),
    () => parse("no board here ".repeat(20)),
    () => parseMoves(board, "RDLLLL"),
    () => apply(board, [{ tile: 4, from: 0, to: 4, direction: "down" }]),
    () => shuffle({ distance: 22 }),
    () => puzzle.explore(solved(3, 3)),
    () => solve(board, { alike: [[0, 1]] }),
    () => solve(board, { only: [9] }),
    () => puzzle.fromLabels("aab/bc0", "aaa/bc0"),
    () => puzzle.parseAll(`${board}\n1 1 2/3 4 0`),
    () => paths([1, 1, 2, 0]),
    () => new Game(board).slide(9),
  ];
  return assertLevel(t, wasmMb, 100_000, (index) => {
    assert.throws(refusals[index % refusals.length], PuzzleError);
    assert.equal(solve(board), 5);
  });
});

const MEMORY_LIMIT_MB = 64;
/** What docs/api.md allows on top of the limit. */
const OVERHEAD_MB = 8;

/** Runs `work` with random limits, and one time in three aborts it at a random moment. */
async function withRandomLimits(random, work) {
  const controller = new AbortController();
  const reason = Symbol("this call's own");
  const timer = random(3) ? undefined : setTimeout(() => controller.abort(reason), random(80));
  const found = await work({
    timeLimitMs: random(25) ? random(200) : 1500,
    memoryLimitMb: random(5) ? MEMORY_LIMIT_MB : 1 + random(8),
    signal: controller.signal,
  }).catch((error) => assert.equal(error, reason));
  clearTimeout(timer);
  assert.equal(found === undefined, controller.signal.aborted);
  return found;
}

/** One search or review of a random kind. Says whether it was answered. */
async function randomSearch(random) {
  const side = () => (random(20) ? 2 + random(5) : 1 + random(24));
  const [rows, cols] = [side(), Math.max(side(), 2)];
  const isPlain = random(2) === 0;
  const rules = isPlain
    ? { goal: random(2) ? solved(rows, cols) : arrangement(rows, cols, random) }
    : everyKindOfRules(rows, cols, random)[random(8)];
  const steps = random(2) ? random(40) : 30 * rows * cols;
  const board = walk(rules.goal, steps, random);
  const reports = [];
  const onProgress = (best) => reports.push(best);
  const played = rows > 1 && random(5) === 0 && randomGame(board, 10, rules.metric, random).moves;
  const found = await withRandomLimits(random, async (limits) =>
    played
      ? (await review(board, played, { ...rules, ...limits })).best
      : search(board, { ...rules, ...limits, onProgress }),
  );
  for (const best of found ? [...reports, found] : reports) {
    if (isPlain) {
      assertSolves(board, best.moves, rules.goal);
      assert.ok(manhattan(board, rules.goal) <= best.lowerBound);
    }
    assert.ok(countsAsSolved(apply(board, best.moves).tiles, rules));
    assert.equal(countMoves(best.moves, rules), best.length);
    assert.ok(best.lowerBound <= Math.min(steps, best.length));
  }
  return found !== undefined;
}

test("a thousand searches and reviews over mixed shapes, rules and limits", async (t) => {
  const [rounds, lanes, searchesPerLane] = [10, 4, 25];
  const [wasm, heap] = [[], []];
  let answered = 0;
  for (let round = 0; round < rounds; round++) {
    const lane = async (_, index) => {
      const random = seeded(round * lanes + index);
      for (let count = 0; count < searchesPerLane; count++) {
        if (await randomSearch(random)) answered++;
      }
    };
    await Promise.all(Array.from({ length: lanes }, lane));
    wasm.push(await workerWasmMb());
    heap.push(heapMb());
  }
  t.diagnostic(
    `${answered} answered; the worker's wasm by round: ${wasm.map(brief).join(", ")} MB`,
  );
  assert.ok(answered > 500 && answered < 1000, `${answered} were answered`);
  assert.equal(workers.length, 1);
  assert.ok(wasm.at(-1) <= MEMORY_LIMIT_MB + OVERHEAD_MB);
  assert.ok(heap.at(-1) - heap[1] < 4, `the heap by round: ${heap.map(brief)} MB`);
});

test("searches that end early leave nothing behind in the worker", async (t) => {
  const board = shuffle({ rows: 64, seed: 1 });
  const sizes = [];
  // Each holds over a megabyte, so these would outgrow all the room that earlier tests left.
  for (let count = 0; count < 150; count++) {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = () => controller.abort();
    const options = { signal, onProgress, timeLimitMs: Infinity, memoryLimitMb: MEMORY_LIMIT_MB };
    await assert.rejects(search(board, options), { name: "AbortError" });
    sizes.push(await workerWasmMb());
  }
  t.diagnostic(`the worker's wasm: ${brief(sizes[10])} → ${brief(sizes.at(-1))} MB`);
  assert.ok(sizes.at(-1) - sizes[10] <= 8);
});

test("searches on several threads share a few workers, and prove what one thread does", async () => {
  const random = seeded(5);
  const MOST_THREADS = 3;
  const lane = async () => {
    for (let count = 0; count < 50; count++) {
      const board = walk(solved(4, 4), 60, random);
      const threads = 1 + random(MOST_THREADS);
      const found = await withRandomLimits(random, (limits) =>
        search(board, { ...limits, threads }),
      );
      if (!found) continue;
      assertSolves(board, found.moves);
      const fewest = solve(board, { timeLimitMs: Infinity });
      assert.ok(found.lowerBound <= fewest && fewest <= found.length);
    }
  };
  await Promise.all([lane(), lane()]);
  const running = workers.filter(({ threadId }) => threadId >= 0).length;
  assert.ok(running <= MOST_THREADS, `${running} workers are running`);
});
