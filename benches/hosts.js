// The places that a trial can run: a fresh Node process, or a fresh page in Chromium.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { ensureChromium } from "../tools/lib/setup.js";

/** @typedef {typeof import("./trials.js")} Trials */
/**
 * @typedef {<Name extends keyof Trials>(name: Name, input: Parameters<Trials[Name]>[0]) =>
 *   Promise<Awaited<ReturnType<Trials[Name]>>>} Host
 */

/** @type {(root: string) => Host} `root` is the project whose package is measured. */
export const inNode = (root) => async (name, input) => {
  const script = `
    import { readFileSync } from "node:fs";
    import { ${name} } from "./benches/trials.js";
    console.log(JSON.stringify(await ${name}(JSON.parse(readFileSync(0, "utf8")))));`;
  const args = ["--input-type=module", "--eval", script];
  return JSON.parse(
    execFileSync(process.execPath, args, {
      cwd: root,
      input: JSON.stringify(input),
      encoding: "utf8",
    }),
  );
};

/** @type {(root: string) => Host} */
export const inChromium = (root) => async (name, input) => {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["benches/trials.js"],
    bundle: true,
    globalName: "trials",
    write: false,
  });
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles.map((file) => file.text).join("") });
    const call = `Promise.resolve(trials.${name}(${JSON.stringify(input)})).then(JSON.stringify)`;
    return JSON.parse(await page.evaluate(call));
  } finally {
    await browser.close();
  }
};
