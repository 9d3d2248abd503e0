// The installed package outside browsers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { exec, NAME, node, PASSED, pack, projectWith, tool } from "./project.js";

const project = projectWith(pack().tarball);
const assertPassed = (printed) => assert.deepEqual(JSON.parse(printed), PASSED);
const bundle = (entry, options) =>
  buildSync({ absWorkingDir: project, entryPoints: [entry], bundle: true, ...options });

for (const [how, script] of [
  ["import", "import.js"],
  ["require", "require.cjs"],
  ["the user's own worker thread", "thread.js"],
]) {
  test(`Node: ${how}`, () => assertPassed(node(project, script)));
}

test("Node: import and require share one copy", () => {
  const script = `import("${NAME}").then(({ solve }) => console.log(solve === require("${NAME}").solve))`;
  assert.equal(node(project, "--input-type=commonjs", "--eval", script).trim(), "true");
});

for (const [format, outfile] of [
  ["esm", "bundled.mjs"],
  ["cjs", "bundled.cjs"],
]) {
  test(`Node: bundled by esbuild as ${format}`, () => {
    bundle("import.js", { minify: true, platform: "node", format, outfile });
    assertPassed(node(project, outfile));
  });
}

test("Jest with jsdom", () => {
  bundle("jsdom.js", { format: "cjs", packages: "external", outfile: "jsdom.test.cjs" });
  const config = {
    rootDir: project,
    testEnvironment: tool("jest-environment-jsdom"),
    testRegex: "jsdom\\.test\\.cjs$",
    testTimeout: 60_000,
    cacheDirectory: join(project, ".jest"),
  };
  node(project, tool("jest/bin/jest.js"), "--config", JSON.stringify(config));
  assertPassed(readFileSync(join(project, "jsdom.json")));
});

for (const script of ["import.js", "require.cjs"]) {
  test(`Deno, allowed only to read: ${script}`, () => {
    const args = [tool("deno/bin.cjs"), "run", "--allow-read", script];
    const env = { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: join(project, ".deno") };
    assertPassed(exec(project, process.execPath, args, env));
  });

  test(`Bun: ${script}`, () => {
    // Its install script, which would link the program for this system, has not run.
    const [build] = readdirSync(tool("@oven"));
    assertPassed(exec(project, tool(`@oven/${build}/bin/bun`), [script], { DO_NOT_TRACK: "1" }));
  });
}

const workerd = createRequire(import.meta.url)("workerd");
for (const [date, flags] of [
  ["2024-01-01", []],
  ["2025-10-01", ["nodejs_compat"]],
  [workerd.compatibilityDate, []],
]) {
  test(`workerd as of ${date} ${flags}`, () => {
    // As Wrangler bundles: by these conditions, with each .wasm file as a module of its own.
    const conditions = ["workerd", "worker", "browser"];
    const loader = { ".wasm": "copy" };
    bundle("workerd.js", { conditions, loader, format: "esm", outfile: "workerd/main.js" });
    const modules = readdirSync(join(project, "workerd"))
      .filter((name) => name.endsWith(".wasm"))
      .map((name) => `(name = "${name}", wasm = embed "${name}")`);
    writeFileSync(
      join(project, "workerd/config.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        modules = [(name = "main.js", esModule = embed "main.js"), ${modules}],
        compatibilityDate = "${date}",
        compatibilityFlags = ${JSON.stringify(flags)},
      ))]);`,
    );
    assertPassed(exec(project, workerd.default, ["test", "workerd/config.capnp"]));
  });
}
