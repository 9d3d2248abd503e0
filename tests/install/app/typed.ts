// Compiled as an ES module and as CommonJS, then run.

import {
  type Board,
  type ErrorCode,
  Game,
  isSolvable,
  type Move,
  PuzzleError,
  path,
  type Solution,
  search,
  shuffle,
  solve,
  stages,
} from "sliding-puzzle-wasm";
import type { SlidingPuzzleElement } from "sliding-puzzle-wasm/element";
import * as small from "sliding-puzzle-wasm/small";
import { readImage, Tracker } from "sliding-puzzle-wasm/vision";

const boards = [new Int8Array([4, 1, 2, 5, 0, 3]), [[1, 2] as const, [0, 3] as const], "2 1/3 0"];
const lengths: number[] = boards.map(solve);
export const paths: (Move[] | null)[] = boards.map(path);
export const solvable = boards.filter(isSolvable);
export const board: Board = shuffle({ rows: 3, seed: "daily", goal: "snail" });
export const codeOf = (error: unknown): ErrorCode | false =>
  error instanceof PuzzleError && error.code;

export const classic: Move[] | null = small.path(small.shuffle({ distance: 9 }), { goal: "snail" });
export const read = async (image: ImageData): Promise<Board> => (await readImage(image)).board;
export const placed: readonly number[] | undefined = stages(board)?.[0]?.tiles;
export async function track(first: ImageData, next: ImageData): Promise<Move[] | null> {
  return (await new Tracker(first, await readImage(first)).read(next)).moves;
}
export const found = (): SlidingPuzzleElement | null => document.querySelector("sliding-puzzle");

export function listen(
  puzzle: SlidingPuzzleElement,
  log: (...values: (string | number)[]) => void,
) {
  puzzle.addEventListener("move", ({ detail }) => log(detail.cause, detail.count));
  document.addEventListener("solved", ({ detail }) => log(detail.moves.length, detail.board.rows));
  puzzle.addEventListener("hint", (event) => event.preventDefault());
  puzzle.addEventListener("shuffle", (event) => event.preventDefault());
  puzzle.addEventListener("click", (event) => log(event.clientX));
  puzzle.messages = { undo: "Zurück", tile: (n) => `Stein ${n.toFixed()}` };
  puzzle.game = new Game(board);
  // @ts-expect-error: only a move has a cause
  puzzle.addEventListener("solved", ({ detail }) => log(detail.cause));
  // @ts-expect-error: there is no such message
  puzzle.messages = { redo: "Vor" };
}

export function mistakes(): void {
  // @ts-expect-error: the small entry reads no text
  small.solve("4 1 2/5 0 3");
  // @ts-expect-error: nor has it a second metric
  small.solve(board, { metric: "multi-tile" });
  // @ts-expect-error: a number is not an options object
  solve(board, 2);
  // @ts-expect-error: there is no such option
  solve(board, { columns: 3 });
  // @ts-expect-error: tiles are integers
  solve(new Float64Array(6));
  // @ts-expect-error: an unsolvable board has no path
  path(board).length;
  // @ts-expect-error: nor has it a solution
  search(board).then((found) => found.length);
}

Promise.all(boards.map(search)).then((found: (Solution | null)[]) => {
  console.log(JSON.stringify([lengths, found.map((solution) => solution?.length ?? -1)]));
});
