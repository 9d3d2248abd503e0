// Scratch projects outside the repository, which see only what npm installs into them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { PACKAGE as NAME } from "../../tools/lib/entries.js";
import { root } from "../../tools/lib/run.js";

export { NAME };

/** What `trial` in app/trial.js gives when all is well. */
export const PASSED = {
  solve: [5, 5],
  search: 31,
  isSolved: true,
  isSolvedInStages: true,
  tracked: ["5 right"],
  isSameShuffle: true,
  refusals: ["invalid-board", "too-large", "unreadable-image"],
  element: "function",
};

/** A path inside one of the packages that only these tests need. */
export const tool = (path) => join(root, "tests/install/node_modules", path);

// npm hands its settings down to scripts, and some would point a nested npm at the repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_local_prefix$/i.test(name)),
);

/** Runs a command, and returns what it prints. It fails with the command's own words. */
export function exec(folder, command, args, moreEnv = {}) {
  const options = { cwd: folder, encoding: "utf8", env: { ...env, ...moreEnv } };
  const { status, stdout, stderr } = spawnSync(command, args, { ...options, timeout: 900_000 });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export const node = (folder, ...args) => exec(folder, process.execPath, args);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), `${NAME}-`)));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder, which goes when the process ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));

export const NPM_VERSIONS = [11, 12];

/** Runs a major version of npm, which the scripts that it starts find on PATH too. */
export function npm(version, folder, args, moreEnv = {}) {
  const bin = scratchFolder();
  const cli = tool(`npm${version}/bin/npm-cli.js`);
  symlinkSync(cli, join(bin, "npm"));
  const PATH = bin + delimiter + process.env.PATH;
  const quiet = ["--no-audit", "--no-fund", "--no-update-notifier"];
  return exec(folder, process.execPath, [cli, ...quiet, ...args], { PATH, ...moreEnv });
}

/** Packs what is already built. Returns the tarball's path and the paths inside it. */
export function pack(version = 11) {
  const folder = scratchFolder();
  const args = ["pack", "--json", "--ignore-scripts", "--pack-destination", folder];
  // npm 11 prints an array, and npm 12 an object.
  const [{ filename, files }] = Object.values(JSON.parse(npm(version, root, args)));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** A copy of app/ with nothing installed. */
export function emptyProject() {
  const folder = scratchFolder();
  cpSync(new URL("app", import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  return folder;
}

/** A copy of app/ with the tarball installed. */
export function projectWith(tarball, version = 11) {
  const folder = emptyProject();
  npm(version, folder, ["install", tarball]);
  return folder;
}
