// The board view that the page and <sliding-puzzle> share. Both import it from here alone, along
// with board.css. It needs no WebAssembly, and touches the DOM only when it is called.

export { countsRuns, splitIntoRuns } from "../game/runs.js";
export { BoardView } from "./board-view.js";
export { make, makeButton, setAttributes, setVariables } from "./dom.js";
export {
  cellAlong,
  type Direction,
  describeBoard,
  describePlace,
  ENGLISH_LABELS,
  inRows,
  placeOf,
  type Shape,
  sameBoard,
  sameShape,
} from "./grid.js";
export { ARROWS, acceptsArrowKeys, readKey } from "./keys.js";
export { applyLook, applyShape, findHomes, type Look, placeTile, type Target } from "./tiles.js";
