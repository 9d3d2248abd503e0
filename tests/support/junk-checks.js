// For each export, good arguments to spoil, and a check of whatever answer they then get.

import assert from "node:assert/strict";
import { format, formatMoves, parse, path } from "sliding-puzzle-wasm";
import { clicks, countsAsSolved, oracle } from "./clicks.js";
import { arrangement, solved } from "./reference.js";

export function assertIsBoard({ rows, cols, tiles }) {
  const ascending = tiles.toSorted((a, b) => a - b);
  assert.deepEqual(ascending, [...Array(rows * cols).keys()]);
}

// Adding 0 turns -0 into 0, and leaves anything that is not a number unequal to one.
const numbers = (list) =>
  Array.from({ length: list.length }, (_, at) =>
    typeof list[at] === "number" ? list[at] + 0 : [list[at]],
  );

/** The board that a call accepted, read as plainly as possible. It fails for one that is junk. */
function meaning(input, flatCols) {
  if (typeof input === "string") return parse(input, { cols: flatCols });
  const rows = input.tiles === undefined && typeof input[0] === "object" ? input : undefined;
  const tiles = numbers(input.tiles ?? (rows ? rows.flatMap((row) => [...row]) : input));
  const usualCols = tiles.length === 6 ? 3 : Math.sqrt(tiles.length);
  const cols = input.cols ?? rows?.[0].length ?? flatCols ?? usualCols;
  const board = { rows: input.rows ?? tiles.length / cols, cols, tiles };
  assertIsBoard(board);
  return board;
}

/** The rules that a call accepted. It fails for those that are junk. */
function rulesOf({ rows, cols }, { goal = "blank-last", metric, alike, only } = {}) {
  const rules = {
    goal: goal === "blank-last" ? solved(rows, cols) : meaning(goal, cols),
    metric,
    alike: alike?.map(numbers),
    only: only && numbers(only),
  };
  assert.ok([undefined, "single-tile", "multi-tile"].includes(metric));
  const named = [...(rules.alike ?? []).flat(), ...(rules.only ?? [])];
  assert.ok(named.every((tile) => rules.goal.tiles.includes(tile)));
  return rules;
}

const oracles = new Map();

export function puzzleOf(input, options) {
  const board = meaning(input, options?.cols);
  const rules = rulesOf(board, options);
  const key = JSON.stringify(rules);
  if (!oracles.has(key)) oracles.set(key, oracle(rules));
  const distance = ({ tiles }) => oracles.get(key)(tiles) ?? -1;
  return { board, rules, distance, fewest: distance(board) };
}

export function replay(board, moves) {
  return moves.reduce((before, { tile, from, to, direction }) => {
    const click = clicks(before).find(({ moves }) => moves[0].tile === tile);
    assert.deepEqual(click.moves, [{ tile, from: from + 0, to: to + 0, direction }]);
    return click.board;
  }, board);
}

const lengthOf = (moves, options) =>
  moves.filter(
    ({ direction }, at) =>
      options?.metric !== "multi-tile" || direction !== moves[at - 1]?.direction,
  ).length;

function assertShortest(moves, input, options) {
  const { board, rules, fewest } = puzzleOf(input, options);
  assert.equal(moves ? lengthOf(moves, rules) : -1, fewest);
  if (moves) assert.ok(countsAsSolved(replay(board, moves).tiles, rules));
}

function assertAllShortest(found, input, options) {
  const { board, rules, distance, fewest } = puzzleOf(input, options);
  const ways = (from, left) =>
    clicks(from, rules.metric)
      .filter((click) => left > 0 && distance(click.board) === left - 1)
      .reduce((sum, click) => sum + ways(click.board, left - 1), Number(left === 0));
  const all = [...found];
  for (const moves of all) assertShortest(moves, input, options);
  assert.equal(new Set(all.map((moves) => formatMoves(moves))).size, all.length);
  assert.equal(all.length, ways(board, fewest));
}

function assertReviewed(found, input, moves, options) {
  const { board, distance } = puzzleOf(input, options);
  assertShortest(found?.best.moves, input, options);
  if (!found) return;
  assert.equal(found.length, lengthOf(moves, options));
  for (const { index, atLeast, atMost } of found.positions) {
    const left = distance(replay(board, moves.slice(0, index)));
    assert.deepEqual([atLeast, atMost], [left, left]);
  }
}

function assertStaged(found, input, options) {
  const { board, rules, fewest } = puzzleOf(input, options);
  assert.equal(options?.only, undefined);
  assert.equal(found === null, fewest < 0);
  const moves = found?.flatMap((stage) => stage.moves);
  if (moves) assert.ok(countsAsSolved(replay(board, moves).tiles, rules));
}

function assertShuffled(board, options) {
  assertIsBoard(board);
  if (board.tiles.length > 6) return;
  const { fewest } = puzzleOf(board, options);
  assert.ok(options?.distance === undefined ? fewest > 0 : fewest === options.distance + 0);
}

function assertNumbered({ board, options, labels }, ...given) {
  assertIsBoard(board);
  assertIsBoard(options.goal);
  for (const [at, { tiles }] of [board, options.goal].entries()) {
    if (typeof given[at] === "string") continue;
    for (const [cell, label] of given[at].flat().entries()) {
      if (label !== "?") assert.equal(labels[tiles[cell]], String(label));
    }
  }
}

