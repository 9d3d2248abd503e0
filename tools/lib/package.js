// Bundles the npm package into dist/.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildDeclarations } from "./declarations.js";
import { buildElementManifest } from "./element-manifest.js";
import { PACKAGE } from "./entries.js";
import { fail, root } from "./run.js";
import { writeStringModule } from "./wasm.js";

/** @typedef {import("./entries.js").Entry} Entry */
/** @typedef {import("esbuild").Plugin} Plugin */

const dist = join(root, "dist");
const INLINED_WASM = /build[\\/](\w+)-source\.js$/;
const INFLATER = /wasm[\\/]inflate\.ts$/;

/** @type {import("esbuild").BuildOptions} */
const shared = { absWorkingDir: root, bundle: true, target: "es2022", logLevel: "warning" };

/**
 * Puts other code in the place of a file.
 * @param {RegExp} filter
 * @param {string} contents
 * @returns {Plugin}
 */
const replace = (filter, contents) => ({
  name: "replace",
  setup: (plugin) => plugin.onLoad({ filter }, () => ({ contents })),
});

/**
 * An entry that imports the root by name gets the bundle beside its own, in the same format.
 * @param {string} path
 * @returns {Plugin}
 */
const rootAt = (path) => ({
  name: "root-at",
  setup: (plugin) =>
    plugin.onResolve({ filter: RegExp(`^${PACKAGE}$`) }, () => ({ path, external: true })),
});

/**
 * The worker travels inside the package as a string, so that no bundler needs to know of it.
 * It is sent the compiled module, and so carries none, and nothing to inflate one with.
 * @param {NonNullable<Entry["worker"]>} worker
 */
async function buildWorker({ source, name }) {
  const { outputFiles } = await build({
    ...shared,
    entryPoints: [`js/${source}.ts`],
    plugins: [
      replace(INLINED_WASM, 'export const source = "";'),
      replace(INFLATER, "export const inflate = undefined;"),
    ],
    format: "iife",
    minify: true,
    write: false,
  });
  writeStringModule(name, "workerSource", outputFiles.map((file) => file.text).join(""));
}

/** @param {Entry} entry */
async function buildEntry({ specifier, file, source, wasm, worker }) {
  if (worker) await buildWorker(worker);
  const common = {
    ...shared,
    entryPoints: [`js/${source}.ts`],
  };
  const [{ metafile }] = await Promise.all([
    build({
      ...common,
      format: "esm",
      plugins: [rootAt("./index.js")],
      outfile: `dist/${file}.js`,
      metafile: true,
    }),
    build({
      ...common,
      format: "cjs",
      platform: "node",
      inject: ["js/wasm/node-globals.ts"],
      plugins: [rootAt("./index.cjs"), replace(INFLATER, 'export * from "./node-inflate.js";')],
      outfile: `dist/${file}.cjs`,
    }),
    // Cloudflare's runtime takes WebAssembly only as an imported file, and its clock moves on only
    // with a timer.
    build({
      ...common,
      format: "esm",
      plugins: [
        rootAt("./index.js"),
        replace(INLINED_WASM, `export { default as source } from "./${file}.wasm";`),
        replace(/next-task\.ts$/, "export const nextTask = (work) => setTimeout(work);"),
      ],
      external: ["*.wasm"],
      outfile: `dist/workerd/${file}.js`,
    }),
  ]);
  if (wasm) cpSync(join(root, `build/${wasm.name}_bg.wasm`), join(dist, `workerd/${file}.wasm`));

  for (const input of Object.keys(metafile.inputs)) {
    const inlined = input.match(INLINED_WASM)?.[1];
    if (inlined && inlined !== wasm?.name) {
      fail(`${specifier} has a copy of the ${inlined} module. Import its entry by name instead.`);
    }
  }

  // In Node, `import` and `require` share one copy, and so one set of tables. Node scans an imported
  // CommonJS file for its exports, which takes longer than loading it, so a short one stands between.
  const names = metafile.outputs[`dist/${file}.js`]?.exports.join(", ");
  writeFileSync(join(dist, `node/${file}.cjs`), `exports.entry = require("../${file}.cjs");\n`);
  writeFileSync(
    join(dist, `node/${file}.js`),
    `import { entry } from "./${file}.cjs";\nexport const { ${names} } = entry;\n`,
  );
}

/** The command imports the package, so that the WebAssembly ships once. */
async function buildCommand() {
  await build({
    ...shared,
    entryPoints: ["js/cli/main.ts"],
    format: "esm",
    platform: "node",
    external: [PACKAGE],
    outfile: "dist/cli.js",
  });
}

/** @param {Entry[]} entries */
export async function buildPackage(entries) {
  mkdirSync(join(dist, "node"), { recursive: true });
  await Promise.all([...entries.map(buildEntry), buildCommand()]);
  buildDeclarations(entries);
  if (entries.some(({ name }) => name === "element")) buildElementManifest();
}
