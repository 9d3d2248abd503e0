// A `Game` as a React store, with a board of its own.

import { useEffect, useState, useSyncExternalStore } from "react";
import { Game, shuffle } from "sliding-puzzle-wasm";

export function Puzzle({ seed }) {
  const [game] = useState(() => new Game(shuffle({ rows: 4, difficulty: "easy", seed })));
  const board = useSyncExternalStore(
    game.subscribe,
    () => game.board,
    () => game.start,
  );
  const left = useSyncExternalStore(
    game.subscribe,
    () => game.left,
    () => null,
  );
  useEffect(() => () => game.dispose(), [game]);
  return (
    <>
      <div style={{ display: "grid", gridTemplateColumns: `repeat(${board.cols}, 3em)` }}>
        {board.tiles.map((tile) => (
          <button type="button" key={tile} disabled={!tile} onClick={() => game.slide(tile)}>
            {tile || ""}
          </button>
        ))}
      </div>
      <button type="button" onClick={async () => game.play(await game.hint())}>
        Hint
      </button>
      <output>{game.solved ? "Solved" : left && `At most ${left.atMost} to go`}</output>
    </>
  );
}
