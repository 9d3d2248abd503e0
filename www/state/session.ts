// The state of one tab: the game on show, the other stored games, the settings and a notice.
// It knows no DOM. The views watch it, and call it when something is pressed.

import { Game, type Move, shuffle, shuffleAsync } from "sliding-puzzle-wasm";
import type { Shape } from "./grid.js";
import { images } from "./images.js";
import { type Entry, Library } from "./library.js";
import { beginProgress, readProgress } from "./progress.js";
import { hasNumbers, type Look, lookFits, type Puzzle, type Rules, tidy } from "./puzzle.js";
import { type Progress, Round } from "./round.js";
import {
  type Details,
  detailsOf,
  isUnusedCopy,
  type Saved,
  type Source,
  standingOf,
  writeSaved,
} from "./saved.js";
import { readSettings, type Settings } from "./settings.js";
import { newId, type Store } from "./store.js";
import { causeOf } from "./words.js";
import { Writer } from "./writer.js";

/** Up to here a shuffle is quick enough for the main thread. */
const MOST_SMALL_CELLS = 9;

/** What the device can spare. */
export interface Device {
  /** For each thread. */
  memoryLimitMb: number;
  threads: number;
}

export interface Opening {
  /** Default "entered": a board that took trouble to make, and so counts as unfinished at once. */
  source?: Source;
  /** Opens these moves as the steps to follow. */
  moves?: readonly Move[] | undefined;
  /** Opens the solution, paused. */
  solve?: boolean;
}

export interface Notice {
  text: string;
  undo?: (() => void) | undefined;
}

export class Session {
  readonly store: Store;
  readonly device: Device;
  settings: Settings;
  round!: Round;
  /** The listed games that are not on show, latest first. */
  others: Entry[] = [];
  /** Set while a large board is being shuffled. */
  dealing: AbortController | undefined;
  /** It goes with the next move or game. */
  notice: Notice | undefined;
  #noticedAt: readonly Move[] | undefined;
  /** Why a stored game could not be read. It stays until it is dismissed or play begins. */
  unread: unknown;
  #details!: Details;
  #writer!: Writer;
  readonly #library: Library;
  readonly #listeners = new Set<() => void>();

