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
/// The share of sharpness that moving every corner by a whole cell would have to gain.
const STIFFNESS: f32 = 4.0;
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
    Plane::from_fn(CELL, CELL, |x, y| {
        let [across, down] = [x, y].map(|at| (at as f32 + 0.5) / CELL as f32 - 0.5);
        let points = (0..grid.cells()).map(|cell| grid.centre(cell)).map(|[x, y]| [x + across, y + down]);
        points.map(sample).fold(Edges::ZERO, |sum, edges| sum + edges) / grid.cells() as f32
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
fn offset(cell: &Plane<Edges>, axis: usize) -> f32 {
    // A seam runs the whole length of a cell, so it shows in the weakest part of its line. A number does not.
    let seam = |line: usize| {
        let edges = |along| if axis == 0 { cell.at(line, along) } else { cell.at(along, line) };
        let strengths: Vec<f32> = (0..CELL).map(|along| edges(along).to_array()[2 * axis]).collect();
        quantile(&strengths, 0.3)
    };
    let seams: Vec<f32> = (0..CELL).map(seam).collect();
    let cost = |&shift: &isize| {
        let inner = (2..CELL - 2).map(|line| seams[(line + CELL).wrapping_add_signed(shift) % CELL]);
        mean(&inner.collect::<Vec<_>>()) + 0.01 * shift.abs() as f32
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
