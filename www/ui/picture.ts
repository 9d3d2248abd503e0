// The player's own picture on the tiles. It is read, shrunk and kept on this device.

import type { Board } from "sliding-puzzle-wasm";
import type { Session } from "../state/session.js";
import { mountDialog } from "./dialog.js";
import { byId, make, onClick, setShown, setText } from "./dom.js";
import { onPastedImage } from "./paste.js";
import { drawStill } from "./tiles.js";

/** Sharp on a phone, and small enough to store. */
const LONGEST_SIDE_PX = 1400;

/** Rejects if `url` is no picture. */
async function shrink(url: string): Promise<HTMLCanvasElement> {
  const image = make("img", { src: url });
  await image.decode();
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = make("canvas", { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** Shows the dialog with a goal as its preview. `moveGap` leads to where that goal is chosen. */
export type OpenPicture = (goal: Board, moveGap: () => void) => void;

export function mountPicture(session: Session, openGapChoice: () => void): OpenPicture {
  const dialog = mountDialog("picture");
  const chooser = byId<HTMLInputElement>("picture-file");
  const numbers = byId<HTMLInputElement>("numbers");
  let preview: { goal: Board; moveGap: () => void };

  /** Returns whether it will outlast the tab. */
  function setPicture(picture: string | undefined): boolean {
    const { round, store } = session;
    const isOwn = round.look !== undefined;
    // A picture that came with the game is changed for that game alone.
    if (isOwn) round.look = picture ? { ...round.look, picture } : undefined;
    else {
      session.picture = picture;
      store.remove("picture");
    }
    const isKept = isOwn || !picture || store.set("picture", picture);
    session.changed();
    return isKept;
  }

  async function load(file: File): Promise<void> {
    const url = URL.createObjectURL(file);
    let problem = "";
    try {
      const isKept = setPicture((await shrink(url)).toDataURL("image/jpeg"));
      if (!isKept) problem = "This browser cannot store the picture, so a reload will remove it.";
    } catch {
      problem = `“${file.name}” is not a picture that this browser can read. Try a JPEG or a PNG.`;
    }
    URL.revokeObjectURL(url);
    setText("picture-problem", problem);
  }

  function draw(): void {
    const { look } = session;
    drawStill(byId("picture-board"), preview.goal, preview.goal, look);
    numbers.checked = look.numbers !== false;
    setShown("picture-options", look.picture);
    setShown("remove-picture", look.picture);
  }

  const open: OpenPicture = (goal, moveGap) => {
    preview = { goal, moveGap };
    session.round.pause();
    setText("picture-problem", "");
    draw();
    dialog.showModal();
  };
  const openForGame = () => open(session.round.game.options.goal, openGapChoice);

  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await load(file);
    chooser.value = "";
  };
  numbers.onchange = () => {
    const { round } = session;
    if (round.look) round.look = { ...round.look, numbers: numbers.checked };
    session.configure(round.look ? {} : { numbers: numbers.checked });
  };
  onClick("open-picture", openForGame);
  onClick("move-gap", () => {
    dialog.close();
    preview.moveGap();
  });
  onClick("remove-picture", () => {
    setPicture(undefined);
    chooser.focus();
  });
  onPastedImage((file) => {
    if (!dialog.open) openForGame();
    void load(file);
  }, dialog);
  session.watch(() => dialog.open && draw());
  return open;
}
