// Draws the frames of a seeded game, in the styles that puzzle programs have.

import { artwork, blit, mix, paint, randomFrom, written } from "./vision-scenes.js";

/** Tiles that bear their numbers. `face` may depend on the tile and on whether it is at home. */
export function numbered({ face, ink = [40, 30, 20], size = 0.4, place = [0.5, 0.5], bevel = 0 }) {
  return ({ tile, u, v, side, isHome }) => {
    const rim = Math.min(u, v) < bevel ? 45 : Math.max(u, v) > 1 - bevel ? -45 : 0;
    const ground = face(tile, isHome, u, v).map((value) => value + rim);
    return written(tile, (u - place[0]) * side, (v - place[1]) * side, size * side, ground, ink);
  };
}

/** Tiles that are cut from a picture. */
export const pictured =
  (picture) =>
  ({ tile, u, v, rows, cols }) =>
    picture((((tile - 1) % cols) + u) / cols, (Math.floor((tile - 1) / cols) + v) / rows);

const wood = () => [230, 200, 150];
const grain = (_tile, _isHome, u, v) => wood().map((value) => value + 9 * Math.sin(50 * u + 6 * v));
const ghost = (picture) => (x, y) => mix(picture(x, y), [255, 255, 255], 0.7);

/** Each style's `slide` is the number of frames in which a tile is on its way. */
export const STYLES = {
  "wooden tiles that slide": { tile: numbered({ face: grain, bevel: 0.06 }), slide: 3 },
  "tiles that turn green at home": {
    tile: numbered({ face: (_, isHome) => (isHome ? [60, 190, 90] : [210, 60, 50]) }),
    rows: 3,
  },
  "small pale digits in a corner": {
    tile: numbered({
      face: () => [40, 150, 80],
      ink: [255, 255, 255],
      size: 0.2,
      place: [0.27, 0.22],
    }),
    side: 80,
    slide: 2,
  },
  "bare digits on the page": {
    tile: numbered({ face: () => [244, 244, 240], size: 0.5 }),
    tray: () => [244, 244, 240],
    side: 36,
  },
  "a 6×6 with coloured rows": {
    tile: numbered({
      face: (tile) => [120 + 22 * Math.ceil(tile / 6), 200, 250 - 30 * Math.ceil(tile / 6)],
    }),
    rows: 6,
    side: 44,
    gap: 1,
    slide: 1,
  },
  "a 2×3 whose tiles fade in": {
    tile: numbered({ face: wood }),
    rows: 2,
    cols: 3,
    slide: 3,
    fades: true,
  },
  "tiles of one colour each": {
    tile: ({ tile }) => [40 + 90 * (tile % 3), 90 + 90 * Math.floor(tile / 3), 150],
    rows: 2,
    cols: 3,
    side: 100,
  },
  "a picture with no seams": { tile: pictured(artwork(1)), gap: 0, slide: 2 },
  "a picture over its ghost": { tile: pictured(artwork(2)), tray: ghost(artwork(2)), slide: 4 },
  "a picture over a moving background": {
    tile: pictured(artwork(3)),
    tray: (x, y, time) => artwork9((x + time / 40) % 1, y),
    rows: 3,
    gap: 0,
    slide: 2,
  },
  "a 5×4 picture with oblong pieces": {
    tile: pictured(artwork(4)),
    rows: 5,
    cols: 4,
    oblong: 0.7,
    gap: 2,
  },
};
const artwork9 = artwork(9);

/** Changes the pixels of a rectangle. `colourAt` is given the point within it, and the colour there. */
function cover({ width, height, data }, [left, top, wide, high], colourAt) {
  for (let y = Math.max(0, top); y < Math.min(height, top + high); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, left + wide); x++) {
      const at = 4 * (y * width + x);
      const colour = colourAt(x - left, y - top, [data[at], data[at + 1], data[at + 2]]);
      [data[at], data[at + 1], data[at + 2]] = colour;
    }
  }
}

/** Lines of digits, which stand for text. */
const text = (ground) => (x, y) =>
  written(
    10 + ((7 * (x >> 5) + 13 * (y >> 5)) % 89),
    (x % 32) - 16,
    (y % 32) - 16,
    11,
    ground,
    [30, 30, 30],
  );

function arrow(x, y, under) {
  const depth = Math.min(x, y - x, 26 - y - 0.4 * x);
  return depth < 0 ? under : depth < 2 ? [0, 0, 0] : [255, 255, 255];
}

export class DrawnGame {
  #sprites = new Map();
  /** The tiles of the last click, each with the cell that it left. */
  #moving = new Map();
  #time = 0;

