// A WebAssembly module as ASCII text that compresses well, for carrying it inside a script.
// This file is JavaScript because the build runs it too.
//
// Opcodes, locals, offsets and constants each repeat in their own way, so they go to separate
// streams. The guess at which is which may be wrong: both sides make the same one. And unlike in
// base64, a byte has the same characters wherever it stands in its stream, so gzip finds the repeats.
//
// The text is words between spaces: the module's length, where its code ends, and for each stream
// its bytes from the commonest down, then its contents as places in that list. A place or a byte
// is one of 86 digits, "(" to "}", after "%" to add 86 or "&" to add twice that.

const BASE = 86;
const FIRST_DIGIT = 40;
const BEFORE_PREFIXES = 36;

const [OPCODE, LOCAL, OFFSET, CONSTANT, FUNCTION, LABEL, DATA] = [0, 1, 2, 3, 4, 5, 6];
const STREAMS = 7;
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

/** @param {number[]} stream */
function wordsOf(stream) {
  const counts = new Map();
  for (const byte of stream) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const alphabet = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  const places = stream.map((byte) => alphabet.indexOf(byte));
  return [alphabet, places].map((values) => values.map(digitsOf).join(""));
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
  return at;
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
  return [module.length, codeEnd, ...streams.flatMap(wordsOf)].join(" ");
}

/** @param {string} text */
export function textToModule(text) {
  const [length, codeEnd] = text.split(" ", 2).map(Number);
  const module = new Uint8Array(length ?? 0);
  const [next, alphabets, cursors] = [
    transitions(),
    new Uint8Array(STREAMS << 8),
    new Int32Array(STREAMS),
  ];
  /** @param {number} at */
  const nextWord = (at) => text.indexOf(" ", at) + 1;
  /** @type {(stream: number) => number} */
  function read(stream) {
    const code = text.charCodeAt(/** @type {number} */ (cursors[stream])++);
    if (code >= FIRST_DIGIT) return code - FIRST_DIGIT;
    return (code - BEFORE_PREFIXES) * BASE + read(stream);
  }

  for (let stream = 0, at = nextWord(0); stream < STREAMS; stream++) {
    cursors[stream] = nextWord(at);
    at = nextWord(nextWord(at));
    for (let place = stream << 8; cursors[stream] !== at - 1; place++)
      alphabets[place] = read(stream);
    cursors[stream] = at;
  }
  for (let at = 0, state = OPCODE; at < module.length; at++) {
    if (at === codeEnd) state = DATA;
    const stream = state & STREAM_MASK;
    // Most of this loop runs before it is optimised, so the usual case makes no call.
    const digit = text.charCodeAt(/** @type {number} */ (cursors[stream])++) - FIRST_DIGIT;
    const place = digit < 0 ? (digit + FIRST_DIGIT - BEFORE_PREFIXES) * BASE + read(stream) : digit;
    const byte = /** @type {number} */ (alphabets[(stream << 8) | place]);
    module[at] = byte;
    state = /** @type {number} */ (next[(state << 8) | byte]);
  }
  return module;
}
