// "Scan a puzzle": takes a screenshot, a photo or a live picture, has its reading checked, and starts
// the game. For "Mine looks different" it first tries to know the pieces of the game in play.

import { type Pixels, readImage } from "sliding-puzzle-wasm/vision";
import { readKey } from "../../../js/board-view/index.js";
import { Feed, type FeedKind } from "../../follow/feed.js";
import { Watch } from "../../follow/watch.js";
import type { Sighting } from "../../follow/watcher.js";
import { focusSolution } from "../../solution/panel.js";
import { sameBoard } from "../../state/grid.js";
import { images } from "../../state/images.js";
import type { Session } from "../../state/session.js";
import { NOT_SAVED } from "../../state/words.js";
import { closeDialogs, makeDialog } from "../../ui/dialog.js";
import { make, setShown, setText } from "../../ui/dom.js";
import { mended, withBlank } from "../state/arrangement.js";
import { Refusal } from "../state/files.js";
import { type Album, Scan, type ScanHost } from "../state/scan.js";
import { type Action, judge, type Verdict } from "../state/verdict.js";
import { passingAlbum, storedAlbum } from "./albums.js";
import { decode } from "./canvas.js";
import { makeChooser } from "./chooser.js";
import { makeFooter } from "./footer.js";
import { ScannedGames } from "./games.js";
import { makeWorkbench } from "./workbench.js";

const AIM: Verdict = {
  text: "Bring the whole puzzle into the picture, with its tiles at rest.",
  tone: "muted",
  actions: ["capture"],
};
const TAP_GAP = "Tap the piece that is really the empty cell.";

