// The "Copy and share" dialog: links, the board as text, and the moves in the chosen notation.

import { format, formatMoves, type Notation } from "sliding-puzzle-wasm";
import { sameBoard } from "../state/grid.js";
import { writeLink } from "../state/link.js";
import type { Session } from "../state/session.js";
import { sharedOf } from "../state/sharing.js";
import { pageAddress } from "./address.js";
import { mountChoices } from "./choices.js";
import { makeDialog } from "./dialog.js";
import { make, makeButton, onClick, setAttributes, setShown, setText } from "./dom.js";

const NOTATIONS: [Notation, string][] = [
  ["tile", "tile’s way"],
  ["blank", "blank’s way"],
  ["numbers", "tile numbers"],
];

/** A text with a Copy button. `report` hears of any problem. */
function makeField(report: (problem: string) => void) {
  const label = new Text();
  const box = make("input", { readOnly: true, onfocus: () => box.select() });
  const button = makeButton("Copy", async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      report("");
      setText(button, "Copied");
    } catch {
      box.focus();
      report("This browser blocks copying. The text is selected, so copy it by hand.");
    }
  });
  button.ariaLive = "polite";
  button.onblur = () => setText(button, "Copy");
  const labelled = make("label", { className: "labelled" }, label, box);
  const element = make("div", { className: "copy" }, labelled, button);

  /** A field with no text is hidden. */
  function show(name: string, text: string | false): void {
    setShown(element, text);
    label.data = name;
    setAttributes(button, { "aria-label": `Copy ${name.toLowerCase()}` });
    if (!text || box.value === text) return;
    box.value = text;
    setText(button, "Copy");
  }
  return { element, show };
}

export function mountShare(session: Session): void {
  const problem = make("p", { className: "problem", role: "alert" });
  const field = () => makeField((text) => setText(problem, text));
  const [link, boardText, movesText, replay, present] = [
    field(),
    field(),
    field(),
    field(),
    field(),
  ];
  const notations = make("fieldset", { className: "choices", ariaLabel: "Notation" });
  const showNotation = mountChoices(notations, NOTATIONS, (notation) =>
    session.configure({ notation }),
  );
  movesText.element.append(notations);
  const noPicture = make(
    "p",
    { className: "muted" },
    "A link opens with numbers, not the picture.",
  );
  const dialog = makeDialog("share", "Copy and share", {
    body: [
      problem,
      ...[link, boardText, movesText, replay, present].map(({ element }) => element),
      noPicture,
    ],
  });

  function draw(): void {
    const { puzzle, moves, movesName } = sharedOf(session);
    const { board, solved } = session.round.game;
    const { notation } = session.settings;
    const hasMoves = moves.length > 0;
    const isOnShow = sameBoard(board, puzzle.board);
    const name = isOnShow ? "This board" : "The starting board";
    const address = pageAddress();
    link.show(`Link to ${name.toLowerCase()}`, address + writeLink(puzzle));
    boardText.show(`${name} as text`, format(puzzle.board));
    movesText.show(
      "Moves from that board",
      hasMoves && formatMoves(moves, { metric: puzzle.metric, notation }),
    );
    replay.show(`Link that replays ${movesName}`, hasMoves && address + writeLink(puzzle, moves));
    present.show(
      "Link to the board as it is now",
      !isOnShow && !solved && address + writeLink({ ...puzzle, board }),
    );
    showNotation(notation);
    setShown(noPicture, puzzle.look);
  }

  function open(): void {
    session.round.pause();
    setText(problem, "");
    draw();
    dialog.showModal();
  }

  onClick("open-share", open);
  onClick("copy-moves", open);
  session.watch(() => dialog.open && draw());
}
