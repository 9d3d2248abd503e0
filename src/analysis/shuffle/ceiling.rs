//! Refuses distances that no board has, so that no walk is sent to look for one.

use crate::error::{Fault, Result};
use crate::puzzle::{Metric, Problem};

/// Published results of complete searches from a goal whose blank is in a corner: the shorter and
/// longer side, then the greatest distance in single-tile and in multi-tile moves.
const HARDEST: [[u8; 4]; 7] = [
    [2, 5, 55, 36],
    [2, 6, 80, 41],
    [2, 7, 108, 52],
    [2, 8, 140, 57],
    [3, 4, 53, 33],
    [3, 5, 84, 44],
    [4, 4, 80, 43],
];

pub(super) fn check(start: &Problem, wanted: usize) -> Result<()> {
    let (shape, rows, cols) = (start.shape, start.shape.rows(), start.shape.cols());
    let (row, col) = shape.row_col(start.blank_home());
    let to_corner = row.min(rows - 1 - row) + col.min(cols - 1 - col);
    let published = HARDEST.iter().find(|entry| entry[..2] == [rows.min(cols) as u8, rows.max(cols) as u8]);
    let most = match published {
        Some(entry) => usize::from(entry[2 + usize::from(start.metric == Metric::MultiTile)]) + to_corner,
        // Solving line by line fetches each tile, and moves it at five moves a cell at worst.
        None => shape.cells() * (6 * (rows + cols) + 20),
    };
    let size = shape.size();
    if wanted <= most {
        Ok(())
    } else if published.is_some() && to_corner == 0 && start.is_strict() {
        Err(Fault::PastHardestBoard { size, distance: wanted, most }.into())
    } else {
        Err(Fault::PastUpperBound { size, distance: wanted, most }.into())
    }
}
