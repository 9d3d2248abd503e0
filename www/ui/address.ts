// The address bar and the history. Each entry names its game, so that Back, Forward and a reload
// return to that game as it was left. Only an entry that names none has its link opened.
//
// An open dialog gets an extra entry, so that Back closes it. A script can take an entry away only by
// travelling, which races with whatever happens next. So when a dialog is closed in another way its
// entry stays, to be used by the next dialog or game, and Back passes over it.

import { findLink, readLink } from "../state/link.js";
import type { Session } from "../state/session.js";
import { closeDialogs, isDialogOpen, watchDialogs } from "./dialog.js";

interface Place {
  game: string;
  isExtra?: boolean;
}

/** The page's own address, without any puzzle in it. */
export function pageAddress(): string {
  const url = new URL(location.href);
  url.hash = "";
  if (findLink(url.search)) url.search = "";
  return url.href;
}

export function followAddress(session: Session): void {
  /** The present entry. It is undefined during an arrival. */
  let place: Place | undefined;
  let address = location.href;

  function record(step: "pushState" | "replaceState", next: Place, url = location.href): void {
    place = next;
    address = url;
    history[step](next, "", url);
  }

  function openLink(isLoading: boolean): void {
    const query = findLink(location.hash) ? undefined : findLink(location.search);
    const { puzzle, moves, problem } = readLink(query ?? location.hash);
    if (puzzle) {
      session.start(puzzle, { source: "link", moves });
      session.round.play();
    } else if (isLoading && !session.open()) {
      // A newcomer's first shuffle is stored too, so that a reload shows the same board.
      session.act();
    }
    if (problem) session.warn(problem);
  }

  function arrive(isLoading = false): void {
    const { game, isExtra = false }: Partial<Place> = Object(history.state);
    const before = session.id;
    place = undefined;
    // What was said of the last address does not hold for this one.
    session.notice = undefined;
    if (!(game && session.open(game))) openLink(isLoading);
    if (session.id !== before) closeDialogs();
    record("replaceState", { game: session.id, isExtra });
    session.changed();
  }

  function coverDialog(): void {
    if (place && !place.isExtra && isDialogOpen()) record("pushState", { ...place, isExtra: true });
  }

  const dialogs = watchDialogs(coverDialog);

  function travel(): void {
    const { game, isExtra }: Partial<Place> = Object(history.state);
    if (!place?.isExtra || isExtra || game !== place.game) {
      arrive();
      return;
    }
    record("replaceState", { game: place.game });
    if (isDialogOpen()) dialogs.closeTop();
    else history.back();
  }

  // A reload or a step through the history must show the top, where the way back is.
  history.scrollRestoration = "manual";
  arrive(true);
  // Unlike hashchange, popstate also fires when the same link is followed again.
  addEventListener("popstate", travel);
  addEventListener("hashchange", () => location.href !== address && arrive());
  session.watch(() => {
    if (!place || place.game === session.id) return;
    // A shuffle that was never played is not worth a step back.
    const isWorthAStep = !place.isExtra && session.others.some(({ id }) => id === place?.game);
    record(isWorthAStep ? "pushState" : "replaceState", { game: session.id }, pageAddress());
    coverDialog();
  });
}
