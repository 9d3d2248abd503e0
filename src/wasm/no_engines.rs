//! What `/small` has in place of `engines.rs`: a refusal of boards past nine cells.

use super::request::{Request, ShufflePlan};
use crate::classic::packed::MAX_CELLS;
use crate::error::{Error, Fault, Result};
use crate::{Board, Move, Puzzle};

pub(super) fn shortest_path(puzzle: &Puzzle, _: &Request) -> Result<Option<Vec<Move>>> {
    Err(too_large(puzzle))
}

pub(super) fn shuffle(puzzle: &Puzzle, _: &Request, _: &ShufflePlan) -> Result<Board> {
    Err(too_large(puzzle))
}

fn too_large(puzzle: &Puzzle) -> Error {
    Fault::TooLargeForSmall { size: puzzle.board().shape().size(), most: MAX_CELLS }.into()
}
