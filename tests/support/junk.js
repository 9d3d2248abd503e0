// Values that no one should pass, and a way to slip one into a good argument.

const revoked = Proxy.revocable({}, {});
revoked.revoke();

const detached = new Int8Array(6);
structuredClone(detached, { transfer: [detached.buffer] });

const cyclic = [];
cyclic.push(cyclic);

/** An object that throws `thrown` at any touch. */
function touchy(target, thrown) {
  const trap = () => {
    throw thrown;
  };
  return new Proxy(target, new Proxy({}, { get: () => trap }));
}

const LONG = "z".repeat(5000);

export const JUNK = [
  ...[undefined, null, true, false, Symbol("junk"), Symbol(LONG), 3n, 10n ** 5000n],
  ...[0, -0, 1, 3, -1, 1.5, 257, 65_537, 2 ** 32 + 1, 2 ** 53, 1e300, 5e-324],
  ...[Number.NaN, Infinity, -Infinity],
  ...["", " ", "3", "left", "__proto__", "\0", "\ud800", "💥", LONG],
  ...[[], [[]], [[], []], [null], [3], Array(6), Array(2 ** 32 - 1), cyclic],
  ...[{}, Object.create(null), { length: 6 }, { tiles: null }, { valueOf: () => 3 }, { [LONG]: 1 }],
  ...[{ [Symbol.toStringTag]: "Int8Array" }, { [Symbol.toStringTag]: LONG }],
  ...[Object(3), Object("1 2/3 0"), new Date(0), /1/, new Map(), new Set([1, 2, 3, 0])],
  ...[() => 3, new Error("junk"), Promise.resolve([1, 2, 3, 0])],
  ...[new ArrayBuffer(4), new DataView(new ArrayBuffer(4)), Float32Array.of(1, 2, 3, 0), detached],
  ...[revoked.proxy, touchy({}, new Error(LONG)), touchy([], null), touchy({}, revoked.proxy)],
];

/** A copy of `value` with one part, at any depth, removed, repeated or replaced by junk. */
export function spoil(value, random) {
  const junk = JUNK[random(JUNK.length)];
  if (typeof value === "string" && random(4)) {
    const at = random(value.length + 1);
    const character = String.fromCharCode(random(random(4) ? 128 : 0x10000));
    return value.slice(0, at) + character + value.slice(at + random(2));
  }
  if (ArrayBuffer.isView(value)) return value.with(random(value.length), random(256));
  const keys = typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || random(8) === 0) return junk;
  const key = keys[random(keys.length)];
  if (!Array.isArray(value)) return { ...value, [key]: spoil(value[key], random) };
  const part = value[key];
  const replacement = random(4) ? [spoil(part, random)] : Array(2 * random(2)).fill(part);
  return value.toSpliced(key, 1, ...replacement);
}
