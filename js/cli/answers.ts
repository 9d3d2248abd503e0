// Answers the question that the flags ask about one puzzle.

import {
  countMoves,
  diagnose,
  formatMoves,
  isSolvable,
  type Move,
  parseMoves,
  path,
  paths,
  review,
  type Solution,
  search,
  solve,
  stages,
} from "sliding-puzzle-wasm";
import { DEFAULT_TIME_LIMIT_MS } from "../api/limits.js";
import { Failure, NO_ANSWER } from "./failure.js";
import type { Flags } from "./flags.js";
import type { Puzzle, Rules } from "./puzzles.js";
import { flush, note, showProgress } from "./terminal.js";

export interface Answer {
  /** For people and shell scripts. The first is the headline. */
  lines: string[];
  /** For `--json`. */
  fields?: object;
  /** For `--steps`. */
  moves?: Move[];
}

interface Question {
  board: Puzzle["board"];
  labels: Puzzle["labels"] | undefined;
  options: Flags["options"] & Rules;
  flags: Flags;
  /** Which entry of a list this is, as the start of a message; empty for a lone board. */
  place: string;
}

/** Up to this size a board is looked up far sooner than a worker could be asked. */
const TABLE_CELLS = 9;
/** Up to this size a proof takes moments, and a search would only add answers that are not needed. */
const QUICK_CELLS = 16;

/** As in the library, a proof that is sure to come soon is given the time that it needs. */
function timeLimitMs({ board, options }: Question): number {
  const { metric, alike, only } = options;
  const isSure =
    board.tiles.length <= QUICK_CELLS && metric !== "multi-tile" && !alike?.length && !only;
  return options.timeLimitMs ?? (isSure ? Number.POSITIVE_INFINITY : DEFAULT_TIME_LIMIT_MS);
}

/** It starts with a word unless it is proven, so that no script can take it for the fewest moves. */
function headline({ length, lowerBound, optimal }: Solution): string {
  return optimal ? `${length}` : `at most ${length} (not proven; at least ${lowerBound})`;
}

async function unsolvable({ board, options, flags, place }: Question): Promise<Answer> {
  if (process.stderr.isTTY && !flags.json && place === "")
    await note(diagnose(board, options).reason);
  const diagnosis = flags.json && diagnose(board, options);
  return {
    lines: [flags.count ? "0" : "-1"],
    fields: { ...diagnosis, length: -1, ...((flags.count || flags.all) && { count: 0 }) },
  };
}

function solveHere({ board, options, flags }: Question): Answer | undefined {
  const { goal, metric, alike, only } = options;
  // A call without options is several times quicker, and a table needs no time limit.
  const isBare =
    board.tiles.length <= TABLE_CELLS && (goal ?? metric ?? alike ?? only) === undefined;
  const rules = isBare ? undefined : options;
  if (!flags.moves && !flags.steps) {
    const length = solve(board, rules);
    return length < 0 ? undefined : { lines: [`${length}`] };
  }
  const moves = path(board, rules);
  if (moves === null) return undefined;
  const length = countMoves(moves, options);
  return { lines: [`${length}`, ...(flags.moves ? [formatMoves(moves, options)] : [])], moves };
}

async function shortest(question: Question): Promise<Answer> {
  const { board, flags, place } = question;
  const options = { ...question.options, timeLimitMs: timeLimitMs(question) };
  const onProgress = ({ lowerBound, length, stats }: Solution): void =>
    showProgress(() => {
      const time = (stats.elapsedMs / 1000).toFixed(1);
      return `${place}Searching for ${time} s: between ${lowerBound} and ${length} moves`;
    });
  const solution = (await search(board, { ...options, onProgress })) as Solution;
  const { length, optimal, lowerBound, moves, stats } = solution;
  if (!optimal && !flags.bestEffort) {
    const message =
      `The fewest moves were not proven in ${options.timeLimitMs / 1000} s; they are between ${lowerBound} ` +
      `and ${length}. Raise --time-limit, or use --best-effort.`;
    throw new Failure(message, NO_ANSWER, "limit");
  }
  const [{ notation }, written] = [flags.options, formatMoves(moves, options)];
  const cost = { nodes: stats.nodes, elapsedMs: Number(stats.elapsedMs.toFixed(2)) };
  return {
    lines: [headline(solution), ...(flags.moves ? [written] : [])],
    fields: { solvable: true, length, optimal, lowerBound, notation, moves: written, ...cost },
    moves,
  };
}

