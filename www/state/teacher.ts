// "Teach me": sets one small task at a time from `stages`, and judges the board, not the moves, so
// that any way of doing a task counts. It keeps nothing that the board does not tell.

import { apply, type Board, type Game, type Move, type Stage, stages } from "sliding-puzzle-wasm";
import { findHomes, placeOf } from "../../js/board-view/index.js";
import { Guide } from "./guide.js";

/** The pair that ends a row and the pair that fills a column each need a trick. */
export type TaskKind = "tile" | "row-end" | "column" | "last";

export interface Task {
  kind: TaskKind;
  /** Whether this is the first of its kind. */
  isNewKind: boolean;
  /** The tiles to bring home, and the cell of each. */
  tiles: number[];
  homes: number[];
  /** The cells that are done, and need not be touched again. */
  finished: number[];
}

/**
 * The cells that no stage touches, where they lie around the work that is left or before `home` in
 * its row. Any other is at home by chance, and may well be moved.
 */
function findFinished(board: Board, remaining: Stage[], home: number): number[] {
  const touched = new Set([board.tiles.indexOf(0)]);
  for (const { moves } of remaining) for (const { from } of moves) touched.add(from);
  const places = [...touched].map((cell) => placeOf(board, cell));
  const rows = new Set(places.map(([row]) => row));
  const cols = new Set(places.map(([, col]) => col));
  const [homeRow, homeCol] = placeOf(board, home);
  return [...board.tiles.keys()].filter((cell) => {
    const [row, col] = placeOf(board, cell);
    const isAmidWork = rows.has(row) && cols.has(col);
    return !isAmidWork || (row === homeRow && col < homeCol && !touched.has(cell));
  });
}

function kindOf([first = 0, ...others]: number[]): TaskKind {
  if (others.length === 0) return "tile";
  if (others.length > 1) return "last";
  return others[0] === first + 1 ? "row-end" : "column";
}

export class Teacher {
  /** Undefined once the puzzle is solved. */
  task: Task | undefined;
  /** The steps of a task, from when they are asked for until the player leaves them. */
  demonstration: Guide | undefined;
  #planned: { board: Board; stages: Stage[] } | undefined;
  readonly #kindsMet = new Set<TaskKind>();
  readonly #game: Game;
  readonly #isHome: (tile: number, cell: number) => boolean;

  constructor(game: Game, demonstration?: Guide) {
    this.#game = game;
    this.demonstration = demonstration;
    this.#isHome = findHomes(game.options).isHome;
    this.#assign(this.#nextTask());
  }

  /** The finished cells that have lost their tile. */
  get disturbed(): number[] {
    return this.task?.finished.filter((cell) => !this.#isFilled(cell)) ?? [];
  }

  /** The shortest way to do the task, or first to put back a finished tile. */
  get moves(): readonly Move[] {
    return this.#stages[0]?.moves ?? [];
  }

  demonstrate(): void {
    if (this.moves.length > 0) this.demonstration = new Guide(this.#game, this.moves);
  }

  /** Sets the task that the board calls for, whatever came before. */
  reassess(): void {
    this.demonstration = undefined;
    this.#assign(this.#nextTask());
  }

  /** Looks at the board after a change. An undo may lead back into an earlier task. */
  moved(isUndo: boolean): void {
    const { task, disturbed } = this;
    if (!this.demonstration?.isFollowed) this.demonstration = undefined;
    const isDone = task?.homes.every((cell) => this.#isFilled(cell)) ?? true;
    if (isUndo && disturbed.length > 0) this.#assign(this.#nextTask());
    else if (isDone) {
      const next = this.#nextTask();
      // A task that was done at the cost of a finished tile stays until that tile is back.
      if (!next?.homes.some((cell) => disturbed.includes(cell))) this.#assign(next);
    }
  }

  get #stages(): Stage[] {
    const { board, options } = this.#game;
    if (board !== this.#planned?.board) {
      this.#planned = { board, stages: stages(board, options) ?? [] };
    }
    return this.#planned.stages;
  }

  #isFilled(cell: number): boolean {
    return this.#isHome(this.#game.board.tiles[cell] as number, cell);
  }

  #nextTask(): Task | undefined {
    const { board } = this.#game;
    const [stage] = this.#stages;
    if (!stage) return undefined;
    const after = apply(board, stage.moves);
    const homes = stage.tiles.map((tile) => after.tiles.indexOf(tile));
    const kind = kindOf(homes);
    const finished = findFinished(board, this.#stages, homes[0] as number);
    return { kind, isNewKind: !this.#kindsMet.has(kind), tiles: stage.tiles, homes, finished };
  }

  #assign(task: Task | undefined): void {
    // The same task again stays as it was, with its explanation.
    if (task && String(task.homes) === String(this.task?.homes))
      task.isNewKind = !!this.task?.isNewKind;
    this.task = task;
    if (task) this.#kindsMet.add(task.kind);
  }
}
