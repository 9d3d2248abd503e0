// When the game is saved, and when the tab looks at what other tabs have saved.

import type { Session } from "../state/session.js";

const SAVE_DELAY_MS = 300;

export function keepSaving(session: Session): void {
  let pending: number | undefined;

  function save(): void {
    clearTimeout(pending);
    session.save();
    pending = undefined;
  }

  addEventListener("pagehide", save);
  addEventListener("focus", () => session.refresh());
  addEventListener("storage", ({ key }) => key?.endsWith(session.id) && save());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) save();
    else session.refresh();
    session.changed();
  });
  session.watch(() => {
    // The clock counts only the time in which the board can be seen.
    const { clock } = session.round;
    clock.run(clock.isRunning, document.hidden);
    pending ??= window.setTimeout(save, SAVE_DELAY_MS);
  });
  session.save(true);
}
