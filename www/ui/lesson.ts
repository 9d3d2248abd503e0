// The "How it works" dialog: a search of a 2×3 board, shown on the graph of all its positions.

import { type Board, isSolved, parse, solve } from "sliding-puzzle-wasm";
import { describeBoard, sameBoard } from "../state/grid.js";
import {
  graphOf,
  HEURISTICS,
  type Heuristic,
  isInformed,
  Lesson,
  ORDERS,
  type Order,
} from "../state/lesson.js";
import { goalOn, type Puzzle, tidy } from "../state/puzzle.js";
import type { Session } from "../state/session.js";
import { counted, size, unitOf } from "../state/words.js";
import { mountChoices } from "./choices.js";
import { compare, stopComparing } from "./comparison.js";
import { closeDialogs, mountDialog } from "./dialog.js";
import {
  byId,
  focusBoard,
  make,
  makeButton,
  onClick,
  setAttributes,
  setEnabled,
  setShown,
  setText,
} from "./dom.js";
import { GraphView } from "./graph.js";
import { showPlayOrPause } from "./icons.js";
import { drawStill } from "./tiles.js";

const CLASSIC = "4 1 2/5 0 3";
const HARDEST = "4 5 0/1 2 3";
const EXAMPLES = ["1 2 3/4 5 0", "1 2 3/4 0 5", CLASSIC, HARDEST, "1 2 3/5 4 0"];
const STRIDE_MS = { level: 380, boards: 140 };

const examplePuzzle = (board: Board): Puzzle => ({ board, goal: "blank-last" });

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
  let view: GraphView;
  let pointed = 0;
  let player: number | undefined;

  const examples = EXAMPLES.map((text) =>
    makeExample(text, (board) => {
      teach(examplePuzzle(board));
      compare(lesson.puzzle, "this");
    }),
  );
  const showOrder = mountChoices(
    byId("orders"),
    Object.entries(ORDERS) as [Order, string][],
    (order) => teach(lesson.puzzle, order),
  );
  const showHeuristic = mountChoices(
    byId("heuristics"),
    Object.entries(HEURISTICS) as [Heuristic, string][],
    (heuristic) => teach(lesson.puzzle, lesson.order, heuristic),
  );

  /** Shows the board of one node, and returns it in words. */
  function point(node: number, role: string): string {
    const { puzzle } = lesson;
    const { tiles, depth } = lesson.graph.nodes[node] ?? lesson.visit;
    const board = { ...puzzle.board, tiles };
    const estimate = lesson.estimateOf(node);
    const facts = [`${counted(depth, unitOf(puzzle))} from the start`];
    if (estimate !== undefined) facts.push(`Estimate: ${estimate} to go`);
    pointed = node;
    view.circle(node);
    drawStill(byId("peek-board"), board, { ...puzzle, goal: goalOn(board, puzzle.goal) });
    setText("peek-text", [isSolved(board, tidy(puzzle)) ? "The goal" : role, ...facts].join("\n"));
    return `${describeBoard(board)} ${facts.join(". ")}.`;
  }

  const pointAtVisit = () => point(lesson.graph.indexOf(lesson.visit.tiles), "Now visiting");

  function draw(): void {
    const { at, last, visit, isOver, order } = lesson;
    view.draw(lesson.marks());
    pointAtVisit();
    setText("visited", String(at + 1));
    setText("waiting", String(visit.waiting));
    setText("depth", String(visit.depth));
    setText("waiting-label", order === "depth-first" ? "On the stack" : "In the queue");
    setText("narration", lesson.narration);
    byId("narration").classList.toggle("over", isOver);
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

  /** The controls are always in sight, so what they change must come into it too. */
  function drawInSight(): void {
    draw();
    byId("lesson-main").scrollIntoView({ block: "nearest" });
  }

  function goTo(visit: number): void {
    pause();
    lesson.at = visit;
    drawInSight();
  }

  function stride(): void {
    lesson.stride();
    if (lesson.isOver) pause();
    draw();
  }

  function layOut(): void {
    const { goalNode, puzzle } = lesson;
    const labels = new Map([[0, "start"]]);
    setShown("other-half", goalNode < 0);
    if (goalNode >= 0) labels.set(goalNode, "goal");
    else {
      const otherHalf = graphOf({ ...puzzle, board: goalOn(puzzle.board, puzzle.goal) });
      new GraphView(byId("other-graph"), otherHalf, new Map([[0, "goal"]]));
    }
    view = new GraphView(plot, lesson.graph, labels);
    draw();
  }

  function teach(puzzle: Puzzle, order = lesson.order, heuristic = lesson.heuristic): void {
    const isPlain = JSON.stringify(tidy(puzzle)) === JSON.stringify({ goal: "blank-last" });
    pause();
    lesson = new Lesson(puzzle, order, heuristic);
    showOrder(order);
    showHeuristic(heuristic);
    setShown("heuristics", isInformed(order));
    for (const { board, button } of examples) {
      setAttributes(button, { "aria-pressed": isPlain && sameBoard(board, puzzle.board) });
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
    byId("lesson-main").scrollIntoView({ block: "nearest" });
  });
  scrubber.oninput = () => goTo(scrubber.valueAsNumber);
  new ResizeObserver(() => dialog.open && layOut()).observe(plot);
  dialog.onclose = () => {
    pause();
    stopComparing();
  };
  onClick("lesson-reset", () => goTo(0));
  onClick("lesson-step", () => goTo(lesson.at + 1));
  onClick("lesson-level", () => {
    lesson.stride();
    goTo(lesson.at);
  });
  onClick("lesson-play", () => {
    if (player !== undefined) return goTo(lesson.at);
    if (lesson.isOver) lesson.at = 0;
    player = window.setInterval(
      stride,
      STRIDE_MS[lesson.order === "breadth-first" ? "level" : "boards"],
    );
    drawInSight();
  });
  onClick("lesson-use", () => {
    closeDialogs();
    session.start(lesson.puzzle);
    focusBoard();
  });

  function open(): void {
    const { board, start, options, solved } = session.round.game;
    const own = { ...tidy(options), board: solved ? start : board };
    const fits = ["2×3", "3×2"].includes(size(board));
    session.round.pause();
    dialog.showModal();
    teach(fits ? own : examplePuzzle(parse(CLASSIC)), "breadth-first", "manhattan");
    dialog.querySelector(".stack")?.scrollTo(0, 0);
    drawInSight();
    if (fits || size(board) === "3×3") compare(own, "your");
    else compare(lesson.puzzle, "this");
    setText(
      "lesson-intro",
      `Each dot is one of the ${lesson.graph.nodes.length} boards that ${fits ? "yours" : "a 2×3"} can reach, in layers by distance. Each line is a move. Point at a dot to see its board.`,
    );
  }

  for (const button of document.querySelectorAll<HTMLElement>(".open-lesson"))
    onClick(button, open);
}

/** Opens the lesson at its explanation of unsolvable boards. */
export function explainParity(): void {
  document.querySelector<HTMLElement>(".open-lesson")?.click();
  byId("parity").focus({ preventScroll: true });
  byId("parity").scrollIntoView();
}
