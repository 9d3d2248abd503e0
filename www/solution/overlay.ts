// Draws the next steps and the teacher's marks over a board, or over a live picture of one. Every
// mark is a bright stroke on a dark one, so it shows on any picture. Nothing depends on a style
// sheet, so it can be moved into another window.

import type { Board, Move } from "sliding-puzzle-wasm";
import { placeOf } from "../state/grid.js";
import type { Session } from "../state/session.js";
import type { Task } from "../state/teacher.js";
import { makeSvg, setAttributes } from "../ui/dom.js";
import { labelsOf } from "./words.js";

type Point = [x: number, y: number];

const DARK = "#14191b";
const NEXT = "#ffc233";
const LATER = "#7fd8ff";
const DISTURBED = "#ff6a55";
/** A task's tiles take these in turn, and each home takes its tile's. */
const TASK_COLOURS = ["#ff9ad5", "#b4f06e", "#d2b3ff", "#ffb48a", "#fff"];

/** Lengths are in hundredths of a cell's height. */
const CELL = 100;
const DISC_RADIUS = 15;
const LINE_WIDTH = 9;
const EDGE_WIDTH = 2.5;
const FRAME_INSET = 6;
const RING_RADIUS = 34;
/** How far across and down a cell the path runs where a number takes the middle. */
const BESIDE_NUMBER = 0.79;

/** Makes the marks for one board. */
class Pen {
  readonly cellWidth: number;
  /** Marks are larger in proportion on a board whose cells are small. */
  readonly #scale: number;
  readonly #board: Board;

  constructor(board: Board, tileAspect: number) {
    this.#board = board;
    this.cellWidth = CELL * tileAspect;
    const byCount = Math.min(Math.max(Math.max(board.rows, board.cols) / 4.5, 0.8), 1.9);
    this.#scale = byCount * Math.min(tileAspect, 1);
  }

