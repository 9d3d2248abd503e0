// Builds an earlier commit, so that the benchmarks can measure it beside the present code.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run } from "./run.js";

/**
 * @param {string} revision anything that git takes for a commit
 * @returns {string} a folder that holds that commit's package, and today's trials to run on it
 */
export function buildEarlier(revision) {
  const commit =
    output("git", ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]) ??
    fail(`There is no commit "${revision}".`);
  const folder = join(root, "target", "earlier", commit);
  if (!existsSync(folder)) run("git", ["clone", "--quiet", "--no-checkout", root, folder]);
  run("git", ["checkout", "--quiet", "--force", commit], { cwd: folder });
  run("npm", ["run", "build"], { cwd: folder });
  cpSync(join(root, "benches"), join(folder, "benches"), {
    recursive: true,
    filter: (path) => path !== join(root, "benches", "slidy"),
  });
  cpSync(join(root, "tools/lib/watch-memory.js"), join(folder, "tools/lib/watch-memory.js"));
  return folder;
}
