// The ways into "Scan a puzzle". Its code runs, and its dialog is made, only once one is taken.

import type { Session } from "../state/session.js";
import { onClick } from "../ui/dom.js";
import { addEditorTool } from "../ui/editor.js";
import { onPastedImage } from "../ui/paste.js";
import type { PhotoDialog } from "./ui/dialog.js";

let made: Promise<PhotoDialog> | undefined;

function dialogOf(session: Session): Promise<PhotoDialog> {
  made ??= import("./ui/dialog.js").then(({ PhotoDialog }) => new PhotoDialog(session));
  return made;
}

export async function scanImage(session: Session, file: File): Promise<void> {
  await (await dialogOf(session)).take(file);
}

export function mountPhoto(session: Session): void {
  const open = async () => (await dialogOf(session)).open();
  for (const button of document.querySelectorAll<HTMLElement>(".open-photo")) onClick(button, open);
  addEditorTool("Scan", open).title = "Scan a puzzle";
  onClick("look-again", async () => (await dialogOf(session)).lookAgain());
  onPastedImage((file) => scanImage(session, file));
}
