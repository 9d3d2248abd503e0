// All that the command writes: answers on standard output, and faults and progress on standard error.

import { once } from "node:events";
import { type Failure, NO_ANSWER } from "./failure.js";

/** Quicker work than this shows no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";
/** A write for each of a million answers would take longer than finding them. */
const BUFFER_LENGTH = 1 << 16;

const { stdout, stderr, env } = process;
let buffer = "";
let flushedAt = 0;
let isProgressShown = false;
let redrawAt = performance.now() + QUIET_MS;

function clearProgress(): void {
  if (isProgressShown) stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** Rewrites one line of standard error, if that is a terminal. */
export function showProgress(describe: () => string): void {
  if (!stderr.isTTY || env.TERM === "dumb" || performance.now() < redrawAt) return;
  // A line that wrapped could not be rewritten.
  stderr.write(CLEAR_LINE + describe().slice(0, (stderr.columns || 80) - 1));
  isProgressShown = true;
  redrawAt = performance.now() + REDRAW_MS;
}

/** Writes what has been printed, and waits for a slow reader. */
export async function flush(): Promise<void> {
  const text = buffer;
  [buffer, flushedAt] = ["", performance.now()];
  clearProgress();
  if (text !== "" && !stdout.write(text)) await once(stdout, "drain");
}

export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    buffer += piece;
    if (buffer.length >= BUFFER_LENGTH) await flush();
  }
  if (performance.now() - flushedAt > REDRAW_MS) await flush();
}

export async function note(line: string): Promise<void> {
  await flush();
  stderr.write(`${line}\n`);
}

/** Reports a failure. The exit status is that of the gravest. */
export async function fail({ message, status }: Failure, place = ""): Promise<void> {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
  await note(`sliding-puzzle-wasm: ${place}${message}`);
}

// A reader such as `head` may leave early, which is no fault.
stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") {
    stderr.write(`sliding-puzzle-wasm: The answer could not be written: ${message}\n`);
    process.exitCode = NO_ANSWER;
  }
  process.exit();
});
stderr.on("error", () => {});