export class PhotoDialog {
  /** A live picture has a scan of its own, which is never stored. */
  #live: { feed: Feed; scan: Scan } | undefined;
  #watch: Watch | undefined;
  #isChoosing = true;
  /** Whether the next image is of the puzzle in play. */
  #isAgain = false;
  /** Shown in place of the verdict, until the next change. */
  #remark: Verdict | undefined;
  /** The latest piece of slow work. Beginning another, or closing the dialog, calls it off. */
  #work = new AbortController();
  readonly #session: Session;
  readonly #album: Album;
  readonly #stored: Scan;
  readonly #games: ScannedGames;
  readonly #dialog: HTMLDialogElement;
  readonly #badge = make("p", { className: "watch-bar live-badge" });
  readonly #footer = makeFooter((action) => this.#act(action));
  readonly #chooser = makeChooser({
    take: (file) => this.take(file),
    watch: (kind) => this.#openFeed(kind),
    resume: () => this.#show(false),
  });
  readonly #bench = makeWorkbench({
    take: (file) => this.take(file),
    changed: () => this.#draw(),
    chooseAnother: () => this.#show(true),
  });

  constructor(session: Session) {
    this.#session = session;
    this.#album = storedAlbum(images);
    this.#games = new ScannedGames(session, this.#album);
    this.#stored = this.#makeScan({ album: this.#album, store: session.store });
    const dialog = makeDialog("photo", "Scan a puzzle", {
      body: [this.#chooser.element, this.#bench.element],
      footer: this.#footer.elements,
      layout: "wide",
    });
    this.#dialog = dialog;
    dialog.querySelector("h2")?.after(this.#badge);
    dialog.onkeydown = (event) => {
      if (!this.#isChoosing && readKey(event) === "undo") this.#scan.undo();
    };
    dialog.addEventListener("close", () => {
      if (dialog.open) return;
      this.#work.abort();
      this.#dropFeed();
    });
    addEventListener("storage", () => dialog.open && this.#stored.load());
  }

  get #scan(): Scan {
    return this.#live?.scan ?? this.#stored;
  }

  /** Shows a scan that was left unfinished, or else asks for an image. */
  async open(): Promise<void> {
    await this.#stored.load();
    this.#open(this.#stored.shot?.isSetAside ?? false);
  }

  lookAgain(): void {
    this.#open(true, true);
  }

  /** The promise may reject with a `Refusal`. */
  take(file: File | Promise<File>): Promise<void> {
    const shot = this.#dialog.open && !this.#isChoosing ? this.#scan.shot : undefined;
    // Beside a picture's pieces, a second image is most likely how they should look.
    const isReference = shot?.step === "reference" || shot?.arrangement?.kind === "picture";
    if (!this.#dialog.open) this.#open(true);
    return this.#attempt("Opening the image…", async (signal) => {
      const image = await decode(await file);
      await this.#stored.load();
      signal.throwIfAborted();
      if (isReference) return this.#scan.offerReference(image);
      this.#dropFeed();
      await this.#read(image, signal);
    });
  }

  #makeScan(keeping: Pick<ScanHost, "album" | "store">): Scan {
    return new Scan({ ...keeping, read: readImage, changed: () => this.#show(this.#isChoosing) });
  }

  #open(isChoosing: boolean, isAgain = false): void {
    this.#isAgain = isAgain;
    this.#show(isChoosing);
    if (this.#dialog.open) return;
    this.#session.round.pause();
    closeDialogs();
    this.#dialog.showModal();
    this.#focus();
  }

  /** Says what is going on meanwhile, and what went wrong if anything does. */
  async #attempt(doing: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#show(this.#isChoosing, { text: doing, tone: "muted", actions: [] });
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) reportError(error);
      const text = error instanceof Refusal ? error.message : "That image could not be used.";
      this.#show(this.#isChoosing, { text, tone: "problem" });
    }
  }

  async #read(image: Pixels, signal: AbortSignal): Promise<void> {
    const games = this.#games;
    const before = this.#session.round.game.board;
    const seen = this.#isAgain && (await games.goOnFrom(image, signal));
    if (seen) {
      this.#leave(seen);
      if (sameBoard(seen.board, before))
        this.#session.warn("Your puzzle matches the board on show.");
      return;
    }
    const known = await (this.#isAgain ? games.hints() : games.knownOrder(image));
    signal.throwIfAborted();
    await this.#scan.find(image, known);
    this.#show(false);
    this.#focus();
  }

  #openFeed(kind: FeedKind): Promise<void> {
    const asking =
      kind === "screen" ? "Choose the window or tab of your puzzle." : "Starting the camera…";
    return this.#attempt(asking, async (signal) => {
      const feed = await Feed.open(kind);
      if (signal.aborted) return feed.stop();
      this.#watch?.stop();
      this.#useFeed(feed);
    });
  }

  #useFeed(feed: Feed): void {
    this.#dropFeed();
    this.#live = { feed, scan: this.#makeScan({ album: passingAlbum(this.#album) }) };
    feed.onEnd = () => {
      this.#work.abort();
      this.#dropFeed();
      this.#show(true, { text: `Your ${feed.kind} is no longer shared.`, tone: "problem" });
    };
    this.#open(true, this.#isAgain);
    // A camera has to be aimed first.
    if (feed.kind === "screen") void this.#capture();
    else this.#focus();
  }

  #dropFeed(): void {
    if (!this.#live) return;
    this.#live.feed.stop();
    this.#live.scan.stop();
    this.#live = undefined;
    this.#show(true);
  }

  #act(action: Action): void {
    const scan = this.#scan;
    const acts: Record<Action, () => unknown> = {
      capture: () => this.#capture(),
      read: () => scan.goTo("check"),
      reference: () => scan.offerReference(),
      match: () => scan.useReference(),
      "keep-gap": () => scan.correct((read) => withBlank(read, read.blank), false),
      mend: () => scan.correct((read) => mended(read, scan.pieces.mostAlike(read.blank))),
      explain: () => this.#attempt("Starting…", () => this.#start(false)),
      solve: () => this.#attempt("Starting…", () => this.#start(true)),
    };
    acts[action]();
  }

  #capture(): Promise<void> {
    return this.#attempt("Looking for the puzzle…", async (signal) => {
      const frame = await this.#live?.feed.nextFrame();
      if (frame) await this.#read(frame, signal);
    });
  }

  async #start(solve: boolean): Promise<void> {
    const scan = this.#scan;
    const sighting = await this.#games.start(scan, { solve, isLive: this.#live !== undefined });
    this.#leave(solve ? sighting : undefined);
    scan.finish();
  }

  /** Returns to the game. A live picture goes with it, if the puzzle has been seen there. */
  #leave(sighting: Sighting | undefined): void {
    const feed = this.#live?.feed;
    this.#dialog.close();
    scrollTo(0, 0);
    focusSolution();
    if (!feed || !sighting) return;
    this.#live = undefined;
    this.#show(true);
    this.#watch = new Watch(this.#session, feed, sighting, () => {
      this.#isAgain = false;
      this.#useFeed(feed);
    });
    // The person is about to turn to the window of their puzzle.
    if (feed.kind === "screen") void this.#watch.float();
  }

  #show(isChoosing: boolean, remark?: Verdict): void {
    this.#isChoosing = isChoosing || !this.#scan.shot;
    this.#remark = remark;
    this.#draw();
  }

  #draw(): void {
    const [scan, feed, isChoosing] = [this.#scan, this.#live?.feed, this.#isChoosing];
    const focused = document.activeElement;
    let verdict = isChoosing ? feed && AIM : judge(scan, this.#session.settings.metric);
    setShown(this.#badge, feed);
    setText(this.#badge, feed?.label ?? "");
    setShown(this.#chooser.element, isChoosing);
    setShown(this.#bench.element, !isChoosing);
    this.#chooser.draw({ isAgain: this.#isAgain, canResume: scan.shot !== undefined, feed });
    if (verdict && !isChoosing) {
      this.#bench.draw(scan, verdict);
      if (this.#bench.isChoosingGap()) verdict = { ...verdict, text: TAP_GAP, tone: "doubt" };
      if (!scan.isSaved) verdict = { ...verdict, text: `${verdict.text} ${NOT_SAVED}` };
    }
    const hasButton = !isChoosing || feed !== undefined;
    this.#footer.draw({ ...verdict, ...this.#remark }, { hasButton, feed, shot: scan.shot });
    // A control that has gone would take the keyboard's place in the dialog with it.
    if (focused?.closest("#photo [hidden]")) this.#focus();
  }

  #focus(): void {
    if (this.#isChoosing && !this.#live) this.#chooser.focus();
    else this.#footer.focus();
  }
}
