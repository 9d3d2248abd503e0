//! Shuffles that lie an exact number of moves from the goal.
//!
//! Users store seeds, so a result may depend only on the random numbers and on true distances:
//! never on an estimate, a chosen path or what is cached.

mod ceiling;
mod pick;
mod walk;

pub(crate) use pick::{Distance, pick};
use walk::Walk;

use crate::budget::Budget;
use crate::classic;
use crate::error::Result;
use crate::puzzle::{Board, Puzzle};
use crate::solver::{STEP_WORK, Solver};

/// Makes a shuffle of any kind. It can be stopped and run again, since a walk may take long.
pub(crate) enum Shuffler {
    Done(Board),
    Walking(Box<Walk>),
}

impl Shuffler {
    /// Without a `distance`, the shuffle is uniform. The puzzle's own board plays no part.
    pub fn new(puzzle: &Puzzle, seed: &str, distance: Option<Distance>) -> Result<Self> {
        Ok(match distance {
            None => Self::Done(puzzle.shuffled(seed)?),
            Some(distance) if classic::covers(puzzle.goal().shape()) => {
                Self::Done(pick(puzzle, seed, distance)?)
            }
            Some(distance) => Self::Walking(Box::new(Walk::new(puzzle, seed, distance)?)),
        })
    }

    /// Gives the board, or fails when `has_time` says no.
    pub fn run(&mut self, solver: &mut Solver, has_time: &mut dyn FnMut() -> bool) -> Result<Board> {
        let walk = match self {
            Self::Done(board) => return Ok(board.clone()),
            Self::Walking(walk) => walk,
        };
        loop {
            if let Some(board) = walk.step(&mut solver.memory, &mut Budget::new(STEP_WORK)) {
                return Ok(board);
            }
            if !has_time() {
                return Err(walk.timed_out());
            }
        }
    }
}

impl Solver {
    /// A board exactly `distance` moves from the goal of `puzzle`, under its rules. The puzzle's
    /// own board plays no part. One seed gives the same board on every machine and in every release.
    /// `has_time` works as in [`Solver::path_while`].
    pub fn shuffle_while(
        &mut self,
        puzzle: &Puzzle,
        seed: &str,
        distance: usize,
        mut has_time: impl FnMut() -> bool,
    ) -> Result<Board> {
        let distance = Distance { moves: distance, may_fall_short: false };
        Shuffler::new(puzzle, seed, Some(distance))?.run(self, &mut has_time)
    }
}
