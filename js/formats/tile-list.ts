// Lists of tiles as people type them, in a flag or an attribute.

import { MAX_CELLS } from "../api/limits.js";
import { mismatch } from "../input/refusal.js";

/** "1,2,5-8" or "1 2 5-8". `name` is that of the flag or attribute, for the error's message. */
export function readTileList(name: string, text: string): number[] {
  const tiles: number[] = [];
  for (const item of text.trim().split(/[\s,]+/)) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first <= last && last < MAX_CELLS && tiles.length < MAX_CELLS)) {
      throw mismatch("invalid-option", name, text, "tiles, as in 1,2,5-8");
    }
    for (let tile = first; tile <= last; tile++) tiles.push(tile);
  }
  return tiles;
}

/** Lists with slashes between them: "1,2/4-6". */
export function readTileGroups(name: string, text: string): number[][] {
  const groups: number[][] = [];
  let count = 0;
  for (const part of text.split("/")) {
    const group = readTileList(name, part);
    count += group.length;
    if (count > MAX_CELLS) {
      throw mismatch("invalid-option", name, text, `at most ${MAX_CELLS} tiles`);
    }
    groups.push(group);
  }
  return groups;
}
