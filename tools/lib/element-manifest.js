// Writes dist/custom-elements.json, from which editors and catalogues learn the element's
// attributes, events and styles.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: its declarations leave out the functions that its manual shows.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { root } from "./run.js";

export function buildElementManifest() {
  const source = readFileSync(join(root, "js/element/element.ts"), "utf8");
  // The source goes by the name of the bundle, which is what users have.
  const { ScriptTarget, ScriptKind } = ts;
  const file = ts.createSourceFile(
    "dist/element.js",
    source,
    ScriptTarget.Latest,
    true,
    ScriptKind.TS,
  );
  const manifest = create({ modules: [file] });

  // The analyzer also lists private members, and guesses at an attribute and an event from the code.
  const [module] = manifest.modules;
  const [element] = module.declarations;
  for (const list of ["members", "attributes", "events"]) {
    element[list] = element[list].filter(
      (/** @type {{ privacy?: string, description?: string }} */ { privacy, description }) =>
        description && privacy !== "private",
    );
  }
  module.exports.push({
    kind: "custom-element-definition",
    name: element.tagName,
    declaration: { name: element.name, module: module.path },
  });
  writeFileSync(join(root, "dist/custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
