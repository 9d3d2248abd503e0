// The "Copy and share" dialog: links, the board as text, and the moves in each notation.

import { type Board, format, formatMoves, type Move, type Notation } from "sliding-puzzle-wasm";
import { sameBoard } from "../state/grid.js";
import { writeLink } from "../state/link.js";
import type { Round } from "../state/round.js";
import type { Session } from "../state/session.js";
import { mountDialog } from "./dialog.js";
import { byId, make, makeButton, onClick, setAttributes, setShown, setText } from "./dom.js";

const NOTATIONS: [Notation, string][] = [
  ["tile", "Moves, as the tiles slide"],
  ["blank", "Moves, as the blank travels"],
  ["numbers", "Moves, as tile numbers"],
];

/** The steps being followed, or the best known before the first, or else the player's own moves. */
function routeOf({ game, guide }: Round): [from: Board, moves: readonly Move[], name: string] {
  const isSettled = guide?.moves && (guide.offset > 0 || guide.saving <= 0);
  const moves = isSettled ? guide.moves : game.plan;
  return guide && moves
    ? [guide.origin, moves, "the solution"]
    : [game.start, game.moves, "your moves"];
}

function offers(round: Round): [label: string, text: string][] {
  const { board, start, options, solved } = round.game;
  const [origin, moves, name] = routeOf(round);
  const linkTo = (from: Board, replay?: readonly Move[]) =>
    location.href.replace(/#.*/, "") + writeLink({ ...options, board: from }, replay);
  const hasMoved = !sameBoard(board, start);
  // A board that has been solved is no puzzle to pass on.
  const [shared, title] =
    solved && hasMoved ? [start, "The starting board"] : [board, "This board"];
  const plain: [string, string][] = [
    [`Link to ${title.toLowerCase()}`, linkTo(shared)],
    [`${title} as text`, format(shared)],
  ];
  if (hasMoved && !solved) plain.push(["Link to the starting board", linkTo(start)]);
  if (moves.length === 0) return plain;
  return [
    [`Link that replays ${name}`, linkTo(origin, moves)],
    ...NOTATIONS.map(([notation, label]): [string, string] => [
      label,
      formatMoves(moves, { ...options, notation }),
    ]),
    ...plain,
  ];
}

function makeField([label, text]: [string, string]): HTMLElement {
  const box = make("input", { readOnly: true, value: text, onfocus: () => box.select() });
  const button = makeButton("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      for (const other of byId("share-fields").querySelectorAll("button")) {
        setText(other, other === button ? "Copied" : "Copy");
      }
      setText("copied", `Copied: ${label.toLowerCase()}.`);
    } catch {
      box.focus();
      setText("copied", "This browser blocks copying. The text is selected, so copy it by hand.");
    }
  });
  setAttributes(button, { "aria-label": `Copy ${label.toLowerCase()}` });
  return make(
    "div",
    { className: "copy" },
    make("label", { className: "labelled" }, label, box),
    button,
  );
}

export function mountShare(session: Session): void {
  const dialog = mountDialog("share");
  const fields = byId("share-fields");
  let offered: unknown[] = [];

  /** A search may find a shorter solution while the dialog is open. */
  function draw(): void {
    const { round } = session;
    const sources = [round.game.board, routeOf(round)[1]];
    if (sources.every((source, index) => source === offered[index])) return;
    offered = sources;
    const controls = () => [...fields.querySelectorAll<HTMLElement>("input, button")];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    fields.replaceChildren(...offers(round).map(makeField));
    controls()[focused]?.focus();
    setText("copied", "");
  }

  function open(): void {
    session.round.pause();
    offered = [];
    setShown("share-picture", session.look.picture);
    draw();
    dialog.showModal();
  }

  onClick("open-share", open);
  onClick("copy-moves", open);
  session.watch(() => dialog.open && draw());
}
