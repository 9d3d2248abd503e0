// The "How it works" dialog: a search of a 2×3 board, shown on the graph of all its positions.

import { type Board, parse, solve } from "sliding-puzzle-wasm";
import { sameBoard, sameShape } from "../state/grid.js";
import { graphOf, Lesson, type Order } from "../state/lesson.js";
import { type Goal, goalOn, named } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { counted } from "../state/words.js";
import { mountChoices } from "./choices.js";
import { mountDialog } from "./dialog.js";
import {
  byId,
  make,
  makeButton,
  onClick,
  setAttributes,
  setEnabled,
  setShown,
  setText,
} from "./dom.js";
import { GraphView, narrowScreen } from "./graph.js";
import { showPlayOrPause } from "./icons.js";
import { describeBoard, drawStill } from "./tiles.js";

const CLASSIC = "4 1 2/5 0 3";
const HARDEST = "4 5 0/1 2 3";
const EXAMPLES = ["1 2 3/4 5 0", "1 2 3/4 0 5", CLASSIC, HARDEST, "1 2 3/5 4 0"];
const ORDERS: Order[] = ["breadth-first", "depth-first"];
const STRIDE_MS = { "breadth-first": 380, "depth-first": 110 };

function makeExample(text: string, choose: (board: Board) => void) {
  const board = parse(text);
  const fewest = solve(board);
  const length = fewest < 0 ? "Impossible" : counted(fewest);
  const button = makeButton(text === HARDEST ? `Hardest: ${length}` : length, () => choose(board));
  const picture = make("span", { className: "board small plain" });
  drawStill(picture, board, goalOn(board, "blank-last"));
  button.prepend(picture);
  return { board, button };
}

export function mountLesson(session: Session): void {
  const dialog = mountDialog("lesson");
  const plot = byId("graph");
  const scrubber = byId<HTMLInputElement>("lesson-scrubber");
  const spoken = setAttributes(make("p", { className: "unseen" }), { "aria-live": "polite" });
  let lesson: Lesson;
  let goal: Goal;
  let view: GraphView;
  let pointed = 0;
  let player: number | undefined;

  const examples = EXAMPLES.map((text) =>
    makeExample(text, (board) => teach(board, "blank-last", lesson.order)),
  );
  const showOrder = mountChoices(
    byId("orders"),
    ORDERS.map((order) => [order, order]),
    (order) => teach(lesson.board, goal, order),
  );

  /** Shows the board of one node, and returns it in words. */
  function point(node: number, role: string): string {
    const { tiles, depth } = lesson.graph.nodes[node] ?? lesson.visit;
    const board = { ...lesson.board, tiles };
    const distance = `${counted(depth)} from the start`;
    pointed = node;
    view.circle(node);
    drawStill(byId("peek-board"), board, lesson.goal);
    setText("peek-text", `${sameBoard(board, lesson.goal) ? "The goal" : role}\n${distance}`);
    return `${describeBoard(board)} ${distance}.`;
  }

  const pointAtVisit = () => point(lesson.graph.indexOf(lesson.visit.tiles), "Now visiting");

  function draw(): void {
    const { at, last, visit, isOver, order } = lesson;
    view.draw(lesson.marks());
    pointAtVisit();
    setText("visited", String(at + 1));
    setText("waiting", String(visit.waiting));
    setText("depth", String(visit.depth));
    setText("waiting-label", order === "breadth-first" ? "In the queue" : "On the stack");
    setText("narration", lesson.narration);
    byId("narration").classList.toggle("over", isOver);
    // On a phone the conclusion lies below the fold.
    if (isOver) byId("narration").scrollIntoView({ block: "nearest" });
    scrubber.max = String(last);
    scrubber.value = String(at);
    setShown("lesson-level", order === "breadth-first");
    setEnabled("lesson-reset", at > 0);
    setEnabled("lesson-step", !isOver);
    setEnabled("lesson-level", !isOver);
    showPlayOrPause(byId("lesson-play"), player !== undefined);
  }

  function pause(): void {
    clearInterval(player);
    player = undefined;
  }

  function goTo(visit: number): void {
    pause();
    lesson.at = visit;
    draw();
  }

  function stride(): void {
    lesson.stride();
    if (lesson.isOver) pause();
    draw();
  }

  function layOut(): void {
    const goalNode = lesson.graph.indexOf(lesson.goal.tiles);
    const labels = new Map([[0, "start"]]);
    if (goalNode >= 0) labels.set(goalNode, "goal");
    else new GraphView(byId("other-graph"), graphOf(lesson.goal), new Map([[0, "goal"]]));
    setShown("other-half", goalNode < 0);
    view = new GraphView(plot, lesson.graph, labels);
    draw();
  }

  function teach(board: Board, to: Goal, order: Order): void {
    pause();
    goal = to;
    lesson = new Lesson(board, goalOn(board, to), order);
    showOrder(order);
    for (const { board: example, button } of examples) {
      setAttributes(button, { "aria-pressed": to === "blank-last" && sameBoard(board, example) });
    }
    layOut();
  }

  byId("examples").append(...examples.map(({ button }) => button));
  plot.after(spoken);
  setAttributes(plot, {
    tabindex: 0,
    role: "application",
    "aria-label": "Graph of reachable boards. The arrow keys visit them.",
  });
  plot.onpointermove = plot.onpointerdown = (event) => point(view.nodeAt(event), "Pointing at");
  plot.onpointerleave = ({ pointerType }) => pointerType === "mouse" && pointAtVisit();
  plot.addEventListener("keydown", (event) => {
    const node = view.nodeBeside(pointed, event.key);
    if (node === undefined) return;
    event.preventDefault();
    setText(spoken, point(node, "Pointing at"));
  });
  scrubber.oninput = () => goTo(scrubber.valueAsNumber);
  narrowScreen.addEventListener("change", () => dialog.open && layOut());
  dialog.onclose = pause;
  onClick("lesson-reset", () => goTo(0));
  onClick("lesson-step", () => goTo(lesson.at + 1));
  onClick("lesson-level", () => {
    pause();
    stride();
  });
  onClick("lesson-play", () => {
    if (player !== undefined) return goTo(lesson.at);
    if (lesson.isOver) lesson.at = 0;
    player = window.setInterval(stride, STRIDE_MS[lesson.order]);
    draw();
  });
  onClick("lesson-use", () => {
    dialog.close();
    session.start({ board: lesson.board, goal });
  });
  onClick("open-lesson", () => {
    const { board, start, options, solved } = session.round.game;
    const classic = parse(CLASSIC);
    const fits = sameShape(board, classic);
    session.round.pause();
    if (fits) teach(solved ? start : board, named(options.goal), "breadth-first");
    else teach(classic, "blank-last", "breadth-first");
    setText(
      "lesson-intro",
      `Each dot is one of the ${lesson.graph.nodes.length} boards that ${fits ? "yours" : "a 2×3"} can reach, in layers by distance. Each line is a move. Point at a dot to see its board.`,
    );
    dialog.showModal();
  });
}
