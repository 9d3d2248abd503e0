// The ways into "Scan a puzzle". Its code runs, and its dialog is made, only once one is taken.

import type { Session } from "../state/session.js";
import { onClick } from "../ui/dom.js";
import { addEditorTool } from "../ui/editor.js";
import { onPastedImage } from "../ui/paste.js";
import type { PhotoDialog } from "./ui/dialog.js";

let made: Promise<PhotoDialog> | undefined;

function dialogOf(session: Session): Promise<PhotoDialog> {
  made ??= import("./ui/dialog.js").then(({ makePhotoDialog }) => makePhotoDialog(session));
  return made;
}

export async function scanImage(session: Session, file: File): Promise<void> {
  (await dialogOf(session)).take(file);
}

/** "Mine looks different": asks for a new image of the puzzle in play, and goes on from there. */
export async function lookAgain(session: Session): Promise<void> {
  (await dialogOf(session)).open();
}

export function mountPhoto(session: Session): void {
  const open = async () => (await dialogOf(session)).open();
  for (const button of document.querySelectorAll<HTMLElement>(".open-photo")) onClick(button, open);
  addEditorTool("Scan", open).title = "Scan a puzzle";
  onPastedImage((file) => scanImage(session, file));
}
