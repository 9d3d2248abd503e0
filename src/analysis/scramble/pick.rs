//! A uniform pick among the boards at one distance: in a single line, and up to nine cells.

use super::ceiling::too_far;
use super::{Distance, board_of};
use crate::classic::bfs::Distances;
use crate::classic::{line, packed};
use crate::error::{Result, refusal};
use crate::memory::Memory;
use crate::puzzle::{Board, Problem, Puzzle, Rng, Shape};

pub(super) fn serves(shape: Shape) -> bool {
    shape.is_line() || shape.cells() <= packed::MAX_CELLS
}

/// `solved` must have its goal as its board, and be a line or have at most nine cells.
pub(super) fn pick(memory: &mut Memory, solved: &Puzzle, seed: &str, wanted: Distance) -> Result<Board> {
    let (start, mut rng) = (Problem::new(solved), Rng::new(seed));
    let shape = start.shape;
    let settle = |most: usize| match wanted.moves <= most || wanted.may_fall_short {
        true => Ok(wanted.moves.min(most)),
        false => Err(too_far(shape, wanted.moves, most)),
    };
    if shape.is_line() {
        let mut boards: Vec<Problem> =
            (0..shape.cells()).map(|end| start.after(&line::path_to(&start, end))).collect();
        let distance_of = |board: &Problem| board.cost(&line::shortest_path(board));
        let distance = settle(boards.iter().map(distance_of).fold(0, usize::max))?;
        boards.retain(|board| distance_of(board) == distance);
        rng.shuffle(&mut boards);
        return Ok(board_of(solved.goal(), &boards[0].homes));
    }
    let table = Distances::cached(memory, &start).ok_or_else(|| {
        refusal!(Limit, "A {shape} shuffle by distance needs more memory; a limit of 3 MB is enough.")
            .for_option("memoryLimitMb")
    })?;
    let distance = settle(table.greatest())?;
    let count = table.ranks_at(distance).count();
    let rank = table.ranks_at(distance).nth(rng.below(count)).expect("the boards were just counted");
    Ok(board_of(solved.goal(), &packed::unrank(rank, shape.cells())))
}
