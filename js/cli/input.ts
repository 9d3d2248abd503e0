// Finds the text in the arguments, in files or on standard input, and hands it over line by line.

import { createReadStream, existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { getSystemErrorMap, TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MAX_BOARD_TEXT } from "../api/limits.js";
import { LINE_END } from "../formats/reader/reader.js";
import { Failure } from "./failure.js";

/** This much is read before the first answer, so that a fault of the whole text is found in time. */
const AHEAD_BYTES = 32 << 20;
/** A pipe that is silent for this long is answered as far as it has come. */
const PAUSE_MS = 1000;

export interface Input {
  /** For messages. Arguments have none. */
  name?: string;
  /** The start of the text, which is most often all of it. */
  ahead: Buffer[];
  rest?: AsyncIterable<Buffer> | Buffer[];
}

async function* bytesOf(name: string, stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Failure(`${name} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

async function openFile(path: string): Promise<Input> {
  const name = path === "-" ? "Standard input" : `The file ${JSON.stringify(path)}`;
  const chunks = bytesOf(name, path === "-" ? process.stdin : createReadStream(path));
  const ahead: Buffer[] = [];
  let [next, size] = [chunks.next(), 0];
  while (size < AHEAD_BYTES) {
    const pause = size > 0 && path === "-" ? [setTimeout(PAUSE_MS, null, { ref: false })] : [];
    const result = await Promise.race([next, ...pause]);
    if (result === null) break;
    if (result.done) return { name, ahead };
    ahead.push(result.value);
    [next, size] = [chunks.next(), size + result.value.length];
  }
  async function* rest(): AsyncGenerator<Buffer> {
    for (let result = await next; !result.done; result = await chunks.next()) yield result.value;
  }
  return { name, ahead, rest: rest() };
}

function* drained(chunks: Buffer[]): Generator<Buffer> {
  while (chunks.length > 0) yield chunks.shift() as Buffer;
}

/** The lines of an input, a batch at a time. It uses up `ahead`, so that its memory is freed. */
export async function* linesOf({ name, ahead, rest }: Input): AsyncGenerator<string[]> {
  const decoder = new TextDecoder(getBOMEncoding(Buffer.concat(ahead.slice(0, 3))) ?? "utf-8");
  let unfinished = "";
  for (const chunks of [drained(ahead), rest ?? []]) {
    for await (const chunk of chunks) {
      const text = unfinished + decoder.decode(chunk, { stream: true });
      if (text.includes("\0")) {
        throw new Failure(
          `${name} is not text. Save it as CSV or plain text, in UTF-8 or in UTF-16 with a byte-order mark.`,
        );
      }
      // The text may end between the two halves of a Windows line end.
      const end = text.endsWith("\r") ? "\r" : "";
      const lines = text.slice(0, text.length - end.length).split(LINE_END);
      unfinished = lines.pop() + end;
      if (unfinished.length > MAX_BOARD_TEXT) {
        throw new Failure("A line may be at most 1 MB. Write one board on each line.");
      }
      yield lines;
    }
  }
  yield [unfinished.replace(/\r$/, "") + decoder.decode()];
}

export async function readGoalFile(path: string): Promise<string> {
  const input = await openFile(path);
  let text = "";
  for await (const lines of linesOf(input)) {
    text += lines.map((line) => `${line}\n`).join("");
    if (text.length > MAX_BOARD_TEXT)
      throw new Failure(`${input.name} is over 1 MB, too large for a goal.`);
  }
  return text;
}

export async function* openInputs(words: string[], files: string[]): AsyncGenerator<Input> {
  if (words.length > 0 && words.join() !== "-") {
    if (files.length > 0)
      throw new Failure("Give the board as an argument or with --file, not both.");
    // Arguments with spaces in them were quoted one by one, as rows.
    const text = words.join(words.some((word) => /\s/.test(word)) ? "\n" : " ");
    if (/[a-z]/i.test(text) && existsSync(text)) {
      throw new Failure(`${JSON.stringify(text)} is a file; to read it, put --file before it.`);
    }
    yield { ahead: [Buffer.from(text)] };
    return;
  }
  if (process.stdin.isTTY && files.length === 0 && words.length === 0) {
    throw new Failure('No board was given. Try "4 1 2/5 0 3" as an argument, or see --help.');
  }
  for (const path of files.length > 0 ? files : ["-"]) yield await openFile(path);
}
