// What `npm pack` makes, what it weighs, and its use from TypeScript.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ENTRIES } from "../../tools/lib/entries.js";
import { root } from "../../tools/lib/run.js";
import {
  emptyProject,
  NAME,
  NPM_VERSIONS,
  node,
  npm,
  PASSED,
  pack,
  projectWith,
  scratchFolder,
  tool,
} from "./project.js";

const { tarball, files } = pack();
const project = projectWith(tarball);
const installed = join(project, "node_modules", NAME);

test("it holds only what users need", () => {
  const isNeeded =
    /^(package\.json|\w+\.md|LICENSE|docs\/.+|dist\/.+\.(c?js|d\.ts|json|wasm|txt))$/;
  assert.deepEqual(
    files.filter((path) => !isNeeded.test(path)),
    [],
  );
  assert.ok(files.includes("LICENSE") && files.includes("dist/LICENSES.txt"));
});

test("the links and pictures of its README and docs lead to files in it", () => {
  const targets = files
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) => {
      const links = readFileSync(join(installed, page), "utf8").matchAll(
        /(?:\]\(|<img src=")([\w./-]+)[#)"]/g,
      );
      return Array.from(links, ([, link]) => posix.join(posix.dirname(page), link));
    });
  assert.ok(targets.includes("docs/api.md"));
  assert.deepEqual(
    targets.filter((path) => !files.includes(path)),
    [],
  );
});

test("it names no folder of the machine that built it", () => {
  for (const path of files) {
    const text = readFileSync(join(installed, path), "latin1");
    assert.ok(!text.includes(root) && !text.includes(join(homedir(), ".cargo")), path);
  }
});

test("it has no dependencies, and runs nothing when installed", () => {
  const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const needs = Object.keys(manifest).filter((key) => /dependencies$/i.test(key));
  assert.deepEqual(needs, ["devDependencies"]);
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => /install$/.test(name)),
    [],
  );
  const packages = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(packages, [NAME]);
});

/** The bytes that a user's bundle of all of an entry takes, minified and gzipped. */
function weigh(...specifiers) {
  const contents = specifiers.map((one, at) => `export * as entry${at} from "${one}";`).join("");
  const stdin = { contents, resolveDir: project };
  const options = { stdin, bundle: true, minify: true, format: "esm", write: false };
  return gzipSync(buildSync(options).outputFiles[0].contents).length;
}

function assertWeighs(t, bytes, limit) {
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= limit, `it is ${bytes} bytes`);
}

for (const { specifier, maxGzipped, wasm } of ENTRIES) {
  test(`${specifier} is at most ${maxGzipped / 1000} kB gzipped`, (t) => {
    // An entry with no WebAssembly of its own stands on the root.
    assertWeighs(t, wasm ? weigh(specifier) : weigh(NAME, specifier) - weigh(NAME), maxGzipped);
  });
}

test("a bundle keeps the element that is imported only to define it", () => {
  const stdin = { contents: `import "${NAME}/element";`, resolveDir: project };
  for (const platform of ["browser", "node"]) {
    const { outputFiles } = buildSync({ stdin, bundle: true, platform, write: false });
    assert.ok(outputFiles[0].text.includes("customElements"), platform);
  }
});

test("the custom-elements manifest has the element's attributes and events", () => {
  const read = (path) => JSON.parse(readFileSync(join(installed, path), "utf8"));
  const [{ path, declarations }] = read(read("package.json").customElements).modules;
  const [{ tagName, attributes, members, events }] = declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const { SlidingPuzzleElement } = createRequire(join(project, "/"))(`${NAME}/element`);
  assert.ok(files.includes(path));
  assert.equal(tagName, "sliding-puzzle");
  assert.deepEqual(names(members), SlidingPuzzleElement.observedAttributes.toSorted());
  assert.deepEqual([...names(attributes), "game", "messages"].sort(), names(members));
  assert.deepEqual(names(events), ["hint", "move", "shuffle", "solved"]);
});

test("publint finds nothing", () => {
  node(project, tool("publint/src/cli.js"), "run", tarball, "--strict");
});

test("are-the-types-wrong finds nothing", () => {
  node(project, tool("@arethetypeswrong/cli/dist/index.js"), tarball);
});

for (const version of NPM_VERSIONS) {
  test(`npm ${version} packs and installs it, with its command`, () => {
    const folder = projectWith(pack(version).tarball, version);
    assert.deepEqual(JSON.parse(node(folder, "import.js")), PASSED);
    assert.equal(npm(version, folder, ["exec", "--no", "--", NAME, "4 1 2/5 0 3"]).trim(), "5");
  });

  test(`npm ${version} builds once to pack, restores package.json, and installs with no warning`, () => {
    // Only the scripts in package.json are on trial, so the build is one that takes no time.
    const clone = scratchFolder();
    const manifest = readFileSync(join(root, "package.json"), "utf8");
    const build =
      'import fs from "node:fs"; fs.mkdirSync("dist"); fs.writeFileSync("dist/cli.js", "");';
    mkdirSync(join(clone, "tools"));
    writeFileSync(join(clone, "package.json"), manifest);
    writeFileSync(join(clone, "tools/build.js"), build);
    const [packed] = Object.values(JSON.parse(npm(version, clone, ["pack", "--json"])));
    assert.ok(packed.files.some(({ path }) => path === "dist/cli.js"));
    assert.equal(readFileSync(join(clone, "package.json"), "utf8"), manifest);

    const install = [tool(`npm${version}/bin/npm-cli.js`), "install", "--no-audit", "--prefix=."];
    const options = { cwd: emptyProject(), encoding: "utf8" };
    const { status, stderr } = spawnSync(
      process.execPath,
      [...install, join(clone, packed.filename)],
      options,
    );
    assert.equal(status, 0);
    assert.doesNotMatch(stderr, /script/);
  });
}

for (const [module, resolution, ending] of [
  ["nodenext", "nodenext", "mts"],
  ["nodenext", "nodenext", "cts"],
  ["esnext", "bundler", "ts"],
]) {
  test(`strict TypeScript: .${ending} with ${resolution} resolution`, () => {
    const source = `check.${ending}`;
    copyFileSync(join(project, "typed.ts"), join(project, source));
    node(
      project,
      join(root, "node_modules/typescript/bin/tsc"),
      ...["--strict", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess"],
      ...["--target", "es2022", "--module", module, "--moduleResolution", resolution, source],
    );
    const lengths = [5, 1, -1];
    assert.deepEqual(JSON.parse(node(project, source.replace(/ts$/, "js"))), [lengths, lengths]);
  });
}
