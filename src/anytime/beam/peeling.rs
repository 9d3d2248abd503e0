//! A beam search that solves one edge line of a large board, and tidies the rest on its way.

use super::branching::Branching;
use super::frontier::{CandidateId, DEAD};
use super::large_score::{FREE, LargeScore, Place, Pull, UNIT};
use super::pool::{self, Pool};
use super::weights::{FAR_PEELING, Model, Weights};
use crate::anytime::assignment::Assignment;
use crate::anytime::line::Line;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::Direction;

/// The beam has stalled after this many levels without a better board.
const PATIENCE: usize = 25;
/// What is left of the urgency after each tile placed, since a strong pull leaves little room to tidy the rest.
const EASING: f32 = 0.87;
/// The sum of a board's sides that adds 1 to the pull on the blank, since a larger one has more to distract it.
const SIDES_PER_PULL: f32 = 16.0;
/// The exponent is at most 1 plus this over the sum of the sides, or nothing near the line would matter.
const STEEPEST: f32 = 16.0;

/// Tiles count as far from home above this mean distance.
const FAR_DISTANCE: usize = 5;

pub(crate) struct PeelingBeam {
    pool: Pool,
    /// The line's cells in the order that they are solved, each with what it should hold.
    line: Vec<(Place, Place)>,
    /// How many of them the best board has had right.
    placed: usize,
    /// The pulls on the blank and on the tile, and what multiplies them after a stall.
    pulls: [f32; 2],
    urgency: f32,
    /// The lowest key since the pull last changed, and the candidate that had it.
    record: (u64, CandidateId),
}

impl PeelingBeam {
    /// The work for each board of a level.
    pub fn board_work(start: &Assignment) -> usize {
        pool::board_work(Branching { shape: start.shape, metric: start.metric })
    }

    pub fn set_up_work(start: &Assignment) -> usize {
        pool::set_up_work(start)
    }

    /// `None` if memory is too short for `most_boards`.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        model: &Model,
        most_boards: usize,
        line: Line,
        urgency: f32,
    ) -> Option<Self> {
        let sides = (start.shape.rows() + start.shape.cols()) as f32;
        let is_far = start.manhattan() > FAR_DISTANCE * start.wrong_cells().count();
        let weights = if is_far { FAR_PEELING } else { model.peeling };
        let exponent = weights.exponent.min(1.0 + STEEPEST / sides);
        let mut score = LargeScore::new(start, Weights { exponent, ..weights });
        let line = line.cells().map(|cell| {
            let place = score.place(cell);
            score.focus_on(place, model.focus * urgency.sqrt());
            (place, if start.is_wanted(cell) { place } else { FREE })
        });
        Some(Self {
            line: line.collect(),
            pool: Pool::new(memory, start, score, most_boards, 0)?,
            placed: 0,
            pulls: [model.blank_pull + sides / SIDES_PER_PULL, model.tile_pull],
            urgency,
            record: (DEAD, CandidateId::default()),
        })
    }

    pub fn depth(&self) -> usize {
        self.pool.frontier.depth()
    }

    pub fn urgency(&self) -> f32 {
        self.urgency
    }

    pub fn is_solved(&self) -> bool {
        self.placed == self.line.len()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.pool.frontier.path_to(self.record.1)
    }

    /// Returns true when the line is solved, or when the beam can do no more for it.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        while budget.remains() {
            let goes_on = self.pool.grow(budget, nodes)
                || (self.end_level(budget) && self.pool.frontier.begin_level(width, budget));
            if !goes_on {
                return true;
            }
        }
        false
    }

    /// Returns false if the stage is over.
    fn end_level(&mut self, budget: &mut Budget) -> bool {
        let Some(leader) = self.pool.end_level() else { return false };
        let (depth, tiles) = (self.depth(), self.pool.leading_tiles(leader));
        let placed = self.line.iter().take_while(|&&(place, tile)| tiles[usize::from(place)] == tile).count();
        budget.spend(placed);
        if leader.state.key < self.record.0 || placed > self.placed {
            self.record = (leader.state.key, leader.id);
        }
        if depth == 0 || placed > self.placed {
            self.placed = placed;
            let Some(&(place, wanted)) = self.line.get(placed) else { return false };
            // A cell that wants nothing only has to be rid of the tile that stands in it.
            let tile = if wanted == FREE { tiles[usize::from(place)] } else { wanted };
            self.urgency = (self.urgency * EASING).max(1.0);
            let [on_blank, on_tile] = self.pulls.map(|pull| (UNIT * self.urgency * pull) as i32);
            self.record.0 = self.pool.set_pull(Pull { tile, on_blank, on_tile }, leader, budget);
        }
        depth - self.record.1.depth < PATIENCE
    }
}
