import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { buildAll } from "./lib/build-all.js";
import { run, runBrowserTests, runTestsIn } from "./lib/run.js";
import { ensureChromium } from "./lib/setup.js";

await buildAll();
process.env.CHROMIUM_PATH = await ensureChromium();
for (const name of ["PUZZLE_DATA", "PUZZLE_PICTURES", "PUZZLE_RECORDINGS"]) {
  if (process.env[name]) process.env[name] = resolve(process.env[name]);
}

run("cargo", ["test", "--locked", "--workspace", "--exclude", "bindgen-runner"], {
  stdio: "inherit",
});
runTestsIn("tests/package", [`--test-concurrency=${availableParallelism()}`]);
runBrowserTests("main");
