//! Beam search: short solutions where a proof is out of reach.
//!
//! A beam keeps only the most promising boards of each depth. Rounds of growing work follow one
//! another, so that there is always a good answer, and the last takes all the time that is left.
//! A round is a [`Pass`] for a new route, then a [`Polish`] of it.

mod crowd;
mod frontier;
mod guide;
mod large_score;
mod pass;
mod polish;
mod roaming;
mod staged;
mod whole;
mod whole_score;

use crate::puzzle::Problem;
use crate::solver::anytime::route::Route;
use crate::solver::budget::Budget;
use crate::solver::memory::Memory;
use pass::Pass;
use polish::Polish;

/// Each round gets this many times the work of the one before.
const GROWTH: u64 = 8;
const ROUNDS_OF_WIDENING: u32 = 6;

enum Phase {
    /// With whether it runs from the goal to the board.
    Pass(Pass, bool),
    Polish(Polish),
}

/// Keeps looking for a solution shorter than the best.
pub(crate) struct Improver {
    problem: Problem,
    phase: Option<Phase>,
    rounds: u32,
    /// The work planned for this round, and spent in it so far.
    allowance: u64,
    spent: u64,
    /// The part of the allowance that is kept for polish.
    reserve: u64,
    nodes: u64,
}

impl Improver {
    pub fn new(problem: Problem) -> Self {
        Self { problem, phase: None, rounds: 0, allowance: 0, spent: 0, reserve: 0, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Returns a route whenever a phase ends with one. It may be no shorter than `best`.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        best: &Route,
        work_left: u64,
    ) -> Option<Route> {
        let before = budget.spent();
        let round_left = self.allowance.saturating_sub(self.spent).min(work_left);
        let pace = Pace { planned: round_left, left: work_left };
        let mut result = None;
        match &mut self.phase {
            None => self.begin_round(best.len(), work_left),
            Some(Phase::Pass(pass, is_backwards)) => {
                let pace = Pace { planned: round_left.saturating_sub(self.reserve), ..pace };
                if let Some(route) = pass.step(memory, budget, pace, &mut self.nodes) {
                    result = if *is_backwards { route.map(|route| route.reversed()) } else { route };
                    let worthy = result.as_ref().filter(|route| route.len() < best.len() + best.len() / 8);
                    let route = worthy.unwrap_or(best);
                    let can_polish = round_left >= polish::least_work(route.len());
                    self.phase = can_polish.then(|| Phase::Polish(Polish::new(&self.problem, route)));
                }
            }
            Some(Phase::Polish(polish)) => {
                result = polish.step(memory, budget, pace, &mut self.nodes);
                if result.is_some() {
                    self.phase = None;
                }
            }
        }
        self.spent += budget.spent() - before;
        result
    }

    /// Drops the round under way, and its memory with it.
    pub fn shed(&mut self) {
        self.phase = None;
    }

    fn begin_round(&mut self, best: usize, work_left: u64) {
        // The first answer is no guide to a beam's length.
        let expected = best.min(3 * self.problem.manhattan() + 20);
        let problem = pass::trimmed(&self.problem);
        self.allowance = self.allowance.saturating_mul(GROWTH).max(pass::least_work(&problem, expected));
        // A round that would leave too little for a clearly bigger one takes it all, and a
        // margin, since the rate of work is only an estimate.
        if self.allowance.saturating_mul(GROWTH / 2) > work_left {
            self.allowance = work_left.saturating_add(work_left / 4);
        }
        (self.rounds, self.spent) = (self.rounds + 1, 0);

        let is_whole = whole::fits(problem.shape);
        // A whole beam's route gains little from polish, so that gets only what the pass leaves.
        let share = self.allowance.min(work_left) / 5 * 2;
        self.reserve = if !is_whole && share >= polish::least_work(expected) { share } else { 0 };
        // Searching from the other end makes different mistakes.
        let is_backwards = is_whole && self.rounds.is_multiple_of(2);
        let problem = if is_backwards { problem.reversed() } else { problem };
        // By now beams are as wide as they may be, so only another ranking can find something new.
        let variant = self.rounds.saturating_sub(ROUNDS_OF_WIDENING) / 2;
        // A staged route gains so much from polish that it may start out longer than the best.
        let bound = if is_whole { best } else { usize::MAX };
        self.phase = Some(Phase::Pass(Pass::new(problem, bound, expected, variant), is_backwards));
    }
}

/// The work that a phase should aim to use from here on, and all that the search has left.
#[derive(Clone, Copy)]
struct Pace {
    planned: u64,
    left: u64,
}
