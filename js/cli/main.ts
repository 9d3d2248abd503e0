#!/usr/bin/env node
// The package's command. It uses nothing but the public API.

import { format, fromLabels, shuffle } from "sliding-puzzle-wasm";
import { version } from "../../package.json";
import { answer } from "./answers.js";
import { readBatches } from "./batches.js";
import { toFailure } from "./failure.js";
import { type Flags, readFlags } from "./flags.js";
import { HELP } from "./help.js";
import { readInput } from "./input.js";
import { type Entry, isLabelled, puzzleReader } from "./puzzles.js";
import { type Place, report, reportFailure } from "./report.js";
import { fail, flush, print, showProgress } from "./terminal.js";

/** In a list, a failure takes the place of one answer and the rest go on. */
async function answerEntry(entry: Entry, flags: Flags, place: Place): Promise<void> {
  const where = place ? `Entry ${place.entry}, line ${place.line}: ` : "";
  try {
    if ("error" in entry) throw entry.error;
    await print(report(entry, await answer(entry, flags, where), flags, place));
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (place) await print(reportFailure(failure, flags, place));
    await fail(failure, where);
  }
}

async function answerAll(flags: Flags): Promise<void> {
  const read = puzzleReader(flags);
  let count = 0;
  for await (const batch of readBatches(readInput(flags), read)) {
    const isList = count + batch.length > 1;
    for (const entry of batch) {
      count++;
      await answerEntry(entry, flags, isList ? { entry: count, line: entry.line } : undefined);
      if (isList) showProgress(() => `Answered ${count} boards`);
    }
    await flush();
  }
}

async function makeBoards(flags: Flags, wanted: Exclude<Flags["shuffle"], false>): Promise<void> {
  const { size, seed, distance, count } = wanted;
  const { goal } = flags.options;
  const labelled = isLabelled(goal) ? fromLabels(goal, goal) : undefined;
  const options = { ...flags.options, ...labelled?.options, ...size, distance };
  for (let number = 1; number <= count; number++) {
    const ownSeed = seed === undefined || number === 1 ? seed : `${seed}-${number}`;
    const numbered = format(shuffle({ ...options, seed: ownSeed }));
    const board = numbered.replace(/\d+/g, (tile) => labelled?.labels[Number(tile)] ?? tile);
    await print([`${flags.json ? JSON.stringify({ board, seed: ownSeed }) : board}\n`]);
    showProgress(() => `Made ${number} of ${count} boards`);
  }
}

try {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) await print([HELP]);
  else if (flags.version) await print([`${version}\n`]);
  else if (flags.shuffle) await makeBoards(flags, flags.shuffle);
  else await answerAll(flags);
  await flush();
} catch (thrown) {
  await fail(toFailure(thrown));
}
