// When the game is saved, when this tab becomes its writer, and when it looks at what others saved.

import { images } from "../state/images.js";
import type { Session } from "../state/session.js";
import type { Store } from "../state/store.js";

/** A move is saved at once. Searches, playback and other tabs report more often than is worth it. */
const DELAY_MS = 300;
/** A running clock is saved this often, so that neither a crash nor another tab loses its time. */
const CLOCK_MS = 1000;

/** Calls `act` once, a little after the first of any number of requests. */
function throttled(act: () => void): () => void {
  let isPending = false;
  return () => {
    if (isPending) return;
    isPending = true;
    setTimeout(() => {
      isPending = false;
      act();
    }, DELAY_MS);
  };
}

/**
 * Deletes the images that no game names, but only when no other tab is open, since one may be about
 * to name an image or to undo a removal. Each tab holds the lock for as long as it lives.
 */
async function sweepImages(store: Store): Promise<void> {
  const name = "sliding-puzzle.images";
  await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const stored = store.keys().map((key) => store.get(key));
    await images.sweep((id) => stored.some((text) => text?.includes(id)));
  });
  await navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {}));
}

export function keepSaving(session: Session): void {
  const save = () => session.save();
  const saveSoon = throttled(save);
  let moves = session.round.game.moves;
  let hasAskedToPersist = false;

  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => session.act(), true);
  }
  addEventListener("blur", save);
  addEventListener("pagehide", save);
  addEventListener("focus", () => session.refresh());
  addEventListener(
    "storage",
    throttled(() => session.refresh()),
  );
  document.addEventListener("visibilitychange", () => session.refresh());
  setInterval(() => session.round.clock.isRunning && save(), CLOCK_MS);

  session.watch(() => {
    const { clock, game, playback, isTouched } = session.round;
    // The clock counts only the time in which the board can be seen.
    clock.run(clock.isRunning, document.hidden);
    if (game.moves !== moves && playback !== "playing") queueMicrotask(save);
    else saveSoon();
    moves = game.moves;
    // Firefox puts this question to the person, so it waits until there is something to keep.
    if (isTouched && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  });
  // Without locks or IndexedDB, unused images simply stay.
  sweepImages(session.store).catch(() => {});
}
