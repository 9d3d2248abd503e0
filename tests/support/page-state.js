// The page's state, which needs no browser, bundled against the built package.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const PACKAGE = "sliding-puzzle-wasm";
const MODULES = [
  "draft",
  "editor",
  "images",
  "library",
  "link",
  "migrate",
  "progress",
  "puzzle",
  "saved",
  "session",
  "sharing",
  "sheet",
  "store",
  "typing",
  "../photo/state/arrangement",
  "../photo/state/quad",
  "../photo/state/files",
  "../photo/state/scan",
  "../photo/state/shot",
  "../photo/state/verdict",
];

const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: fileURLToPath(new URL("../../www/state", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
  external: [PACKAGE],
});
const source = outputFiles[0].text.replaceAll(
  `"${PACKAGE}"`,
  JSON.stringify(import.meta.resolve(PACKAGE)),
);

export const state = await import(
  `data:text/javascript,${encodeURIComponent(`${source}//# sourceURL=page-state.js`)}`
);

/** As much of `localStorage` as the page uses. `room` is in characters. */
export function fakeStorage(entries = {}, room = Infinity) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      const others = [...items].filter(([other]) => other !== key);
      const used = others.reduce((sum, [, text]) => sum + text.length, 0);
      if (used + value.length > room) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, value);
    },
  };
}

/** A tab that has just loaded: it shows the game with this id, or else the latest. */
export function openTab(storage, id) {
  const device = { memoryLimitMb: 64, threads: 1 };
  const session = new state.Session(new state.Store(() => storage), device);
  if (!(id && session.open(id))) session.open();
  return session;
}

/** The games in storage, as a new tab would find them. */
export const storedGames = (storage) => new state.Library(new state.Store(() => storage)).all();
