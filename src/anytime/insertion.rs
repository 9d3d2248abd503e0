//! Mends what a roaming beam has left behind, by inserting detours into its path.
//!
//! To go back for a few misplaced tiles costs far more than to have placed them in passing. So the
//! path becomes a *skeleton*, as in fewest-moves cubing. A gap moves back along it, and wherever the
//! blank is beside a tile that will not end at home, a narrow beam looks for a closed loop that helps.

use super::assignment::Assignment;
use super::beam::weights::Model;
use super::beam::{RoamingBeam, large_set_up_work};
use super::route::Route;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::Direction;

/// For each sweep, the most moves that a loop may take for each tile that it mends. Bargains go first.
const TILE_WORTHS: [usize; 3] = [3, 5, 10];
/// Loops from nearer points of the skeleton than this would be much the same.
const SPACING: usize = 6;
/// A loop is short and plain to see, so its beam has only this part of the width of the others.
const WIDTH_PART: usize = 8;
const NARROWEST: usize = 8;
const WIDEST: usize = 24;
const SHIFT_WORK: usize = 100;
const SHIFT_CELL_WORK: usize = 3;

/// A path with a gap in it. Any solution of `board`, put in the gap, makes it a solution.
#[derive(Clone)]
pub(super) struct Skeleton {
    pub before: Route,
    /// The board at the gap. A tile's home is the cell from which `after` would take it to its goal.
    pub board: Assignment,
    /// Last move first.
    pub after: Vec<Direction>,
}

impl Skeleton {
    /// Moves the gap back by one move, or returns false at the start.
    fn rewind(&mut self, budget: &mut Budget) -> bool {
        budget.spend(SHIFT_WORK + SHIFT_CELL_WORK * self.board.shape.cells());
        let Some(direction) = self.before.pop() else { return false };
        self.board.shift(direction.opposite());
        self.after.push(direction);
        true
    }

    /// Moves the gap on until `left` moves are after it.
    fn wind_on(&mut self, left: usize) {
        for direction in self.after.drain(left..).rev() {
            self.board.shift(direction);
            self.before.push(direction);
        }
    }
}

/// The move that takes the blank nearer to `cell`.
fn towards(board: &Assignment, cell: usize) -> Direction {
    let nearest = board.shape.sources(board.blank).min_by_key(|&(_, next)| board.shape.distance(next, cell));
    nearest.expect("a cell has neighbours").0
}

pub(super) struct Insertion {
    skeleton: Skeleton,
    sweep: usize,
    levels: usize,
    beam: Option<Box<RoamingBeam>>,
    /// One more sweep looks for the gap with the least left to do: how much, and the moves after it.
    best_gap: (usize, usize),
}

impl Insertion {
    /// `board` is what `path` leads to.
    pub fn new(mut board: Assignment, path: Vec<Direction>) -> Self {
        let mut before = Route::from_iter(path);
        while board.blank != board.blank_home() {
            let direction = towards(&board, board.blank_home());
            board.push(direction);
            before.push(direction);
        }
        let skeleton = Skeleton { before, board, after: Vec::new() };
        Self { skeleton, sweep: 0, levels: 0, beam: None, best_gap: (usize::MAX, 0) }
    }

    /// As many levels of a full beam as would have taken the same work.
    pub fn levels(&self) -> usize {
        self.levels / WIDTH_PART
    }

    /// Returns true when it can do no more.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        model: &Model,
        width: usize,
        nodes: &mut u64,
    ) -> bool {
        let (skeleton, width) = (&mut self.skeleton, (width / WIDTH_PART).clamp(NARROWEST, WIDEST));
        let (board, mut moves_back) = (&skeleton.board, 1);
        if let Some(beam) = &mut self.beam {
            if !beam.step(width, budget, nodes) {
                return false;
            }
            let detour = beam.best_path();
            self.levels += beam.depth();
            (self.beam, moves_back) = (None, detour.len() + SPACING);
            skeleton.board.follow(&detour);
            skeleton.before.extend(detour);
            if skeleton.board.is_solved() {
                return true;
            }
        } else if self.sweep == TILE_WORTHS.len() {
            let way = |cell| {
                board.shape.distance(cell, board.blank) + 2 * board.shape.distance(cell, board.home(cell))
            };
            self.best_gap = self.best_gap.min((board.wrong_cells().map(way).sum(), skeleton.after.len()));
        } else if board.shape.sources(board.blank).any(|(_, cell)| !board.is_right(cell)) {
            budget.spend(large_set_up_work(board));
            self.beam =
                RoamingBeam::closed(memory, board, &model.near_roaming, width, TILE_WORTHS[self.sweep])
                    .map(Box::new);
            return self.beam.is_none();
        }
        if !(0..moves_back).all(|_| skeleton.rewind(budget)) {
            skeleton.wind_on(self.best_gap.1);
            self.sweep += 1;
        }
        self.sweep > TILE_WORTHS.len()
    }

    /// The skeleton, with its gap beside a tile that is still wrong.
    pub fn finish(&self) -> Skeleton {
        let mut skeleton = self.skeleton.clone();
        let (shape, blank) = (skeleton.board.shape, skeleton.board.blank);
        let nearest = skeleton.board.wrong_cells().min_by_key(|&cell| shape.distance(cell, blank));
        if let Some(nearest) = nearest {
            for _ in 1..shape.distance(nearest, blank) {
                let direction = towards(&skeleton.board, nearest);
                skeleton.board.shift(direction);
                skeleton.before.push(direction);
                skeleton.after.push(direction.opposite());
            }
        }
        skeleton
    }
}
