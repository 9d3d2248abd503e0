// The whole state of the page: the round in play, the games beside it, and the player's settings.

import { Game, type Move, shuffle, shuffleAsync } from "sliding-puzzle-wasm";
import type { Look } from "../../js/board-view/index.js";
import type { Shape } from "./grid.js";
import { Guide } from "./guide.js";
import { type Puzzle, type Rules, tidy } from "./puzzle.js";
import { type Entry, newId, Recent, standingOf } from "./recent.js";
import { type Progress, Round, type Source } from "./round.js";
import { migrate, readSaved, type Saved, writeSaved } from "./saved.js";
import { readSettings, type Settings } from "./settings.js";
import type { Store } from "./store.js";
import { causeOf } from "./words.js";

/** Up to here a shuffle is quick enough for the main thread. */
const MOST_SMALL_CELLS = 9;

/** What the device can spare. */
export interface Device {
  /** For each thread. */
  memoryLimitMb: number;
  threads: number;
}

export interface Opening extends Look {
  /** Default "entered": a board that took trouble to make, and is kept until it is solved. */
  source?: Source;
  /** Opens these moves as the steps to follow. */
  moves?: readonly Move[] | undefined;
  /** Opens the solution, paused. */
  solve?: boolean;
}

/** A notice about the game goes with the next move or game; one about storage, once that works. */
type Topic = "game" | "storage" | "unread";

const lineOf = ({ game }: Saved): string => `${game.played} ${game.moves}`;
const puzzleOf = ({ game: { board, goal, metric, alike, only }, look, source }: Saved): string =>
  JSON.stringify([board, goal, metric, alike, only, look, source]);

export class Session {
  readonly store: Store;
  readonly device: Device;
  settings: Settings;
  /** The picture for every game that has none of its own. */
  picture: string | undefined;
  round: Round;
  /** The round's place in the list. */
  id = newId();
  /** The other games in the list, latest first. */
  others: Entry[] = [];
  /** Set while a large board is being shuffled. */
  dealing: AbortController | undefined;
  readonly notices = new Map<Topic, string>();
  /** The round as this tab last read or wrote it. */
  #stored: Saved;
  #isKept = true;
  #noticedAt: readonly Move[] | undefined;
  readonly #recent: Recent;
  readonly #listeners: (() => void)[] = [];

