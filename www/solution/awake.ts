// Someone who follows steps has their hands on another puzzle, so the screen must not go dark.

import type { Session } from "../state/session.js";

export function keepAwake(session: Session): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function update(): void {
    const { isGuided, game } = session.round;
    // The browser takes the lock from a hidden page, so it is asked for again on returning.
    if (isGuided && !game.solved && !document.hidden) {
      // It is refused when the battery is low, and the steps work as well without it.
      lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  }
  document.addEventListener("visibilitychange", update);
  session.watch(update);
}