  /** It begins on a shuffled 2×3, which is not stored until the person acts on it. */
  constructor(store: Store, device: Device) {
    this.store = store;
    this.device = device;
    this.settings = readSettings(store.fields("settings"));
    this.#library = new Library(store);
    const damaged = this.#library.damaged();
    const details: Details = { source: "shuffle", startedAt: this.#library.now() };
    this.#show(beginProgress(new Game(shuffle())), details);
    this.#writer = this.#makeWriter(newId());
    this.#list();
    for (const id of damaged) this.#setAside(id, new Error("It is damaged."));
  }

  /** The game's name in storage and in the browser's history. */
  get id(): string {
    return this.#writer.id;
  }

  /** The puzzle on show, at its starting board. */
  get puzzle(): Puzzle {
    const { start, options } = this.round.game;
    return { board: start, ...tidy(options), look: this.look };
  }

  get look(): Look | undefined {
    const { look } = this.#details;
    return look && images.addressOf(look.picture) !== null ? look : undefined;
  }

  get hasNumbers(): boolean {
    return hasNumbers(this.look);
  }

  /** Whether everything will still be there after a reload. */
  get isSaved(): boolean {
    return this.store.isSaved() && (!this.look || images.isSaved(this.look.picture));
  }

  /** The game to go back to. Between unfinished games the way leads only to older ones. */
  get unfinished(): Entry | undefined {
    const { round } = this;
    const { source, startedAt } = this.#details;
    const isUnfinished = !round.game.solved && (round.isTouched || source === "entered");
    return this.others.find(
      ({ saved }) =>
        standingOf(saved) === "unfinished" && (!isUnfinished || saved.startedAt < startedAt),
    );
  }

  /** Calls `listener` now and after every change, until the function that it returns is called. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    listener();
    return () => void this.#listeners.delete(listener);
  }

  changed(): void {
    if (this.round.game.moves !== this.#noticedAt) this.notice = undefined;
    if (this.round.clock.isRunning) this.unread = undefined;
    for (const listener of this.#listeners) listener();
  }

  warn(text: string, undo?: () => void): void {
    this.notice = { text, undo };
    this.#noticedAt = this.round.game.moves;
    this.changed();
  }

  configure(change: Partial<Settings>): void {
    const fields = { ...this.store.fields("settings"), ...change };
    this.store.set("settings", JSON.stringify(fields));
    this.settings = readSettings(fields);
    this.changed();
  }

  /** Starts a game. The one on show goes to the list. Throws if the puzzle makes no sense. */
  start({ board, look, ...rules }: Puzzle, opening: Opening = {}): void {
    const { source = "entered", moves, solve } = opening;
    const game = new Game(board, { ...tidy(rules), memoryLimitMb: this.device.memoryLimitMb });
    const progress = beginProgress(game, moves);
    this.#leave();
    this.#show(progress, { source, startedAt: this.#library.now(), look });
    // The same opening again takes the place of one that was only looked at.
    const fresh = this.#saved;
    const twin = this.#library.all().find(({ saved }) => isUnusedCopy(saved, fresh));
    this.#saveAs(twin?.id ?? newId());
    if (solve && !moves?.length) this.round.solve(false);
  }

  /** A new board keeps the picture that is on show, if that suits it. */
  async shuffle({ rows, cols }: Shape, rules: Rules): Promise<void> {
    this.dealing?.abort();
    this.dealing = new AbortController();
    const { signal } = this.dealing;
    const { difficulty } = this.settings;
    const isGraded = difficulty !== "random";
    const { memoryLimitMb } = this.device;
    const asked = { ...tidy(rules), rows, cols, memoryLimitMb, ...(isGraded && { difficulty }) };
    try {
      this.round.pause();
      const board =
        rows * cols <= MOST_SMALL_CELLS ? shuffle(asked) : await shuffleAsync({ ...asked, signal });
      if (signal.aborted) return;
      const look = lookFits(this.puzzle, board, rules) ? this.look : undefined;
      this.start({ ...rules, board, look }, { source: "shuffle" });
    } catch (error) {
      if (signal.aborted) return;
      this.dealing = undefined;
      this.warn(`That board could not be shuffled. ${causeOf(error)}`);
    }
  }

  /** Shows a stored game, by default the latest. Returns whether there was one. */
  open(id = this.#library.all()[0]?.id): boolean {
    if (id === this.id) return true;
    const entry = id === undefined ? undefined : this.#library.get(id);
    const progress = entry && this.#restore(entry.id, entry.saved);
    if (!progress) return false;
    this.#leave();
    this.#show(progress, entry.saved);
    this.#writer = new Writer(this.#library, entry);
    this.#list();
    return true;
  }

  /** Takes a game out of storage. Returns a function that puts it back. */
  remove(id: string): () => void {
    const entry = this.#library.get(id);
    this.#library.remove(id);
    this.#list();
    return () => {
      if (entry && !this.#library.get(id)) this.#library.put(entry);
      this.#list();
    };
  }

  /** Begins another attempt. The one so far stays in the list, and Undo returns to it. */
  restart(): void {
    this.act();
    const { round, id } = this;
    if (round.isTouched && !round.isRestarted) {
      this.save();
      this.#details = { ...this.#details, startedAt: this.#library.now(), restartOf: id };
      this.#saveAs(newId());
    }
    round.go("restart");
  }

  get canUndo(): boolean {
    const { restartOf } = this.#details;
    return this.round.game.moves.length > 0 || this.others.some(({ id }) => id === restartOf);
  }

  undo(): void {
    if (this.round.game.moves.length > 0) this.round.go("undo");
    else if (this.canUndo) this.open(this.#details.restartOf);
  }

  /** The picture that `undoLook` brings back. */
  get earlierLook(): Look | undefined {
    return this.#details.earlierLooks?.at(-1);
  }

  setLook(look: Look | undefined): void {
    this.act();
    const { look: before, earlierLooks = [] } = this.#details;
    const isReplaced = before && before.picture !== look?.picture;
    this.#changeDetails({ look, ...(isReplaced && { earlierLooks: [...earlierLooks, before] }) });
  }

  undoLook(): void {
    this.act();
    const look = this.earlierLook;
    if (look) this.#changeDetails({ look, earlierLooks: this.#details.earlierLooks?.slice(0, -1) });
  }

  /** The person is about to do something here, so this tab catches up and becomes the writer. */
  act(): void {
    if (this.#writer.isCurrent) return;
    this.save();
    if (!this.#writer.hasTurn) this.#writer.takeTurn(this.#saved);
  }

  /** Saves the game if this tab is its writer, and otherwise shows what the writer has saved. */
  save(): void {
    const { id, isSaved, round } = this;
    const news = this.#writer.sync(this.#saved, round.playback === "playing");
    if (news?.isOnlyTime) {
      round.clock.set(news.saved.elapsedMs);
      round.pause();
    } else if (news) {
      const progress = this.#restore(id, news.saved);
      if (!progress) return;
      round.end();
      this.#show(progress, news.saved);
      this.changed();
    } else if (this.id !== id || this.isSaved !== isSaved) this.#list();
  }

  /** Takes up all that other tabs have stored. */
  refresh(): void {
    this.save();
    this.settings = readSettings(this.store.fields("settings"));
    this.#list();
  }

  get #saved(): Saved {
    return writeSaved(this.round, this.#details);
  }

  #changeDetails(change: Partial<Details>): void {
    this.#details = { ...this.#details, ...change };
    this.save();
    this.changed();
  }

  #list(): void {
    const isListed = ({ id, saved }: Entry) => id !== this.id && standingOf(saved) !== "spare";
    this.others = this.#library.all().filter(isListed);
    this.changed();
  }

  #leave(): void {
    this.dealing?.abort();
    this.dealing = undefined;
    this.save();
    this.round.end();
  }

  #show(progress: Progress, details: Details): void {
    this.#details = detailsOf(details);
    this.round = new Round(progress, {
      changed: () => this.changed(),
      failed: (error) => this.warn(`The search failed. ${causeOf(error)}`),
      stepMs: () => 1000 / this.settings.speed,
      ...this.device,
    });
    // The picture may turn out to be gone, and the steps must then name numbers.
    if (details.look) void images.load(details.look.picture).then(() => this.changed());
  }

  #makeWriter(id: string): Writer {
    return new Writer(this.#library, { id, saved: this.#saved, savedAt: 0, turn: 0 });
  }

  #saveAs(id: string): void {
    this.#writer = this.#makeWriter(id);
    this.#writer.takeTurn(this.#saved);
    this.#library.removeOldSpares();
    this.#list();
  }

  #restore(id: string, saved: Saved): Progress | undefined {
    try {
      return readProgress(saved, { memoryLimitMb: this.device.memoryLimitMb });
    } catch (error) {
      this.#setAside(id, error);
      return undefined;
    }
  }

  #setAside(id: string, error: unknown): void {
    this.#library.setAside(id);
    this.unread = error;
    this.#list();
  }
}
