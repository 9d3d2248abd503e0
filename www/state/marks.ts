// What a tap on the finished puzzle does to its rules.

import type { Board } from "sliding-puzzle-wasm";
import { goalWithGap, type Rules } from "./puzzle.js";

const toggled = (tiles: readonly number[], tile: number): number[] =>
  tiles.includes(tile)
    ? tiles.filter((other) => other !== tile)
    : [...tiles, tile].sort((a, b) => a - b);

/** The tiles are numbered anew around the gap, and each mark stays with its cell. */
export function moveGap(rules: Rules, goal: Board, cell: number): Rules {
  const moved = goalWithGap(goal, cell);
  const renumber = (tiles: readonly number[]) =>
    tiles.flatMap((tile) => (tile ? moved.tiles[goal.tiles.indexOf(tile)] || [] : 0));
  const only = rules.only && renumber(rules.only);
  return {
    ...rules,
    goal: moved,
    alike: rules.alike?.map(renumber),
    only: only?.length ? only : undefined,
  };
}

/** A marked tile loses its mark. Any other joins the last group. */
export function toggleAlike(rules: Rules, tile: number): Rules {
  const alike = rules.alike?.length ? rules.alike : [[]];
  const group = alike.findIndex((tiles) => tiles.includes(tile));
  return tile
    ? { ...rules, alike: alike.with(group, toggled(alike.at(group) ?? [], tile)) }
    : rules;
}

export const beginGroup = (rules: Rules): Rules => ({
  ...rules,
  alike: [...(rules.alike ?? []).filter((tiles) => tiles.length > 1), []],
});

/** With no tile chosen, all of them matter. */
export function toggleOnly(rules: Rules, tile: number): Rules {
  const only = toggled(rules.only ?? [], tile);
  return { ...rules, only: only.length > 0 ? only : undefined };
}