  /** It begins on a shuffled 2×3, which is stored once `save` finds it changed or is forced. */
  constructor(store: Store, device: Device) {
    this.store = store;
    this.device = device;
    this.#recent = new Recent(store);
    this.round = this.#makeRound({ game: new Game(shuffle()), source: "shuffle" });
    this.#stored = writeSaved(this.round);
    this.#migrate();
    for (const id of this.#recent.damaged()) this.#setAside(id, new Error("It is damaged."));
    this.settings = readSettings(store.fields("settings"));
    this.picture = store.get("picture");
  }

  /** How the tiles of a game with this look of its own are dressed. */
  lookOf(own: Look | undefined): Look {
    return own ?? { picture: this.picture, numbers: this.settings.numbers };
  }

  get look(): Look {
    return this.lookOf(this.round.look);
  }

  /** Whether steps may name tiles by number. */
  get hasNumbers(): boolean {
    const { picture, numbers } = this.look;
    return !picture || numbers !== false;
  }

  get unfinished(): Entry | undefined {
    return this.others.find((entry) => standingOf(entry) === "unfinished");
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  changed(): void {
    if (this.round.game.moves !== this.#noticedAt) this.notices.delete("game");
    if (this.round.clock.isRunning) this.notices.delete("unread");
    for (const listener of this.#listeners) listener();
  }

  warn(message: string): void {
    this.notices.set("game", message);
    this.#noticedAt = this.round.game.moves;
    this.changed();
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.store.set("settings", JSON.stringify({ ...this.store.fields("settings"), ...change }));
    this.changed();
  }

  /** Starts a game. The one in play goes to the list. Throws if the puzzle makes no sense. */
  start({ board, ...rules }: Puzzle, opening: Opening = {}): void {
    const { source = "entered", moves, solve, picture, numbers } = opening;
    const game = new Game(board, { ...tidy(rules), memoryLimitMb: this.device.memoryLimitMb });
    const guide = moves?.length ? new Guide(game).fix(moves) : undefined;
    const progress = { game, source, guide, look: picture ? { picture, numbers } : undefined };
    this.#leave();
    // The same board again takes the place of one that was only looked at.
    const puzzle = puzzleOf(writeSaved(progress));
    const twin = this.#recent.all().find((entry) => !entry.touched && puzzleOf(entry) === puzzle);
    this.#enter(twin?.id ?? newId(), progress);
    if (solve && !guide) this.round.solve(false);
  }

  /** Opens a game of the list, by default the latest. Returns whether there was one. */
  open(id = this.#recent.all()[0]?.id): boolean {
    if (id === this.id) return true;
    const entry = id === undefined ? undefined : this.#recent.get(id);
    const progress = entry && this.#restore(entry);
    if (!progress) return false;
    this.#leave();
    this.#enter(entry.id, progress);
    return true;
  }

  forget(id: string): void {
    this.#recent.remove(id);
    this.#list();
  }

  async shuffle({ rows, cols }: Shape, rules: Rules): Promise<void> {
    this.dealing?.abort();
    this.dealing = new AbortController();
    const { signal } = this.dealing;
    const { board, options } = this.round.game;
    const { difficulty } = this.settings;
    const isGraded = difficulty !== "random";
    const { memoryLimitMb } = this.device;
    const asked = { ...tidy(rules), rows, cols, memoryLimitMb, ...(isGraded && { difficulty }) };
    // A picture that was made from a real puzzle fits that puzzle alone.
    const isSame = rules.goal === options.goal && rows === board.rows;
    const look = isSame ? this.round.look : undefined;
    try {
      this.round.pause();
      const dealt =
        rows * cols <= MOST_SMALL_CELLS ? shuffle(asked) : await shuffleAsync({ ...asked, signal });
      if (!signal.aborted) this.start({ ...rules, board: dealt }, { ...look, source: "shuffle" });
    } catch (error) {
      if (signal.aborted) return;
      this.dealing = undefined;
      this.warn(`That board could not be shuffled. ${causeOf(error)}`);
    }
  }

  /**
   * Brings the round and storage into step. If another tab has played on, this one follows it.
   * If both have, each keeps a game of its own. A tab in which nothing changed writes nothing.
   */
  save(isForced = false): void {
    const newer = this.#write(isForced);
    const progress = newer && this.#restore(newer);
    if (progress) {
      this.round.end();
      this.round = this.#makeRound(progress);
      this.#stored = writeSaved(this.round);
      this.changed();
    }
  }

  /** Reads the list again, for what other tabs have done to it. */
  refresh(): void {
    this.save();
    this.picture = this.store.get("picture");
    this.#list();
  }

  /** Returns the stored game instead of writing, if that is the newer. */
  #write(isForced: boolean): Entry | undefined {
    const mine = writeSaved(this.round);
    const theirs = this.#recent.get(this.id);
    const before = lineOf(this.#stored);
    const isForked = theirs && lineOf(theirs) !== before && lineOf(theirs) !== lineOf(mine);
    if (isForked && lineOf(mine) === before) return theirs;
    if (!isForced && JSON.stringify(mine) === JSON.stringify(this.#stored)) return undefined;
    if (isForked) this.id = newId();
    this.#stored = mine;
    const [isKept, wasKept] = [this.#recent.put(this.id, mine), this.#isKept];
    this.#isKept = isKept;
    if (isKept) this.notices.delete("storage");
    else if (wasKept) {
      const message = "is blocked or full, so a reload will not restore your game.";
      this.notices.set("storage", `This browser’s storage ${message}`);
    }
    if (isForked || isKept !== wasKept) this.#list();
    return undefined;
  }

  #list(): void {
    const isListed = (entry: Entry) => entry.id !== this.id && standingOf(entry) !== "unlisted";
    this.others = this.#recent.all().filter(isListed);
    this.changed();
  }

  #leave(): void {
    this.dealing?.abort();
    this.dealing = undefined;
    this.round.end();
    // Another tab may have removed it meanwhile.
    this.#write(standingOf(this.#stored) === "unfinished");
  }

  #enter(id: string, progress: Progress): void {
    this.id = id;
    this.round = this.#makeRound(progress);
    this.#stored = this.#recent.get(id) ?? writeSaved(this.round);
    this.#write(true);
    this.#list();
  }

  #makeRound(progress: Progress): Round {
    return new Round(progress, {
      changed: () => this.changed(),
      failed: (error) => this.warn(`The search failed. ${causeOf(error)}`),
      stepMs: () => 1000 / this.settings.speed,
      threads: this.device.threads,
    });
  }

  #restore(entry: Entry): Progress | undefined {
    try {
      return readSaved(entry, { memoryLimitMb: this.device.memoryLimitMb });
    } catch (error) {
      this.#setAside(entry.id, error);
      this.#list();
      return undefined;
    }
  }

  #setAside(id: string, error: unknown): void {
    this.#recent.setAside(id);
    this.notices.set("unread", `Your saved game could not be restored. ${causeOf(error)}`);
  }

  #migrate(): void {
    const { store } = this;
    const text = store.get("game");
    if (text === undefined) return;
    const fields = store.fields("game");
    let isKept: boolean;
    try {
      isKept = this.#recent.put(newId(), migrate(fields));
      store.set("settings", JSON.stringify(readSettings(fields)));
    } catch (error) {
      isKept = store.set("unread-game", text);
      this.notices.set("unread", `Your saved game could not be restored. ${causeOf(error)}`);
    }
    if (isKept) store.remove("game");
  }
}
