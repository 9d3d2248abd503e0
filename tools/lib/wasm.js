// Compiles a crate, and leaves its bindings and inlined bytes in build/.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { root, run } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const build = join(root, "build");

// A fifth smaller than the defaults at the same speed, since the hot loops are marked for inlining
// and already use SIMD. Optimising for size outright makes table building three times slower.
const COMPACT = [
  "-Copt-level=2",
  "-Cno-vectorize-loops",
  "-Cllvm-args=-unroll-runtime=false",
  "-Cllvm-args=-inline-threshold=60",
];

/**
 * Builds a crate for wasm with SIMD, keeping this machine's folders out of the result.
 * @param {string} folder
 * @param {string} name the library's name
 * @param {{ profile?: string, cargo?: string[], rustc?: string[] }} [settings] and more flags
 * @returns {string} the path of the module
 */
export function compileToWasm(folder, name, settings = {}) {
  const { profile = "release", cargo = [], rustc = [] } = settings;
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates`,
    ...rustc,
  ];
  const targetDir = resolve(folder, process.env.CARGO_TARGET_DIR ?? "target");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  // Cargo skips link-time optimisation when it builds an rlib too.
  const library = ["rustc", "--locked", "--lib", "--crate-type", "cdylib"];
  const args = [...library, "--profile", profile, "--target", WASM_TARGET];
  run("cargo", [...args, ...cargo, "--target-dir", targetDir], {
    cwd: folder,
    env,
  });
  return join(targetDir, WASM_TARGET, profile, `${name}.wasm`);
}

/**
 * Writes a module that exports one string, with its declaration.
 * @param {string} file its name in build/, without an ending
 * @param {string} name
 * @param {string} text
 */
export function writeStringModule(file, name, text) {
  writeFileSync(join(build, `${file}.js`), `export const ${name} = ${JSON.stringify(text)};\n`);
  writeFileSync(join(build, `${file}.d.ts`), `export const ${name}: string;\n`);
}

/**
 * Runs wasm-bindgen, unless nothing that it depends on has changed since the last time.
 * @param {string} module
 * @param {string} name
 */
function bind(module, name) {
  const hash = createHash("sha256").update(String("KEEP_WASM_NAMES" in process.env));
  for (const input of [module, "Cargo.lock", "tools/bindgen/src/main.rs"]) {
    hash.update(readFileSync(resolve(root, input)));
  }
  const [stamp, digest] = [join(build, `${name}.sha256`), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  run("cargo", ["run", "--locked", "--package", "bindgen-runner", "--", module, build, name]);
  writeFileSync(stamp, digest);
}

/**
 * Leaves the bindings in build/NAME.js, and the deflated module as base64 in build/NAME-source.js.
 * @param {import("./entries.js").Wasm} wasm
 */
export function buildWasm({ name, crate, profile = "release", feature }) {
  mkdirSync(build, { recursive: true });
  const features = feature ? ["--no-default-features", "--features", feature] : [];
  const rustc = profile === "release" ? COMPACT : [];
  const settings = { profile, cargo: ["--package", crate, ...features], rustc };
  bind(compileToWasm(root, crate.replaceAll("-", "_"), settings), name);
  const bytes = readFileSync(join(build, `${name}_bg.wasm`));
  writeStringModule(
    `${name}-source`,
    "source",
    deflateRawSync(bytes, { level: 9 }).toString("base64"),
  );
}
