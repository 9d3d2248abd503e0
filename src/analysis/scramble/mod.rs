//! Shuffles that lie an exact number of moves from the goal.
//!
//! Users store seeds, so the result may depend only on the random numbers and on true distances: never on
//! an estimate, a chosen path or what is cached.

pub(crate) mod ceiling;
mod pick;
mod walk;

use crate::budget::Budget;
use crate::error::{Error, Result, refusal};
use crate::memory::Memory;
use crate::puzzle::{Board, Problem, Puzzle, Rng};
use pick::pick;
use walk::Walk;

/// How far from the goal a shuffle should be, in the puzzle's metric.
#[derive(Clone, Copy)]
pub(crate) struct Distance {
    pub moves: usize,
    /// Whether the furthest board that turns up will do, where a loose goal leaves none that far.
    pub may_fall_short: bool,
}

/// A uniform pick where every board's distance is known, and otherwise a random walk.
pub(crate) struct Scramble {
    /// The goal as a puzzle of its own.
    solved: Puzzle,
    seed: String,
    wanted: Distance,
    walk: Walk,
}

impl Scramble {
    /// The puzzle's own board plays no part.
    pub fn new(puzzle: &Puzzle, seed: &str, wanted: Distance) -> Result<Self> {
        puzzle.check_can_shuffle()?;
        let solved = puzzle.with_board(puzzle.goal().clone());
        let start = Problem::new(&solved);
        ceiling::check(&start, wanted.moves)?;
        Ok(Self { solved, seed: seed.to_owned(), wanted, walk: Walk::new(start, Rng::new(seed), wanted) })
    }

    /// Returns the board once there is one.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Result<Option<Board>> {
        if pick::serves(self.solved.goal().shape()) {
            return pick(memory, &self.solved, &self.seed, self.wanted).map(Some);
        }
        Ok(self.walk.step(memory, budget).map(|end| board_of(self.solved.goal(), &end.homes)))
    }

    /// The refusal for a caller whose time ran out.
    pub fn out_of_time(&self) -> Error {
        let (shape, wanted, reached) = (self.solved.goal().shape(), self.wanted.moves, self.walk.distance());
        refusal!(
            Limit,
            "No {shape} board at distance {wanted} was found within the time limit, which ran out at \
             distance {reached}. Allow more time, or ask for a smaller distance."
        )
        .for_option("timeLimitMs")
    }
}

pub(crate) fn board_of(goal: &Board, homes: &[u16]) -> Board {
    Board::from_permutation(goal.shape(), homes.iter().map(|&home| goal.tiles()[usize::from(home)]).collect())
}
