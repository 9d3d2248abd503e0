//! Looks for shorter and shorter routes, in rounds.
//!
//! A round is a [`Pass`] for a new route, then a [`Polish`] of it. Each round gets more work than the
//! one before, so a good answer comes early, and the last takes all the time that is left.

use super::assignment::Assignment;
use super::beam::weights::Model;
use super::beam::whole;
use super::pass::{self, Pass, WorkPlan};
use super::polish::{self, Polish};
use super::progress::Progress;
use super::route::Route;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Metric, Problem};

/// How the work is shared out between rounds, and within one.
struct Schedule {
    /// Each round gets this many times the work of the one before.
    growth: u64,
    /// The percentage of a round that is kept for polish.
    polish_percent: u64,
    /// Whether every other round searches from the goal to the board, which makes different mistakes.
    alternates: bool,
}

/// A whole beam's route gains little from polish, so that gets only what the pass leaves.
const SMALL_BOARD: Schedule = Schedule { growth: 8, polish_percent: 0, alternates: true };
const LARGE_BOARD: Schedule = Schedule { growth: 8, polish_percent: 40, alternates: false };
/// Retracing a scramble takes some luck, so several tries do better than one wide beam.
const LARGE_LIGHT_BOARD: Schedule = Schedule { growth: 4, polish_percent: 25, alternates: true };

/// After these, beams are as wide as they may be, so only another ranking can find something new.
const ROUNDS_OF_WIDENING: u32 = 6;
/// Keeps the rankings of those later rounds apart from the other workers'.
const VARIANTS_APART: u32 = 64;
/// A pass that runs over its plan spreads this part of what is left over the rest.
const OVERRUN_PART: u64 = 4;
/// A new route is polished in place of the best one, unless it is longer by this part or more.
const PROMISING_PART: usize = 8;
/// The first pass expects this many levels, beyond those for its Manhattan distance.
const SPARE_LEVELS: usize = 20;
const CELL_WORK: usize = 100;

enum Phase {
    Between,
    Pass { pass: Box<Pass>, is_backwards: bool },
    Polish(Box<Polish>),
}

/// Keeps looking for a solution shorter than the best.
pub(crate) struct Improver {
    problem: Problem,
    variant: u32,
    phase: Phase,
    rounds: u32,
    /// The sweeps of polish since the last new route.
    polishes: u32,
    /// How many levels the last pass took to find a route.
    levels: Option<usize>,
    /// The work planned for this round, and spent in it so far.
    allowance: u64,
    spent: u64,
    /// The part of the allowance that is kept for polish.
    reserve: u64,
    nodes: u64,
}

