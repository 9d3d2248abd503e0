const [SIDE, MARGIN] = [40, 20];

/** Each tile is light, with a dark bar at an angle of its own. */
function greyOf(tile, x, y) {
  const [across, down] = [x - SIDE / 2, y - SIDE / 2];
  if (tile === 0 || Math.max(Math.abs(across), Math.abs(down)) > 18) return 70;
  const angle = (tile * Math.PI) / 5;
  const isOnBar = Math.abs(across * Math.sin(angle) - down * Math.cos(angle)) < 3;
  return isOnBar && Math.hypot(across, down) < 14 ? 20 : 220;
}

/** A 2×3 as a frame of video, with the start that a `Tracker` takes for it. */
export function frameOf(tiles) {
  const [width, height] = [3 * SIDE + 2 * MARGIN, 2 * SIDE + 2 * MARGIN];
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let y = 0; y < 2 * SIDE; y++) {
    for (let x = 0; x < 3 * SIDE; x++) {
      const tile = tiles[3 * Math.floor(y / SIDE) + Math.floor(x / SIDE)];
      const grey = greyOf(tile, x % SIDE, y % SIDE);
      data.set([grey, grey, grey], 4 * ((y + MARGIN) * width + x + MARGIN));
    }
  }
  const [right, bottom] = [width - MARGIN, height - MARGIN];
  const corners = [
    [MARGIN, MARGIN],
    [right, MARGIN],
    [right, bottom],
    [MARGIN, bottom],
  ];
  return { image: { width, height, data }, board: { rows: 2, cols: 3, tiles }, corners };
}
