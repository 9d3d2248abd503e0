//! A uniform pick among the boards at one distance, on shapes whose boards can all be listed.

use crate::classic::{self, line, packed};
use crate::error::{Fault, Result};
use crate::puzzle::{Board, Problem, Puzzle, Rng};

/// How far from the goal a shuffle should be, in the puzzle's metric.
#[derive(Clone, Copy)]
pub(crate) struct Distance {
    pub moves: usize,
    /// Whether the furthest board that turns up will do, where a loose goal leaves none that far.
    pub may_fall_short: bool,
}

/// The classic solver must cover the puzzle's shape. Its board plays no part.
pub(crate) fn pick(puzzle: &Puzzle, seed: &str, wanted: Distance) -> Result<Board> {
    puzzle.check_can_shuffle()?;
    let (solved, mut rng) = (Problem::new(puzzle).goal_id().solved(), Rng::new(seed));
    let shape = solved.shape;
    let limit_to = |most: usize| {
        if wanted.moves > most && !wanted.may_fall_short {
            return Err(Fault::PastHardestBoard { size: shape.size(), distance: wanted.moves, most });
        }
        Ok(wanted.moves.min(most))
    };
    if shape.is_line() {
        let mut boards: Vec<Problem> =
            (0..shape.cells()).map(|end| solved.after(&line::path_to(&solved, end))).collect();
        let distance_of = |board: &Problem| board.cost(&line::shortest_path(board));
        let distance = limit_to(boards.iter().map(distance_of).fold(0, usize::max))?;
        boards.retain(|board| distance_of(board) == distance);
        rng.shuffle(&mut boards);
        return Ok(puzzle.goal().rearranged(&boards[0].homes));
    }
    classic::with_distances(solved.goal_id(), |table| {
        let distance = limit_to(table.greatest())?;
        let count = table.ranks_at(distance).count();
        let rank = table.ranks_at(distance).nth(rng.below(count)).expect("the boards were just counted");
        Ok(puzzle.goal().rearranged(&packed::unrank(rank, shape.cells())))
    })
}