  constructor(style, seed = 1) {
    const { rows = 4, cols = rows } = style;
    this.style = {
      side: 64,
      gap: 4,
      oblong: 1,
      slide: 0,
      tray: () => [70, 60, 55],
      ...style,
      rows,
      cols,
    };
    this.random = randomFrom(seed);
    this.tiles =
      style.tiles?.slice() ??
      Array.from({ length: rows * cols }, (_, cell) => (cell + 1) % (rows * cols));
    if (!style.tiles) this.play(200);
  }

  get board() {
    return { rows: this.style.rows, cols: this.style.cols, tiles: [...this.tiles] };
  }

  /** Clicks a tile in line with the blank, across the last click. Returns the tiles that slid, in order. */
  click() {
    const { rows, cols } = this.style;
    let blank = this.tiles.indexOf(0);
    this.isAcross = !this.isAcross;
    const [at, count, stride] = this.isAcross
      ? [blank % cols, cols, 1]
      : [Math.floor(blank / cols), rows, cols];
    const others = [...Array(count).keys()].filter((to) => to !== at && Math.abs(to - at) <= 3);
    const steps = others[Math.floor(this.random() * others.length)] - at;
    this.#moving.clear();
    for (let left = Math.abs(steps); left > 0; left--) {
      const from = blank + Math.sign(steps) * stride;
      this.#moving.set(this.tiles[from], from);
      [this.tiles[blank], this.tiles[from], blank] = [this.tiles[from], 0, from];
    }
    return [...this.#moving.keys()];
  }

  play(clicks) {
    return Array.from({ length: clicks }, () => this.click()).flat();
  }

  #sprite(key, width, height, colourAt) {
    const name = `${key} ${width} ${height}`;
    if (!this.#sprites.has(name)) this.#sprites.set(name, paint(width, height, colourAt));
    return this.#sprites.get(name);
  }

  /**
   * A frame, and the corners of the tiles in it.
   * - `progress`, from 0 to 1, is how far the last click's tiles have come.
   * - `pointer` is the cell under the cursor, whose tile is lit.
   * - `dialog` is the share of the board's height that a dialog covers.
   */
  frame({ zoom = 1, left = 50, top = 60, size, progress = 1, pointer, dialog = 0 } = {}) {
    const { rows, cols, tile: colourOf, tray, fades, oblong } = this.style;
    const [side, gap] = [this.style.side, this.style.gap].map((length) =>
      Math.round(zoom * length),
    );
    const high = Math.round(side * oblong);
    const [right, bottom] = [left + cols * (side + gap) - gap, top + rows * (high + gap) - gap];
    const [width, height] = size ?? [right + 50, bottom + 40];
    const image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
    const page = this.#sprite("page", 384, 288, text([244, 244, 240]));
    for (let y = 0; y < height; y += 288)
      for (let x = 0; x < width; x += 384) blit(image, page, x, y);

    const time = this.#time++;
    const [wide, tall] = [right - left + 16, bottom - top + 16];
    const trayKey = `tray ${tray.length > 2 ? time % 8 : 0}`;
    blit(
      image,
      this.#sprite(trayKey, wide, tall, (x, y) => tray(x / wide, y / tall, 5 * (time % 8))),
      left - 8,
      top - 8,
    );
    const origin = (cell) => [
      left + (cell % cols) * (side + gap),
      top + Math.floor(cell / cols) * (high + gap),
    ];
    this.tiles.forEach((tile, cell) => {
      if (tile === 0) return;
      const isHome = tile === cell + 1;
      const sprite = this.#sprite(`${tile} ${isHome}`, side, high, (x, y) =>
        colourOf({ tile, u: x / side, v: y / high, side, isHome, rows, cols }),
      );
      const from = this.#moving.get(tile) ?? cell;
      if (fades && from !== cell) {
        const pixel = (x, y) => sprite.data.subarray(4 * (y * side + x));
        cover(image, [...origin(cell), side, high], (x, y, under) =>
          mix(under, pixel(x, y), progress),
        );
      } else {
        blit(image, sprite, ...mix(origin(from), origin(cell), progress).map(Math.round));
      }
    });

    if (pointer !== undefined) {
      const [x, y] = origin(pointer);
      if (this.tiles[pointer])
        cover(image, [x, y, side, high], (_x, _y, under) => mix(under, [255, 240, 120], 0.3));
      const tip = [x + side * (0.2 + 0.5 * this.random()), y + high * (0.2 + 0.5 * this.random())];
      cover(image, [...tip.map(Math.round), 20, 28], arrow);
    }
    const covered = Math.round(dialog * tall);
    if (covered > 0)
      blit(
        image,
        this.#sprite("dialog", wide + 40, covered, text([215, 220, 235])),
        left - 28,
        top - 8 + ((tall - covered) >> 1),
      );
    return {
      image,
      corners: [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
    };
  }
}
