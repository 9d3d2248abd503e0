//! Choosing homes for interchangeable tiles: a cheap matching of the right parity.
//!
//! Two tiles trade homes whenever that lowers the sum of their squared distances, until no two do.
//! Unlike the Hungarian method, that is quick for thousands of alike tiles.

use super::assignment::Assignment;
use super::zobrist::zobrist;
use crate::budget::Budget;
use crate::puzzle::Shape;

/// How many times as much a wanted tile's distance counts as a free one's.
const WANTED_WEIGHT: i32 = 64;
/// A seed raises each such weight by less than this.
const NOISE: u64 = 48;
/// Later sweeps gain next to nothing.
const MOST_SWEEPS: usize = 8;
const CELL_WORK: usize = 3;
const TRADE_WORK: usize = 25;

#[derive(Default)]
pub(super) struct Matching {
    /// Seed 0 gives the cheapest matching that trades can find, and the others give rivals to it.
    seed: u32,
    /// The next cell to look for a trade, counted over all sweeps.
    turn: usize,
    has_traded: bool,
    /// The trade in this sweep that would do least harm: its cost and its cells.
    mildest: Option<(i32, usize, usize)>,
}

impl Matching {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    /// About the work of one sweep.
    pub fn work(shape: Shape) -> u64 {
        (CELL_WORK * shape.cells().pow(2)) as u64
    }

    /// Returns true once `board` has its homes, which can then be reached.
    pub fn step(&mut self, board: &mut Assignment, budget: &mut Budget) -> bool {
        let cells = board.shape.cells();
        while budget.remains() {
            let cell = self.turn % cells;
            if cell == 0 && self.turn > 0 && (!self.has_traded || self.turn == MOST_SWEEPS * cells) {
                if let Some((_, a, b)) =
                    self.mildest.filter(|&(_, a, b)| board.can_trade(a, b) && !board.is_reachable())
                {
                    board.trade(a, b);
                }
                board.restore_parity();
                return true;
            }
            if cell == 0 {
                (self.has_traded, self.mildest) = (false, None);
            }
            self.turn += 1;
            // A pair that would gain by a trade has a member that is not home.
            if cell != board.blank && (board.home(cell) != cell || board.is_wanted(cell)) {
                self.seek_trades(board, cell, budget);
            }
        }
        false
    }

    fn seek_trades(&mut self, board: &mut Assignment, cell: usize, budget: &mut Budget) {
        budget.spend(CELL_WORK * board.shape.cells());
        for other in 0..board.shape.cells() {
            if other == cell || !board.can_trade(cell, other) {
                continue;
            }
            budget.spend(TRADE_WORK);
            let cost = |cell, owner| self.cost(board, cell, board.home(owner));
            let change = cost(cell, other) + cost(other, cell) - cost(cell, cell) - cost(other, other);
            if change < 0 {
                board.trade(cell, other);
                self.has_traded = true;
            } else if self.mildest.is_none_or(|(least, ..)| change < least) {
                self.mildest = Some((change, cell, other));
            }
        }
    }

    fn cost(&self, board: &Assignment, cell: usize, home: usize) -> i32 {
        let noise =
            zobrist((home as u16) ^ (self.seed << 12) as u16, cell) % NOISE * u64::from(self.seed != 0);
        let weight = if board.is_wanted(home) { WANTED_WEIGHT + noise as i32 } else { 1 };
        weight * board.shape.distance(cell, home).pow(2) as i32
    }
}
