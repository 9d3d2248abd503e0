//! Seeded shuffles.
//!
//! Users store seeds, so nothing here may change which numbers are drawn or how they are used.

use oorandom::Rand64;

use super::{Board, Problem, Puzzle, Shape};
use crate::error::{Fault, Result};

/// The stream of random choices that a seed stands for.
pub(crate) struct Rng(Rand64);

impl Rng {
    /// Starts a PCG generator from the 128-bit FNV-1a hash of the seed.
    pub fn new(seed: &str) -> Self {
        const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
        const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
        Self(Rand64::new(
            seed.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)),
        ))
    }

    /// With 64 bits drawn and counts below 2^20, the remainder's bias is under 2^-44.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.rand_u64() % count as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Any order of the tiles, or in a single line any cell for the blank.
    pub fn rearrange(&mut self, shape: Shape, tiles: &mut Vec<u16>) {
        if shape.is_line() {
            tiles.retain(|&tile| tile != 0);
            tiles.insert(self.below(tiles.len() + 1), 0);
        } else {
            self.shuffle(tiles);
        }
    }
}

impl Board {
    /// [`Puzzle::shuffled`] for this board as the goal, with no further rules.
    pub fn shuffled(&self, seed: &str) -> Result<Self> {
        Puzzle::between(self.clone(), self.clone())?.shuffled(seed)
    }
}

impl Puzzle {
    /// An unsolved board, drawn uniformly from those that can reach the goal itself. The puzzle's
    /// own board plays no part. One seed gives the same board on every machine and in every release.
    pub fn shuffled(&self, seed: &str) -> Result<Board> {
        self.check_can_shuffle()?;
        let (goal, mut rng) = (self.goal(), Rng::new(seed));
        let mut tiles = goal.tiles().to_vec();
        loop {
            rng.rearrange(goal.shape(), &mut tiles);
            let puzzle = self.with_board(Board::from_permutation(goal.shape(), tiles.clone()));
            let problem = Problem::new(&puzzle);
            if !problem.is_solved() && (goal.shape().is_line() || problem.can_reach_homes()) {
                return Ok(puzzle.board().clone());
            }
        }
    }

    pub(crate) fn check_can_shuffle(&self) -> Result<()> {
        let cells = self.goal().shape().cells();
        if cells == 1 {
            return Err(Fault::OnlyTheBlank.into());
        }
        if self.labels().is_some_and(|labels| labels.free_cells().count() == cells) {
            return Err(Fault::NothingMatters.into());
        }
        Ok(())
    }
}
