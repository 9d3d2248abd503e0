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
