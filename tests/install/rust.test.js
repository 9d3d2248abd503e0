// A crate of the user's own that depends on this one, as the recipes describe.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/lib/run.js";
import { WASM_TARGET } from "../../tools/lib/setup.js";
import { examplesIn } from "../support/examples.js";
import { exec, NAME, scratchFolder } from "./project.js";

const recipe = (info, word) =>
  examplesIn("docs/recipes.md").find((one) => one.info === info && one.code.includes(word)).code;

// Compiled crates are kept between runs, apart from the repository's own build.
const env = { CARGO_TARGET_DIR: join(root, "target/dependant") };

/** A folder of just the files that `cargo package` ships, so that a missing one fails the build. */
function packaged() {
  const folder = scratchFolder();
  exec(root, "cargo", ["package", "--locked", "--no-verify", "--allow-dirty"], env);
  const { version } = JSON.parse(readFileSync(join(root, "package.json")));
  const crate = join(env.CARGO_TARGET_DIR, `package/${NAME}-${version}.crate`);
  exec(folder, "tar", ["-xzf", crate, "--strip-components=1"]);
  return folder;
}

// With no lock file and no oldest Rust, Cargo takes the newest version of every dependency.
const FILES = {
  "Cargo.toml": `[package]\nname = "dependant"\nedition = "2024"\n
    ${recipe("toml", "[dependencies]").replace('"path/to/the/clone"', JSON.stringify(packaged()))}`,
  ".cargo/config.toml": recipe("toml", "rustflags"),
  "src/lib.rs": recipe("rust", "wasm_bindgen"),
};

test("with the packaged crate, a wasm32 dependant exports its own solve, with SIMD and no warnings", () => {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const args = ["build", "--target", WASM_TARGET, "--message-format=json"];
  const messages = exec(folder, "cargo", args, env).trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    messages.flatMap(({ message }) => message?.rendered ?? []),
    [],
  );

  const path = join(env.CARGO_TARGET_DIR, WASM_TARGET, "debug/dependant.wasm");
  const module = new WebAssembly.Module(readFileSync(path));
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.equal(exported.filter((name) => /^solve/.test(name)).length, 1);
  assert.ok(!exported.some((name) => /^path/.test(name)), "the crate's own exports are off");
  const [features] = WebAssembly.Module.customSections(module, "target_features");
  assert.match(Buffer.from(features).toString(), /simd128/);
});
