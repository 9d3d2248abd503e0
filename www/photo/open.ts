// The ways into "Scan a puzzle". Its code runs, and its dialog is made, only once one is taken.

import type { Session } from "../state/session.js";
import { onClick } from "../ui/dom.js";
import { addEditorTool } from "../ui/editor.js";
import { onPastedImage } from "../ui/paste.js";
import type { PhotoDialog } from "./ui/dialog.js";

export function mountPhoto(session: Session): void {
  let made: Promise<PhotoDialog> | undefined;
  function dialog(): Promise<PhotoDialog> {
    made ??= import("./ui/dialog.js").then(({ makePhotoDialog }) => makePhotoDialog(session));
    return made;
  }
  const open = async () => (await dialog()).open();

  for (const button of document.querySelectorAll<HTMLElement>(".open-photo")) onClick(button, open);
  addEditorTool("Scan", open).title = "Scan a puzzle";
  onPastedImage(async (file) => (await dialog()).take(file));
}
