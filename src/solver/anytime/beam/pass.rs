//! One attempt at a shorter solution: a [`RoamingBeam`], then edge lines by [`StagedBeam`] until
//! [`WholeBeam`] can finish.
//!
//! The width is set afresh at every step, from the work and the moves that are left, so that a
//! pass ends close to its plan on any machine.

use super::Pace;
use super::crowd;
use super::roaming::{RANKING_WORK, RoamingBeam};
use super::staged::StagedBeam;
use super::whole::{self, WholeBeam};
use crate::puzzle::{Direction, Problem};
use crate::solver::anytime::line::Line;
use crate::solver::anytime::reduce::{self, Reduction};
use crate::solver::anytime::route::Route;
use crate::solver::budget::Budget;
use crate::solver::exact::engine::Outcome;
use crate::solver::memory::Memory;

const NARROWEST: usize = 4;
/// The whole beam has no pull to guide it out of a dead end, so it needs more company.
const NARROWEST_WHOLE: usize = 48;
/// Caps the pauses for clearing a beam's memory and for turning it to a new target.
const WIDEST: usize = 1 << 20;
const WIDEST_STAGED_CELLS: usize = 1 << 23;
/// A line on which even a beam this urgent stalls is finished by hand.
const MOST_URGENCY: f32 = 64.0;

enum Stage {
    Roaming(Box<RoamingBeam>),
    Staged(Box<StagedBeam>, Line),
    Whole(Box<WholeBeam>),
    /// There is no time or memory for a beam.
    Reducing(Reduction),
}

pub(super) struct Pass {
    /// What is left after `route`.
    rest: Problem,
    route: Route,
    stage: Option<Stage>,
    has_roamed: bool,
    /// How many times harder than usual the next staged beam pulls.
    urgency: f32,
    /// Only a route shorter than this is of use.
    bound: usize,
    /// A guess at the route's length, for pacing.
    expected: usize,
    variant: u32,
}

/// `problem` without the solved margin that a large board may have.
pub(super) fn trimmed(problem: &Problem) -> Problem {
    if whole::fits(problem.shape) { problem.clone() } else { problem.cropped() }
}

/// About the work that the narrowest pass takes.
pub(super) fn least_work(problem: &Problem, moves: usize) -> u64 {
    let shape = problem.shape;
    let level = if whole::fits(shape) {
        NARROWEST_WHOLE * whole::board_work(shape)
    } else {
        NARROWEST * crowd::board_work(shape)
    };
    (moves * level) as u64
}

impl Pass {
    pub fn new(problem: Problem, bound: usize, expected: usize, variant: u32) -> Self {
        Self {
            rest: problem,
            route: Route::default(),
            stage: None,
            has_roamed: false,
            urgency: 1.0,
            bound,
            variant,
            expected,
        }
    }

