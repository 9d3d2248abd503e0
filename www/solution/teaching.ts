// "Teach me": the task in hand, the trick that it needs, and help on request.

import type { Session } from "../state/session.js";
import type { Task } from "../state/teacher.js";
import { byId, onClick, setShown, setText } from "../ui/dom.js";
import { hasSteps } from "./transport.js";
import { explainTrick } from "./tricks.js";
import { caption, describeDisturbance, describeTask } from "./words.js";

function adviceFor({ kind, finished }: Task): string {
  if (kind === "last")
    return "Turn them round the edge. Cut through the middle to change their order.";
  if (kind === "tile" && finished.length === 0)
    return "Your turn. Lead the gap round in front of it, and slide it on.";
  return "Your turn. Any way counts, as long as the shaded ones stay put.";
}

function noteFor(session: Session): string {
  const { round, hasNumbers } = session;
  const { teacher, hint } = round;
  if (!teacher?.task) return "The same method solves any board.";
  if (hint) return `Hint: ${caption(session).toLowerCase()}.`;
  return describeDisturbance(teacher, hasNumbers) || adviceFor(teacher.task);
}

export function mountTeaching(session: Session): void {
  const trick = byId<HTMLDetailsElement>("trick");
  let shown: { task?: Task | undefined; hasNumbers?: boolean } = {};

  onClick("task-hint", () => session.round.askForHint());
  onClick("demonstrate", () => session.round.demonstrate());
  onClick("retry", () => session.round.retry());

  function introduce(task: Task | undefined): void {
    const { round, hasNumbers } = session;
    const { options } = round.game;
    const explanation = task && explainTrick(options.goal, task, hasNumbers);
    trick.open = task?.isNewKind ?? false;
    setText("trick-title", explanation?.title ?? "");
    setText("trick-text", explanation?.text ?? "");
    byId("trick-picture").replaceChildren(explanation?.picture ?? "");
  }

  session.watch(() => {
    const { round, hasNumbers } = session;
    const { teacher, isWatched } = round;
    setShown("teaching", teacher);
    const task = teacher?.task;
    setShown(trick, task?.kind === "row-end" || task?.kind === "column");
    if (!teacher) return;
    const { demonstration, disturbed } = teacher;
    if (task !== shown.task || hasNumbers !== shown.hasNumbers) introduce(task);
    shown = { task, hasNumbers };
    setText("task", task ? describeTask(round.game.board, task, hasNumbers) : "Every tile is home");
    const isOwnTurn = !hasSteps(round);
    const canRetry = isOwnTurn && demonstration && !isWatched && !round.hint;
    setShown("retry", canRetry);
    setShown("task-note", isOwnTurn && !canRetry);
    setText("task-note", noteFor(session));
    byId("task-note").classList.toggle("caution", disturbed.length > 0);
    setShown("task-actions", isOwnTurn && task);
  });
}
