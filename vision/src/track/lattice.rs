//! Corrects rough corners, so that every cell of the grid lies over its tile in the same way.
//!
//! Averaging the edges of all the cells leaves what they have in common: seams, borders and the
//! place of the numbers. That average is sharpest when the grid is right.

use super::pattern::{Edges, edge_map};
use crate::geometry::{Grid, Homography, Point, rectangle};
use crate::image::{Image, Plane};
use crate::ranking::{best, mean, quantile};

/// Samples to a cell's side.
const CELL: usize = 20;
/// Samples that are taken beyond the given corners.
const MARGIN: usize = CELL / 2;
/// So much of the outer cells is left out, because a frame's edges would pass for seams.
const RIM: f32 = 0.25;
/// The share of sharpness that moving every corner by a whole cell would have to gain.
const STIFFNESS: f32 = 4.0;
/// The strongest edges that a plain surface has.
const PLAIN: f32 = 1.5;
/// The furthest that the seams may be from the given grid's lines, in samples.
const MOST_OFFSET: isize = 6;

/// The average cell of a grid whose corners are measured in samples.
fn average_cell(edges: &Plane<Edges>, grid: &Grid) -> Plane<Edges> {
    let map = grid.map();
    let sample = |point: Point| {
        let [x, y] = map.apply(point);
        let x = (x - 0.5).clamp(0.0, edges.width as f32 - 1.01);
        let y = (y - 0.5).clamp(0.0, edges.height as f32 - 1.01);
        let (left, top) = (x as usize, y as usize);
        let row = |y| edges.at(left, y) + (edges.at(left + 1, y) - edges.at(left, y)) * (x - left as f32);
        row(top) + (row(top + 1) - row(top)) * (y - top as f32)
    };
    // The positions of one sample in each cell along an axis.
    let repeats = |at: usize, cells: usize| {
        let all = (0..cells).map(move |cell| cell as f32 + (at as f32 + 0.5) / CELL as f32);
        all.filter(move |&at| at > RIM && at < cells as f32 - RIM)
    };
    Plane::from_fn(CELL, CELL, |x, y| {
        let points = repeats(y, grid.rows).flat_map(|y| repeats(x, grid.cols).map(move |x| [x, y]));
        let (sum, count) =
            points.fold((Edges::ZERO, 0.0), |(sum, count), at| (sum + sample(at), count + 1.0));
        sum / count
    })
}

/// The variance of the edges in a cell.
fn sharpness(cell: &Plane<Edges>) -> f32 {
    let share = 1.0 / cell.values.len() as f32;
    let centre = cell.values.iter().fold(Edges::ZERO, |sum, &edges| sum + edges) * share;
    cell.values.iter().map(|&edges| ((edges - centre) * (edges - centre)).reduce_add()).sum::<f32>() * share
}

/// Stretches, shears and tilts the grid about its middle, for as long as that sharpens its average cell.
fn sharpen(edges: &Plane<Edges>, given: Grid) -> Grid {
    /// How far each corner moves along one axis. Moving all four alike would change nothing.
    const CHANGES: [[f32; 4]; 3] = [[-1.0, 1.0, 1.0, -1.0], [-1.0, -1.0, 1.0, 1.0], [1.0, -1.0, 1.0, -1.0]];
    let merit = |grid: &Grid| {
        let moved = grid.corners.as_flattened().iter().zip(given.corners.as_flattened());
        let squares: f32 = moved.map(|(now, before)| ((now - before) / CELL as f32).powi(2)).sum();
        sharpness(&average_cell(edges, grid)) * (1.0 - STIFFNESS * squares / 4.0)
    };
    let (mut grid, mut highest) = (given, merit(&given));
    for step in [2.0, 1.0, 1.0, 0.5, 0.5, 0.25] {
        for (change, axis) in CHANGES.iter().flat_map(|change| [(change, 0), (change, 1)]) {
            for sign in [1.0, -1.0] {
                let mut trial = grid;
                (0..4).for_each(|corner| trial.corners[corner][axis] += sign * step * change[corner]);
                let merit = merit(&trial);
                if merit > highest {
                    (grid, highest) = (trial, merit);
                    break;
                }
            }
        }
    }
    grid
}

/// How far, in cells, the grid must move along an axis to have no seam cross the middle of its cells.
/// Where the tiles are bare numbers with no seams, it moves to have those in the middle.
fn offset(cell: &Plane<Edges>, axis: usize) -> f32 {
    // A seam runs the whole length of a cell, so it shows in the weakest part of its line. A number does not.
    let strength = |line: usize, share: f32| {
        let edges = |along| if axis == 0 { cell.at(line, along) } else { cell.at(along, line) };
        quantile(&(0..CELL).map(|along| edges(along).to_array()[2 * axis]).collect::<Vec<_>>(), share)
    };
    let [seams, marks] =
        [0.3, 1.0].map(|share| (0..CELL).map(|line| strength(line, share)).collect::<Vec<_>>());
    let is_bare = quantile(&seams, 1.0) < PLAIN;
    let cost = |&shift: &isize| {
        let inner = |lines: &[f32], rim: usize| {
            let shifted =
                (rim..CELL - rim).map(|line| lines[(line + CELL).wrapping_add_signed(shift) % CELL]);
            mean(&shifted.collect::<Vec<_>>())
        };
        0.01 * shift.abs() as f32 + if is_bare { -inner(&marks, 5) } else { inner(&seams, 2) }
    };
    let shifts: Vec<isize> = (-MOST_OFFSET..=MOST_OFFSET).collect();
    best(&shifts, 1, |shift| -cost(shift))[0] as f32 / CELL as f32
}

/// The grid whose cells repeat as the tiles do.
pub fn refine(image: &Image, given: Grid) -> Grid {
    let [width, height] = [given.cols, given.rows].map(|cells| cells * CELL + 2 * MARGIN);
    let margin = MARGIN as f32;
    let to_image =
        given.map().after(&Homography::scaling([1.0 / CELL as f32; 2], [-margin / CELL as f32; 2]));
    let edges = edge_map(image, &to_image, width, height);
    let corners = rectangle(margin, margin, width as f32 - margin, height as f32 - margin);
    let grid = sharpen(&edges, Grid { corners, ..given });
    let cell = average_cell(&edges, &grid);
    let [x, y] = [0, 1].map(|axis| offset(&cell, axis));
    let corners = to_image.after(&grid.map()).quad(x, y, x + grid.cols as f32, y + grid.rows as f32);
    Grid { corners, ..given }
}
