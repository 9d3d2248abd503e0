import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Ends the script with advice instead of a stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a command in the project's root, and says whether it succeeded. Its output goes to
 * standard error, because `npm pack --json` owns standard output while it builds.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, args, options = {}) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: root, stdio: [0, 2, 2], shell, ...options }).status === 0;
}

/**
 * Runs a command, and ends the script if it fails.
 * @type {(...args: Parameters<typeof attempt>) => void}
 */
export const run = (command, args, options) => {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
};

/**
 * Runs a script of an npm dependency.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runPackage(script, args, options) {
  run(process.execPath, [join(root, "node_modules", script), ...args], options);
}

/**
 * Runs a folder's *.test.js files with Node's test runner.
 * @param {string} folder
 * @param {string[]} flags
 */
export function runTestsIn(folder, flags = []) {
  const files = readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);
  const args = ["--test", "--test-reporter=spec", ...flags, ...files];
  run(process.execPath, args, { stdio: "inherit" });
}

/** @param {"main" | "rest"} project */
export function runBrowserTests(project) {
  const args = ["test", "--config", "tests/browser", "--project", project];
  runPackage("@playwright/test/cli.js", args, { stdio: "inherit" });
}

/**
 * What a command prints, or undefined if it cannot run.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name + ending)));
  return paths.find(existsSync);
}
