// With no bundler: the package by its address, on this origin or the one in `from`.

import { report } from "./report.js";
import { trial } from "./trial.js";

const origin = new URLSearchParams(location.search).get("from") ?? "";
const load = (file) => import(`${origin}/node_modules/sliding-puzzle-wasm/dist/${file}.js`);
const [puzzle, element, small, vision] = await Promise.all(
  ["index", "element", "small", "vision"].map(load),
);
report(await trial({ puzzle, element, small, vision }).catch(({ message }) => ({ message })));
