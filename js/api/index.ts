export { parseAll, parseEach } from "../formats/entries.js";
export { fromLabels, type Labels } from "../formats/labels.js";
export type { Entry, Reading } from "../formats/reader/puzzles.js";
export { format, formatMoves, parse, parseMoves } from "../formats/text.js";
export { Game } from "../game/game.js";
export type { GameChange, MovesLeft, SavedGame } from "../game/types.js";
export { diagnose } from "./diagnose.js";
export { type ErrorCode, type ErrorDetails, PuzzleError } from "./error.js";
export { explore } from "./explore.js";
export { paths } from "./paths.js";
export { review } from "./review.js";
export { apply, countMoves, invertMoves, isSolved, slide } from "./rules.js";
export { search } from "./search.js";
export { goalBoard, shuffle, shuffleAsync } from "./shuffle.js";
export { isSolvable, path, solve } from "./solve.js";
export { stages } from "./stages.js";
export type {
  Board,
  BoardLike,
  Diagnosis,
  Difficulty,
  Exploration,
  ExploreOptions,
  GoalName,
  Limits,
  Metric,
  Move,
  Notation,
  Options,
  Review,
  ReviewOptions,
  SearchOptions,
  ShuffleOptions,
  Solution,
  Stage,
  Visit,
} from "./types.js";
