// A small window that stays above all others, where the browser has Document Picture-in-Picture.

declare const documentPictureInPicture:
  | undefined
  | { requestWindow(size: { width: number; height: number }): Promise<Window> };

const SIZE = { width: 320, height: 420 };

export const canFloat = (): boolean => typeof documentPictureInPicture !== "undefined";

/** Resolves to nothing if the browser refuses, as it does unless something was just pressed. */
export async function openFloatingWindow(): Promise<Window | undefined> {
  if (!canFloat()) return undefined;
  const floating = await documentPictureInPicture?.requestWindow(SIZE).catch(() => undefined);
  if (!floating) return undefined;
  const { head, documentElement } = floating.document;
  for (const style of document.querySelectorAll("style")) head.append(style.cloneNode(true));
  documentElement.lang = document.documentElement.lang;
  documentElement.className = "floating";
  return floating;
}
