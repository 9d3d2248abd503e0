//! One attempt at a shorter solution, by a series of beams.
//!
//! A small board needs only a [`WholeBeam`]. A large one gets a [`RoamingBeam`], then an [`Insertion`]
//! if that left few faults, then a [`PeelingBeam`] for each edge line until the rest is small.
//!
//! The width is set afresh at every step, from the work and the levels that are left, so that a
//! pass ends close to its plan on any machine.

use super::assignment::Assignment;
use super::beam::weights::Model;
use super::beam::{PeelingBeam, RoamingBeam, ScoreCache, WholeBeam, large_set_up_work, whole};
use super::insertion::{Insertion, Skeleton};
use super::line::Line;
use super::matching::Matching;
use super::progress::Progress;
use super::reduce;
use super::route::Route;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::Direction;

const NARROWEST: usize = 5;
/// The whole beam has no pull to guide it out of a dead end, so it needs more company.
const NARROWEST_WHOLE: usize = 48;
/// On a board more than this many times as long as wide, the whole beam loses its way, so lines are peeled first.
const LONGEST_WHOLE: usize = 5;
/// These cap the pauses for clearing a beam's memory and for changing its pull.
const WIDEST: usize = 1 << 20;
const WIDEST_LARGE: usize = 1 << 15;
/// Reduction finishes a line on which even this pull stalls, or which stalls once for each of its cells.
const STRONGEST_PULL: f32 = 64.0;
/// What a level costs besides its nodes, with its share of setting beams up. It matters to the narrowest.
const LEVEL_OVERHEAD: u64 = 600;
/// A pass plans for at least this many more levels, and for this part of all that it expected.
const FEWEST_LEVELS_LEFT: usize = 8;
const LEAST_PART_LEFT: usize = 16;
/// A whole beam has lost its way after this many levels for each cell and each step of Manhattan distance.
const LOST_LEVELS: usize = 4;
/// Reduction takes at most about this many moves for each that a beam is expected to.
const REDUCTION_RATIO: usize = 4;

/// The work that may go by between two steps of a pass.
const LAST_STEPS_WORK: u64 = 1_000_000;

/// A Manhattan distance so small that the blank's way to the tiles is most of the work.
const FEW_FAULTS: usize = 16;
/// A narrower roaming beam leaves too much behind for insertions to pay.
const NARROWEST_SKELETON: usize = 16;
/// Homes are chosen afresh after each task, if a sweep for each row takes at most this part of the work.
const MATCHING_PART: u64 = 10;
const CHOICE_WORK: usize = 5_000;

/// The work that a phase should aim to use from here on, and all that the search has left.
#[derive(Clone, Copy)]
pub(super) struct WorkPlan {
    pub planned: u64,
    pub left: u64,
}

enum Task {
    Between,
    Matching(Matching),
    Roaming(Box<RoamingBeam>),
    Inserting(Box<Insertion>),
    Peeling(Box<PeelingBeam>, Line),
    Whole(Box<WholeBeam>),
    /// There is no time or memory for a beam.
    Reducing,
}

pub(super) struct Pass {
    /// What is left after `route`.
    rest: Assignment,
    route: Route,
    /// The moves that will follow once `rest` is solved, last first.
    ending: Vec<Direction>,
    task: Task,
    model: Model,
    has_roamed: bool,
    seed: u32,
    /// Whether homes have been chosen since the last task.
    is_matched: bool,
    /// A whole beam has stalled, so a line is peeled before the next one starts.
    must_peel: bool,
    /// How many times harder than usual the next peeling beam pulls.
    pull_strength: f32,
    /// How many peeling beams have stalled on the present line.
    stalls: usize,
    score_cache: ScoreCache,
    /// Only a route that costs less than this is of use.
    bound: usize,
    /// The levels that beams have searched in earlier tasks, and a guess at all of them, for pacing.
    levels: usize,
    expected: usize,
    /// The work for each node of a level in this task.
    node_work: usize,
}

/// About the work that the narrowest pass takes.
pub(super) fn least_work(start: &Assignment, levels: usize) -> u64 {
    let level = if whole::fits(start.shape) {
        NARROWEST_WHOLE * WholeBeam::node_work(start)
    } else {
        NARROWEST * PeelingBeam::node_work(start) + LEVEL_OVERHEAD as usize
    };
    levels as u64 * level as u64
}

