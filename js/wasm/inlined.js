// A WebAssembly module as ASCII text that compresses well, for carrying it inside a script.
// This file is JavaScript because the build runs it too.
//
// Opcodes, locals, offsets and constants each repeat in their own way, so they go to separate
// streams. The guess at which is which may be wrong: both sides make the same one. And unlike in
// base64, a byte has the same characters wherever it stands in its stream, so gzip finds the repeats.
//
// The text is words between spaces: the module's length, where its code ends, and for each stream
// a list of tokens, then its contents as places in that list. A token is a byte or a common run of
// bytes. A place or a byte is one of 86 digits, "(" to "}", after "$", "%" or "&" to add one, two or
// three times 86.

const BASE = 86;
const FIRST_DIGIT = 40;
const BEFORE_PREFIXES = 35;
const TOKEN_END = "!";

const [OPCODE, LOCAL, OFFSET, CONSTANT, FUNCTION, LABEL, DATA] = [0, 1, 2, 3, 4, 5, 6];
const STREAMS = 7;
/** For each stream, how many runs of bytes get tokens. More gain nothing. */
const RUNS = [60, 0, 20, 40, 40, 0, 20];
/** A state that is not a stream: an alignment follows from its opcode, so it stays with it. */
const ALIGNMENT = 8;
const STREAM_MASK = 7;

/** What follows each byte in each state, at `state << 8 | byte`. */
function transitions() {
  const next = new Uint8Array((ALIGNMENT + 1) << 8);
  next.fill(LABEL, 0x0c, 0x0e).fill(FUNCTION, 0x10, 0x11).fill(LOCAL, 0x20, 0x23);
  next.fill(ALIGNMENT, 0x28, 0x3f).fill(CONSTANT, 0x41, 0x43);
  // A number goes on while the top bit is set.
  for (let state = LOCAL; state <= LABEL; state++) {
    next.fill(state, (state << 8) + 0x80, (state + 1) << 8);
  }
  return next.fill(DATA, DATA << 8).fill(OFFSET, ALIGNMENT << 8);
}

/** @param {number} value */
function digitsOf(value) {
  const digit = String.fromCharCode(FIRST_DIGIT + (value % BASE));
  const high = Math.floor(value / BASE);
  return high === 0 ? digit : String.fromCharCode(BEFORE_PREFIXES + high) + digit;
}

/**
 * The distinct values, from the commonest down.
 * @param {number[]} values
 */
function byFrequency(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => Number(value));
}

/**
 * Byte-pair encoding: the commonest two neighbours become one token, `runs` times over.
 * @param {number[]} stream
 * @param {number} runs
 */
function wordsOf(stream, runs) {
  const spellings = Array.from({ length: 256 }, (_, byte) => digitsOf(byte));
  let tokens = stream;
  for (let run = 0; run < runs && tokens.length > 1; run++) {
    const pairs = tokens.slice(1).map((second, at) => (Number(tokens[at]) << 16) | second);
    const [pair = 0] = byFrequency(pairs);
    const joined = spellings.push(`${spellings[pair >> 16]}${spellings[pair & 0xffff]}`) - 1;
    const shorter = [];
    for (let at = 0; at < tokens.length; at++) {
      shorter.push(pairs[at] === pair ? joined : Number(tokens[at]));
      if (pairs[at] === pair) at++;
    }
    tokens = shorter;
  }
  const list = byFrequency(tokens);
  const places = new Map(list.map((token, place) => [token, digitsOf(place)]));
  return [
    list.map((token) => spellings[token]).join(TOKEN_END),
    tokens.map((token) => places.get(token)).join(""),
  ];
}

/** @param {Uint8Array} module */
function endOfCode(module) {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  let at = HEADER_BYTES;
  for (let id; id !== CODE_SECTION && at < module.length; ) {
    id = module[at++];
    let size = 0;
    for (let byte = 0x80, scale = 1; byte & 0x80; scale *= 0x80) {
      byte = module[at++] ?? 0;
      size += (byte & 0x7f) * scale;
    }
    at += size;
  }
  return Math.min(at, module.length);
}

/** @param {Uint8Array} module */
export function moduleToText(module) {
  const [next, codeEnd] = [transitions(), endOfCode(module)];
  const streams = Array.from({ length: STREAMS }, () => /** @type {number[]} */ ([]));
  let state = OPCODE;
  for (const [at, byte] of module.entries()) {
    if (at === codeEnd) state = DATA;
    streams[state & STREAM_MASK]?.push(byte);
    state = next[(state << 8) | byte] ?? OPCODE;
  }
  return [
    module.length,
    codeEnd,
    ...streams.flatMap((stream, at) => wordsOf(stream, RUNS[at] ?? 0)),
  ].join(" ");
}

// The two loops below are short and call nothing, so that they are soon optimised.

/**
 * Writes the bytes that `word` stands for from `end` on, and returns their new end.
 * @param {string} word
 * @param {Uint8Array} spelt the tokens' bytes
 * @param {Int32Array} starts where each token starts in `spelt`, and where the last one ends
 * @param {Uint8Array} bytes
 * @param {number} end
 */
function expand(word, spelt, starts, bytes, end) {
  for (let at = 0; at < word.length; at++) {
    let place = word.charCodeAt(at);
    if (place < FIRST_DIGIT) place = (place - BEFORE_PREFIXES) * BASE + word.charCodeAt(++at);
    const stop = /** @type {number} */ (starts[place - FIRST_DIGIT + 1]);
    for (let from = /** @type {number} */ (starts[place - FIRST_DIGIT]); from < stop; ) {
      bytes[end++] = /** @type {number} */ (spelt[from++]);
    }
  }
  return end;
}

/**
 * Takes turns among the streams, which lie in `bytes` from their `cursors` on.
 * @param {Uint8Array} bytes
 * @param {Int32Array} cursors
 * @param {Uint8Array} next
 * @param {Uint8Array} code
 */
function merge(bytes, cursors, next, code) {
  for (let at = 0, state = OPCODE; at < code.length; at++) {
    const byte = /** @type {number} */ (
      bytes[/** @type {number} */ (cursors[state & STREAM_MASK])++]
    );
    code[at] = byte;
    state = /** @type {number} */ (next[(state << 8) | byte]);
  }
}

/** @param {string} text */
export function textToModule(text) {
  const [length, codeLength, ...words] = text.split(" ");
  const [module, codeEnd] = [new Uint8Array(Number(length)), Number(codeLength)];
  const [spelt, cursors] = [new Uint8Array(module.length), new Int32Array(STREAMS)];
  const counting = Int32Array.from(Array(257).keys());
  const eachByte = Uint8Array.from(counting);
  for (let stream = 0, end = 0; stream < STREAMS; stream++) {
    const [list = "", contents = ""] = words.slice(2 * stream);
    const starts = [0];
    for (const token of list.split(TOKEN_END)) {
      starts.push(expand(token, eachByte, counting, spelt, starts.at(-1) ?? 0));
    }
    cursors[stream] = end;
    end = expand(contents, spelt, Int32Array.from(starts), module, end);
  }
  // The data is the last stream, so it is in its place already.
  merge(module.slice(0, codeEnd), cursors, transitions(), module.subarray(0, codeEnd));
  return module;
}
