// Bundles the page into one file, site/index.html, which runs from any host or from disk.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.js";

/**
 * @param {string} entry
 * @param {string[]} external
 */
async function bundle(entry, external = []) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    external,
    bundle: true,
    minify: true,
    format: "iife",
    // Old enough that nested CSS is flattened for phones that lack it.
    target: ["es2022", "safari16.4"],
    charset: "utf8",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} source */
const hashOf = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/**
 * Lets the page run its own code and reach nothing, so a player's picture cannot leave it.
 * @param {string} script
 * @param {string} style
 */
const policy = (script, style) =>
  [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    // Earlier releases stored pictures as data URLs, which `fetch` reads back.
    "connect-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/**
 * The finished page as text.
 * @param {string[]} [external] packages and folders to leave out, in order to weigh the rest
 */
export async function renderPage(external) {
  const script = await bundle("www/main.ts", external);
  const style = await bundle("www/styles/index.css", external);
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">`;
  return (
    readFileSync(join(root, "index.html"), "utf8")
      .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, "")
      .replace(/\n\s+/g, "\n")
      // Functions, because "$" means something in a replacement string.
      .replace("<!-- style -->", () => `${head}<style>${style}</style>`)
      .replace("<!-- script -->", () => `<script>${script}</script>`)
  );
}

export async function buildSite() {
  const site = join(root, "site");
  const page = await renderPage();
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site);
  writeFileSync(join(site, "index.html"), page);
}