impl Pass {
    /// `seed` varies the homes of alike tiles.
    pub fn new(start: Assignment, model: Model, seed: u32, bound: usize, expected: usize) -> Self {
        Self {
            task: Task::Between,
            rest: start,
            route: Route::default(),
            ending: Vec::new(),
            model,
            has_roamed: false,
            seed,
            is_matched: false,
            must_peel: false,
            pull_strength: 1.0,
            stalls: 0,
            score_cache: ScoreCache::default(),
            bound,
            levels: 0,
            expected,
            node_work: 1,
        }
    }

    /// The levels that its beams have searched so far.
    pub fn levels(&self) -> usize {
        self.levels
            + match &self.task {
                Task::Roaming(beam) => beam.depth(),
                Task::Inserting(insertion) => insertion.levels(),
                Task::Peeling(beam, _) => beam.depth(),
                Task::Whole(beam) => beam.depth(),
                _ => 0,
            }
    }

    /// The route that it ends with may cost more than the bound.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        plan: WorkPlan,
        nodes: &mut u64,
    ) -> Progress<Route> {
        let width = self.width(plan.planned);
        // Half a pass is often shorter than the first answer, if there is time to finish it by reduction.
        let must_finish =
            plan.left < LAST_STEPS_WORK + 2 * reduce::work(self.rest.shape, REDUCTION_RATIO * self.expected);
        match &mut self.task {
            Task::Between if self.rest.is_solved() => return self.finish(),
            Task::Between if !self.is_matched => {
                self.is_matched = true;
                budget.spend(CHOICE_WORK);
                let can_afford = self.levels == 0
                    || Matching::work(self.rest.shape) * self.rest.shape.rows() as u64
                        <= plan.planned / MATCHING_PART;
                if can_afford && !must_finish && self.rest.spare_homes(&|_| true).is_some() {
                    self.task = Task::Matching(Matching::new(std::mem::take(&mut self.seed)));
                }
            }
            Task::Between => self.begin(memory, plan.planned, must_finish, budget),
            Task::Matching(matching) => {
                if matching.step(&mut self.rest, budget) {
                    self.task = Task::Between;
                }
            }
            Task::Roaming(beam) => {
                if beam.step(width, budget, nodes) || must_finish {
                    let (path, mut end) = (beam.best_path(), self.rest.clone());
                    end.follow(&path);
                    self.has_roamed = true;

                    if self.suits_insertion(&end, width) {
                        (self.levels, self.task) =
                            (self.levels(), Task::Inserting(Box::new(Insertion::new(end, path))));
                    } else {
                        self.follow(path);
                    }
                }
            }
            Task::Inserting(insertion) => {
                if insertion.step(memory, budget, &self.model, width, nodes) || must_finish {
                    Skeleton { before: self.route, board: self.rest, after: self.ending } =
                        insertion.finish();
                    self.follow(Vec::new());
                }
            }
            Task::Peeling(beam, line) => {
                if beam.step(width, budget, nodes) || must_finish {
                    let (line, path, is_solved) = (*line, beam.best_path(), beam.is_solved());
                    (self.pull_strength, self.stalls) = (2.0 * beam.strength(), self.stalls + 1);
                    self.follow(path);
                    if is_solved || self.pull_strength > STRONGEST_PULL || self.stalls > line.length() {
                        self.rest = reduce::solve_line(self.rest.clone(), line, &mut self.route, budget);
                        (self.pull_strength, self.stalls, self.must_peel) = (1.0, 0, false);
                    }
                }
            }
            Task::Whole(beam) => match beam.step(width, budget, nodes) {
                Progress::Done(path) => {
                    self.follow(path);
                    return self.finish();
                }
                Progress::Running if !must_finish => {}
                _ if must_finish || beam.has_stalled() && Line::easiest(&self.rest).is_some() => {
                    let path = beam.best_path();
                    self.follow(path);
                    (self.has_roamed, self.must_peel) = (true, true);
                }
                _ if self.route.len() == 0 => return Progress::Failed,
                // The lines solved so far may be worth keeping.
                _ => self.task = Task::Reducing,
            },
            Task::Reducing => {
                if reduce::advance(&mut self.rest, &mut self.route, budget) {
                    return self.finish();
                }
            }
        }
        Progress::Running
    }

    /// Whether a roaming beam of this width, which reached `end`, has left only local faults.
    fn suits_insertion(&self, end: &Assignment, width: usize) -> bool {
        let left = end.manhattan();
        let is_retraced = 2 * left <= self.rest.manhattan() && width >= NARROWEST_SKELETON;
        let has_few_faults = left > 0 && (is_retraced || left <= FEW_FAULTS);
        has_few_faults && self.rest.is_lightly_shuffled() && end.is_wanted(end.blank_home())
    }

    fn finish(&mut self) -> Progress<Route> {
        self.route.extend(self.ending.drain(..).rev());
        Progress::Done(std::mem::take(&mut self.route))
    }

    /// The levels that the rest of the work is planned for.
    pub fn levels_left(&self) -> usize {
        let least = (self.expected / LEAST_PART_LEFT).max(FEWEST_LEVELS_LEFT);
        self.expected.saturating_sub(self.levels()).max(least)
    }

    fn is_whole(&self) -> bool {
        let shape = self.rest.shape;
        let (rows, cols) = (shape.rows(), shape.cols());
        whole::fits(shape) && !self.must_peel && rows.max(cols) <= LONGEST_WHOLE * rows.min(cols)
    }

    fn width(&self, work: u64) -> usize {
        let level_work = (work / self.levels_left() as u64).saturating_sub(LEVEL_OVERHEAD);
        let width = (level_work / self.node_work as u64).min(WIDEST as u64) as usize;
        if self.is_whole() {
            // Early moves are the hardest to judge, so spend ahead and let the beam taper.
            (width + width / 3).max(NARROWEST_WHOLE)
        } else {
            width.clamp(NARROWEST, WIDEST_LARGE)
        }
    }

    fn begin(&mut self, memory: &mut Memory, work: u64, must_finish: bool, budget: &mut Budget) {
        if !whole::fits(self.rest.shape) {
            self.rest = self.rest.cropped();
        }
        let (start, is_whole) = (self.rest.for_beam(), self.is_whole());
        let set_up_work;
        (self.node_work, set_up_work) = match (is_whole, self.has_roamed) {
            (true, _) => (WholeBeam::node_work(&start), WholeBeam::set_up_work(start.shape)),
            (false, false) => (RoamingBeam::node_work(&start), large_set_up_work(&start)),
            (false, true) => (PeelingBeam::node_work(&start), large_set_up_work(&start)),
        };
        budget.spend(set_up_work);
        // Room to widen if the machine turns out faster; less and less if memory is short.
        let mut size = self.width(work) * 3 / 2;
        self.task = Task::Reducing;
        while !must_finish && size >= NARROWEST {
            if let Some(task) = self.beam(memory, &start, size) {
                self.task = task;
                return;
            }
            size = size * 2 / 3;
        }
    }

    /// `None` if memory is too short for `size` boards.
    fn beam(&mut self, memory: &mut Memory, start: &Assignment, size: usize) -> Option<Task> {
        Some(if self.is_whole() {
            let lost = LOST_LEVELS * (start.manhattan() + start.shape.cells());
            let bound = self.bound.saturating_sub(self.route.cost(start.metric)).min(lost);
            Task::Whole(Box::new(WholeBeam::new(memory, start, &self.model.whole, size, bound)?))
        } else if self.has_roamed {
            let line = Line::easiest(&self.rest).expect("a large board has a line to peel");
            let Self { model, score_cache, pull_strength, .. } = self;
            let beam = PeelingBeam::new(memory, start, model, score_cache, size, line, *pull_strength)?;
            Task::Peeling(Box::new(beam), line)
        } else {
            let Model { near_roaming, far_roaming, .. } = &self.model;
            let settings = if start.is_lightly_shuffled() { near_roaming } else { far_roaming };
            Task::Roaming(Box::new(RoamingBeam::new(memory, start, settings, size)?))
        })
    }

    /// Ends a task with its moves.
    fn follow(&mut self, path: Vec<Direction>) {
        self.rest.follow(&path);
        self.route.extend(path);
        (self.levels, self.task, self.is_matched) = (self.levels(), Task::Between, false);
    }
}
