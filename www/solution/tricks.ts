// The two tricks of the method, each in two sentences and a picture of before and after.

import type { Board } from "sliding-puzzle-wasm";
import { placeOf } from "../state/grid.js";
import type { Task } from "../state/teacher.js";
import { makeSvg, makeSvgText } from "../ui/dom.js";
import { labelsOf } from "./words.js";

/** Two rows of three cells. `a` and `b` are the task's tiles, `#` is finished and `_` is the gap. */
type Sketch = [string, string];

const CELL = 20;
const ARROW_WIDTH = 16;
const CELL_CLASSES: Record<string, string> = { a: "first", b: "second", "#": "done", _: "gap" };

function drawSketch(sketch: string[], left: number, [a = "", b = ""]: string[]): SVGElement[] {
  return sketch.flatMap((cells, row) =>
    [...cells].flatMap((sign, col) => {
      const [x, y] = [left + col * CELL, row * CELL];
      const size = { width: CELL - 2, height: CELL - 2, rx: 3 };
      const tile = makeSvg("rect", {
        x: x + 1,
        y: y + 1,
        ...size,
        class: CELL_CLASSES[sign] ?? "",
      });
      const label = { a, b }[sign];
      return label ? [tile, makeSvgText(label, x + CELL / 2, y + CELL / 2)] : [tile];
    }),
  );
}

function drawPicture(before: string[], after: string[], labels: string[]): SVGElement {
  const picture = makeSvg("svg", { viewBox: `0 0 ${6 * CELL + ARROW_WIDTH} ${2 * CELL}` });
  picture.append(
    ...drawSketch(before, 0, labels),
    makeSvgText("→", 3 * CELL + ARROW_WIDTH / 2, CELL, "then"),
    ...drawSketch(after, 3 * CELL + ARROW_WIDTH, labels),
  );
  return picture;
}

/** The work goes towards the gap's home, so for some goals the picture is turned over. */
export function explainTrick(goal: Board, task: Task, hasNumbers: boolean) {
  const labels = labelsOf(task, hasNumbers);
  const [a, b] = labels;
  const [homeRow, homeCol] = placeOf(goal, task.homes[0] as number);
  const [gapRow, gapCol] = placeOf(goal, goal.tiles.indexOf(0));
  if (task.kind === "row-end") {
    const isTop = gapRow > homeRow;
    const turn = (sketch: Sketch) => (isTop ? sketch : sketch.toReversed());
    return {
      title: "The last two go in together",
      text: `Put ${a} at the end of the row, with ${b} just ${isTop ? "below" : "above"} it. Then bring the gap to the home of ${a}, and slide both in.`,
      picture: drawPicture(turn(["#_a", "..b"]), turn(["#ab", ".._"]), labels),
    };
  }
  if (task.kind === "column") {
    const isLeft = gapCol > homeCol;
    const turn = (sketch: Sketch) =>
      sketch.map((cells) => (isLeft ? cells : [...cells].reverse().join("")));
    return {
      title: "Two rows left: go by columns",
      text: `Put ${b} at the top of the column, with ${a} just to its ${isLeft ? "right" : "left"}. Then bring the gap to the home of ${b}, and slide both in.`,
      picture: drawPicture(turn(["ba.", "_.."]), turn(["a_.", "b.."]), labels),
    };
  }
  return undefined;
}
