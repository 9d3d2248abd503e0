// A round as plain data: the part of a saved game that play changes. Every version must keep
// loading, so see docs/stored-formats.md before changing it.

import {
  apply,
  formatMoves,
  Game,
  type Limits,
  type Move,
  parseMoves,
  type SavedGame,
} from "sliding-puzzle-wasm";
import { Guide } from "./guide.js";
import type { Progress } from "./round.js";

export interface SavedProgress {
  game: SavedGame;
  touched: boolean;
  restarted: boolean;
  /** Whether "Teach me" is on. Left out unless it is. */
  teaching?: boolean | undefined;
  elapsedMs: number;
  /** The steps on show, and how many single moves the game had at the first. */
  guide?: { after: number; moves: string } | undefined;
}

/** A long solution is slow to write, and is saved after every step. */
const written = new WeakMap<readonly Move[], string>();

function writeMoves(moves: readonly Move[]): string {
  const text = written.get(moves) ?? formatMoves(moves);
  written.set(moves, text);
  return text;
}

/** A new round. `moves` are put on show as its steps. */
export function beginProgress(game: Game, moves?: readonly Move[]): Progress {
  return { game, guide: moves?.length ? new Guide(game, moves) : undefined };
}

export function writeProgress(progress: Progress): SavedProgress {
  const { game, guide, isTeaching, isTouched = false, isRestarted = false } = progress;
  const saved = game.toJSON();
  const steps = guide && { after: guide.base, moves: writeMoves(guide.moves) };
  // The planner gives the steps back to the game on loading, so they are stored and read only once.
  for (const known of saved.known ?? []) {
    const isSame = known.after === steps?.after && known.moves === steps.moves;
    if (isSame && !isTeaching) delete known.moves;
  }
  return {
    game: saved,
    touched: isTouched,
    restarted: isRestarted,
    teaching: isTeaching || undefined,
    elapsedMs: Math.round(progress.elapsedMs ?? 0),
    guide: steps,
  };
}

function checkCount(name: string, value: unknown, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && value % 1 === 0 && value >= 0 && value <= most) return value;
  throw new Error(`Its “${name}” is damaged.`);
}

function readGuide(game: Game, { after, moves }: NonNullable<SavedProgress["guide"]>): Guide {
  const base = checkCount("solution", after, game.moves.length);
  const steps = parseMoves(apply(game.start, game.moves.slice(0, base)), moves);
  written.set(steps, moves);
  const guide = new Guide(game, steps, base);
  if (guide.isFollowed) return guide;
  throw new Error("Its “solution” is damaged.");
}

/** Throws, with the cause, unless the whole game can be restored. */
export function readProgress(saved: SavedProgress, limits?: Limits): Progress {
  const elapsedMs = checkCount("elapsedMs", saved.elapsedMs);
  const game = Game.fromJSON(saved.game, limits);
  try {
    const { touched: isTouched, restarted: isRestarted, teaching: isTeaching } = saved;
    const guide = saved.guide && readGuide(game, saved.guide);
    return { game, isTouched, isRestarted, isTeaching, elapsedMs, guide };
  } catch (error) {
    game.dispose();
    throw error;
  }
}
