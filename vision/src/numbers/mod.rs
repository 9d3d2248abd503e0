//! Reads numbered tiles.

pub mod blobs;
mod cells;
pub mod digits;
mod lattice;
mod outline;

use crate::geometry::{Grid, extent};
use crate::image::{Image, View};
use crate::placement::Placement;
use crate::ranking::best;
use crate::read::{Hints, Kind, MAX_SIDE};
use digits::DigitReader;

/// The grids that the numbers in the image suggest.
fn locate(reader: &DigitReader, image: &Image, hints: &Hints) -> Vec<Grid> {
    let view = View::fitting(image, hints.corners.unwrap_or(image.corners()), 3e5, 1.3e6);
    let boards = lattice::boards(&reader.read(&view, &blobs::candidates(&view.pixels())), hints);
    let in_image = |board: Grid| {
        let Some(corners) = hints.corners else {
            return Grid { corners: board.corners.map(|corner| view.map.apply(corner)), ..board };
        };
        let [width, height] = extent(board.corners);
        let count = |cells: usize, share: f32| ((cells as f32 / share).round() as usize).clamp(2, MAX_SIDE);
        let rows = hints.rows.unwrap_or(count(board.rows, height / view.height as f32));
        Grid { rows, cols: hints.cols.unwrap_or(count(board.cols, width / view.width as f32)), corners }
    };
    boards.into_iter().map(in_image).collect()
}

/// The best board of numbers, if enough of one is legible.
pub(crate) fn read(image: &Image, hints: &Hints) -> Option<(Grid, Placement)> {
    let reader = DigitReader::new();
    let is_vouched_for = hints.kind == Some(Kind::Numbers) && hints.corners.is_some();
    let mut found = Vec::new();
    for grid in hints.grid().map_or_else(|| locate(&reader, image, hints), |grid| vec![grid]) {
        let Some((placement, legible)) = cells::read(&reader, image, grid) else { continue };
        let tiles = (grid.cells() - 1) as f32;
        // A few shapes in any picture pass for digits, so a small board must be read almost whole.
        if legible > if is_vouched_for { 0.2 * tiles } else { 0.45 * tiles + 1.4 } {
            // A solved board beside a shuffled one shows the goal.
            let is_solved = placement.homes.iter().enumerate().all(|(cell, &home)| cell == home);
            found.push((legible - 1.2 * (tiles - legible) - f32::from(is_solved), grid, placement));
        }
    }
    let (_, grid, placement) = best(&found, 1, |reading| reading.0).pop()?;
    Some((if hints.corners.is_some() { grid } else { outline::fit_to_tiles(image, grid) }, placement))
}
