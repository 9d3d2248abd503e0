// The saved-game format. Every version must keep loading: see docs/page.md before changing it.

import {
  format,
  formatMoves,
  Game,
  type Limits,
  type Move,
  parseMoves,
  type SavedGame,
} from "sliding-puzzle-wasm";
import type { Look } from "../../js/board-view/index.js";
import { Guide } from "./guide.js";
import type { Progress, Source } from "./round.js";

export const VERSION = 2;

export interface Saved {
  version: number;
  game: SavedGame;
  source: Source;
  touched: boolean;
  restarted: boolean;
  elapsedMs: number;
  /** The steps on show, and how many single moves the game had at the first. */
  guide?: { after: number; moves: string } | undefined;
  look?: Look | undefined;
  /** These two follow from `game`, and let the list show it without replaying it. */
  now: string;
  solved: boolean;
}

/** A long solution is slow to write, and is saved after every step. */
const written = new WeakMap<readonly Move[], string>();

function writeMoves(moves: readonly Move[]): string {
  const text = written.get(moves) ?? formatMoves(moves);
  written.set(moves, text);
  return text;
}

export function writeSaved(progress: Progress): Saved {
  const { game, guide, source, look, isTouched = false, isRestarted = false } = progress;
  const saved = game.toJSON();
  const steps = guide?.moves && { after: guide.base, moves: writeMoves(guide.moves) };
  // The guide gives its moves back to the game on loading, so they are stored and read only once.
  for (const known of saved.known ?? []) {
    if (known.after === steps?.after && known.moves === steps.moves) delete known.moves;
  }
  return {
    version: VERSION,
    game: saved,
    source,
    touched: isTouched,
    restarted: isRestarted,
    elapsedMs: Math.round(progress.elapsedMs ?? 0),
    guide: steps,
    look,
    now: format(game.board),
    solved: game.solved,
  };
}

function checkCount(name: string, value: unknown, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && value % 1 === 0 && value >= 0 && value <= most) return value;
  throw new Error(`Its “${name}” is damaged.`);
}

function readGuide(game: Game, { after, moves }: NonNullable<Saved["guide"]>): Guide {
  const guide = new Guide(game, checkCount("solution", after, game.moves.length));
  const steps = parseMoves(guide.origin, moves);
  written.set(steps, moves);
  guide.fix(steps);
  if (guide.isFollowed) return guide;
  throw new Error("Its “solution” is damaged.");
}

/** Throws, with the cause, unless the whole game can be restored. */
export function readSaved(saved: Omit<Saved, "now" | "solved">, limits?: Limits): Progress {
  const elapsedMs = checkCount("elapsedMs", saved.elapsedMs);
  const game = Game.fromJSON(saved.game, limits);
  try {
    const { source, look, touched: isTouched, restarted: isRestarted } = saved;
    const guide = saved.guide && readGuide(game, saved.guide);
    return { game, source, look, isTouched, isRestarted, elapsedMs, guide };
  } catch (error) {
    game.dispose();
    throw error;
  }
}

/** Format 1 held one game, with the settings among its fields. Throws as `readSaved` does. */
export function migrate(fields: Record<string, unknown>): Saved {
  if (fields.version === undefined) throw new Error("It is damaged.");
  if (checkCount("version", fields.version) > 1) {
    throw new Error("It comes from a newer version of this page.");
  }
  const { board, goal, moves, played, elapsedMs, solution } = Object(fields);
  const known = solution ? [{ after: solution.after, atLeast: solution.atLeast }] : [];
  const progress = readSaved({
    version: VERSION,
    game: { board, goal, moves, played, known },
    // It does not say where a board came from, so it may be one that took trouble to enter.
    source: "entered",
    touched: moves !== "",
    restarted: false,
    elapsedMs,
    guide: solution || undefined,
  });
  progress.game.dispose();
  return writeSaved(progress);
}
