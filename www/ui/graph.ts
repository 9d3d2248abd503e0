// Draws reachable boards as dots, in layers by their distance from the first.

import { ARROWS } from "../../js/board-view/index.js";
import type { Graph, Mark } from "../state/lesson.js";
import { makeSvg, makeSvgText, setAttributes } from "./dom.js";

type Point = [x: number, y: number];

const MARGIN = 22;
const WIDEST_GAP = 14;
const LABEL_ROOM = 15;

export class GraphView {
  readonly #points: Point[] = [];
  readonly #layers: number[][] = [];
  readonly #dots: SVGElement[];
  /** Layers run left to right where there is room, and top to bottom on an upright phone. */
  readonly #isTall: boolean;
  readonly #svg: SVGSVGElement;
  readonly #tree = makeSvg("path", { class: "tree" });
  readonly #path = makeSvg("path", { class: "route" });
  readonly #cursor = makeSvg("circle", { class: "cursor", r: 7 });

  /** Fills `parent`, which must be on show. `labels` names some nodes, by index. */
  constructor(parent: Element, { nodes, edges }: Graph, labels: Map<number, string>) {
    const { clientWidth: width, clientHeight: height } = parent;
    const isTall = height > 0.8 * width;
    const [length, breadth] = isTall ? [height, width] : [width, height];
    this.#isTall = isTall;
    const orient = (along: number, across: number): Point =>
      isTall ? [across, along] : [along, across];

    nodes.forEach(({ depth }, node) => {
      this.#layers[depth] = [...(this.#layers[depth] ?? []), node];
    });
    const fullest = Math.max(...this.#layers.map((layer) => layer.length));
    const radius = Math.min(3, (0.42 * (breadth - MARGIN)) / fullest);
    const layerGap = (length - 2 * MARGIN) / (this.#layers.length - 1);
    const labelEvery = Math.ceil(LABEL_ROOM / layerGap);
    const axis = this.#layers.map((layer, depth) => {
      const along = MARGIN + depth * layerGap;
      const gap = Math.min((breadth - MARGIN) / layer.length, WIDEST_GAP);
      layer.forEach((node, index) => {
        const across = (breadth + MARGIN) / 2 + (index - (layer.length - 1) / 2) * gap;
        this.#points[node] = orient(along, across);
      });
      return makeSvgText(
        depth % labelEvery === 0 ? String(depth) : "",
        ...orient(along, 7),
        "axis",
      );
    });
    this.#dots = this.#points.map(([cx, cy]) =>
      makeSvg("circle", { cx, cy, r: radius, class: "dot" }),
    );
    const flags = [...labels].flatMap(([node, text]) => {
      const [cx, cy] = this.#points[node] ?? [0, 0];
      const ring = makeSvg("circle", { cx, cy, r: radius + 2.5, class: "ring" });
      return [ring, makeSvgText(text, cx, cy - 15, "flag")];
    });

    this.#svg = makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, class: "graph" });
    this.#svg.setAttribute("aria-hidden", "true");
    const links = makeSvg("path", { class: "links", d: this.#trace(edges) });
    this.#svg.append(...axis, links, this.#tree, this.#path, ...this.#dots, ...flags);
    parent.replaceChildren(this.#svg);
  }

  draw(marks: Map<number, Mark>): void {
    const tree: [number, number][] = [];
    const path: [number, number][] = [];
    this.#dots.forEach((dot, node) => {
      const { state, parent } = marks.get(node) ?? {};
      dot.setAttribute("class", `dot ${state ?? ""}`);
      if (parent !== undefined) (state === "path" ? path : tree).push([parent, node]);
    });
    setAttributes(this.#tree, { d: this.#trace(tree) });
    setAttributes(this.#path, { d: this.#trace(path) });
  }

  circle(node: number): void {
    const [cx, cy] = this.#points[node] ?? [0, 0];
    this.#svg.append(setAttributes(this.#cursor, { cx, cy }));
  }

  /** The node closest to a point of the screen. */
  nodeAt({ clientX, clientY }: PointerEvent): number {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#svg.getScreenCTM()?.inverse(),
    );
    const distances = this.#points.map((point) => Math.hypot(point[0] - x, point[1] - y));
    return distances.indexOf(Math.min(...distances));
  }

  /** The node that an arrow key leads to; undefined for any other key. */
  nodeBeside(node: number, key: string): number | undefined {
    const direction = ARROWS[key];
    if (!direction) return undefined;
    const step = direction === "up" || direction === "left" ? -1 : 1;
    const depth = this.#layers.findIndex((layer) => layer.includes(node));
    const layer = this.#layers[depth] ?? [];
    const index = layer.indexOf(node);
    const isWithinLayer = (direction === "up" || direction === "down") !== this.#isTall;
    if (isWithinLayer) return layer[index + step] ?? node;
    const next = this.#layers[depth + step] ?? layer;
    return next[Math.floor(((index + 0.5) / layer.length) * next.length)];
  }

  #trace(edges: [number, number][]): string {
    return edges.map(([from, to]) => `M${this.#points[from]}L${this.#points[to]}`).join("");
  }
}
