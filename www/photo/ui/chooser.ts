// The body of the dialog before it has an image: the ways to give one, or a live picture to aim.

import { type Feed, type FeedKind, hasFeed, makeVideo } from "../../follow/feed.js";
import { hasMouse, make, makeButton, setAttributes, setShown, setText } from "../../ui/dom.js";
import { makeSources, type Take } from "./sources.js";

const INTRO = "Use a screenshot or a photo of your puzzle, with numbers or a picture on its tiles.";
const INTRO_AGAIN =
  "Give a new screenshot or photo of this puzzle, and the steps go on from there.";
const LIVE = "Or see each next step live, as you play:";
const PRIVACY = "Everything is read on this device, and never leaves it.";
const FEEDS: [FeedKind, string][] = [
  ["screen", "Watch my screen"],
  ["camera", "Use the camera"],
];

export interface ChooserHost {
  take: Take;
  watch(kind: FeedKind): void;
  resume(): void;
}

export interface Choosing {
  /** Whether the image is to be of the puzzle in play. */
  isAgain: boolean;
  canResume: boolean;
  feed: Feed | undefined;
}

export function makeChooser(host: ChooserHost) {
  const intro = make("p");
  const sources = makeSources(host.take);
  sources[0]?.classList.add("primary");
  const feeds = FEEDS.filter(([kind]) => hasFeed(kind)).map(([kind, label]) =>
    makeButton(label, () => host.watch(kind)),
  );
  const live = [make("p", {}, LIVE), make("div", { className: "row centred" }, ...feeds)];
  const resume = makeButton("Back to the last image", host.resume, "quiet link");
  const ways = make(
    "div",
    { className: "chooser" },
    intro,
    make("div", { className: "row centred" }, ...sources),
    ...(feeds.length > 0 ? live : []),
    make("p", { className: "muted" }, PRIVACY),
    resume,
  );
  const viewfinder = setAttributes(makeVideo(), {
    class: "viewfinder",
    "aria-label": "Live picture",
  });
  const element = make("div", {}, ways, viewfinder);

  function draw({ isAgain, canResume, feed }: Choosing): void {
    const paste = hasMouse() ? " You can paste or drop it anywhere." : "";
    setText(intro, (isAgain ? INTRO_AGAIN : INTRO) + paste);
    setShown(resume, canResume);
    setShown(ways, !feed);
    setShown(viewfinder, feed);
    const stream = feed?.stream ?? null;
    if (viewfinder.srcObject !== stream) viewfinder.srcObject = stream;
  }

  return { element, draw, focus: () => ways.querySelector("input")?.focus() };
}
