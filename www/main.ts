// Starts the page. state/ holds the game and knows no DOM; ui/ draws it and reports what is pressed.

import { mountPhoto } from "./photo/open.js";
import { mountReview } from "./review/open.js";
import { Session } from "./state/session.js";
import { Store } from "./state/store.js";
import { followAddress } from "./ui/address.js";
import { measureDevice } from "./ui/device.js";
import { setShown } from "./ui/dom.js";
import { guardDoubleClicks } from "./ui/double-click.js";
import { mountEditor } from "./ui/editor.js";
import { mountFallback } from "./ui/fallback.js";
import { mountGuide } from "./ui/guide.js";
import { drawIcons } from "./ui/icons.js";
import { mountLesson } from "./ui/lesson.js";
import { mountNotice, showNotice } from "./ui/notice.js";
import { listenForPastes } from "./ui/paste.js";
import { mountPicture } from "./ui/picture.js";
import { mountPlay } from "./ui/play.js";
import { mountRecent } from "./ui/recent.js";
import { mountScore } from "./ui/score.js";
import { mountSetup } from "./ui/setup.js";
import { mountShare } from "./ui/share.js";
import { keepSaving } from "./ui/storage.js";

/** Shuffling the first board is the first use of WebAssembly. */
function startSession(): Session | undefined {
  try {
    return new Session(new Store(() => localStorage), measureDevice());
  } catch {
    return undefined;
  }
}

function mount(session: Session): void {
  followAddress(session);
  keepSaving(session);
  mountScore(session, mountPlay(session));
  mountGuide(session);
  mountRecent(session);
  mountEditor(session, mountPicture(session, mountSetup(session)));
  mountPhoto(session);
  mountShare(session);
  mountLesson(session);
  mountReview(session);
  listenForPastes();
  guardDoubleClicks();
}

setShown("app", true);
drawIcons();
const session = startSession();
mountNotice(session);
if (session) mount(session);
else {
  showNotice(
    "The solver needs WebAssembly, which this browser lacks or blocks. You can still play.",
  );
  mountFallback();
}
