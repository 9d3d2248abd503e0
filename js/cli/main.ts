#!/usr/bin/env node
// The package's command. It uses the public API, and the text reader, which it feeds line by line.

import { format, shuffle } from "sliding-puzzle-wasm";
import { version } from "../../package.json";
import { answer } from "./answers.js";
import { Failure, toFailure } from "./failure.js";
import { type Flags, readFlags } from "./flags.js";
import { HELP } from "./help.js";
import { openInputs } from "./input.js";
import { type Entry, entriesOf, sizedRules } from "./puzzles.js";
import { describe, type Place, report, reportFailure } from "./report.js";
import { fail, flush, print, showProgress } from "./terminal.js";

/** In a list, a failure takes the place of one answer and the rest go on. */
async function answerEntry(entry: Entry, flags: Flags, place: Place): Promise<void> {
  const file = place?.file === undefined ? "" : ` of ${place.file}`;
  const where = place ? `Entry ${place.entry}, line ${place.line}${file}: ` : "";
  try {
    if ("error" in entry) throw entry.error;
    await print(report(entry, await answer(entry, flags, where), flags, place));
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (place) await print(reportFailure(failure, flags, place));
    await fail(failure, where || lineOf(failure, flags));
  }
}

const lineOf = ({ line }: Failure, { words }: Flags): string =>
  line === undefined || (line === 1 && words.length > 0) ? "" : `Line ${line}: `;

async function answerAll(flags: Flags): Promise<void> {
  const { words, files } = flags;
  let [count, inputs] = [0, 0];
  /** Whether the first entry is alone is known only when the next one comes, or none does. */
  let first: Entry | undefined;
  for await (const input of openInputs(words, files)) {
    const file = files.length > 1 ? { file: files[inputs++] as string } : {};
    for await (const batch of entriesOf(input, flags)) {
      const entries = first ? [first, ...batch] : batch;
      first = count === 0 && entries.length === 1 && files.length < 2 ? entries.pop() : undefined;
      for (const entry of entries) {
        await answerEntry(entry, flags, { entry: ++count, ...file, line: entry.line });
        showProgress(() => `Answered ${count} boards`);
      }
      await flush();
    }
  }
  if (first) await answerEntry(first, flags, undefined);
  else if (count === 0) throw new Failure(`The text has no ${flags.scramble ? "moves" : "board"}.`);
}

async function makeBoards(flags: Flags, wanted: Exclude<Flags["shuffle"], false>): Promise<void> {
  const { size, seed, distance, count } = wanted;
  const { rules, labels } = sizedRules(flags);
  const options = { ...flags.options, ...rules, ...size, distance };
  for (let number = 1; number <= count; number++) {
    const ownSeed = seed === undefined || number === 1 ? seed : `${seed}-${number}`;
    const board = shuffle({ ...options, seed: ownSeed });
    const text = flags.json
      ? JSON.stringify({ ...describe({ board, rules, ...(labels && { labels }) }), seed: ownSeed })
      : format(board).replace(/\d+/g, (tile) => labels?.[Number(tile)] ?? tile);
    await print([`${text}\n`]);
    showProgress(() => `Made ${number} of ${count} boards`);
  }
}

let flags: Flags | undefined;
try {
  flags = await readFlags(process.argv.slice(2));
  if (flags.help) await print([HELP]);
  else if (flags.version) await print([`${version}\n`]);
  else if (flags.shuffle) await makeBoards(flags, flags.shuffle);
  else await answerAll(flags);
  await flush();
} catch (thrown) {
  const failure = toFailure(thrown);
  await fail(failure, flags && lineOf(failure, flags));
}
