// Builds site/. The page is one file, index.html, which runs from any host or from disk. The files
// beside it make it an app that can be installed.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { drawPictures } from "./pictures.js";
import { root } from "./run.js";

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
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
 * Lets the page run its own code and reach no other host, so a player's picture cannot leave it.
 * 'self' is for the service worker, the manifest and its icons.
 * @param {string} script
 * @param {string} style
 */
const policy = (script, style) =>
  [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    "img-src 'self' blob: data:",
    // Earlier releases stored pictures as data URLs, which `fetch` reads back.
    "connect-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** Most messengers show a link's preview only if its address is whole, which needs SITE_URL. */
function previewAddress() {
  const site = process.env.SITE_URL;
  return site ? new URL(`${site.replace(/\/$/, "")}/preview.png`).href : "preview.png";
}

async function renderPage() {
  const script = await bundle("www/main.ts");
  const style = await bundle("www/styles/index.css");
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">`;
  return (
    readFileSync(join(root, "index.html"), "utf8")
      .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, "")
      .replace(/\n\s+/g, "\n")
      // Functions, because "$" means something in a replacement string.
      .replace('content="preview.png"', () => `content="${previewAddress()}"`)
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
  writeFileSync(join(site, "service-worker.js"), await bundle("www/app/service-worker.ts"));
  cpSync(join(root, "www/app/app.webmanifest"), join(site, "app.webmanifest"));
  drawPictures(site);
}
