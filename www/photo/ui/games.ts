// Between scans and games: starts the game that a scan shows, and knows its pieces in a new image.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import { recognise, type Sighting } from "../../follow/watcher.js";
import { images } from "../../state/images.js";
import { goalOn } from "../../state/puzzle.js";
import type { Session } from "../../state/session.js";
import { type Arrangement, finishedOrder, fromPuzzle } from "../state/arrangement.js";
import { wholeOf } from "../state/quad.js";
import type { Album, Scan } from "../state/scan.js";
import { puzzleOf, type Shot } from "../state/shot.js";
import { toJpeg } from "./canvas.js";

export class ScannedGames {
  /** The image from which a game was last started. After a reload, its picture stands in. */
  #last: { gameId: string; sighting: Sighting } | undefined;
  readonly #session: Session;
  readonly #album: Album;

  constructor(session: Session, album: Album) {
    this.#session = session;
    this.#album = album;
  }

  /** Pieces that were cut from a live picture are not stored. */
  async start(
    scan: Scan,
    { solve, isLive }: { solve: boolean; isLive: boolean },
  ): Promise<Sighting> {
    const session = this.#session;
    const shot = scan.shot as Shot;
    const arrangement = shot.arrangement as Arrangement;
    const puzzle = puzzleOf(shot, arrangement, session.settings.metric);
    const { board } = puzzle;
    const sighting = { image: scan.pixelsOf(shot.image), board, corners: shot.corners };
    if (arrangement.kind === "picture") {
      const { pieces } = scan;
      const jpeg = await toJpeg(pieces.assemble(finishedOrder(arrangement)));
      const picture = isLive ? images.hold(jpeg) : await images.add(jpeg);
      puzzle.look = { picture, numbers: false, tileAspect: pieces.tileAspect, isScanned: true };
    }
    session.start(puzzle, { solve });
    this.#last = { gameId: session.id, sighting };
    return sighting;
  }

  /** Brings the game in play to the board in `image`, if its pieces can be told there. */
  async goOnFrom(image: Pixels, signal: AbortSignal): Promise<Sighting | undefined> {
    const seen = await this.#findPieces(image);
    signal.throwIfAborted();
    return seen && (await this.#session.round.see(seen.board, null)) ? seen : undefined;
  }

  /** What helps to read the game in play afresh: its size, its rules and its finished picture. */
  async hints(): Promise<Partial<Shot>> {
    const { look } = this.#session;
    const finished = await this.#finished();
    const reference = look && finished && { image: look.picture, corners: finished.corners };
    return { rules: this.#rules, reference };
  }

  /** If `image` shows the picture in play, its pieces need not be put together again. */
  async knownOrder(image: Pixels): Promise<Partial<Shot>> {
    const rules = this.#rules;
    const seen = this.#session.look?.isScanned && (await this.#findPieces(image));
    if (!seen) return {};
    const arrangement = fromPuzzle("picture", { ...rules, board: seen.board });
    return { step: "check", corners: seen.corners, rules, arrangement, isCorrected: true };
  }

  get #rules() {
    const { board, look: _look, ...rules } = this.#session.puzzle;
    return { ...rules, goal: goalOn(board, rules.goal) };
  }

  async #findPieces(image: Pixels): Promise<Sighting | undefined> {
    const last = this.#last;
    const known = last?.gameId === this.#session.id ? last.sighting : await this.#finished();
    return known && recognise(known, image);
  }

  async #finished(): Promise<Sighting | undefined> {
    const { look } = this.#session;
    const image = look?.isScanned ? await this.#album.get(look.picture) : undefined;
    return image && { image, board: this.#rules.goal, corners: wholeOf(image) };
  }
}
