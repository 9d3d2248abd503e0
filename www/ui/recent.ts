// The way back to the last unfinished game, and the "Recent games" dialog.

import { countMoves, parse, parseMoves, type SavedGame } from "sliding-puzzle-wasm";
import type { Entry } from "../state/library.js";
import type { Saved } from "../state/saved.js";
import type { Session } from "../state/session.js";
import { counted, size, unitOf } from "../state/words.js";
import { makeDialog } from "./dialog.js";
import { focusBoard, make, makeButton, onClick, setAttributes, setShown, setText } from "./dom.js";
import { setIcon } from "./icons.js";
import { drawStill } from "./tiles.js";

/** The list is drawn so many games at a time, and so opens at once however long it is. */
const PAGE_LENGTH = 25;
/** A larger board's thumbnail shows nothing, and is slow to draw. */
const MOST_DRAWN_CELLS = 400;
const UNPLAYED = { entered: "Entered by you", link: "From a link", shuffle: "Not started" };

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

function lengthOf({ board, moves, played, metric }: SavedGame): string {
  const made = parseMoves(board, moves).slice(0, played);
  return counted(countMoves(made, { metric }), unitOf({ metric }));
}

function describe({ game, solved, source }: Saved): string {
  if (game.played > 0) return `${solved ? "Solved in" : "Unfinished after"} ${lengthOf(game)}`;
  return game.moves ? "Restarted" : UNPLAYED[source];
}

/** A picture of the game's board, and a title for it. */
function summarize(saved: Saved): { thumbnail: HTMLElement; title: string } {
  const thumbnail = setAttributes(make("span", { className: "small" }), { "aria-hidden": true });
  try {
    const board = parse(saved.now);
    if (board.tiles.length <= MOST_DRAWN_CELLS) {
      drawStill(thumbnail, board, { ...saved.game, goal: parse(saved.game.goal) }, saved.look);
    }
    return { thumbnail, title: `${size(board)} · ${describe(saved)}` };
  } catch {
    // Opening it says what is wrong with it.
    return { thumbnail, title: "A damaged game" };
  }
}

export function mountRecent(session: Session): void {
  const list = make("ul", { className: "games" });
  const more = makeButton("", () => drawMore()?.querySelector("button")?.focus());
  const dialog = makeDialog("recent", "Recent games", { body: [list, more] });
  let entries: Entry[] = [];
  /** How to bring back each game that was removed since the dialog opened. */
  const removed = new Map<string, () => void>();

  function open(id: string | undefined): void {
    session.open(id);
    session.act();
    dialog.close();
    focusBoard();
  }

  /** A removed game keeps its row, with Undo in place of the bin. */
  function makeItem({ id, saved, savedAt }: Entry): HTMLElement {
    const { thumbnail, title } = summarize(saved);
    const note = make("small", {}, when.format(savedAt));
    const choose = makeButton("", () => open(id), "quiet");
    choose.append(
      make("span", { className: "thumbnail" }, thumbnail),
      make("span", {}, title, note),
    );
    const remove = makeButton("", () => toggle(), "quiet square");
    const undo = makeButton("Undo", () => toggle(), "quiet link");
    setIcon(remove, "bin");
    setAttributes(remove, { "aria-label": `Remove ${title}` });
    undo.hidden = true;

    function toggle(): void {
      const restore = removed.get(id);
      restore?.();
      if (restore) removed.delete(id);
      else removed.set(id, session.remove(id));
      choose.disabled = remove.hidden = !restore;
      undo.hidden = !choose.disabled;
      setText(note, restore ? when.format(savedAt) : "Removed");
      (restore ? remove : undo).focus();
    }
    return make("li", {}, choose, remove, undo);
  }

  /** Returns the first of the new rows. */
  function drawMore(): HTMLElement | undefined {
    const drawn = list.childElementCount;
    const items = entries.slice(drawn, drawn + PAGE_LENGTH).map(makeItem);
    list.append(...items);
    const left = entries.length - list.childElementCount;
    setShown(more, left > 0);
    setText(more, `Show older games (${left})`);
    return items[0];
  }

  dialog.onclose = () => {
    const restores = [...removed.values()];
    removed.clear();
    if (restores.length === 0) return;
    session.warn(`You removed ${counted(restores.length, "game")}.`, () => {
      for (const restore of restores) restore();
    });
    if (session.others.length === 0) focusBoard();
  };
  onClick("previous", () => open(session.unfinished?.id));
  onClick("open-recent", () => {
    session.round.pause();
    session.refresh();
    entries = session.others;
    list.replaceChildren();
    drawMore();
    dialog.showModal();
  });
  session.watch(() => {
    setShown("games", session.others.length > 0);
    setShown("previous", session.unfinished);
  });
}
