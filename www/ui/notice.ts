// The banner above the board, for what happened outside the player's own input.

import type { Session } from "../state/session.js";
import { causeOf, NOT_SAVED } from "../state/words.js";
import { byId, focusBoard, onClick, setShown, setText } from "./dom.js";

export function mountNotice(session: Session): void {
  /** Storage that stays full is not mentioned again once the notice has been dismissed. */
  let knowsUnsaved = false;

  onClick("notice-undo", () => {
    const { notice } = session;
    session.notice = undefined;
    notice?.undo?.();
    session.changed();
  });
  onClick("dismiss", () => {
    session.notice = session.unread = undefined;
    knowsUnsaved = !session.isSaved;
    session.changed();
  });

  session.watch(() => {
    const { notice, unread, isSaved } = session;
    if (isSaved) knowsUnsaved = false;
    const lines = [
      notice?.text,
      unread && `Your saved game could not be restored. ${causeOf(unread)}`,
      !isSaved && !knowsUnsaved && NOT_SAVED,
    ].filter(Boolean);
    if (lines.length === 0 && byId("notice").contains(document.activeElement)) focusBoard();
    setShown("notice", lines.length > 0);
    setShown("notice-undo", notice?.undo);
    setText("notice-text", lines.join("\n"));
  });
}
