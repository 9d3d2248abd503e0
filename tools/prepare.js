// npm runs this after `npm install` here, and in its own clone when it installs from git.

import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { buildAll } from "./lib/build-all.js";
import { PACKAGE } from "./lib/entries.js";
import { output, root } from "./lib/run.js";

/**
 * For `--global`, npm 11 links the package's folder to its temporary clone, unpacks through the
 * link and deletes the clone. With a real folder there, the package stays.
 */
function unlinkTemporaryClone() {
  if (!basename(root).startsWith("git-clone") || !process.env.npm_config_global) return;
  const installed = join(output("npm", ["root", "--global"]) ?? "", PACKAGE);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await buildAll();
unlinkTemporaryClone();
