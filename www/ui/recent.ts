// The way back to the last unfinished game, and the "Recent games" dialog.

import { parse } from "sliding-puzzle-wasm";
import type { Entry } from "../state/recent.js";
import type { Session } from "../state/session.js";
import { counted, size } from "../state/words.js";
import { makeDialog } from "./dialog.js";
import { byId, make, makeButton, onClick, setAttributes, setShown } from "./dom.js";
import { setIcon } from "./icons.js";
import { drawStill } from "./tiles.js";

/** A larger board's thumbnail shows nothing, and is slow to draw. */
const MOST_DRAWN_CELLS = 400;
const UNPLAYED = { entered: "Entered by you", link: "From a link", shuffle: "Not started" };

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

function describe({ game: { played, moves }, solved, source }: Entry): string {
  if (played > 0) return `${solved ? "Solved in" : "Unfinished after"} ${counted(played)}`;
  return moves ? "Restarted" : UNPLAYED[source];
}

export function mountRecent(session: Session): void {
  const list = make("ul", { className: "games" });
  const dialog = makeDialog("recent", "Recent games", { body: [list] });

  function open(id: string | undefined): void {
    dialog.close();
    session.open(id);
    if (!byId("games").contains(document.activeElement))
      byId("hint").focus({ preventScroll: true });
  }

  function makeItem(entry: Entry): HTMLElement {
    const { id, game, now, look, savedAt } = entry;
    const thumbnail = setAttributes(make("span", { className: "small" }), { "aria-hidden": true });
    let title = describe(entry);
    try {
      const board = parse(now);
      title = `${size(board)} · ${title}`;
      if (board.tiles.length <= MOST_DRAWN_CELLS) {
        drawStill(thumbnail, board, { ...game, goal: parse(game.goal) }, session.lookOf(look));
      }
    } catch {
      // Opening it says what is wrong with it.
    }
    const choose = makeButton("", () => open(id), "quiet");
    const words = make("span", {}, title, make("small", {}, when.format(savedAt)));
    choose.append(make("span", { className: "thumbnail" }, thumbnail), words);
    const remove = makeButton("", () => forget(id), "quiet square");
    setIcon(remove, "bin");
    return make("li", {}, choose, setAttributes(remove, { "aria-label": `Remove ${title}` }));
  }

  const draw = () => list.replaceChildren(...session.others.map(makeItem));

  function forget(id: string): void {
    session.forget(id);
    draw();
    if (session.others.length === 0) dialog.close();
    else list.querySelector("button")?.focus();
  }

  onClick("previous", () => open(session.unfinished?.id));
  onClick("open-recent", () => {
    session.round.pause();
    session.refresh();
    draw();
    dialog.showModal();
  });
  session.watch(() => {
    setShown("games", session.others.length > 0);
    setShown("previous", session.unfinished);
  });
}