function everySolution(question: Question): Answer {
  const { board, options, flags, place } = question;
  const deadline = performance.now() + timeLimitMs(question);
  const solutions: string[] = [];
  let [count, length] = [0, 0];
  for (const moves of paths(board, options)) {
    if (count++ === 0) length = countMoves(moves, options);
    if (flags.all) solutions.push(formatMoves(moves, options));
    showProgress(() => `${place}Found ${count} solutions of ${length} moves`);
    if (performance.now() > deadline) {
      const message = `Not all solutions were found in ${timeLimitMs(question) / 1000} s; there are at least ${count}, of ${length} moves. Raise --time-limit.`;
      throw new Failure(message, NO_ANSWER, "limit");
    }
  }
  const fields = { solvable: true, length, count };
  if (!flags.all) return { lines: [`${count}`], fields };
  const { notation } = flags.options;
  return { lines: [`${length}`, ...solutions], fields: { ...fields, notation, solutions } };
}

async function reviewed({ board, options, flags }: Question, text: string): Promise<Answer> {
  const moves = parseMoves(board, text, options);
  const found = await review(board, moves, options);
  const { length, best, positions, mistakes } = found as NonNullable<typeof found>;
  const write = (some: Move[]): string => formatMoves(some, options);
  const end = positions.at(-1) as (typeof positions)[number];
  const left = end.atLeast === end.atMost ? end.atMost : `${end.atLeast} to ${end.atMost}`;
  const open = positions.filter(({ atLeast, atMost }) => atLeast < atMost).length;
  const numberAt = new Map(positions.map(({ index }, made) => [index, made + 1]));
  return {
    lines: [
      `Played ${length}, ${end.atMost === 0 ? "solved" : `with ${left} left`}. Fewest: ${headline(best)}.`,
      ...mistakes.map(
        ({ index, lost, better }) =>
          `Move ${numberAt.get(index)} lost ${lost}; ${better.length > 0 ? `better is ${write(better)}` : "the board was already solved"}.`,
      ),
      ...(open > 0 ? [`${open} positions are not proven, and may hide more mistakes.`] : []),
    ],
    fields: {
      solvable: true,
      length: best.length,
      optimal: best.optimal,
      lowerBound: best.lowerBound,
      notation: flags.options.notation,
      moves: write(best.moves),
      played: length,
      positions,
      mistakes: mistakes.map((mistake) => ({ ...mistake, better: write(mistake.better) })),
    },
  };
}

function inStages({ board, labels, options }: Question): Answer {
  const found = stages(board, options) ?? [];
  const moves = found.flatMap((stage) => stage.moves);
  const length = countMoves(moves, options);
  const written = found.map(({ tiles, moves }) => ({ tiles, moves: formatMoves(moves, options) }));
  const names = (tiles: number[]): string => tiles.map((tile) => labels?.[tile] ?? tile).join(", ");
  return {
    // It starts with a word, as every length does that is not proven to be the fewest.
    lines: [
      `at most ${length} (in stages)`,
      ...written.map(({ tiles, moves }) => `Place ${names(tiles)}: ${moves}`),
    ],
    fields: { solvable: true, length, notation: options.notation, stages: written },
    moves,
  };
}

export async function answer(
  { board, rules, labels }: Puzzle,
  flags: Flags,
  place: string,
): Promise<Answer> {
  const question = { board, labels, options: { ...flags.options, ...rules }, flags, place };
  const isSmall = board.tiles.length <= TABLE_CELLS;
  const isPlain = !flags.all && !flags.count && !flags.stages && flags.review === undefined;
  // The answers so far should not wait for this one.
  if (!isSmall) await flush();
  // Only a search counts its nodes and gives bounds, which a list of quick proofs can do without.
  const isQuick =
    place !== "" && board.tiles.length <= QUICK_CELLS && !flags.bestEffort && !flags.threads;
  if ((isSmall || isQuick) && isPlain && !flags.json)
    return solveHere(question) ?? unsolvable(question);
  if (!isSolvable(board, question.options)) return unsolvable(question);
  if (isPlain) return shortest(question);
  if (flags.stages) return inStages(question);
  return flags.review === undefined ? everySolution(question) : reviewed(question, flags.review);
}
