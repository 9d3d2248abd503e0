// Starts the page. state/ holds the game and knows no DOM; ui/ draws it and reports what is pressed.

import { isSolvable } from "sliding-puzzle-wasm";
import { startApp } from "./app/install.js";
import { mountPhoto, scanImage } from "./photo/open.js";
import { mountReview } from "./review/open.js";
import { mountSolution } from "./solution/panel.js";
import { migrate } from "./state/migrate.js";
import { Session } from "./state/session.js";
import { Store } from "./state/store.js";
import { followAddress } from "./ui/address.js";
import { measureDevice } from "./ui/device.js";
import { setShown } from "./ui/dom.js";
import { guardDoubleClicks } from "./ui/double-click.js";
import { mountEditor } from "./ui/editor.js";
import { mountGoal } from "./ui/goal.js";
import { drawIcons } from "./ui/icons.js";
import { mountLesson } from "./ui/lesson.js";
import { mountNotice } from "./ui/notice.js";
import { listenForPastes } from "./ui/paste.js";
import { mountPicture } from "./ui/picture.js";
import { mountPlay } from "./ui/play.js";
import { mountRecent } from "./ui/recent.js";
import { mountScore } from "./ui/score.js";
import { mountSetup } from "./ui/setup.js";
import { mountShare } from "./ui/share.js";
import { keepSaving } from "./ui/storage.js";

async function start(): Promise<void> {
  const store = new Store(() => localStorage);
  const unread = await migrate(store);
  const session = new Session(store, measureDevice());
  session.unread ??= unread;

  setShown("app", true);
  drawIcons();
  followAddress(session);
  keepSaving(session);
  mountNotice(session);
  mountScore(session, mountPlay(session));
  mountGoal(session);
  mountSolution(session);
  mountRecent(session);
  mountPicture(session, mountSetup(session));
  mountEditor(session);
  mountPhoto(session);
  mountShare(session);
  mountLesson(session);
  mountReview(session);
  listenForPastes();
  guardDoubleClicks();
  void startApp((image) => scanImage(session, image));
}

/** This comes first, so that a browser without WebAssembly does not take saved games for damaged. */
function canSolve(): boolean {
  try {
    return isSolvable("1 2/3 0");
  } catch {
    return false;
  }
}

if (canSolve()) void start();
else setShown("no-wasm", true);
