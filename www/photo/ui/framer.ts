// An image with a grid over it, whose corners move by pointer and by arrow keys.

import type { Corners, Pixels, Point } from "sliding-puzzle-wasm/vision";
import { ARROWS } from "../../../js/board-view/index.js";
import { placeOf, type Shape } from "../../state/grid.js";
import { make, makeSvg, setAttributes, setVariables } from "../../ui/dom.js";
import { boundsOf, boxBetween, clampTo, isSound, perspective, wholeOf } from "../state/quad.js";
import { paint } from "./canvas.js";

const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const NUDGES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
/** Distances on the screen, in pixels. */
const PX = { nudge: 2, leap: 20, grip: 26, margin: 11, leastBox: 12 };
/** The share of the grid's size that stays in sight around it when zoomed in. */
const SURROUNDINGS = 0.05;

/** Moves of one `kind` in a row are undone together. */
type MoveCorners = (corners: Corners, kind?: string) => void;

export interface Framing {
  image: Pixels;
  corners: Corners;
  /** Without it there is no grid, only the image. */
  shape: Shape | undefined;
  /** The cells to draw attention to. */
  marked: readonly number[];
  isZoomed: boolean;
  /** Whether a drag away from the corners draws a new box, rather than scrolling. */
  drawsBoxes: boolean;
}

export class Framer {
  readonly element = make("div", { className: "framer" });
  readonly #canvas = make("canvas");
  readonly #shade = makeSvg("path", { class: "shade" });
  readonly #lines = [makeSvg("path", { class: "halo" }), makeSvg("path")];
  readonly #marks = makeSvg("path", { class: "marks" });
  readonly #handles = CORNER_NAMES.map((name, corner) => this.#makeHandle(name, corner));
  #framing: Framing | undefined;
  /** The screen shows the image's point `p` at `p * scale + shift`. */
  #view = { scale: 1, shift: [0, 0] as Point };
  /** `to` gives the corners for a position of the pointer. */
  #drag: { pointerId: number; corners: Corners; to(point: Point): Corners | undefined } | undefined;
  readonly #move: MoveCorners;

