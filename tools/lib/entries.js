// What the package is made of. `exports` in package.json names the same entries.

/**
 * @typedef {object} Wasm
 * @property {string} name that of its files in build/
 * @property {string} crate
 * @property {string} [profile] Cargo's; "release" by default
 * @property {string} [feature] the crate's only feature, in place of its defaults
 */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} specifier what users import
 * @property {string} file that of its bundles in dist/, without an ending
 * @property {string} source under js, without an ending
 * @property {number} maxGzipped an alarm, in bytes, bundled and minified, apart from the root if it uses that
 * @property {Wasm} [wasm]
 * @property {{ source: string, name: string }} [worker] a script that it carries as a string
 */

export const PACKAGE = "sliding-puzzle-wasm";

/** @type {Entry[]} */
export const ENTRIES = [
  {
    name: "root",
    specifier: PACKAGE,
    file: "index",
    source: "api/index",
    maxGzipped: 250_000,
    wasm: { name: "core", crate: "sliding-puzzle-wasm" },
    worker: { source: "worker/worker", name: "worker" },
  },
  {
    name: "small",
    specifier: `${PACKAGE}/small`,
    file: "small",
    source: "small/index",
    maxGzipped: 45_000,
    wasm: { name: "small", crate: "sliding-puzzle-wasm", profile: "small", feature: "js-small" },
  },
  {
    name: "element",
    specifier: `${PACKAGE}/element`,
    file: "element",
    source: "element/index",
    maxGzipped: 15_000,
  },
  {
    name: "vision",
    specifier: `${PACKAGE}/vision`,
    file: "vision",
    source: "vision/index",
    maxGzipped: 180_000,
    wasm: { name: "vision", crate: "sliding-puzzle-vision" },
    worker: { source: "vision/worker", name: "vision-worker" },
  },
];
