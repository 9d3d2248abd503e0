// The plain model under any rules: a metric, look-alike tiles and a partial goal.

import { arrangement, permutations } from "./reference.js";

const WAYS = { down: [-1, 0], up: [1, 0], right: [0, -1], left: [0, 1] };

/** Each move of the metric, as its single moves and the board that it leaves. */
export function clicks(board, metric) {
  const { rows, cols } = board;
  const found = [];
  for (const [direction, [down, across]] of Object.entries(WAYS)) {
    let [{ tiles }, moves] = [board, []];
    do {
      const to = tiles.indexOf(0);
      const [row, col] = [Math.floor(to / cols) + down, (to % cols) + across];
      if (row < 0 || row >= rows || col < 0 || col >= cols) break;
      const from = row * cols + col;
      moves = [...moves, { tile: tiles[from], from, to, direction }];
      tiles = tiles.with(to, tiles[from]).with(from, 0);
      found.push({ moves, board: { rows, cols, tiles } });
    } while (metric === "multi-tile");
  }
  return found;
}

export function countsAsSolved(tiles, { goal, alike = [], only = goal.tiles }) {
  const group = (tile) => alike.find((tiles) => tiles.includes(tile)) ?? [tile];
  return goal.tiles.every(
    (tile, cell) => !only.includes(tile) || group(tile).includes(tiles[cell]),
  );
}

/** A function from tiles to their fewest moves, or undefined, by a search from every solved board. */
export function oracle(rules) {
  const { goal, metric } = rules;
  const solved = [...permutations(goal.tiles)].filter((tiles) => countsAsSolved(tiles, rules));
  const distances = new Map(solved.map((tiles) => [tiles.join(), 0]));
  const queue = solved.map((tiles) => ({ ...goal, tiles }));
  for (const board of queue) {
    for (const { board: next } of clicks(board, metric)) {
      if (distances.has(next.tiles.join())) continue;
      distances.set(next.tiles.join(), distances.get(board.tiles.join()) + 1);
      queue.push(next);
    }
  }
  return (tiles) => distances.get(tiles.join());
}

/** Each metric with a random goal: strict, with look-alikes, partial, and both. */
export function everyKindOfRules(rows, cols, random) {
  return ["single-tile", "multi-tile"].flatMap((metric) =>
    [0, 1, 2, 3].map((kind) => {
      const goal = arrangement(rows, cols, random);
      const some = () => arrangement(rows, cols, random).tiles;
      const alike =
        kind & 1
          ? [
              some()
                .filter(Boolean)
                .slice(0, 2 + random(2)),
            ]
          : undefined;
      return { metric, goal, alike, only: kind & 2 ? some().slice(0, 3) : undefined };
    }),
  );
}

/** A game of `length` moves of the metric, with the board after each. */
export function randomGame(board, length, metric, random) {
  const game = { moves: [], stops: [{ index: 0, board }] };
  while (game.stops.length <= length) {
    const choices = clicks(game.stops.at(-1).board, metric).filter(
      ({ moves }) => metric !== "multi-tile" || moves[0].direction !== game.moves.at(-1)?.direction,
    );
    const { moves, board: next } = choices[random(choices.length)];
    game.stops.push({ index: game.moves.push(...moves), board: next });
  }
  return game;
}
