// The live picture of a screen or a camera. Its frames stay in memory, and none is kept.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import * as timers from "worker-timers";
import { keptSize, Refusal } from "../photo/state/files.js";
import { checkCanvas, pixelsOf } from "../photo/ui/canvas.js";
import { make } from "../ui/dom.js";

export type FeedKind = "screen" | "camera";

/** Twenty looks a second keep up with quick hands, and leave time for the search. */
const FRAME_MS = 50;

/** Only Chromium has it. */
declare const CaptureController:
  | undefined
  | (new () => { setFocusBehavior?(behavior: "no-focus-change"): void });

export const hasFeed = (kind: FeedKind): boolean =>
  (kind === "screen" ? "getDisplayMedia" : "getUserMedia") in Object(navigator.mediaDevices);

function askForScreen(): Promise<MediaStream> {
  // The reading is still to be confirmed here, so the shared window must not come to the front.
  const controller = typeof CaptureController === "undefined" ? undefined : new CaptureController();
  controller?.setFocusBehavior?.("no-focus-change");
  // A window or another tab is best: a whole screen also shows this page's copy of the puzzle.
  const video = { displaySurface: "window", width: { max: 1920 }, frameRate: { max: 30 } };
  const options = { video, controller, selfBrowserSurface: "exclude" };
  return navigator.mediaDevices.getDisplayMedia(options);
}

const askForCamera = (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });

function refusalOf(error: unknown, kind: FeedKind): Refusal {
  const name = error instanceof DOMException ? error.name : "";
  const instead = kind === "screen" ? "a screenshot" : "a photo";
  const cause =
    name === "NotAllowedError"
      ? `This page was not allowed to see your ${kind}.`
      : name === "NotFoundError"
        ? `No ${kind} was found.`
        : `Your ${kind} could not be opened. Another program may be using it.`;
  return new Refusal(`${cause} You can try again, or use ${instead}.`);
}

export const makeVideo = (stream: MediaStream | null = null): HTMLVideoElement =>
  make("video", { srcObject: stream, muted: true, autoplay: true, playsInline: true });

export class Feed {
  readonly kind: FeedKind;
  readonly stream: MediaStream;
  /** Called when the browser ends it, as its own "Stop sharing" does. */
  onEnd = () => {};
  readonly #video: HTMLVideoElement;
  readonly #canvas = make("canvas");

  private constructor(kind: FeedKind, stream: MediaStream) {
    this.kind = kind;
    this.stream = stream;
    this.#video = makeVideo(stream);
    for (const track of stream.getTracks()) track.onended = () => this.onEnd();
  }

  /** Resolves once there is a picture. Rejects with a `Refusal`. */
  static async open(kind: FeedKind): Promise<Feed> {
    checkCanvas();
    let feed: Feed | undefined;
    try {
      feed = new Feed(kind, await (kind === "screen" ? askForScreen() : askForCamera()));
      await feed.#video.play();
      return feed;
    } catch (error) {
      feed?.stop();
      throw refusalOf(error, kind);
    }
  }

  /** What the page shows for as long as it is on. */
  get label(): string {
    return this.kind === "screen" ? "Watching your screen" : "Camera on";
  }

  /** What it shows after a short wait. A worker times that, since a hidden page's timers crawl. */
  async nextFrame(): Promise<Pixels> {
    await new Promise((resolve) => timers.setTimeout(resolve, FRAME_MS));
    const { videoWidth, videoHeight } = this.#video;
    const size = keptSize({ width: videoWidth, height: videoHeight });
    return pixelsOf(this.#video, Object.assign(this.#canvas, size));
  }

  stop(): void {
    for (const track of this.stream.getTracks()) track.stop();
    this.#video.srcObject = null;
  }
}
