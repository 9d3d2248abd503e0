// Fuzzes the package's text reader with mutated fixtures: node tests/fuzz/text.js [seconds] [seed]
//
// Any text must give boards that survive a round trip, or refusals of one line that have a kind and
// a line. Windows line ends and spare lines must change nothing.

import assert from "node:assert/strict";
import { format, PuzzleError, parse, parseEach } from "sliding-puzzle-wasm";
import { listed } from "../fixtures/listed-boards.js";
import { readable } from "../fixtures/readable-boards.js";
import { refused } from "../fixtures/refused-boards.js";
import { seeded } from "../support/reference.js";

const [seconds = 60, seed = 1] = process.argv.slice(2).map(Number);
const random = seeded(seed);
const pick = (items) => items[random(items.length)];

const textsOf = (kinds) => Object.values(kinds).flatMap((kind) => Object.values(kind).flat());
const corpus = [
  ...textsOf(readable),
  ...textsOf(listed),
  ...textsOf(refused).map(([text]) => text),
];
const tokensOf = (text) => text.match(/\w+|./gsu) ?? [""];

function mutated(text) {
  const tokens = tokensOf(text);
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const source = tokensOf(random(2) ? text : pick(corpus));
    const from = random(source.length);
    const length = () => random(random(8) ? 2 : 30);
    tokens.splice(random(tokens.length + 1), length(), ...source.slice(from, from + length()));
  }
  return tokens.join("");
}

function checkRefusal(error, lines) {
  assert.ok(error instanceof PuzzleError, error);
  const { message, details } = error;
  assert.ok(message.length < 400 && !/\n|undefined×|NaN×|×NaN|Infinity×/.test(message), message);
  assert.ok(details.kind && details.line >= 1 && details.line <= lines, JSON.stringify(details));
}

/** The boards of a text in the plain form, with "!" for each refusal. */
function read(text) {
  // Inside brackets, a break that markup makes counts as a line too.
  const lines = text.split(/\r\n|[\n\r\u2028<\\$]/).length;
  let readings;
  try {
    readings = parseEach(text);
  } catch (error) {
    readings = [{ error }];
  }
  assert.ok(readings.length > 0);
  return readings.map(({ board, error }) => {
    if (error) checkRefusal(error, lines);
    else assert.deepEqual(parse(format(board)), board);
    return error ? "!" : format(board);
  });
}

let [texts, withBoard, failures] = [0, 0, 0];
for (const end = Date.now() + 1000 * seconds; Date.now() < end && failures < 10; texts++) {
  const text = mutated(pick(corpus)).replaceAll("\r", "");
  try {
    const boards = read(text);
    assert.deepEqual(read(`\n${text}\n\n`.replaceAll("\n", "\r\n")), boards);
    if (boards.some((board) => board !== "!")) withBoard++;
  } catch (error) {
    failures++;
    console.error(JSON.stringify(text), error.stack.split("\n").slice(0, 3).join(" "));
  }
}
console.log(`${texts} texts, ${withBoard} with a board, ${failures} failures`);
process.exitCode = failures > 0 ? 1 : 0;
