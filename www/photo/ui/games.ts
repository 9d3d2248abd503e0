// Between scans and games: starts the game that a scan shows, and knows its pieces in a new image.

import type { Pixels } from "sliding-puzzle-wasm/vision";
import { recognise, type Sighting } from "../../follow/watcher.js";
import { goalOn } from "../../state/puzzle.js";
import type { Session } from "../../state/session.js";
import { type Arrangement, finishedOrder } from "../state/arrangement.js";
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
    const sighting = {
      image: scan.pixelsOf(shot.image),
      board: puzzle.board,
      corners: shot.corners,
    };
    if (arrangement.kind === "picture") {
      const { pieces } = scan;
      const jpeg = await toJpeg(pieces.assemble(finishedOrder(arrangement)));
      const picture = isLive ? session.images.hold(jpeg) : await session.images.add(jpeg);
      puzzle.look = { picture, numbers: false, tileAspect: pieces.tileAspect, isScanned: true };
    }
    session.start(puzzle, { solve });
    this.#last = { gameId: session.id, sighting };
    return sighting;
  }

  /** Brings the game in play to the board in `image`, if its pieces can be told there. */
  async goOnFrom(image: Pixels): Promise<Sighting | undefined> {
    const session = this.#session;
    const { id } = session;
    const known = this.#last?.gameId === id ? this.#last.sighting : await this.#finished();
    const seen = known && (await recognise(known, image));
    const isFollowed = seen && session.id === id && (await session.round.see(seen.board, null));
    return isFollowed ? seen : undefined;
  }

  /** What a fresh reading can use of the game in play: its rules, and its finished picture. */
  async known(): Promise<Pick<Shot, "rules" | "reference">> {
    const { board, look, ...rules } = this.#session.puzzle;
    const finished = await this.#finished();
    const reference = look && finished && { image: look.picture, corners: finished.corners };
    return { rules: { ...rules, goal: goalOn(board, rules.goal) }, reference };
  }

  async #finished(): Promise<Sighting | undefined> {
    const { board, goal, look } = this.#session.puzzle;
    const image = look?.isScanned ? await this.#album.get(look.picture) : undefined;
    return image && { image, board: goalOn(board, goal), corners: wholeOf(image) };
  }
}
