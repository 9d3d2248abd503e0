// The "Picture" dialog, which puts the player's own picture on the tiles of the game on show.

import { Refusal } from "../photo/state/files.js";
import { decode, toJpeg } from "../photo/ui/canvas.js";
import { images } from "../state/images.js";
import type { Session } from "../state/session.js";
import { NOT_SAVED } from "../state/words.js";
import { mountDialog } from "./dialog.js";
import { byId, onClick, setShown, setText } from "./dom.js";
import { onPastedImage } from "./paste.js";
import { drawStill } from "./tiles.js";

const NO_ROOM = "This browser’s storage is full or blocked, so the old picture stays.";

export function mountPicture(session: Session, openGapChoice: () => void): void {
  const dialog = mountDialog("picture");
  const chooser = byId<HTMLInputElement>("picture-file");
  const numbers = byId<HTMLInputElement>("numbers");

  function use(picture: string): void {
    session.setLook({ picture, numbers: session.settings.numbers });
    session.configure({ lastPicture: picture });
  }

  /** The old picture stays until the new one has been read and stored. */
  async function load(file: File): Promise<void> {
    let problem = "";
    try {
      const picture = await images.add(await toJpeg(await decode(file)));
      const { look } = session;
      if (!images.isSaved(picture) && look && images.isSaved(look.picture)) problem = NO_ROOM;
      else use(picture);
    } catch (error) {
      problem = error instanceof Refusal ? error.message : "That picture could not be opened.";
    }
    setText("picture-problem", problem);
  }

  function draw(): void {
    const { look, earlierLook, settings, round, isSaved } = session;
    const { goal } = round.game.options;
    const hadFocus = document.activeElement;
    drawStill(byId("picture-board"), goal, goal, look);
    numbers.checked = session.hasNumbers;
    setShown("picture-options", look);
    setShown("remove-picture", look);
    setShown("undo-picture", earlierLook);
    setShown("last-picture", settings.lastPicture && !look && !earlierLook);
    setText("picture-unsaved", isSaved ? "" : NOT_SAVED);
    if (hadFocus?.closest("#picture [hidden]")) chooser.focus();
  }

  function open(): void {
    session.round.pause();
    setText("picture-problem", "");
    draw();
    dialog.showModal();
  }

  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await load(file);
    chooser.value = "";
  };
  numbers.onchange = () => {
    const { look } = session;
    const { checked } = numbers;
    if (look) session.setLook({ ...look, numbers: checked });
    if (!look?.isScanned) session.configure({ numbers: checked });
  };
  onClick("open-picture", open);
  onClick("remove-picture", () => session.setLook(undefined));
  onClick("undo-picture", () => session.undoLook());
  onClick("last-picture", () => session.settings.lastPicture && use(session.settings.lastPicture));
  onClick("move-gap", () => {
    dialog.close();
    openGapChoice();
  });
  onPastedImage((file) => {
    if (!dialog.open) open();
    void load(file);
  }, dialog);
  session.watch(() => dialog.open && draw());
}
