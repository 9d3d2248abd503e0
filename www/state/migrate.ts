// Brings what earlier releases stored up to today's format. Nothing old is removed until its
// successor is stored, so a migration that finds no room is simply made again at the next visit.

import type { SavedGame } from "sliding-puzzle-wasm";
import { images } from "./images.js";
import { GAME_KEY } from "./library.js";
import { readProgress } from "./progress.js";
import type { Look } from "./puzzle.js";
import { VERSION, writeSaved } from "./saved.js";
import { readSettings } from "./settings.js";
import { newId, type Store } from "./store.js";

/**
 * A game's proofs count only with the checksum that docs/stored-formats.md describes, which earlier
 * releases did not write. Nobody but this page has written to its storage, so it vouches for them.
 */
function withChecksum(game: SavedGame): SavedGame {
  const { board, goal, metric = "single-tile", alike, only, moves, known } = game;
  const bounds = Array.isArray(known) ? known.map((one) => [one?.after, one?.atLeast]) : [];
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([board, goal, metric, alike, only, moves, bounds])) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return { ...game, checksum: hash >>> 0 };
}

/** Format 1 held one game, with the settings among its fields. Throws if it cannot be read. */
function fromFormat1(fields: Record<string, unknown>, look: Look | undefined): string {
  if (Number(fields.version) > 1) throw new Error("It comes from a newer version of this page.");
  if (fields.version !== 1) throw new Error("It is damaged.");
  const { board, goal, moves, played, elapsedMs, solution } = Object(fields);
  const known = solution ? [{ after: solution.after, atLeast: solution.atLeast }] : [];
  const progress = readProgress({
    game: { board, goal, moves, played, known },
    touched: moves !== "",
    restarted: false,
    elapsedMs,
    guide: solution ? { after: solution.after, moves: solution.moves } : undefined,
  });
  progress.game.dispose();
  const savedAt = Date.now();
  // It does not say where a board came from, so it may be one that took trouble to enter.
  const saved = writeSaved(progress, { source: "entered", startedAt: savedAt, look });
  return JSON.stringify({ ...saved, game: withChecksum({ ...saved.game, known }), savedAt });
}

/** Formats 1 and 2 held a picture as a data URL. It stays one if IndexedDB will not take it. */
async function movePicture(dataUrl: unknown): Promise<string | undefined> {
  const image = typeof dataUrl === "string" && (await images.get(dataUrl));
  if (!image) return undefined;
  const id = await images.add(image);
  return images.isSaved(id) ? id : dataUrl;
}

/** In format 2, only a scanned game had a picture of its own. The others showed the page's. */
async function fromFormat2(fields: Record<string, unknown>, pageLook: Look | undefined) {
  const own = Object(fields.look);
  const picture = await movePicture(own.picture);
  const look = picture ? { picture, numbers: own.numbers !== false, isScanned: true } : pageLook;
  const game = withChecksum(Object(fields.game));
  return JSON.stringify({ ...fields, game, version: VERSION, startedAt: fields.savedAt, look });
}

/** Returns the error of a game that could not be read, which has then been set aside. */
export async function migrate(store: Store): Promise<unknown> {
  const lastPicture = await movePicture(store.get("picture"));
  const first = store.get("game");
  const settings = readSettings({ ...store.fields("game"), ...store.fields("settings") });
  const pageLook = lastPicture ? { picture: lastPicture, numbers: settings.numbers } : undefined;
  let failure: unknown;

  if (first !== undefined) {
    let isMoved: boolean;
    try {
      isMoved = store.set(GAME_KEY + newId(), fromFormat1(store.fields("game"), pageLook));
    } catch (error) {
      isMoved = store.set("unread-game", first);
      failure = error;
    }
    if (isMoved) store.remove("game");
  }

  for (const key of store.keys().filter((key) => key.startsWith(GAME_KEY))) {
    const [before, fields] = [store.get(key), store.fields(key)];
    if (fields.version !== 2) continue;
    const after = await fromFormat2(fields, pageLook);
    // Another tab may have been quicker, and have played on since.
    if (store.get(key) === before) store.set(key, after);
  }

  if (lastPicture || first !== undefined) {
    store.set("settings", JSON.stringify({ ...settings, ...(lastPicture && { lastPicture }) }));
  }
  if (lastPicture && store.isSaved()) store.remove("picture");
  return failure;
}
