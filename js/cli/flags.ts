// Reads and checks the flags.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { formatMoves, type Metric, type Notation } from "sliding-puzzle-wasm";
import { DEFAULT_SEARCH_TIME_LIMIT_MS, MAX_SIDE } from "../api/limits.js";
import { goalNamedIn } from "../formats/reader/words.js";
import { readTileGroups, readTileList } from "../formats/tile-list.js";
import { isGoalName } from "../input/request.js";
import { Failure } from "./failure.js";
import { readGoalFile } from "./input.js";

const TEXT = { type: "string" } as const;
const TEXTS = { type: "string", multiple: true } as const;
const SWITCH = { type: "boolean" } as const;

const COMMON = {
  goal: TEXT,
  "goal-file": TEXT,
  metric: TEXT,
  alike: TEXTS,
  only: TEXTS,
  json: SWITCH,
  "time-limit": TEXT,
  help: { ...SWITCH, short: "h" },
  version: SWITCH,
} as const;
const SOLVING = {
  file: TEXTS,
  scramble: TEXT,
  cols: TEXT,
  moves: SWITCH,
  notation: TEXT,
  steps: SWITCH,
  stages: SWITCH,
  all: SWITCH,
  count: SWITCH,
  review: TEXT,
  "best-effort": SWITCH,
  threads: TEXT,
} as const;
const SHUFFLING = { shuffle: TEXT, count: TEXT, seed: TEXT, distance: TEXT } as const;

/** No two flags of a group go together. */
const EXCLUSIVE = [
  ["all", "count", "review", "stages", "best-effort"],
  ["all", "count", "review", "steps"],
  ["goal", "goal-file"],
  ["scramble", "cols"],
] as const;

function checkRepeats(names: string[], options: Record<string, object>): void {
  const isRepeated = (name: string, at: number): boolean =>
    names.indexOf(name) < at && !("multiple" in (options[name] as object));
  const repeated = names.find(isRepeated);
  if (repeated) throw new Failure(`--${repeated} is given twice.`);
  for (const group of EXCLUSIVE) {
    const [one, other] = group.filter((name) => names.includes(name));
    if (other) throw new Failure(`--${one} does not go with --${other}.`);
  }
}

function split(args: string[]) {
  const isShuffle = args.some((arg) => arg.split("=")[0] === "--shuffle");
  const [own, others] = isShuffle ? [SHUFFLING, SOLVING] : [SOLVING, SHUFFLING];
  // Only the type of `count` differs between the two.
  const options = { ...COMMON, ...others, ...own } as typeof COMMON &
    typeof SOLVING &
    Omit<typeof SHUFFLING, "count">;
  // Node's strict mode would refuse in words that are meant for programmers.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  for (const { name, rawName, value, inlineValue } of given) {
    if (!Object.hasOwn(options, name))
      throw new Failure(`There is no flag ${rawName}. See --help.`);
    const takesValue = options[name as keyof typeof options].type === "string";
    const hasValue = value !== undefined && (inlineValue || !/^-./.test(value));
    if (takesValue !== hasValue) {
      throw new Failure(`${rawName} ${takesValue ? "needs a" : "takes no"} value. See --help.`);
    }
  }
  checkRepeats(
    given.map(({ name }) => name),
    options,
  );
  const parsed = parseArgs({ args, options, allowPositionals: true });
  const stray = Object.keys(parsed.values).find((name) => name in others && !(name in own));
  if (stray) throw new Failure(`--${stray} ${isShuffle ? "does not go with" : "needs"} --shuffle.`);
  if (isShuffle && parsed.positionals.length > 0) {
    throw new Failure("--shuffle makes boards and takes none. Write its size as 4 or 3x5.");
  }
  return parsed;
}

function wrong(flag: string, text: unknown, expected: string): Failure {
  return new Failure(`--${flag} is ${JSON.stringify(text)}, but must be ${expected}.`);
}

function readWhole(flag: string, text: unknown, least: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(String(text)) && Number(text) >= least) return Number(text);
  throw wrong(flag, text, `a whole number from ${least} up`);
}

function readMilliseconds(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^(\d+|\d*\.\d+|Infinity)$/.test(text)) return 1000 * Number(text);
  throw wrong("time-limit", text, "a number of seconds");
}

function readSize(flag: string, text: string): { rows: number; cols: number } {
  const [, rows, cols = rows] = /^([1-9]\d*)(?:[x×]([1-9]\d*))?$/i.exec(text) ?? [];
  if (rows === undefined || Math.max(Number(rows), Number(cols)) > MAX_SIDE) {
    throw wrong(flag, text, `a size such as 4, or 3x5 for 3 rows of 5, up to ${MAX_SIDE}`);
  }
  return { rows: Number(rows), cols: Number(cols) };
}

const isFileName = (text: string): boolean =>
  /\.(txt|[ct]sv|json|md)$/i.test(text) ||
  (/[a-z]/i.test(text) && !isGoalName(text) && existsSync(text));

async function readGoal(goal?: string, path?: string): Promise<string | undefined> {
  if (goal !== undefined && isFileName(goal)) {
    throw new Failure(
      `--goal takes the goal itself. To read ${JSON.stringify(goal)}, use --goal-file.`,
    );
  }
  if (path === undefined) return goal;
  const text = await readGoalFile(path);
  return (/\d/.test(text) ? undefined : goalNamedIn(text)) ?? text;
}

export async function readFlags(args: string[]) {
  const { values, positionals } = split(args);
  const { metric, alike, only, shuffle, scramble, seed } = values;
  const goal = await readGoal(values.goal, values["goal-file"]);
  // A rule that no flag gives is left out, so that the text can state it.
  const rules = {
    ...(goal !== undefined && { goal }),
    ...(metric !== undefined && { metric: metric as Metric }),
    ...(alike && { alike: alike.flatMap((text) => readTileGroups("--alike", text)) }),
    ...(only && { only: only.flatMap((text) => readTileList("--only", text)) }),
  };
  const bestEffort = values["best-effort"] ?? false;
  const options = {
    notation: (values.notation ?? "tile") as Notation,
    threads: readWhole("threads", values.threads, 1),
    timeLimitMs:
      readMilliseconds(values["time-limit"]) ??
      (bestEffort ? DEFAULT_SEARCH_TIME_LIMIT_MS : undefined),
  };
  // Every function checks every option, so this refuses a wrong one before any input is read.
  if (!values.help && !values.version) formatMoves([], { ...options, ...rules });
  return {
    ...values,
    words: positionals,
    files: values.file ?? [],
    cols: readWhole("cols", values.cols, 1),
    moves: values.moves || values.notation !== undefined,
    bestEffort,
    rules,
    options,
    scramble: scramble !== undefined && readSize("scramble", scramble),
    shuffle: shuffle !== undefined && {
      size: readSize("shuffle", shuffle),
      seed,
      distance: readWhole("distance", values.distance, 0),
      count: readWhole("count", values.count, 0) ?? 1,
    },
  };
}

export type Flags = Awaited<ReturnType<typeof readFlags>>;
