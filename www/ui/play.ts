// The board and the buttons under it.

import type { Game } from "sliding-puzzle-wasm";
import { acceptsArrowKeys, readKey } from "../../js/board-view/index.js";
import { type Direction, describeBoard } from "../state/grid.js";
import type { Session } from "../state/session.js";
import { size } from "../state/words.js";
import { isDialogOpen } from "./dialog.js";
import { byId, make, onClick, setEnabled, setText, setVariables } from "./dom.js";
import { BoardView } from "./tiles.js";

const SLIDE_MS = 140;

/** The keys work wherever the focus is, unless a dialog or a form control has a use for them. */
function onGameKey(act: (key: Direction | "undo" | "redo") => void): void {
  addEventListener("keydown", (event) => {
    const key = readKey(event);
    const isTaken = event.target instanceof Element && event.target.closest("input, select");
    if (!key || isTaken || isDialogOpen()) return;
    event.preventDefault();
    act(key);
  });
}

export function mountPlay(session: Session): BoardView {
  // A board that is about to be replaced takes no moves.
  const slide = (what: number | Direction) => !session.dealing && session.round.slide(what);
  const view = new BoardView(byId("board"), { slide, namesPlaces: true });
  const game = () => session.round.game;
  const sizeLabel = make("span");
  byId("open-setup").append(sizeLabel);

  onGameKey((key) => {
    if (key === "undo" || key === "redo") byId(key).click();
    else if (acceptsArrowKeys(game())) slide(key);
  });
  onClick("undo", () => session.undo());
  onClick("redo", () => session.round.go("redo"));
  onClick("restart", () => session.restart());
  onClick("hint", () => session.round.askForHint());
  onClick("shuffle", () => session.shuffle(game().board, game().options));
  onClick("solve", () => session.round.solve(true));

  function introduce({ start }: Game): void {
    setVariables(byId("play"), { rows: start.rows, cols: start.cols });
    setText(sizeLabel, size(start));
    byId("open-setup").setAttribute("aria-label", `${size(start)}: new game`);
  }

  let introduced: Game | undefined;
  let shownId: string | undefined;
  session.watch(() => {
    const { round, dealing, settings } = session;
    const { board, options, moves, solved, canRedo } = round.game;
    if (round.game !== introduced) introduce(round.game);
    introduced = round.game;
    // A new board and the way back to the old one are both at the top.
    if (session.id !== shownId) scrollTo(0, 0);
    shownId = session.id;
    const stepMs = round.playback === "playing" ? 1000 / settings.speed : Infinity;
    setVariables(view.element, { "puzzle-slide": `${Math.min(SLIDE_MS, stepMs)}ms` });
    view.element.setAttribute("aria-busy", String(Boolean(dealing)));
    view.element.classList.toggle("solved", solved);
    view.draw(board, options, session.look);
    // While the solution panel is open, its overlay draws any hint.
    view.mark(typeof round.hint === "object" && !round.isGuided ? round.hint : []);
    setText("board-text", describeBoard(board));
    const canMove = !dealing && !round.isWatched;
    const canPlay = round.isSolvable && !solved && !dealing;
    setEnabled("undo", session.canUndo && canMove);
    setEnabled("redo", canRedo && canMove);
    setEnabled("restart", (moves.length > 0 || (canRedo && !round.isRestarted)) && canMove);
    setEnabled("hint", canPlay);
    setEnabled("solve", canPlay);
  });
  return view;
}
