// Finds the text in the arguments, a file or standard input, and hands it over as it arrives.

import { createReadStream, existsSync } from "node:fs";
import { getSystemErrorMap, TextDecoder } from "node:util";
import { Failure } from "./failure.js";
import type { Flags } from "./flags.js";

/** The encoding is chosen from this many bytes. */
const SAMPLE_BYTES = 1 << 16;

function decoderFor(sample: Buffer): TextDecoder {
  const mark = sample.toString("hex", 0, 2);
  if (mark === "fffe") return new TextDecoder("utf-16le");
  if (mark === "feff") return new TextDecoder("utf-16be");
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(sample, { stream: true });
    return new TextDecoder("utf-8");
  } catch {
    // Excel's plain "CSV" is in the system's code page. Its digits are ASCII in all of them.
    return new TextDecoder("windows-1252");
  }
}

async function* decode(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let sample: Buffer = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of stream) {
    sample = decoder ? chunk : Buffer.concat([sample, chunk]);
    if (sample.length >= SAMPLE_BYTES) decoder ??= decoderFor(sample);
    if (decoder) yield decoder.decode(sample, { stream: true });
  }
  yield decoder ? decoder.decode() : decoderFor(sample).decode(sample);
}

async function* readStream(name: string, stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  try {
    for await (const text of decode(stream)) {
      if (text.includes("\0")) {
        throw new Failure(
          `${name} is not text. Save it as CSV or plain text, in UTF-8 or in UTF-16 with a byte-order mark.`,
        );
      }
      yield text;
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Failure(`${name} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

export function readInput({ words, file }: Flags): AsyncIterable<string> | string[] {
  if (words.length > 0 && words.join() !== "-") {
    if (file !== undefined)
      throw new Failure("Give the board as an argument or with --file, not both.");
    // Arguments with spaces in them were quoted one by one, as rows.
    const text = words.join(words.some((word) => /\s/.test(word)) ? "\n" : " ");
    if (/[a-z]/i.test(text) && existsSync(text)) {
      throw new Failure(`${JSON.stringify(text)} is a file; to read it, put --file before it.`);
    }
    return [text];
  }
  if (file !== undefined && file !== "-") {
    return readStream(`The file ${JSON.stringify(file)}`, createReadStream(file));
  }
  if (process.stdin.isTTY && file === undefined && words.length === 0) {
    throw new Failure('No board was given. Try "4 1 2/5 0 3" as an argument, or see --help.');
  }
  return readStream("Standard input", process.stdin);
}