impl Improver {
    /// `problem` must be solvable. Variant 0 is the best on average, and each other finds other routes.
    pub fn new(problem: Problem, variant: u32) -> Self {
        let phase = Phase::Between;
        Self {
            problem,
            variant,
            phase,
            rounds: 0,
            polishes: 0,
            levels: None,
            allowance: 0,
            spent: 0,
            reserve: 0,
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn has_made_a_pass(&self) -> bool {
        self.rounds > u32::from(matches!(self.phase, Phase::Pass { .. }))
    }

    /// Returns a route whenever a phase ends with one. It may be no shorter than `best`.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        best: &Route,
        work_left: u64,
    ) -> Option<Route> {
        let (before, metric) = (budget.spent(), self.problem.metric);
        let round_left = self.allowance.saturating_sub(self.spent).min(work_left);
        let plan = WorkPlan { planned: round_left, left: work_left };
        let mut result = None;
        match &mut self.phase {
            // A single line leaves no choice, so its first answer is the shortest.
            Phase::Between if self.problem.shape.is_line() => budget.spend(CELL_WORK),
            Phase::Between => {
                self.begin_round(best, work_left);
                budget.spend(CELL_WORK * self.problem.shape.cells());
            }
            Phase::Pass { pass, is_backwards } => {
                let plan = WorkPlan {
                    planned: round_left.saturating_sub(self.reserve).max(round_left / OVERRUN_PART),
                    ..plan
                };
                match pass.step(memory, budget, plan, &mut self.nodes) {
                    Progress::Running => {}
                    Progress::Failed => self.begin_polish(best, round_left),
                    Progress::Done(route) => {
                        self.levels = Some(pass.levels()).filter(|&levels| levels > 0);
                        let route = if *is_backwards { route.reversed() } else { route };
                        let (route, least) = (route.tidied(&self.problem, budget), best.cost(metric));
                        let is_promising = route.cost(metric) < least + least / PROMISING_PART;
                        if is_promising {
                            self.polishes = 0;
                        }
                        self.begin_polish(if is_promising { &route } else { best }, round_left);
                        result = Some(route);
                    }
                }
            }
            Phase::Polish(polish) => {
                if let Some(route) = polish.step(memory, budget, plan, &mut self.nodes) {
                    self.polishes += 1;
                    result = Some(route.tidied(&self.problem, budget));
                    self.phase = Phase::Between;
                }
            }
        }
        self.spent += budget.spent() - before;
        result
    }

    fn begin_polish(&mut self, route: &Route, work: u64) {
        // Even half a sweep is worth making.
        self.phase = if work >= polish::least_work(route.len()) / 2 {
            Phase::Polish(Box::new(Polish::new(&self.problem, route, self.polishes)))
        } else {
            Phase::Between
        };
    }

    fn begin_round(&mut self, best: &Route, work_left: u64) {
        let start = Assignment::solvable(&self.problem);
        let start = if whole::fits(start.shape) { start } else { start.cropped() };
        let is_whole = whole::fits(start.shape);
        let schedule = match is_whole {
            true => SMALL_BOARD,
            false if start.is_lightly_shuffled() => LARGE_LIGHT_BOARD,
            false => LARGE_BOARD,
        };
        // A smaller round than the last would not beat it, but more polish may.
        if !is_whole && work_left < self.spent.max(self.allowance / 2) {
            self.begin_polish(best, work_left);
            (self.allowance, self.spent) = (2 * work_left, 0);
            return;
        }
        let best = best.cost(start.metric);
        // The first answer is no guide to a beam's length.
        let guess = match start.metric {
            Metric::SingleTile => 3 * start.manhattan(),
            Metric::MultiTile => 3 * start.manhattan() / 2,
        };
        // On a large board, each round's route is clearly shorter than the last.
        let levels = self.levels.map(|levels| if is_whole { levels } else { levels - levels / 5 });
        let expected = best.min(levels.unwrap_or(guess + SPARE_LEVELS));
        self.allowance = self
            .allowance
            .max(self.spent)
            .saturating_mul(schedule.growth)
            .max(pass::least_work(&start, expected));
        // A round that would leave too little for a clearly bigger one takes it all, and a
        // quarter more, since the rate of work is only an estimate.
        if self.allowance.saturating_mul(schedule.growth / 2) > work_left {
            self.allowance = work_left.saturating_add(work_left / 4);
        }
        let seed = self.variant.wrapping_add(self.rounds);
        (self.rounds, self.spent) = (self.rounds + 1, 0);

        let share = self.allowance.min(work_left) / 100 * schedule.polish_percent;
        self.reserve = if share >= polish::least_work(expected) { share } else { 0 };
        let turn = if schedule.alternates { seed } else { self.variant };
        let is_backwards = turn % 2 == 1 && start.is_wanted(start.blank_home());
        let start = if is_backwards { start.reversed() } else { start };
        let late_rounds = self.rounds.saturating_sub(ROUNDS_OF_WIDENING);
        let model =
            Model::new(start.metric, (self.variant / 2).wrapping_add(late_rounds / 2 * VARIANTS_APART));
        // A large board's route gains so much from polish that it may start out longer than the best.
        let bound = if is_whole { best } else { usize::MAX };
        // The widest round gets the cheapest matching, and the others try its rivals.
        let seed = if self.allowance > work_left { self.variant } else { seed };
        self.phase =
            Phase::Pass { pass: Box::new(Pass::new(start, model, seed, bound, expected)), is_backwards };
    }
}
