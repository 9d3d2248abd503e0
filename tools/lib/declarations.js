// Writes the entries' type declarations into dist/.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PACKAGE } from "./entries.js";
import { root, runPackage } from "./run.js";

const dist = join(root, "dist");

/**
 * Copies a declaration file and those that it imports, which leaves the internal ones behind.
 * @param {string} name
 * @param {Set<string>} copied
 */
function copyWithImports(name, copied) {
  if (copied.has(name)) return;
  copied.add(name);
  const source = join(root, "build/types", `${name}.d.ts`);
  cpSync(source, join(dist, "types", `${name}.d.ts`));
  for (const [, imported = ""] of readFileSync(source, "utf8").matchAll(/"(\.\.?\/.+?)\.js"/g)) {
    copyWithImports(posix.join(posix.dirname(name), imported), copied);
  }
}

/** @param {import("./entries.js").Entry[]} entries */
export function buildDeclarations(entries) {
  const project = {
    extends: "../tsconfig.json",
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: "../js",
      outDir: "types",
      paths: { [PACKAGE]: ["../js/api/index.ts"] },
    },
    include: entries.map(({ source }) => `../js/${source}.ts`),
  };
  writeFileSync(join(root, "build/declarations.json"), JSON.stringify(project));
  runPackage("typescript/bin/tsc", ["--project", "build/declarations.json"]);

  const copied = new Set();
  for (const { source, file } of entries) {
    copyWithImports(source, copied);
    writeFileSync(join(dist, `${file}.d.ts`), `export * from "./types/${source}.js";\n`);
  }
  // CommonJS declarations can be imported from both module systems, so one set serves both.
  writeFileSync(join(dist, "types/package.json"), '{ "type": "commonjs" }\n');
}
