import "./events.js";
import "sliding-puzzle-wasm/element";
import { StrictMode, useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Game } from "sliding-puzzle-wasm";

function WithElement() {
  const [board, setBoard] = useState("1 2 3/4 0 5");
  return (
    <>
      {board && <sliding-puzzle board={board} onsolved={() => heard.push("handler")} />}
      <button type="button" onClick={() => setBoard("1 2 3/0 4 5")}>
        Next
      </button>
      <button type="button" onClick={() => setBoard("")}>
        Remove
      </button>
    </>
  );
}

function WithGame() {
  const [game] = useState(() => new Game("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12"));
  useEffect(() => () => game.dispose(), [game]);
  const board = useSyncExternalStore(game.subscribe, () => game.board);
  const left = useSyncExternalStore(game.subscribe, () => game.left);
  return (
    <>
      <output>{`${left?.atMost} left, blank at ${board.tiles.indexOf(0)}`}</output>
      <button type="button" onClick={async () => game.slide((await game.hint()).at(-1).tile)}>
        Help
      </button>
    </>
  );
}

createRoot(document.body.appendChild(document.createElement("main"))).render(
  <StrictMode>
    <WithElement />
    <WithGame />
  </StrictMode>,
);
