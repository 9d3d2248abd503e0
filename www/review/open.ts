// The ways into the review. Its code runs, and its dialogs are made, only once one is taken.

import type { Puzzle } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { addResultAction } from "../ui/score.js";

/** Asks for a scramble and moves. They are played by the rules of `puzzle`, unless they name others. */
export async function askForGame(
  session: Session,
  scramble: string,
  puzzle: Puzzle,
): Promise<void> {
  (await import("./form.js")).showForm(session, scramble, puzzle);
}

export function mountReview(session: Session): void {
  addResultAction("Review", async () => {
    const { showReview } = await import("./dialog.js");
    showReview(session, session.puzzle, session.round.game.moves);
  });
}
