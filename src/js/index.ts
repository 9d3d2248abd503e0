export { type ErrorCode, PuzzleError } from "./error.js";
export { apply, explore, slide } from "./rules.js";
export { search } from "./search.js";
export { shuffle, shuffleAsync } from "./shuffle.js";
export { isSolvable, path, solve } from "./solve.js";
export * from "./game/index.js";
export * from "./text.js";
export type {
  Board,
  BoardLike,
  Diagnosis,
  Exploration,
  ExploreOptions,
  GoalName,
  Limits,
  Move,
  Notation,
  Options,
  SearchOptions,
  ShuffleOptions,
  Solution,
  Visit,
} from "./types.js";
