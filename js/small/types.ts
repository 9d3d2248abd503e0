import type * as root from "../api/types.js";

/** A flat list of tiles, a list of rows, or a `Board`. */
export type BoardLike = Exclude<root.BoardLike, string>;

export interface Options extends Pick<root.Options, "cols"> {
  /** Default "blank-last". A flat goal takes the board's shape. */
  goal?: root.GoalName | BoardLike | undefined;
}

export type ShuffleOptions = Options &
  Pick<root.ShuffleOptions, "rows" | "seed" | "distance" | "difficulty">;
