const entries = {
  puzzle: require("sliding-puzzle-wasm"),
  element: require("sliding-puzzle-wasm/element"),
  small: require("sliding-puzzle-wasm/small"),
  vision: require("sliding-puzzle-wasm/vision"),
};

import("./trial.js").then(async ({ trial }) => console.log(JSON.stringify(await trial(entries))));
