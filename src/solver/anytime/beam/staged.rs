//! A beam search that solves one edge line of a large board, and tidies the rest on its way.

use super::crowd::Crowd;
use super::frontier::{Chosen, DEAD, Spot};
use super::large_score::{LargeScore, Place};
use crate::puzzle::{Direction, Problem};
use crate::solver::anytime::line::Line;
use crate::solver::budget::Budget;
use crate::solver::memory::Memory;

/// The beam has stalled after this many levels without a better board.
const PATIENCE: usize = 25;

pub(super) struct StagedBeam {
    crowd: Crowd,
    /// The homes of the line's tiles, in the order that they draw the blank.
    line: Vec<Place>,
    /// How many of them the best board has had in place.
    placed: usize,
    /// The lowest key since the target last changed, and the candidate that had it.
    record: (u64, Spot),
}

impl StagedBeam {
    /// `None` if memory is too short for `most_boards`.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        line: Line,
        urgency: f32,
        most_boards: usize,
    ) -> Option<Self> {
        let score = LargeScore::for_line(problem, line, urgency);
        Some(Self {
            line: (0..line.length()).map(|index| score.place(line.cell(index, 0))).collect(),
            crowd: Crowd::new(memory, problem, score, most_boards, 0)?,
            placed: 0,
            record: (DEAD, Spot::default()),
        })
    }

    pub fn depth(&self) -> usize {
        self.crowd.frontier.depth()
    }

    pub fn urgency(&self) -> f32 {
        self.crowd.score.urgency
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.crowd.frontier.path_to(self.record.1)
    }

    /// Returns true when the line is solved, or when the beam can do no more for it.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        let mut chosen = Chosen::new();
        while budget.remains() {
            let goes_on = self.crowd.grow(&mut chosen, budget, nodes)
                || (self.end_level(budget) && self.crowd.frontier.begin_level(width, budget));
            if !goes_on {
                return true;
            }
        }
        false
    }

    /// Returns false if the stage is over.
    fn end_level(&mut self, budget: &mut Budget) -> bool {
        let Some(leader) = self.crowd.end_level() else { return false };
        let (depth, placed) = (self.depth(), self.crowd.placed(leader, &self.line));
        if leader.key < self.record.0 || placed > self.placed {
            self.record = (leader.key, Spot { depth, index: leader.candidate });
        }
        if depth == 0 || placed > self.placed {
            let Some(&target) = self.line.get(placed) else { return false };
            self.placed = placed;
            self.record.0 = self.crowd.aim_at(target, leader, budget);
        }
        depth - self.record.1.depth < PATIENCE
    }
}
