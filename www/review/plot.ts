// Plots the moves left after each of a game's: a line where that is proven, a band where it is not.

import { figure } from "../state/words.js";
import { make, makeSvg, makeSvgText, setAttributes } from "../ui/dom.js";
import type { Analysis, Position } from "./analysis.js";

const HEIGHT = 150;
const MARGIN = 18;
/** Mistakes nearer than this share a label. */
const LABEL_WIDTH = 26;
/** A pointer this near a mistake means it. */
const SNAP = 12;

export class Plot {
  readonly element = make("div", { className: "review-plot" });
  readonly #cursor = makeSvg("path", { class: "cursor" });
  #x = (_at: number) => 0;
  #mistakes: number[] = [];

  constructor(choose: (at: number) => void) {
    this.element.onpointerdown = this.element.onpointermove = ({ buttons, clientX }) => {
      if (buttons !== 1) return;
      const x = clientX - this.element.getBoundingClientRect().left;
      const away = (at: number) => Math.abs(this.#x(at) - x);
      const near = this.#mistakes.filter((at) => away(at) < SNAP).sort((a, b) => away(a) - away(b));
      choose(near[0] ?? Math.round((x - this.#x(0)) / (this.#x(1) - this.#x(0))));
    };
  }

  draw(analysis: Analysis): void {
    const { positions } = analysis;
    const last = positions.length - 1;
    const width = this.element.clientWidth;
    const most = positions.reduce((most, { atMost }) => Math.max(most, atMost), 1);
    const left = 12 + 6 * figure(most).length;
    const x = (at: number) => left + ((width - left - MARGIN / 2) * at) / Math.max(last, 1);
    const y = (moves: number) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN - 4) * moves) / most;
    const pointOf = (at: number, bound: keyof Position) =>
      [x(at), y(positions[at]?.[bound] ?? 0)] as const;

    // A long game is drawn by one position for each pixel.
    const count = Math.min(last, width);
    const shown = Array.from({ length: count + 1 }, (_, n) =>
      Math.round((n * last) / (count || 1)),
    );
    const [upper = [], lower = []] = (["atMost", "atLeast"] as const).map((bound) =>
      shown.map((at) => pointOf(at, bound)),
    );
    const labels: { from: number; top: number; lost: number }[] = [];
    let dots = "";
    this.#mistakes = [];
    for (let at = 0; at < last; at++) {
      const mistake = analysis.mistakeAt(at);
      if (!mistake) continue;
      const [across, down] = pointOf(at, "atMost");
      const top = pointOf(at + 1, "atMost")[1];
      const label = labels.at(-1);
      if (label && across - label.from < LABEL_WIDTH) {
        label.lost += mistake.lost;
        label.top = Math.min(label.top, top);
      } else labels.push({ from: across, top, lost: mistake.lost });
      dots += `M${across},${down}h0`;
      this.#mistakes.push(at);
    }

    const svg = makeSvg("svg", { width, height: HEIGHT, "aria-hidden": true });
    if (last >= 0) {
      svg.append(
        makeSvg("path", { class: "axes", d: `M${left},${y(most)}V${y(0)}H${x(last)}` }),
        makeSvg("path", { class: "band", d: `M${[...upper, ...lower.reverse()].join("L")}Z` }),
        makeSvg("path", { class: "left", d: `M${upper.join("L")}` }),
        this.#cursor,
        makeSvg("path", { class: "mistakes", d: dots }),
        ...[0, most].map((moves) => makeSvgText(figure(moves), left - 6, y(moves), "end")),
        makeSvgText(figure(last), x(last), HEIGHT - 7, "end"),
        ...labels.map(({ from, top, lost }) => makeSvgText(`+${lost}`, from + 4, top - 10, "cost")),
      );
    }
    this.#x = x;
    this.element.replaceChildren(svg);
  }

  point(at: number): void {
    setAttributes(this.#cursor, { d: `M${this.#x(at)},0V${HEIGHT - MARGIN}` });
  }
}
