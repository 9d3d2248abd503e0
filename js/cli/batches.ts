// Reads a text of any length, although the package reads only so much at once.
//
// A longer text is read in overlapping windows. Each starts with the text's own head, so that a
// header or a shared goal still applies, and then repeats the last entries that were handed out.
// If those read differently now, the list cannot be taken in parts, and that is said.

import { isDeepStrictEqual } from "node:util";
import { MAX_BOARD_TEXT } from "../api/limits.js";
import { Failure } from "./failure.js";

/** The entries at each end of a window, which may lack a label or rows that lie beyond it. */
const MARGIN = 2;
/** Once a text is known to be long, smaller windows keep the memory low and the answers flowing. */
const LATER_WINDOW = MAX_BOARD_TEXT / 8;
const SIZE = `${MAX_BOARD_TEXT / 2 ** 20} MB`;

/** Where each line of `text` starts, by its number. */
function lineStarts(text: string): number[] {
  return [0, 0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
}

/** The longest start of `text` that ends with a line and has at most `bytes` in UTF-8. */
function wholeLines(text: string, bytes: number): string {
  // The last character might be half of a Windows line end.
  const fitting = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read - 1);
  const end = fitting.lastIndexOf("\n");
  return fitting.slice(0, 1 + (end < 0 ? fitting.lastIndexOf("\r") : end));
}

/** The entries that `read` finds in `chunks`, a batch at a time, with their lines in the whole text. */
export async function* readBatches<Entry extends { line: number }>(
  chunks: AsyncIterable<string> | Iterable<string>,
  read: (text: string) => Entry[],
): AsyncGenerator<Entry[]> {
  let [head, headLines] = ["", 0];
  /** The text that is not done with, and how many lines lie between the head and it. */
  let [rest, skipped] = ["", 0];
  let last: Entry | undefined;
  let window = MAX_BOARD_TEXT;

  function readAfterLast(text: string): Entry[] {
    const entries = read(head + text).filter(({ line }) => line > headLines);
    for (const entry of entries) entry.line += skipped;
    if (last === undefined) return entries;
    const { line } = last;
    const repeated = entries.findLastIndex((entry) => entry.line <= line);
    if (isDeepStrictEqual(entries[repeated], last)) return entries.slice(repeated + 1);
    throw new Failure(
      `The list changes its goal or its layout near line ${line}. Split it there, or into files under ${SIZE}.`,
    );
  }

  /** Hands out what can be from a full window, and moves on. */
  function advance(): Entry[] {
    const text = wholeLines(rest, window - Buffer.byteLength(head));
    const entries = text.trim() === "" ? [] : readAfterLast(text);
    const lines = [...new Set(entries.map(({ line }) => line))];
    if (lines.length <= 2 * MARGIN) {
      if (window === MAX_BOARD_TEXT) {
        throw new Failure(
          `The input is too large: a board, or a line of them, may be at most ${SIZE}.`,
        );
      }
      window = MAX_BOARD_TEXT;
      return [];
    }
    const starts = lineStarts(text);
    const [kept, held] = [lines.at(-2 * MARGIN) as number, lines.at(-MARGIN) as number];
    rest = rest.slice(starts[kept - skipped - headLines]);
    if (last === undefined) {
      headLines = Math.min(lines[MARGIN] as number, kept) - 1;
      head = text.slice(0, starts[headLines + 1]);
    }
    skipped = kept - 1 - headLines;
    const done = entries.filter(({ line }) => line < held);
    [last, window] = [
      done.at(-1),
      Math.min(MAX_BOARD_TEXT, Buffer.byteLength(head) + LATER_WINDOW),
    ];
    return done;
  }

  for await (const chunk of chunks) {
    rest += chunk;
    while (Buffer.byteLength(head) + Buffer.byteLength(rest) > window) yield advance();
  }
  yield readAfterLast(rest);
}
