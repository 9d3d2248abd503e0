// The address bar and the history. Each entry names its game, so that Back, Forward and a reload
// return to that game as it was left. Only an entry that names none has its link opened.

import { sameBoard } from "../state/grid.js";
import { readLink } from "../state/link.js";
import type { Session } from "../state/session.js";
import { closeDialogs } from "./dialog.js";

export function followAddress(session: Session): void {
  /** The game that the present entry names. */
  let named: string | undefined;
  let shownHash = location.hash;

  function openLink(isLoading: boolean): void {
    const { puzzle, moves, problem } = readLink(location.hash);
    // The first release marked an entry this way, and meant the one game that it kept.
    const wasOpened = history.state === "opened" && session.open();
    if (puzzle && !(wasOpened && sameBoard(puzzle.board, session.round.game.start))) {
      session.start(puzzle, { source: "link", moves });
      session.round.play();
    } else if (isLoading) session.open();
    if (problem) session.warn(problem);
  }

  function arrive(isLoading = false): void {
    const id = history.state?.game;
    const before = session.id;
    named = undefined;
    shownHash = location.hash;
    // What was said of the last address does not hold for this one.
    session.notices.delete("game");
    if (!(id && session.open(id))) openLink(isLoading);
    if (session.id !== before) closeDialogs();
    named = session.id;
    history.replaceState({ game: named }, "");
    session.changed();
  }

  // A reload or a step through the history must show the top, where the way back is.
  history.scrollRestoration = "manual";
  arrive(true);
  // Unlike hashchange, this also fires when the same link is followed again.
  addEventListener("popstate", () => arrive());
  addEventListener("hashchange", () => location.hash !== shownHash && arrive());
  session.watch(() => {
    if (!named || named === session.id) return;
    // A shuffle that was never played is not worth a step back.
    const step = session.others.some(({ id }) => id === named) ? "pushState" : "replaceState";
    named = session.id;
    shownHash = "";
    history[step]({ game: named }, "", location.href.replace(/#.*/, ""));
  });
}
