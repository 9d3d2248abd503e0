// npm run bench -- [--chromium] [--beside COMMIT] [section ...]

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { buildAll } from "./lib/build-all.js";
import { buildEarlier } from "./lib/earlier.js";
import { fail, root } from "./lib/run.js";

const { values, positionals } = parseArgs({
  options: { chromium: { type: "boolean" }, beside: { type: "string" } },
  allowPositionals: true,
});
await buildAll();
const earlier = values.beside && buildEarlier(values.beside);

// These import the package, which exists only now.
const { inChromium, inNode } = await import("../benches/hosts.js");
const anytime = await import("../benches/anytime.js");
const { benchHardest, benchShapes } = await import("../benches/shapes.js");
const { benchFifteen, benchPaths, benchSlowest } = await import("../benches/fifteen.js");
const { benchFreedom, benchMultiTile, benchMultiTileHardest, benchMultiTilePeer } = await import(
  "../benches/rules.js"
);
const { benchPastSixteen, benchReach, benchThreads, benchTwentyFour } = await import(
  "../benches/proofs.js"
);
const sections = new Map([
  ["small", (await import("../benches/small.js")).benchSmall],
  ["fifteen", benchFifteen],
  ["slowest", benchSlowest],
  ["paths", benchPaths],
  ["multi-tile", benchMultiTile],
  ["multi-tile-hardest", benchMultiTileHardest],
  ["multi-tile-peer", benchMultiTilePeer],
  ["freedom", benchFreedom],
  ["past-sixteen", benchPastSixteen],
  ["reach", benchReach],
  ["twenty-four", benchTwentyFour],
  ["threads", benchThreads],
  ["shapes", benchShapes],
  ["hardest", benchHardest],
  ["review", (await import("../benches/review.js")).benchReview],
  ["stages", (await import("../benches/stages.js")).benchStages],
  ["anytime", anytime.benchAnytime],
  ["scrambles", anytime.benchScrambles],
  ["anytime-rules", anytime.benchAnytimeRules],
  ["patient", anytime.benchPatient],
  ["vision", (await import("../benches/vision.js")).benchVision],
  ["tracking", (await import("../benches/tracking.js")).benchTracking],
]);

const hostIn = values.chromium ? inChromium : inNode;
const names = [...sections.keys()];
console.log(`# ${values.chromium ? "Chromium" : `Node ${process.version}`} on ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : names) {
  const section =
    sections.get(name) ??
    fail(`There is no section "${name}". The sections are ${names.join(", ")}.`);
  if (earlier) {
    console.log(`\n# ${name}, at ${values.beside}`);
    // The earlier package may lack what a section measures.
    await section(hostIn(earlier)).catch((error) => console.log(`\nIt failed: ${error.message}`));
    console.log(`\n# ${name}, now`);
  }
  await section(hostIn(root));
}
