// Gets what a fresh machine lacks, or says what to install. It imports no npm dependency.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, findOnPath, output, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** @param {string} project the folder of a package.json */
export function ensureDependencies(project = ".") {
  const locked = readJson(`${project}/package-lock.json`).packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${project}/${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === locked[folder].version
    );
  });
  // Scripts stay off, or `prepare` would start a second build inside this one.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // An outer `npm install --global` hands that setting down, and `npm ci` refuses it.
  const local = ["--global=false", "--location=project", "--prefix=."];
  if (!isCurrent) run("npm", [...args, ...local], { cwd: join(root, project) });
}

export function ensureWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined)
    fail("Rust is missing. Install it from https://rustup.rs and try again.");
  if (existsSync(libraries) || attempt("rustup", ["target", "add", WASM_TARGET])) return;
  fail(
    `Rust's WebAssembly target is missing. With rustup, run: rustup target add ${WASM_TARGET}\n` +
      `Otherwise install your distribution's package, such as conda-forge's rust-std-${WASM_TARGET}.`,
  );
}

/**
 * Installs Debian packages where that needs no password, and says whether it did.
 * @param {string[]} names
 */
function installDebianPackages(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  return attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], { env });
}

/** The path of a Chromium for tests: CHROMIUM_PATH, one on PATH, Debian's, or Playwright's own. */
export async function ensureChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named)
    return existsSync(named) ? named : fail(`CHROMIUM_PATH is ${named}, which does not exist.`);

  const find = () => findOnPath(["chromium", "chromium-browser", "google-chrome", "chrome"]);
  const installed = find() ?? (installDebianPackages("chromium") ? find() : undefined);
  if (installed) return installed;

  const own = (await import("@playwright/test")).chromium.executablePath();
  const playwright = join(root, "node_modules/@playwright/test/cli.js");
  if (existsSync(own) || attempt(process.execPath, [playwright, "install", "chromium"])) return own;
  return fail(
    "The tests need Chromium or Chrome. Install one on PATH, or set CHROMIUM_PATH to it.",
  );
}

/** The path of a Firefox for tests: FIREFOX_PATH, one on PATH, or Debian's. */
export function ensureFirefox() {
  const find = () => process.env.FIREFOX_PATH || findOnPath(["firefox-esr", "firefox"]);
  const path = find() ?? (installDebianPackages("firefox-esr") ? find() : undefined);
  if (path && existsSync(path)) return path;
  return fail("The slow tests need Firefox. Install it on PATH, or set FIREFOX_PATH to it.");
}

/** The path of WebKitGTK's WebDriver, which runs on a virtual screen: one on PATH, or Debian's. */
export function ensureWebKit() {
  const find = () => findOnPath(["xvfb-run"]) && findOnPath(["WebKitWebDriver"]);
  const packages = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];
  const path = find() ?? (installDebianPackages(...packages) ? find() : undefined);
  return path ?? fail(`The slow tests need WebKit. On Debian, install ${packages.join(", ")}.`);
}
