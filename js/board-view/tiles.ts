// What every drawing of a board has in common. The style sheet does the geometry.

import type { Board, Options } from "sliding-puzzle-wasm";
import { setVariables } from "./dom.js";
import { placeOf, type Shape } from "./grid.js";

/** What counts as solved. A game's `options` will do. */
export interface Target extends Pick<Options, "alike" | "only"> {
  goal: Board;
}

/** What the tiles show. */
export interface Look {
  /** The address of the finished picture, which is cropped to the board's shape. */
  picture?: string | undefined;
  /** Whether tiles keep their numbers over the picture. Default true. */
  numbers?: boolean | undefined;
  /** A tile's width over its height. Default 1, which a huge board needs. */
  tileAspect?: number | undefined;
}

/** From this many cells on a side, a board scrolls inside its frame. */
const HUGE_SIDE = 21;
const DENSE_SIDE = 7;
/** The size of a number, as a share of the cell, by its digits. */
const TYPE_SIZES = [0.44, 0.4, 0.36, 0.3];

export function applyShape(element: HTMLElement, { rows, cols }: Shape): void {
  setVariables(element, { rows, cols, type: TYPE_SIZES[String(rows * cols - 1).length - 1] });
  element.classList.add("board");
  element.classList.toggle("dense", Math.max(rows, cols) >= DENSE_SIDE);
  element.classList.toggle("huge", Math.max(rows, cols) >= HUGE_SIDE);
}

const pictures = new WeakMap<HTMLElement, string | undefined>();

/** The numbers stay until the picture has loaded, and for good if it cannot. */
export function applyLook(element: HTMLElement, { picture, numbers, tileAspect }: Look): void {
  setVariables(element, { "tile-aspect": tileAspect ?? 1 });
  element.classList.toggle("numberless", numbers === false);
  if (pictures.get(element) === picture) return;
  pictures.set(element, picture);
  element.classList.remove("pictured");
  if (!picture) return;
  const image = new Image();
  image.onload = () => {
    if (pictures.get(element) !== picture) return;
    setVariables(element, {
      picture: `url(${JSON.stringify(image.src)})`,
      "picture-aspect": image.naturalWidth / image.naturalHeight || 1,
    });
    element.classList.add("pictured");
  };
  image.src = picture;
}

export function placeTile(element: HTMLElement, shape: Shape, cell: number): void {
  const [row, col] = placeOf(shape, cell);
  setVariables(element, { row, col });
}

/** Where each tile belongs, by the target. */
export function findHomes({ goal, alike = [], only }: Target) {
  const homes = new Map(goal.tiles.map((tile, cell) => [tile, cell]));
  const groups = new Map(alike.flatMap((tiles, group) => tiles.map((tile) => [tile, group])));
  const wanted = only && new Set(only);
  const matters = (tile: number) => !wanted || wanted.has(tile);
  const groupMatters = alike.map((tiles) => tiles.some(matters));
  return {
    /** Gives a tile its piece of the picture, and the letter of the tiles that it looks like. */
    styleTile(element: HTMLElement, tile: number): void {
      const [row, col] = placeOf(goal, homes.get(tile) ?? -1);
      const group = groups.get(tile);
      setVariables(element, { "home-row": row, "home-col": col });
      element.classList.toggle(
        "spare",
        group === undefined ? !matters(tile) : !groupMatters[group],
      );
      if (group === undefined) delete element.dataset.alike;
      else element.dataset.alike = (group + 10).toString(36).toUpperCase();
    },
    isHome(tile: number, cell: number): boolean {
      const owner = goal.tiles[cell] as number;
      const isAlike = groups.has(tile) && groups.get(tile) === groups.get(owner);
      return matters(owner) && (tile === owner || isAlike);
    },
  };
}
