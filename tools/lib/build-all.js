import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ENTRIES } from "./entries.js";
import { fail, root } from "./run.js";
import { ensureDependencies, ensureWasmTarget } from "./setup.js";
import { buildWasm } from "./wasm.js";

const PARTS = [...ENTRIES.map(({ name }) => name), "site"];

/**
 * Builds only these parts. The element and the site use the other entries as they were last built.
 * @param {string[]} parts
 */
export async function buildParts(parts) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) fail(`There is no part "${unknown}". The parts are ${PARTS.join(", ")}.`);
  ensureDependencies();
  ensureWasmTarget();

  const entries = ENTRIES.filter(({ name }) => parts.includes(name)).filter(({ source }) =>
    existsSync(join(root, `js/${source}.ts`)),
  );
  for (const { wasm } of entries) if (wasm) buildWasm(wasm);
  // These need the npm dependencies, which may only just have arrived.
  if (entries.length > 0) await (await import("./package.js")).buildPackage(entries);
  if (parts.includes("site")) await (await import("./site.js")).buildSite();
  const { writeNotices } = await import("./notices.js");
  if (entries.length > 0) await writeNotices("dist");
  if (parts.includes("site")) await writeNotices("site");
}

/** Installs what is missing, then builds dist/ and site/. */
export async function buildAll() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await buildParts(PARTS);
}
