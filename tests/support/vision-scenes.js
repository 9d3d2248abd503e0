// Draws seeded screenshots and photos of puzzles, with no fonts and no files.

export function randomFrom(seed) {
  let state = seed * 7919 + 12345;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function shuffled(count, random) {
  const keys = Array.from({ length: count }, random);
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** An image whose colour at each point is `colourAt(x, y)`. */
export function paint(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    data.set(colourAt((at % width) + 0.5, Math.floor(at / width) + 0.5), 4 * at);
  }
  return { width, height, data };
}

/** Copies as much of `sprite` as falls within `image`. */
export function blit(image, sprite, left, top) {
  const [from, to] = [Math.max(0, -left), Math.min(sprite.width, image.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(sprite.height, image.height - top); y++) {
    const row = sprite.data.subarray(4 * (y * sprite.width + from), 4 * (y * sprite.width + to));
    if (from < to) image.data.set(row, 4 * ((top + y) * image.width + left + from));
  }
}

/** A plain screen with windows on it, each `[image, left, top]`. */
export function onScreen([width, height], ...windows) {
  const data = new Uint8ClampedArray(new Uint32Array(width * height).fill(0xfff0f4f4).buffer);
  for (const window of windows) blit({ width, height, data }, ...window);
  return { width, height, data };
}

export const mix = (from, to, share) =>
  from.map((value, at) => value + (to[at] - value) * Math.min(1, Math.max(0, share)));

/** The strokes of each digit, as pairs of x from 0 to 5 and y from 0 to 9. */
const STROKES = [
  "20 30 41 53 56 48 39 29 18 06 03 11 20",
  "12 30 39",
  "02 10 30 41 52 44 09 59",
  "01 20 30 51 53 34 24 34 55 58 39 29 08",
  "49 40 06 56",
  "50 10 04 23 33 55 57 39 29 08",
  "40 30 11 04 07 29 39 57 55 34 24 05",
  "00 50 29",
  "24 03 01 20 30 51 53 34 24 05 08 29 39 58 55 34",
  "19 29 48 55 52 30 20 02 04 25 35 54",
].map((text) => text.split(" ").map((point) => [...point].map(Number)));

/** The distance to a number's strokes, from a point measured from its middle in ninths of its height. */
function distanceTo(number, x, y) {
  const digits = [...String(number)];
  if (Math.abs(y) > 7 || Math.abs(x) > 4 * digits.length + 2) return Infinity;
  let nearest = Infinity;
  digits.forEach((digit, place) => {
    const [u, v] = [x + 3.75 * digits.length - 1.25 - 7.5 * place, y + 4.5];
    STROKES[digit].reduce(([ax, ay], [bx, by]) => {
      const [dx, dy] = [bx - ax, by - ay];
      const along = Math.min(1, Math.max(0, ((u - ax) * dx + (v - ay) * dy) / (dx * dx + dy * dy)));
      nearest = Math.min(nearest, Math.hypot(u - ax - along * dx, v - ay - along * dy));
      return [bx, by];
    });
  });
  return nearest;
}

/** The colour at a point, measured from the middle of a number that is `height` pixels high. */
export function written(number, x, y, height, ground, ink) {
  const unit = height / 9;
  return mix(ground, ink, 0.5 + unit * (0.7 - distanceTo(number, x / unit, y / unit)));
}

/** Soft colours under overlapping discs, as a function of x and y from 0 to 1. */
export function artwork(seed) {
  const random = randomFrom(seed);
  const colour = () => [random(), random(), random()].map((share) => 255 * share);
  const discs = Array.from({ length: 26 }, () => [
    random(),
    random(),
    0.08 + 0.2 * random(),
    colour(),
  ]);
  return (x, y) => {
    let here = [60 + 160 * x, 128 + 90 * Math.sin(5 * x + 4 * y), 220 - 170 * y];
    for (const [cx, cy, radius, fill] of discs) {
      const depth = radius - Math.sqrt((x - cx) ** 2 + (y - cy) ** 2);
      if (depth > 0) here = mix(here, fill, Math.min(0.6, 150 * depth));
    }
    return here;
  };
}

/**
 * A board on a page with a title bar and a counter. Its tiles bear numbers, or with `picture` the
 * pieces of that. `turn` and `lean` make a photo of it. The result is the image with its label.
 */
export function drawPuzzle({
  seed = 1,
  rows = 4,
  cols = rows,
  homes = shuffled(rows * cols, randomFrom(seed)),
  side = 64,
  gap = 4,
  picture,
  gapHome = rows * cols - 1,
  face = () => [230, 200, 150],
  tray = () => [70, 60, 55],
  ink = [40, 30, 20],
  size = 0.4,
  place = [0.5, 0.5],
  firstNumber = 1,
  blankLabel,
  turn = 0,
  lean = 0,
}) {
  const blank = homes.indexOf(gapHome);
  const pitch = side + gap;
  const [wide, high] = [cols * pitch - gap, rows * pitch - gap];
  const [width, height] = [Math.round(1.3 * wide + 60), Math.round(1.3 * high + 120)];

  function onPage(x, y) {
    if (y < -50) return written(27, x - 30, y + 66, 16.2, [90, 150, 210], ink);
    if (Math.min(x, y, wide - x, high - y) < -10) return [244, 244, 240];
    const [col, row] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const [u, v] = [(x - col * pitch) / side, (y - row * pitch) / side];
    const cell = row * cols + col;
    const isTile = Math.min(x, y, wide - x, high - y) > 0 && Math.max(u, v) < 1;
    if (!isTile || (cell === blank && blankLabel === undefined)) return tray(u, v);
    const home = homes[cell];
    if (picture) return picture(((home % cols) + u) / cols, (Math.floor(home / cols) + v) / rows);
    const number = cell === blank ? blankLabel : home + firstNumber;
    const [across, down] = [(u - place[0]) * side, (v - place[1]) * side];
    return written(number, across, down, size * side, face(home), ink);
  }

  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const [centreX, centreY] = [
    width / 2 + (wide % 2 === width % 2 ? 0 : 0.5),
    Math.round((height - high) / 2) + high / 2,
  ];
  const image = paint(width, height, (across, down) => {
    const [x, y] = [across - centreX, down - centreY];
    const depth = 1 + (lean * y) / high;
    return onPage((x * cos + y * sin) / depth + wide / 2, (y * cos - x * sin) / depth + high / 2);
  });
  const corners = [0, 1, 2, 3].map((at) => {
    const [u, v] = [(at % 3 === 0 ? -wide : wide) / 2, (at < 2 ? -high : high) / 2];
    const [x, y] = [u * cos - v * sin, u * sin + v * cos];
    const depth = 1 - (lean * y) / high;
    return [x / depth + centreX, y / depth + centreY];
  });
  const tiles = homes.map((home) => (home === gapHome ? 0 : home + Number(home < gapHome)));
  return { image, rows, cols, corners, tiles };
}
