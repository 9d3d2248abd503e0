import { buildAll } from "./lib/build-all.js";
import { output, run, runPackage } from "./lib/run.js";
import { WASM_TARGET } from "./lib/setup.js";

// The type checker reads the generated bindings and the package's declarations.
await buildAll();
if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}

const clippy = ["clippy", "--locked", "--all-targets"];
const denyWarnings = ["--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", [...clippy, "--workspace", ...denyWarnings]);
for (const selection of [
  ["--workspace", "--exclude", "bindgen-runner"],
  ["--no-default-features"],
  ["--no-default-features", "--features", "js-small"],
]) {
  run("cargo", [...clippy, "--target", WASM_TARGET, ...selection, ...denyWarnings]);
}
// These crates stand outside the workspace. Linting the fuzzers needs no libFuzzer.
for (const folder of ["benches/slidy", "tests/fuzz", "vision/trainer"]) {
  const manifest = ["--manifest-path", `${folder}/Cargo.toml`];
  run("cargo", ["fmt", ...manifest, "--check"]);
  run("cargo", [...clippy, ...manifest, "--no-default-features", ...denyWarnings]);
}
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
