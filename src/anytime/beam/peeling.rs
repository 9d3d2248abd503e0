//! A beam search that solves one edge line of a large board, and improves the rest on its way.
//!
//! Every tile counts in the score, so the blank would happily wander. The line's next tile therefore
//! pulls it. If the beam stalls all the same, the caller starts another with a stronger pull.

use super::branching::Branching;
use super::frontier::{CandidateId, DEAD};
use super::large::{self, LargeBeam, Leader};
use super::large_score::{FREE, LargeScore, Place, Pull, UNIT};
use super::weights::{Model, Weights};
use crate::anytime::assignment::Assignment;
use crate::anytime::line::Line;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Direction, Shape};

/// The beam has stalled after this many levels without a better board. On the largest boards, where
/// starting again costs most, it waits for one level for each few cells of the sides.
const PATIENCE: usize = 17;
const SIDES_PER_LEVEL: f32 = 4.0;
/// What is left of the strength after each tile placed. A strong pull leaves little room to improve the rest.
const EASING: f32 = 0.87;
/// A larger board has more to distract the blank, so the pull on it rises by 1 for this sum of the sides.
const SIDES_PER_PULL: f32 = 20.0;
/// The exponent is at most 1 plus this over the sum of the sides, or far tiles would outweigh the line's.
const STEEPEST: f32 = 14.0;

fn sides(board: &Assignment) -> f32 {
    (board.shape.rows() + board.shape.cols()) as f32
}

/// Keeps the score from one beam to the next on the same line, since making it costs as much as many a beam.
#[derive(Default)]
pub(crate) struct ScoreCache(Option<(Shape, LargeScore)>);

impl ScoreCache {
    fn get(&mut self, start: &Assignment, model: &Model) -> LargeScore {
        self.0.take_if(|(shape, _)| *shape != start.shape);
        let (_, score) = self.0.get_or_insert_with(|| {
            let exponent = model.peeling.exponent.min(1.0 + STEEPEST / sides(start));
            (start.shape, LargeScore::new(start, &Weights { exponent, ..model.peeling }))
        });
        score.clone()
    }
}

pub(crate) struct PeelingBeam {
    beam: LargeBeam,
    /// The line's cells in the order that they are solved, each with what it should hold.
    line: Vec<(Place, Place)>,
    /// How many of them the best board has had right.
    placed: usize,
    /// The usual pulls on the blank and on the tile, and what multiplies them.
    pulls: [f32; 2],
    strength: f32,
    patience: usize,
    /// The lowest key since the pull last changed, and the candidate that had it.
    record: (u64, CandidateId),
}

impl PeelingBeam {
    /// The work for each node of a level.
    pub fn node_work(start: &Assignment) -> usize {
        large::node_work(Branching::of(start))
    }

    /// `strength` multiplies the pull. `None` if memory is too short for `most_nodes`.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        model: &Model,
        cache: &mut ScoreCache,
        most_nodes: usize,
        line: Line,
        strength: f32,
    ) -> Option<Self> {
        let mut score = cache.get(start, model);
        let line = line.cells().map(|cell| {
            let place = score.place(cell);
            score.focus_on(place, model.focus * strength.sqrt());
            (place, if start.is_wanted(cell) { place } else { FREE })
        });
        Some(Self {
            line: line.collect(),
            beam: LargeBeam::new(memory, start, score, most_nodes, 0)?,
            placed: 0,
            pulls: [model.blank_pull + sides(start) / SIDES_PER_PULL, model.tile_pull],
            strength,
            patience: PATIENCE.max((sides(start) / SIDES_PER_LEVEL) as usize),
            record: (DEAD, CandidateId::default()),
        })
    }

    pub fn depth(&self) -> usize {
        self.beam.frontier.depth()
    }

    pub fn strength(&self) -> f32 {
        self.strength
    }

    pub fn is_solved(&self) -> bool {
        self.placed == self.line.len()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.beam.frontier.path_to(self.record.1)
    }

    /// Returns true when the line is solved, or when the beam can do no more for it.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        while budget.remains() {
            let goes_on = self.beam.grow(budget, nodes)
                || (self.end_level(budget) && self.beam.frontier.begin_level(width, budget));
            if !goes_on {
                return true;
            }
        }
        false
    }

    /// Returns false if the search is over.
    fn end_level(&mut self, budget: &mut Budget) -> bool {
        let Some(leader) = self.beam.end_level() else { return false };
        if leader.state.key < self.record.0 {
            self.record = (leader.state.key, leader.id);
        }
        // Looking at the leader's board takes time, so that waits until it may have filled the next cell.
        let (_, wanted) = self.line[self.placed];
        if self.depth() == 0 || wanted == FREE || leader.state.target == wanted {
            self.pull_next_tile(leader, budget);
        }
        !self.is_solved() && self.depth() - self.record.1.depth < self.patience
    }

    /// Turns to the first cell of the line that is wrong on the leader's board, if that is a later one.
    fn pull_next_tile(&mut self, leader: Leader, budget: &mut Budget) {
        let tiles = self.beam.leading_tiles(leader);
        let placed = self.line.iter().take_while(|&&(place, tile)| tiles[usize::from(place)] == tile).count();
        budget.spend(placed);
        if placed <= self.placed && leader.id.depth > 0 {
            return;
        }
        (self.placed, self.record.1) = (placed, leader.id);
        let Some(&(place, wanted)) = self.line.get(placed) else { return };
        // A cell that wants nothing only has to be rid of the tile that stands in it.
        let tile = if wanted == FREE { tiles[usize::from(place)] } else { wanted };
        self.strength = (self.strength * EASING).max(1.0);
        let [on_blank, on_tile] = self.pulls.map(|pull| (UNIT * self.strength * pull) as i32);
        self.record.0 = self.beam.set_pull(Pull { tile, on_blank, on_tile }, leader, budget);
    }
}
