import { parseArgs } from "node:util";
import { formatMoves, type Metric, type Notation } from "sliding-puzzle-wasm";
import { DEFAULT_SEARCH_TIME_LIMIT_MS, DEFAULT_TIME_LIMIT_MS, MAX_CELLS } from "../api/limits.js";
import { Failure } from "./failure.js";

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;

const COMMON = {
  goal: TEXT,
  metric: TEXT,
  alike: { ...TEXT, multiple: true },
  only: TEXT,
  json: SWITCH,
  "time-limit": TEXT,
  help: { ...SWITCH, short: "h" },
  version: SWITCH,
} as const;
const SOLVING = {
  file: TEXT,
  cols: TEXT,
  moves: SWITCH,
  notation: TEXT,
  steps: SWITCH,
  all: SWITCH,
  count: SWITCH,
  review: TEXT,
  "best-effort": SWITCH,
  threads: TEXT,
} as const;
const SHUFFLING = { shuffle: TEXT, count: TEXT, seed: TEXT, distance: TEXT } as const;

/** Each asks its own question, so it goes with no other, nor with `--steps` or `--best-effort`. */
const QUESTIONS = ["all", "count", "review"] as const;

function split(args: string[]) {
  const isShuffle = args.some((arg) => arg.split("=")[0] === "--shuffle");
  const [own, others] = isShuffle ? [SHUFFLING, SOLVING] : [SOLVING, SHUFFLING];
  // Only the type of `count` differs between the two.
  const options = { ...COMMON, ...others, ...own } as typeof COMMON &
    typeof SOLVING &
    Omit<typeof SHUFFLING, "count">;
  let parsed: ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault. The rest is advice for other programs.
    const [fault] = (error as Error).message.split(/\.\s|\.$/);
    throw new Failure(`${fault}. See --help.`);
  }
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

function readTiles(flag: string, text: string): number[] {
  return text
    .trim()
    .split(/[\s,]+/)
    .flatMap((item) => {
      const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
      const [first, last] = [Number(from), Number(to)];
      if (!(first <= last && last < MAX_CELLS)) throw wrong(flag, text, "tiles, as in 1,2,5-8");
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
}

function readSize(text: string): { rows: number; cols: number } {
  const [, rows, cols = rows] = /^([1-9]\d*)(?:[x×]([1-9]\d*))?$/i.exec(text) ?? [];
  if (rows === undefined) throw wrong("shuffle", text, "a size such as 4, or 3x5 for 3 rows of 5");
  return { rows: Number(rows), cols: Number(cols) };
}

export function readFlags(args: string[]) {
  const { values, positionals } = split(args);
  const { goal, only, shuffle, seed } = values;
  const [question, rival] = [...QUESTIONS, "steps" as const, "best-effort" as const].filter(
    (name) => values[name] !== undefined,
  );
  if (rival && question !== "steps")
    throw new Failure(`--${question} does not go with --${rival}.`);

  const bestEffort = values["best-effort"] ?? false;
  const defaultMs = bestEffort ? DEFAULT_SEARCH_TIME_LIMIT_MS : DEFAULT_TIME_LIMIT_MS;
  const options = {
    goal,
    metric: values.metric as Metric | undefined,
    alike: values.alike?.flatMap((text) =>
      text.split("/").map((group) => readTiles("alike", group)),
    ),
    only: only === undefined ? undefined : readTiles("only", only),
    notation: (values.notation ?? "tile") as Notation,
    threads: readWhole("threads", values.threads, 1),
    timeLimitMs: readMilliseconds(values["time-limit"]) ?? defaultMs,
  };
  // Every function checks every option, so this refuses a wrong one before any input is read.
  if (!values.help && !values.version) formatMoves([], options);
  return {
    ...values,
    words: positionals,
    cols: readWhole("cols", values.cols, 1),
    moves: values.moves || values.notation !== undefined,
    bestEffort,
    options,
    shuffle: shuffle !== undefined && {
      size: readSize(shuffle),
      seed,
      distance: readWhole("distance", values.distance, 0),
      count: readWhole("count", values.count, 0) ?? 1,
    },
  };
}

export type Flags = ReturnType<typeof readFlags>;
