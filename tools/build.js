// node tools/build.js [root] [small] [element] [vision] [site]

import { buildAll, buildParts } from "./lib/build-all.js";

const parts = process.argv.slice(2);
await (parts.length > 0 ? buildParts(parts) : buildAll());
console.error(`Built ${parts.join(", ") || "dist/ and site/"}.`);
