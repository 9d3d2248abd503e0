//! A beam search that takes a large board's cheap gains wherever they are, before any line is solved.
//!
//! A plain beam would rush along the easy stretches and strand the knots between them. So a board
//! competes mainly with those whose blank is in the same cell, which lets the slow ones catch up.
//! On a lightly shuffled board that retraces most of the scramble.

use super::crowd::Crowd;
use super::frontier::{Chosen, DEAD, FAN, Spot};
use super::guide::UNIT;
use super::large_score::{LargeScore, Place};
use crate::puzzle::{Direction, Problem};
use crate::solver::budget::Budget;
use crate::solver::memory::{Memory, try_with_capacity};

/// Caps the pause for sorting a level.
const WIDEST: usize = 1 << 15;
/// What a candidate's score rises by for each better one with the blank in the same cell.
const HANDICAP: u64 = (5.5 * UNIT * UNIT) as u64;
const SEEN: usize = 1 << 14;
/// The work of ranking a board's candidates.
pub(super) const RANKING_WORK: usize = 90;

// An entry sorts as one number: from the top, the blank's cell, the score and the candidate's index.
const CELL_SHIFT: u32 = 52;
const SCORE_SHIFT: u32 = 20;

pub(super) struct RoamingBeam {
    crowd: Crowd,
    homes: Vec<Place>,
    /// The lowest key so far, and the candidate that had it.
    record: (u64, Spot),
    /// The beam has stalled after this many levels without a better board.
    patience: usize,
    entries: Vec<u64>,
    /// Hashes of recent candidates. A duplicate must not take up a rank.
    seen: Vec<u32>,
}

impl RoamingBeam {
    /// `None` if memory is too short for `most_boards`.
    pub fn new(memory: &mut Memory, problem: &Problem, most_boards: usize) -> Option<Self> {
        let (shape, most_boards) = (problem.shape, most_boards.min(WIDEST));
        let score = LargeScore::for_roaming(problem);
        Some(Self {
            homes: (0..shape.cells()).map(|cell| score.place(cell)).collect(),
            crowd: Crowd::new(memory, problem, score, most_boards, FAN * size_of::<u64>())?,
            record: (DEAD, Spot::default()),
            patience: 20 + (shape.rows() + shape.cols()) * 2 / 3,
            entries: try_with_capacity(FAN * most_boards)?,
            seen: vec![0; SEEN],
        })
    }

    pub fn depth(&self) -> usize {
        self.crowd.frontier.depth()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.crowd.frontier.path_to(self.record.1)
    }

    /// Returns true when the board is solved, or when the beam can do no more for it.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        let mut chosen = Chosen::new();
        while budget.remains() {
            if !self.crowd.grow(&mut chosen, budget, nodes) && !self.next_level(width, budget) {
                return true;
            }
        }
        false
    }

    /// Returns false if the stage is over.
    fn next_level(&mut self, width: usize, budget: &mut Budget) -> bool {
        let Some(leader) = self.crowd.end_level() else { return false };
        let depth = self.depth();
        if leader.key < self.record.0 {
            self.record = (leader.key, Spot { depth, index: leader.candidate });
        }
        let is_solved = self.crowd.placed(leader, &self.homes) == self.homes.len();
        if is_solved || depth - self.record.1.depth > self.patience {
            return false;
        }
        budget.spend(RANKING_WORK * self.crowd.frontier.next.len() / FAN);
        self.thin_out(width.min(self.crowd.frontier.most_boards), leader.key);
        self.crowd.frontier.begin_thinned_level()
    }

    /// Leaves `width` candidates alive.
    fn thin_out(&mut self, width: usize, leading_key: u64) {
        let Self { crowd, entries, seen, .. } = self;
        entries.clear();
        crowd.each_candidate(|index, key, cell| {
            let hash = *key as u32;
            if std::mem::replace(&mut seen[hash as usize % SEEN], hash) == hash {
                *key = DEAD;
            } else {
                // Counted from well below the leader's, and leaving room for the handicap.
                let score = ((*key >> 32) + (1 << 30)).saturating_sub(leading_key >> 32).min(1 << 31);
                entries.push((cell as u64) << CELL_SHIFT | score << SCORE_SHIFT | index as u64);
            }
        });
        if entries.len() <= width {
            return;
        }
        entries.sort_unstable();
        for rivals in entries.chunk_by_mut(|a, b| a >> CELL_SHIFT == b >> CELL_SHIFT) {
            for (rank, entry) in (0..).zip(rivals) {
                *entry = *entry % (1 << CELL_SHIFT) + ((rank * HANDICAP) << SCORE_SHIFT);
            }
        }
        entries.select_nth_unstable(width);
        for entry in &entries[width..] {
            crowd.frontier.next[(entry % (1 << SCORE_SHIFT)) as usize] = DEAD;
        }
    }
}
