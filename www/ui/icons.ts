import { makeSvg } from "./dom.js";

const PATHS: Record<string, string> = {
  logo: "M4 4h5v5H4zm11 0h5v5h-5zM4 15h5v5H4z",
  grid: "M4 4h16v16H4zm8 0v16M4 12h16",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  picture: "M4 5h16v14H4zm0 11 5-5 8 8m-3-3 3-3 3 3m-5-7h.01",
  camera: "M4 8h4l1.5-3h5L16 8h4v11H4zm8 2a3 3 0 1 0 .01 0",
  share: "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  recent: "M12 7v5l3 2M12 3a9 9 0 1 0 .01 0",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  close: "m6 6 12 12M18 6 6 18",
  back: "m14 6-6 6 6 6",
  on: "m10 6 6 6-6 6",
  speak: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  play: "M8 5v14l11-7z",
  pause: "M7 5h2v14H7zm8 0h2v14h-2z",
};

export function setIcon(element: Element, name: string): void {
  if (element.querySelector(`.icon-${name}`)) return;
  const icon = makeSvg("svg", { viewBox: "0 0 24 24", class: `icon icon-${name}` });
  icon.setAttribute("aria-hidden", "true");
  icon.append(makeSvg("path", { d: PATHS[name] }));
  element.querySelector(".icon")?.remove();
  element.prepend(icon);
}

export function showPlayOrPause(button: Element, isPlaying: boolean): void {
  setIcon(button, isPlaying ? "pause" : "play");
  button.setAttribute("aria-label", isPlaying ? "Pause" : "Play");
}

export function drawIcons(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    setIcon(element, element.dataset.icon ?? "");
  }
}
