//! Moves a grid that is centred on its numbers onto the edges of its tiles.

use crate::edges::vertical_edges;
use crate::geometry::Grid;
use crate::image::{Colour, Image, Plane, View};
use crate::ranking::mean;

/// Pixels to a cell's side.
const CELL: usize = 48;

/// Where the tiles start and end across, in cells from their numbers' own cells. `pixels` has half a cell more on every side.
fn sides(pixels: &Plane<Colour>) -> [f32; 2] {
    let edges = vertical_edges(pixels);
    let column =
        |x: usize| mean(&(CELL / 2..edges.height - CELL / 2).map(|y| edges.at(x, y)).collect::<Vec<_>>());
    let profile: Vec<f32> = (0..edges.width).map(column).collect();
    let smooth = |x: usize| profile[x] + 0.5 * (profile[x - 1] + profile[x + 1]);
    let strength = |offset: usize| {
        mean(&(0..edges.width / CELL - 1).map(|cell| smooth(cell * CELL + offset)).collect::<Vec<_>>())
    };
    let (mut found, mut strongest) = ([0.0; 2], f32::MIN);
    for start in 1..CELL - 2 {
        for end in (start + CELL * 3 / 4).max(CELL + 3)..=start + CELL {
            let sides = [start as f32 / CELL as f32 - 0.5, end as f32 / CELL as f32 - 1.5];
            // Wide tiles with their numbers in the middle are the likeliest.
            let score = strength(start) + strength(end) + 2.0 * (sides[1] - sides[0])
                - 0.4 * (sides[0] + sides[1]).abs();
            if score > strongest {
                (found, strongest) = (sides, score);
            }
        }
    }
    found
}

pub(super) fn fit_to_tiles(image: &Image, grid: Grid) -> Grid {
    let (map, cols, rows) = (grid.map(), grid.cols as f32, grid.rows as f32);
    let around = map.quad(-0.5, -0.5, cols + 0.5, rows + 0.5);
    let pixels = View::new(image, around, (grid.cols + 1) * CELL, (grid.rows + 1) * CELL).pixels();
    let ([left, right], [top, bottom]) = (sides(&pixels), sides(&pixels.transposed()));
    Grid { corners: map.quad(left, top, cols + right, rows + bottom), ..grid }
}
