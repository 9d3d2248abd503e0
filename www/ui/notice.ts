// The banner for things that went wrong outside the player's own input.

import type { Session } from "../state/session.js";
import { onClick, setShown, setText } from "./dom.js";

export function showNotice(text: string): void {
  setShown("notice", text);
  setText("notice-text", text);
}

/** Without a session, it only lets the banner be dismissed. */
export function mountNotice(session?: Session): void {
  onClick("dismiss", () => {
    session?.notices.clear();
    showNotice("");
  });
  session?.watch(() => showNotice([...session.notices.values()].join("\n")));
}
