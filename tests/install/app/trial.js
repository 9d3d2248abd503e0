import { frameOf } from "./frame.js";

const CLASSIC = new Int8Array([4, 1, 2, 5, 0, 3]);

async function trackOneMove({ Tracker }) {
  const first = frameOf([4, 1, 2, 5, 0, 3]);
  const tracker = new Tracker(first.image, first);
  const { moves } = await tracker.read(frameOf([4, 1, 2, 0, 5, 3]).image);
  tracker.dispose();
  return moves.map(({ tile, direction }) => `${tile} ${direction}`);
}

/** Uses every entry as an application would, however they were loaded. */
export async function trial({ puzzle, element, small, vision }) {
  const { apply, format, PuzzleError, search, solve } = puzzle;
  const refusal = (work) =>
    Promise.resolve()
      .then(work)
      .catch((error) => (error instanceof PuzzleError ? error.code : String(error)));

  const board = "8 6 7/2 5 4/3 0 1";
  const found = await search(board, { timeLimitMs: Infinity });
  const empty = { width: 64, height: 64, data: new Uint8Array(4 * 64 * 64) };
  return {
    solve: [solve(CLASSIC), small.solve(CLASSIC)],
    search: found.length,
    isSolved: format(apply(board, found.moves)) === "1 2 3/4 5 6/7 8 0",
    isSolvedInStages: puzzle.isSolved(
      apply(
        board,
        puzzle.stages(board).flatMap(({ moves }) => moves),
      ),
    ),
    tracked: await trackOneMove(vision),
    isSameShuffle: format(puzzle.shuffle({ seed: "é" })) === format(small.shuffle({ seed: "é" })),
    refusals: [
      await refusal(() => search([1, 1, 2, 0])),
      await refusal(() => small.solve(small.shuffle({ rows: 4 }))),
      await refusal(() => vision.readImage(empty)),
    ],
    element: typeof element.SlidingPuzzleElement,
  };
}
