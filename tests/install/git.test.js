import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/lib/run.js";
import { examplesIn } from "../support/examples.js";
import { emptyProject, exec, NAME, node, npm, PASSED, scratchFolder } from "./project.js";

/** A repository of the working tree, so that the test covers changes not yet committed. */
function snapshot() {
  const folder = scratchFolder();
  const listed = exec(root, "git", [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  for (const path of listed.split("\0")) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  }
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) =>
    exec(folder, "git", [...settings.flatMap((one) => ["-c", one]), ...args]);
  git("init");
  git("add", ".");
  git("commit", "--message", "Snapshot");
  return folder;
}

const address = `git+${pathToFileURL(snapshot())}`;
// Compiled crates are kept between runs, apart from the repository's own build.
const env = { CARGO_TARGET_DIR: join(root, "target/git-install") };

const { code } = examplesIn("docs/recipes.md").find((one) => one.code.includes("git+file"));
const [local, global] = code
  .trim()
  .split("\n")
  .map((line) => line.replace(/ +#.*/, "").split(" ").slice(1))
  .map((words) => words.map((word) => (word.startsWith("git+") ? address : word)));

// Each of these compiles the crates, so the two commands take one version of npm each.

test("npm 12 builds the package from git, and it works", () => {
  const project = emptyProject();
  npm(12, project, local, env);
  assert.deepEqual(JSON.parse(node(project, "import.js")), PASSED);
});

test("npm 11 installs the command from git for the whole machine", () => {
  const prefix = scratchFolder();
  npm(11, prefix, [...global, "--prefix", prefix], env);
  assert.equal(exec(prefix, join(prefix, "bin", NAME), ["4 1 2/5 0 3"]).trim(), "5");
});

test("a clone with Windows line endings asked for keeps those that the formatters want", () => {
  const clone = scratchFolder();
  exec(clone, "git", [
    "clone",
    "--config",
    "core.autocrlf=true",
    address.slice("git+".length),
    ".",
  ]);
  assert.doesNotMatch(exec(clone, "git", ["ls-files", "--eol"]), /w\/(crlf|mixed)/);
});