/** Expects an answer that follows from the board's distance. */
const byDistance =
  (expected, pick = (found) => found) =>
  (found, ...args) =>
    assert.equal(pick(found), expected(puzzleOf(...args).fewest));

/** The kinds of each function's arguments, and a check of its answer given those arguments. */
export const CHECKS = {
  solve: ["board options", byDistance(Number)],
  path: ["board options", assertShortest],
  paths: ["board options", assertAllShortest],
  stages: ["board options", assertStaged],
  search: ["board searching", (found, ...args) => assertShortest(found?.moves, ...args)],
  review: ["board moves searching", assertReviewed],
  isSolved: ["board options", byDistance((fewest) => fewest === 0)],
  isSolvable: ["board options", byDistance((fewest) => fewest >= 0)],
  diagnose: [
    "board options",
    byDistance(
      (fewest) => fewest >= 0,
      ({ solvable }) => solvable,
    ),
  ],
  explore: [
    "board exploring",
    ({ visits, goalIndex }, board, options) => {
      const [depth, { fewest }] = [visits[goalIndex]?.depth ?? -1, puzzleOf(board, options)];
      assert.ok(options?.order === "greedy" && fewest > 0 ? depth >= fewest : depth === fewest);
    },
  ],
  shuffle: ["shuffling", assertShuffled],
  shuffleAsync: ["shuffling", assertShuffled],
  goalBoard: ["shuffling", (goal, options) => assert.deepEqual(goal, rulesOf(goal, options).goal)],
  slide: [
    "board click options",
    (moves, board, click, options) => {
      const byTile = Number.isInteger(click);
      assert.ok(byTile || ["up", "down", "left", "right"].includes(click));
      const expected = clicks(meaning(board, options?.cols), byTile ? "multi-tile" : undefined)
        .map((one) => one.moves)
        .find((run) => run.at(-1)[byTile ? "tile" : "direction"] === click);
      assert.deepEqual(moves, expected ?? []);
    },
  ],
  apply: [
    "board moves options",
    (found, board, moves, options) =>
      assert.deepEqual(found, replay(meaning(board, options?.cols), moves)),
  ],
  countMoves: ["moves options", (count, ...args) => assert.equal(count, lengthOf(...args))],
  invertMoves: [
    "moves",
    (found, moves) =>
      assert.deepEqual(
        found.map(({ tile, from, to }) => [tile, to, from]).reverse(),
        moves.map(({ tile, from, to }) => numbers([tile, from, to])),
      ),
  ],
  parse: ["text options", assertIsBoard],
  parseAll: ["texts options", (entries) => entries.map(({ board }) => assertIsBoard(board))],
  parseEach: [
    "texts options",
    (entries) => entries.map(({ board, error }) => error?.code ?? assertIsBoard(board)),
  ],
  fromLabels: ["labels goalLabels", assertNumbered],
  format: [
    "board options",
    (text, board, options) => assert.deepEqual(parse(text), meaning(board, options?.cols)),
  ],
  parseMoves: [
    "board letters options",
    (moves, board, _text, options) => replay(meaning(board, options?.cols), moves),
  ],
  formatMoves: [
    "moves options",
    (text, moves) =>
      assert.equal(
        text.replace(/(\D)(\d+)/g, (_, letter, count) => letter.repeat(count)),
        moves.map(({ direction }) => direction[0].toUpperCase()).join(""),
      ),
  ],
};

const RULES = [{}, {}, { metric: "multi-tile" }, { alike: [[1, 3]] }, { only: [2, 0] }];
const ALL_RULES = Object.assign({}, ...RULES);

/** Good arguments of every kind, which agree with each other. Plain ones suit `/small`. */
export function goodArguments(random, isPlain = false) {
  const oneOf = (...values) => values[random(values.length)];
  const [rows, cols] = oneOf([2, 3], [2, 2]);
  const board = arrangement(rows, cols, random);
  const { tiles } = board;
  const nest = (cells) => [cells.slice(0, cols), cells.slice(cols)];
  const labelled = (cells) => nest(cells.map((tile) => "_aabbc"[tile]));
  const [text, moves] = [format(board), path(board) ?? []];
  const common = {
    cols,
    goal: oneOf("blank-last", solved(rows, cols).tiles),
    timeLimitMs: Infinity,
    memoryLimitMb: 64,
    ...(isPlain ? {} : oneOf(...RULES, ALL_RULES)),
  };
  const { signal } = new AbortController();
  const depth = oneOf({ distance: random(5) }, { distance: random(5) }, { difficulty: "easy" });
  return {
    board: oneOf(board, tiles, nest(tiles), Int8Array.from(tiles), isPlain ? board : text),
    text,
    texts: oneOf(`${text}\n${text}`, `start: ${text}\ngoal: ${text}`, `id,board\n1,${text}`),
    labels: oneOf(labelled(tiles), labelled(tiles).join("/")),
    goalLabels: labelled(solved(rows, cols).tiles),
    moves,
    click: oneOf(random(tiles.length), oneOf("up", "down", "left", "right")),
    letters: formatMoves(moves),
    options: random(3) ? { ...common, notation: "tile" } : undefined,
    exploring: { ...common, order: "breadth-first" },
    searching: { ...common, signal, known: moves, threads: oneOf(1, 2), onProgress() {} },
    shuffling: { ...common, ...depth, rows, signal, seed: random(99) },
  };
}
