// Collects the licence notices of the libraries that are bundled or compiled into what ships.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { ENTRIES, PACKAGE } from "./entries.js";
import { fail, output, root } from "./run.js";
import { WASM_TARGET } from "./setup.js";

/** @typedef {{ title: string, notice: string }} Library */

const PACKAGE_SOURCES = ENTRIES.flatMap(({ source, worker }) => [source, worker?.source ?? []])
  .flat()
  .map((source) => `js/${source}.ts`);

const SOURCES = {
  dist: [...PACKAGE_SOURCES, "js/cli/main.ts"],
  site: [...PACKAGE_SOURCES, "www/main.ts", "www/app/service-worker.ts"],
};

/** @param {string} holders */
function mitNotice(holders) {
  const own = readFileSync(join(root, "LICENSE"), "utf8");
  return own.replace(/^Copyright.*/m, () => `Copyright (c) ${holders}`).trim();
}

/**
 * @param {string} folder
 * @param {{ name: string, version: string, license: string }} manifest
 * @returns {Library}
 */
function readLibrary(folder, { name, version, license }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Where there is a choice of licences, the project takes the library under MIT, as it is itself.
  const mayTakeMit = /\bMIT\b/.test(license) && !license.includes("AND");
  const mit = files.filter((file) => mayTakeMit && /MIT/i.test(file));
  const texts = (mit.length > 0 ? mit : files).map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  if (texts.length === 0 && !mayTakeMit) fail(`${name} has no licence file to ship.`);
  const notice = texts.join("\n").trim() || mitNotice(`the authors of ${name}`);
  return { title: `${name} ${version} (${license})`, notice };
}

/** @param {string[]} entryPoints */
async function bundledPackages(entryPoints) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    external: [PACKAGE, "node:*", "./build/*"],
    bundle: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const manifest = readFileSync(join(root, folder, "package.json"), "utf8");
    return readLibrary(join(root, folder), JSON.parse(manifest));
  });
}

function compiledCrates() {
  /** @param {string[]} args */
  const cargo = (...args) =>
    output("cargo", [...args, "--locked"]) ?? fail(`Failed: cargo ${args[0]}`);
  const own = ENTRIES.flatMap(({ wasm }) => (wasm ? ["--package", wasm.crate] : []));
  const linked = ["--edges", "normal,no-proc-macro", "--target", WASM_TARGET];
  const tree = cargo("tree", ...own, ...linked, "--prefix", "none").split("\n");
  /** @type {{ name: string, version: string, license: string, source?: string, manifest_path: string }[]} */
  const crates = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET),
  ).packages;
  return crates
    .filter(({ name, version, source }) => source && tree.includes(`${name} v${version}`))
    .map((crate) => readLibrary(dirname(crate.manifest_path), crate));
}

/** @param {"dist" | "site"} folder */
export async function writeNotices(folder) {
  const libraries = [
    { title: PACKAGE, notice: readFileSync(join(root, "LICENSE"), "utf8").trim() },
    ...(await bundledPackages(SOURCES[folder])),
    ...compiledCrates(),
    { title: "Rust's standard library", notice: mitNotice("The Rust Project Contributors") },
  ];
  const sections = libraries.map(({ title, notice }) => `== ${title}\n\n${notice}\n`);
  const head = "The files in this folder hold code from these projects.\n";
  writeFileSync(join(root, folder, "LICENSES.txt"), [head, ...sections].join("\n"));
}
