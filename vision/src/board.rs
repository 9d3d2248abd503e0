//! Boards and moves, in the shapes that the package's JavaScript API gives them.

use serde::{Deserialize, Serialize};

/// The tiles of a puzzle.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Board {
    /// Rows of cells.
    pub rows: usize,
    /// Columns of cells.
    pub cols: usize,
    /// The tiles row by row, with 0 for the blank.
    pub tiles: Vec<u8>,
}

/// One tile sliding into the blank.
#[derive(Debug, PartialEq, Serialize)]
pub struct Move {
    /// The tile that slides.
    pub tile: u8,
    /// Its cell before.
    pub from: usize,
    /// Its cell after.
    pub to: usize,
    /// The way that it moves: "up", "down", "left" or "right".
    pub direction: &'static str,
}

impl Move {
    /// The move of a tile between two cells that are neighbours.
    pub fn new(tile: u8, from: usize, to: usize) -> Self {
        let direction = match to as isize - from as isize {
            1 => "right",
            -1 => "left",
            2.. => "down",
            _ => "up",
        };
        Self { tile, from, to, direction }
    }
}

/// Whether moves can take the piece in each cell to `destination(cell)`, where `blank` is the empty
/// cell. Each move is one swap and takes the blank one step, so the two counts must have one parity.
pub(crate) fn is_reachable(
    destination: impl Fn(usize) -> usize,
    cells: usize,
    blank: usize,
    cols: usize,
) -> bool {
    let (mut seen, mut swaps) = (0u128, 0);
    for first in 0..cells {
        let mut cell = first;
        while seen >> cell & 1 == 0 {
            seen |= 1 << cell;
            cell = destination(cell);
            swaps += usize::from(cell != first);
        }
    }
    let gap = destination(blank);
    (swaps + blank / cols + blank % cols + gap / cols + gap % cols).is_multiple_of(2)
}