    /// Ends with a route, which may be no shorter than the bound, or with `None` inside.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        pace: Pace,
        nodes: &mut u64,
    ) -> Option<Option<Route>> {
        let width = self.width(pace.planned);
        // Half a pass is often shorter than the first answer, if there is time to finish it by hand.
        let is_late = pace.left < reduce::work(self.rest.shape, 4 * self.expected) * 3 / 2;
        let must_finish = is_late || self.route.len() > 2 * self.expected || memory.is_over_limit();
        let mut result = None;
        match &mut self.stage {
            None => {
                self.rest = trimmed(&self.rest);
                self.stage = Some(self.begin(memory, self.width(pace.planned), must_finish, budget));
            }
            Some(Stage::Roaming(beam)) => {
                if beam.step(width, budget, nodes) || must_finish {
                    let path = beam.best_path();
                    self.follow(path);
                    self.has_roamed = true;
                }
            }
            Some(Stage::Staged(beam, line)) => {
                if beam.step(width, budget, nodes) || must_finish {
                    let (line, path) = (*line, beam.best_path());
                    self.urgency = 2.0 * beam.urgency();
                    self.follow(path);
                    self.end_line(line, budget);
                }
            }
            Some(Stage::Whole(beam)) => match beam.step(width, budget, nodes) {
                Some(Outcome::Found(path)) => result = Some(self.joined(&path)),
                None if !memory.is_over_limit() => {}
                // The lines solved so far may be worth keeping.
                _ if self.route.len() > 0 => {
                    self.stage = Some(Stage::Reducing(Reduction::new(self.rest.clone())))
                }
                _ => result = Some(None),
            },
            Some(Stage::Reducing(reduction)) => {
                result = reduction.step(budget).map(|end| self.joined(end.as_slice()))
            }
        }
        result
    }

    fn joined(&mut self, end: &[Direction]) -> Option<Route> {
        self.route.extend(end.iter().copied());
        Some(std::mem::take(&mut self.route))
    }

    fn width(&self, work: u64) -> usize {
        let shape = self.rest.shape;
        let depth = match &self.stage {
            Some(Stage::Roaming(beam)) => beam.depth(),
            Some(Stage::Staged(beam, _)) => beam.depth(),
            Some(Stage::Whole(beam)) => beam.depth(),
            _ => 0,
        };
        let levels =
            self.expected.saturating_sub(self.route.len() + depth).max(self.expected / 16).max(8) as u64;
        let width = |board_work: usize| (work / (levels * board_work as u64)).min(WIDEST as u64) as usize;
        if whole::fits(shape) {
            // Early moves are the hardest to judge, so spend ahead and let the beam taper.
            (width(whole::board_work(shape) * 3 / 4)).max(NARROWEST_WHOLE)
        } else {
            let ranking = if self.has_roamed { 0 } else { RANKING_WORK };
            width(crowd::board_work(shape) + ranking).clamp(NARROWEST, WIDEST_STAGED_CELLS / shape.cells())
        }
    }

    fn begin(&mut self, memory: &mut Memory, width: usize, must_finish: bool, budget: &mut Budget) -> Stage {
        let rest = &self.rest;
        budget.spend(if whole::fits(rest.shape) {
            whole::set_up_work(rest.shape)
        } else {
            100 * rest.shape.cells()
        });
        // Room to widen if the machine turns out faster; less and less if memory is short.
        let mut sizes = std::iter::successors(Some(width + width / 2), |size| {
            (*size >= 2 * NARROWEST).then_some(size * 2 / 3)
        });
        let beam = match Line::next(rest) {
            _ if must_finish || rest.homes.is_sorted() => None,
            _ if !self.has_roamed && !whole::fits(rest.shape) => {
                sizes.find_map(|size| Some(Stage::Roaming(Box::new(RoamingBeam::new(memory, rest, size)?))))
            }
            Some(line) if !whole::fits(rest.shape) => sizes.find_map(|size| {
                Some(Stage::Staged(Box::new(StagedBeam::new(memory, rest, line, self.urgency, size)?), line))
            }),
            _ => {
                // A beam that runs this long has lost its way.
                let bound = self.bound.saturating_sub(self.route.len()).min(4 * rest.manhattan() + 100);
                sizes.find_map(|size| {
                    Some(Stage::Whole(Box::new(WholeBeam::new(memory, rest, size, bound, self.variant)?)))
                })
            }
        };
        beam.unwrap_or_else(|| Stage::Reducing(Reduction::new(rest.clone())))
    }

    /// Ends a stage with its moves.
    fn follow(&mut self, path: Vec<Direction>) {
        path.iter().for_each(|&direction| self.rest.push(direction));
        self.route.extend(path);
        self.stage = None;
    }

    fn end_line(&mut self, line: Line, budget: &mut Budget) {
        if self.urgency > MOST_URGENCY || line.is_solved(&self.rest) {
            self.rest = reduce::solve_line(self.rest.clone(), line, &mut self.route, budget);
            self.urgency = 1.0;
        }
    }
}
