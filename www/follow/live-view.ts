// The live picture, cropped to the puzzle, with the next steps drawn over it in perspective.

import type { Corners } from "sliding-puzzle-wasm/vision";
import { boundsOf, homography, wholeOf } from "../photo/state/quad.js";
import { Overlay } from "../solution/overlay.js";
import type { Session } from "../state/session.js";
import { make, setAttributes, setShown } from "../ui/dom.js";
import { makeVideo } from "./feed.js";
import type { Watcher } from "./watcher.js";

/** The share of the puzzle's size that stays in sight on each side of it. */
const SURROUNDINGS = 0.1;

type Box = ReturnType<typeof boundsOf>;

function around(corners: Corners): Box {
  const { left, top, width, height } = boundsOf(corners);
  const margin = SURROUNDINGS * Math.min(width, height);
  const grown = { width: width + 2 * margin, height: height + 2 * margin };
  return { left: left - margin, top: top - margin, ...grown };
}

/** A shaking hand should not shake the crop as well. */
function isNear(a: Box, b: Box): boolean {
  const slack = 0.7 * SURROUNDINGS * Math.min(a.width, a.height);
  return (["left", "top", "width", "height"] as const).every(
    (by) => Math.abs(a[by] - b[by]) < slack,
  );
}

export class LiveView {
  readonly element = make("div", { className: "live-view" });
  readonly #video: HTMLVideoElement;
  readonly #overlay = new Overlay();
  readonly #grid = make("div", { className: "live-grid" }, this.#overlay.element);
  #crop: Box | undefined;

  constructor(stream: MediaStream) {
    this.#video = setAttributes(makeVideo(stream), { "aria-label": "Your puzzle, live" });
    this.#video.disablePictureInPicture = true;
    this.element.append(this.#video, this.#grid);
  }

  drawSteps(session: Session): void {
    this.#overlay.draw(session);
  }

  /** While the puzzle is not in sight, the whole picture shows, so that it can be found again. */
  place({ sight, frame, corners }: Watcher): void {
    // Moving a video to another window pauses it.
    if (this.#video.paused) this.#video.play().catch(() => {});
    const wanted = sight === "in-sight" ? around(corners) : boundsOf(wholeOf(frame));
    const crop = this.#crop && isNear(this.#crop, wanted) ? this.#crop : wanted;
    this.#crop = crop;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min(clientWidth / crop.width, clientHeight / crop.height);
    const x = clientWidth / 2 - (crop.left + crop.width / 2) * scale;
    const y = clientHeight / 2 - (crop.top + crop.height / 2) * scale;
    Object.assign(this.#video.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${frame.width * scale}px`,
    });
    setShown(this.#grid, sight === "in-sight");
    this.#cover(corners.map(([u, v]) => [u * scale + x, v * scale + y]) as Corners);
  }

  #cover(corners: Corners): void {
    // Laid out at about the size at which it shows, the overlay stays sharp.
    const { width, height } = boundsOf(corners);
    const [a, b, c, d, e, f, g, h] = homography(corners);
    const matrix = [a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, 1];
    Object.assign(this.#grid.style, {
      width: `${width}px`,
      height: `${height}px`,
      transform: `matrix3d(${matrix}) scale(${1 / width}, ${1 / height})`,
    });
  }
}