  constructor(move: MoveCorners) {
    const { element } = this;
    const overlay = makeSvg("svg", { "aria-hidden": true });
    overlay.append(this.#shade, ...this.#lines, this.#marks);
    setAttributes(this.#canvas, { role: "img", "aria-label": "Your image" });
    element.append(this.#canvas, overlay, ...this.#handles);
    element.onpointerdown = (event) => this.#grab(event);
    element.onpointermove = (event) => this.#follow(event);
    element.onpointerup = element.onpointercancel = (event) => this.#release(event);
    new ResizeObserver(() => this.#fit()).observe(element);
    this.#move = move;
  }

  draw(framing: Framing): void {
    const before = this.#framing;
    this.#framing = framing;
    if (framing.image !== before?.image) {
      this.#drag = undefined;
      paint(framing.image, this.#canvas);
    }
    this.element.classList.toggle("boxing", framing.drawsBoxes);
    this.element.classList.toggle("bare", !framing.shape);
    // The image stays still under a corner that is being moved, unless that leaves the view.
    const isSame = framing.image === before?.image && framing.isZoomed === before.isZoomed;
    if (isSame && framing.corners.every((corner) => this.#isInSight(corner))) this.#place();
    else this.#fit();
  }

  #makeHandle(name: string, corner: number): HTMLElement {
    const handle = make("button", { type: "button", className: "handle" });
    handle.onkeydown = (event) => {
      const direction = ARROWS[event.key];
      if (!direction || !this.#framing) return;
      event.preventDefault();
      const [x, y] = this.#framing.corners[corner] as Point;
      const [right, down] = NUDGES[direction];
      const step = (event.shiftKey ? PX.leap : PX.nudge) / this.#view.scale;
      const corners = this.#withCorner(corner, [x + right * step, y + down * step]);
      if (isSound(corners)) this.#move(corners, name);
    };
    return setAttributes(handle, {
      "aria-label": `${name} corner`,
      "aria-description": "The arrow keys move it, and further with Shift.",
    });
  }

  #withCorner(corner: number, point: Point): Corners {
    const { image, corners } = this.#framing as Framing;
    return corners.with(corner, clampTo(image, point)) as Corners;
  }

  #grab(event: PointerEvent): void {
    if (!this.#framing?.shape || !event.isPrimary || event.button !== 0) return;
    const { image, corners, drawsBoxes } = this.#framing;
    const start = this.#pointAt(event);
    const reach = ([x, y]: Point) => Math.hypot(x - start[0], y - start[1]) * this.#view.scale;
    // Handles overlap on a small grid, so the nearest is meant, not the topmost.
    const reaches = corners.map(reach);
    const corner = reaches.indexOf(Math.min(...reaches));
    const held = corners[corner] as Point;
    const isHeld = reach(held) <= PX.grip;
    if (!isHeld && !drawsBoxes) return;
    // The corner keeps its distance from the finger, so it need not be hidden under it.
    const moveCorner = ([x, y]: Point) =>
      this.#withCorner(corner, [held[0] + x - start[0], held[1] + y - start[1]]);
    const drawBox = (point: Point) =>
      reach(point) < PX.leastBox
        ? undefined
        : boxBetween(clampTo(image, start), clampTo(image, point));
    this.#drag = { pointerId: event.pointerId, corners, to: isHeld ? moveCorner : drawBox };
    this.element.setPointerCapture(event.pointerId);
  }

  #follow(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    const corners = drag.to(this.#pointAt(event));
    if (corners && isSound(corners)) drag.corners = corners;
    this.#place();
  }

  #release({ pointerId, type }: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointerId !== pointerId) return;
    this.#drag = undefined;
    if (type === "pointerup" && drag.corners !== this.#framing?.corners) this.#move(drag.corners);
    else this.#place();
  }

  #pointAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    const { scale, shift } = this.#view;
    return [(clientX - left - shift[0]) / scale, (clientY - top - shift[1]) / scale];
  }

  #onScreen([x, y]: Point): Point {
    const { scale, shift } = this.#view;
    return [x * scale + shift[0], y * scale + shift[1]];
  }

  #isInSight(point: Point): boolean {
    const [x, y] = this.#onScreen(point);
    return x > 0 && y > 0 && x < this.element.clientWidth && y < this.element.clientHeight;
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#framing || clientWidth === 0) return;
    const { image, corners, isZoomed } = this.#framing;
    const { left, top, width, height } = boundsOf(
      isZoomed ? corners : [...corners, ...wholeOf(image)],
    );
    const scale =
      Math.min((clientWidth - 2 * PX.margin) / width, (clientHeight - 2 * PX.margin) / height) /
      (isZoomed ? 1 + SURROUNDINGS : 1);
    const x = clientWidth / 2 - (left + width / 2) * scale;
    const y = clientHeight / 2 - (top + height / 2) * scale;
    this.#view = { scale, shift: [x, y] };
    setVariables(this.#canvas, { x, y, width: image.width * scale });
    this.#place();
  }

  #place(): void {
    if (!this.#framing?.shape) return;
    const { shape, marked } = this.#framing;
    const { rows, cols } = shape;
    const { corners } = this.#drag ?? this.#framing;
    const shown = corners.map((corner) => this.#onScreen(corner)) as Corners;
    const at = perspective(shown);
    const lines = (count: number, line: (share: number) => string) =>
      Array.from({ length: count + 1 }, (_, index) => line(index / count)).join("");
    const d =
      lines(rows, (down) => `M${at(0, down)} ${at(1, down)}`) +
      lines(cols, (across) => `M${at(across, 0)} ${at(across, 1)}`);
    for (const path of this.#lines) setAttributes(path, { d });
    const outlines = marked.map((cell) => {
      const [row, col] = placeOf(shape, cell);
      const box = boxBetween([col / cols, row / rows], [(col + 1) / cols, (row + 1) / rows]);
      return `M${box.map((point) => at(...point)).join(" ")}z`;
    });
    setAttributes(this.#marks, { d: outlines.join("") });
    setAttributes(this.#shade, { d: `M0 0H9999V9999H0zM${shown.join(" ")}z` });
    shown.forEach(([x, y], corner) => {
      setVariables(this.#handles[corner] as HTMLElement, { x, y });
    });
  }
}
