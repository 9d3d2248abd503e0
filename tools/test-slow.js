// The checks that take minutes: the largest tables, the rest of the page, the packed package
// everywhere, and the soak.

import { buildAll } from "./lib/build-all.js";
import { run, runBrowserTests, runTestsIn } from "./lib/run.js";
import { ensureChromium, ensureDependencies, ensureFirefox, ensureWebKit } from "./lib/setup.js";

await buildAll();
ensureDependencies("tests/install");
process.env.CHROMIUM_PATH = await ensureChromium();
process.env.FIREFOX_PATH = ensureFirefox();
if (process.platform === "linux") ensureWebKit();

run("cargo", ["test", "--locked", "--lib", "optimal::", "--", "--ignored"], {
  stdio: "inherit",
});
runBrowserTests("rest");
// One file at a time, because each runs npm on the same dist/, or a browser.
runTestsIn("tests/install", ["--test-concurrency=1"]);
runTestsIn("tests/soak");