  /** The point that is the same share of the way across and down a cell. */
  pointIn(cell: number, share: number): Point {
    const [row, col] = placeOf(this.#board, cell);
    return [(col + share) * this.cellWidth, (row + share) * CELL];
  }

  /** The outline of the cells from one to another, as path data. */
  box(cell: number, other = cell, inset = 0): string {
    const [left, top] = this.pointIn(Math.min(cell, other), 0).map((value) => value + inset);
    const [right, bottom] = this.pointIn(Math.max(cell, other), 1).map((value) => value - inset);
    return `M${left} ${top}H${right}V${bottom}H${left}Z`;
  }

  line(d: string, colour: string, width = LINE_WIDTH, more = {}): SVGElement[] {
    const stroke = (stroke: string, width: number) =>
      makeSvg("path", { d, stroke, "stroke-width": width * this.#scale, fill: "none", ...more });
    return [stroke(DARK, width + 2 * EDGE_WIDTH), stroke(colour, width)];
  }

  frame(cell: number, other: number, colour: string, more = {}): SVGElement[] {
    return this.line(this.box(cell, other, FRAME_INSET), colour, LINE_WIDTH / 2, more);
  }

  ring(cell: number, colour: string): SVGElement[] {
    const [x, y] = this.pointIn(cell, 0.5);
    const r = (RING_RADIUS * Math.min(this.cellWidth, CELL)) / CELL;
    const half = (side: number) => `a${r} ${r} 0 0 0 ${2 * r * side} 0`;
    return this.line(`M${x - r} ${y}${half(1)}${half(-1)}`, colour, LINE_WIDTH * 0.7);
  }

  /** An arrow that stops short of `head`, where a disc may lie. */
  arrow(tail: Point, head: Point, colour: string): SVGElement[] {
    const [dx, dy] = [Math.sign(head[0] - tail[0]), Math.sign(head[1] - tail[1])];
    const at = (back: number, aside = 0) => {
      const [along, across] = [back * this.#scale, aside * this.#scale];
      return `${head[0] - dx * along + dy * across} ${head[1] - dy * along + dx * across}`;
    };
    const [tip, base] = [DISC_RADIUS + 5, DISC_RADIUS + 18];
    const barbs = `M${at(base, 10)}L${at(tip)}L${at(base, -10)}Z`;
    return this.line(`M${tail.join(" ")}L${at(tip)}${barbs}`, colour);
  }

  disc([x, y]: Point, label: string, colour: string): SVGElement[] {
    const r = DISC_RADIUS * this.#scale;
    const edge = { stroke: DARK, "stroke-width": EDGE_WIDTH * this.#scale };
    const size = r * (label.length > 2 ? 0.8 : label.length > 1 ? 1.15 : 1.45);
    const text = makeSvg("text", { x, y, dy: "0.35em", fill: DARK, "font-size": size });
    text.textContent = label;
    return [makeSvg("circle", { cx: x, cy: y, r, fill: colour, ...edge }), text];
  }
}

const group = (name: string, parts: SVGElement[]): SVGElement => {
  const element = makeSvg("g", { class: name });
  element.append(...parts);
  return element;
};

/** Each step is an arrow the way its tiles go, from a numbered disc on the tile to push. */
function drawPath(pen: Pen, steps: readonly (readonly Move[])[], share: number): SVGElement[] {
  const ends = steps.map((step, index) => ({
    pushed: (step.at(-1) as Move).from,
    nearest: (step[0] as Move).from,
    gap: (step[0] as Move).to,
    colour: index === 0 ? NEXT : LATER,
  }));
  const at = (cell: number) => pen.pointIn(cell, share);
  const frames = ends
    .slice(0, 1)
    .flatMap(({ pushed, nearest }) => pen.frame(pushed, nearest, NEXT));
  const arrows = ends.map(({ pushed, gap, colour }) =>
    group("arrow", pen.arrow(at(pushed), at(gap), colour)),
  );
  const discs = ends.map(({ pushed, colour }, index) => {
    const disc = group("push", pen.disc(at(pushed), String(index + 1), colour));
    return setAttributes(disc, { "data-cell": pushed });
  });
  // The next step lies on top of the later ones.
  return [...frames, ...arrows.reverse(), ...discs];
}

function drawFinished(pen: Pen, { finished }: Task, disturbed: number[]): SVGElement[] {
  const kept = finished.filter((cell) => !disturbed.includes(cell));
  const d = kept.map((cell) => pen.box(cell)).join("");
  return [
    makeSvg("path", { class: "finished", d, fill: DARK, "fill-opacity": 0.55 }),
    ...disturbed.map((cell) => group("disturbed", pen.frame(cell, cell, DISTURBED))),
  ];
}

/** A ring on each tile, and a dashed frame on its home. Labels tell which belongs to which. */
function drawTask(pen: Pen, board: Board, task: Task, hasNumbers: boolean): SVGElement[] {
  const labels = labelsOf(task, hasNumbers);
  const marks = task.tiles.map((tile, index) => {
    const [cell, home] = [board.tiles.indexOf(tile), task.homes[index] as number];
    const [label, colour] = [labels[index] as string, TASK_COLOURS[index] as string];
    const homeMark = [
      ...pen.frame(home, home, colour, { "stroke-dasharray": "9 13" }),
      ...pen.disc(pen.pointIn(home, 1 - BESIDE_NUMBER), label, colour),
    ];
    // Five tiles and their homes are the same few cells, so there the labels alone are clearer.
    const tileMark = [
      ...(task.kind === "last" ? [] : pen.ring(cell, colour)),
      ...(hasNumbers ? [] : pen.disc(pen.pointIn(cell, 0.5), label, colour)),
    ];
    return {
      home: setAttributes(group("task-home", homeMark), { "data-cell": home }),
      tile: setAttributes(group("task-tile", tileMark), { "data-cell": cell }),
    };
  });
  return [...marks.map(({ tile }) => tile), ...marks.map(({ home }) => home)];
}

export class Overlay {
  /** It fills its positioned parent, which must be just the grid of tiles. */
  readonly element = makeSvg("svg", {
    class: "overlay",
    "aria-hidden": true,
    preserveAspectRatio: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": "system-ui, sans-serif",
    "font-weight": 750,
  });
  #drawn: unknown[] = [];

  constructor() {
    const cover = { position: "absolute", inset: 0, width: "100%", height: "100%" };
    Object.assign(this.element.style, cover, { zIndex: 3, pointerEvents: "none" });
  }

  draw({ round, look, hasNumbers }: Session): void {
    const { game, guide, teacher, drawn } = round;
    const { board } = game;
    const sources = [board, guide, teacher?.task, drawn.length, hasNumbers, look?.picture];
    if (sources.every((source, index) => source === this.#drawn[index])) return;
    this.#drawn = sources;

    const pen = new Pen(board, look?.tileAspect ?? 1);
    const viewBox = `0 0 ${board.cols * pen.cellWidth} ${board.rows * CELL}`;
    const task = teacher?.task;
    setAttributes(this.element, { viewBox }).replaceChildren(
      ...(task ? drawFinished(pen, task, teacher.disturbed) : []),
      ...(task ? drawTask(pen, board, task, hasNumbers) : []),
      ...drawPath(pen, drawn, hasNumbers || task ? BESIDE_NUMBER : 0.5),
    );
  }
}
