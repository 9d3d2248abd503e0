//! The outer loop of IDA*: it raises a proven lower bound until a path of that length turns up.
//!
//! Each iteration is left to an [`Engine`]. Between its steps, the [`Schedule`] may build larger
//! tables, and the iteration then starts again on those.

use super::engine::{Engine, Iteration, Outcome, Share};
use super::goals::Goals;
use super::ida::PlainIda;
use super::schedule::Schedule;
use super::symmetry;
use crate::budget::Budget;
use crate::classic;
use crate::memory::Memory;
use crate::puzzle::{Direction, Metric, Problem};

/// The work between two decisions about tables.
const DECISION_WORK: u64 = 100_000;
/// The work, for each cell, of making a strict problem for a goal, and of making an engine.
const GOAL_WORK: usize = 30;
const ENGINE_WORK: usize = 300;
/// No iteration is expected to cost less.
const LEAST_ITERATION_WORK: u64 = 1_000;

/// One problem's search for a shortest path, which can be left and taken up at any step.
pub(crate) struct Exact {
    problem: Problem,
    /// Its bound is the proven one.
    iteration: Iteration,
    /// The strict problems that this one may be split into.
    goals: Option<Goals>,
    /// A lower bound for each of those once it is split, and until then one for the whole.
    bounds: Vec<usize>,
    /// The one that the iteration has reached.
    current: usize,
    /// Dropping it is always safe: the next begins the iteration afresh, or when listing at the last path.
    engine: Option<Running>,
    /// By the home of the blank, which can differ between those strict problems.
    schedules: Vec<(usize, Schedule)>,
    nodes: u64,
    /// The work of the iteration under way, and of the one before.
    this_iteration: u64,
    last_iteration: u64,
}

struct Running {
    engine: Box<dyn Engine>,
    schedule: usize,
    has_begun: bool,
}

impl Exact {
    /// `problem` must be solvable, in no fewer than `at_least` moves.
    pub fn new(problem: Problem, at_least: usize) -> Self {
        let bound = problem.possible_length(PlainIda::new(&problem).next_bound().max(at_least));
        Self {
            iteration: Iteration { bound, ..Iteration::default() },
            goals: Goals::new(&problem),
            problem,
            bounds: vec![bound],
            current: 0,
            engine: None,
            schedules: Vec::new(),
            nodes: 0,
            this_iteration: 0,
            last_iteration: 0,
        }
    }

    /// Searches only one share of the paths. The bound and any path found then speak of that share.
    pub fn restrict_to(&mut self, share: Share) {
        self.iteration.share = share;
    }

    /// Finds each shortest path that comes after `after`, in an order that depends on the problem
    /// alone, until the bound passes their `length`. The empty path comes before all others.
    pub fn listing(problem: Problem, length: usize, after: &[Direction]) -> Self {
        let mut exact = Self::new(problem, length);
        exact.iteration.after = Some(after.to_vec());
        if let Some(goals) = &exact.goals {
            exact.bounds = vec![0; goals.count];
            exact.current = if after.is_empty() { 0 } else { goals.index_of(&exact.problem, after) };
            exact.bounds[..exact.current].fill(usize::MAX);
        }
        exact
    }

    pub fn lower_bound(&self) -> usize {
        self.iteration.bound
    }

    /// How many boards have been generated or looked up.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// About how many times more an iteration costs than the one before.
    fn growth(&self) -> u64 {
        match (self.problem.metric, self.problem.length_step()) {
            (Metric::MultiTile, _) => 4,
            (_, 1) => 3,
            _ => 6,
        }
    }

    /// A hopeful guess at the work that would raise the bound to `length`.
    pub fn work_to_reach(&self, length: usize) -> u64 {
        let iterations = length.saturating_sub(self.lower_bound()).div_ceil(self.problem.length_step());
        let last = self.expected_work().max(LEAST_ITERATION_WORK) / self.growth();
        let work = last.saturating_mul(self.growth().saturating_pow(iterations as u32));
        self.schedules.first().map_or(work, |(_, schedule)| schedule.least_work(work))
    }

    /// Whether there are pattern databases for this problem, built or not.
    pub fn has_tables(&self) -> bool {
        self.schedules.iter().any(|(_, schedule)| schedule.has_tiers())
    }

    fn expected_work(&self) -> u64 {
        self.this_iteration.max(self.growth() * self.last_iteration)
    }

    /// Does a little work, or returns a shortest path. It can go on after that.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Vec<Direction>> {
        if self.iteration.after.is_none()
            && let Some(path) = classic::shortest_path(&self.problem)
        {
            self.iteration.bound = self.problem.cost(&path);
            self.nodes += 1 + self.iteration.bound as u64;
            return Some(path);
        }
        let mut part = budget.part(DECISION_WORK);
        let path = self.work(memory, &mut part);
        budget.spend(part.spent() as usize);
        path
    }

    fn work(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Vec<Direction>> {
        let iteration_work = self.expected_work();
        let Some(Running { engine, schedule, has_begun }) = &mut self.engine else {
            self.make_engine(memory, budget);
            return None;
        };
        let schedule = &mut self.schedules[*schedule].1;
        if schedule.should_build(iteration_work) {
            if schedule.build(memory, budget) {
                self.engine = None;
                (self.this_iteration, self.last_iteration) = (0, 0);
            }
            return None;
        }
        let is_needed = engine.next_bound() <= self.iteration.bound;
        if is_needed && !std::mem::replace(has_begun, true) {
            engine.begin(&self.iteration);
        }
        let outcome = if is_needed { engine.step(budget, &mut self.nodes) } else { Some(Outcome::Exhausted) };
        schedule.record_search(budget.spent());
        self.this_iteration += budget.spent();
        match outcome {
            Some(Outcome::Found(path)) => {
                debug_assert!(self.problem.after(&path).is_solved());
                self.iteration.after.iter_mut().for_each(|after| after.clone_from(&path));
                return Some(path);
            }
            Some(Outcome::Exhausted) => {
                (self.bounds[self.current], *has_begun) = (engine.next_bound(), false);
                schedule.update_cost(memory);
                if self.bounds.len() > 1 {
                    self.engine = None;
                }
                self.advance();
            }
            None => {}
        }
        None
    }

    /// Moves on to the next goal that may lie within the bound, which rises once none is left.
    fn advance(&mut self) {
        self.iteration.after.iter_mut().for_each(Vec::clear);
        let bounds = &self.bounds;
        let first_within =
            |from: usize, bound: usize| (from..bounds.len()).find(|&goal| bounds[goal] <= bound);
        self.current = first_within(self.current, self.iteration.bound).unwrap_or_else(|| {
            self.iteration.bound = bounds.iter().copied().fold(usize::MAX, usize::min);
            self.last_iteration = std::mem::take(&mut self.this_iteration);
            first_within(0, self.iteration.bound).expect("some goal has the least bound")
        });
        // Splitting pays once the search has cost as much as looking at every goal would.
        if let Some(goals) = self.goals.as_ref().filter(|_| self.bounds.len() == 1)
            && self.expected_work() > (GOAL_WORK * goals.count * self.problem.shape.cells()) as u64
        {
            (self.bounds, self.engine) = (vec![0; goals.count], None);
            self.schedules.clear();
        }
    }

    fn make_engine(&mut self, memory: &mut Memory, budget: &mut Budget) {
        let cells = self.problem.shape.cells();
        let part = self
            .goals
            .as_ref()
            .filter(|_| self.bounds.len() > 1)
            .map(|goals| goals.nth(&self.problem, self.current));
        if let Some(part) = &part {
            budget.spend(GOAL_WORK * cells);
            let at_least = part.possible_length(part.manhattan().max(self.iteration.bound));
            if !part.can_reach_homes() || at_least > self.iteration.bound {
                self.bounds[self.current] = if part.can_reach_homes() { at_least } else { usize::MAX };
                return self.advance();
            }
        }
        let problem = part.as_ref().unwrap_or(&self.problem);
        let known = self.schedules.iter().position(|(home, _)| *home == problem.blank_home());
        let schedule = known.unwrap_or_else(|| {
            self.schedules.push((problem.blank_home(), Schedule::new(memory, problem)));
            self.schedules.len() - 1
        });
        let is_listing = self.iteration.after.is_some();
        if !is_listing {
            self.iteration.redundant_first_moves = symmetry::redundant_first_moves(problem);
        }
        let engine = self.schedules[schedule].1.engine(memory, problem, is_listing);
        budget.spend(ENGINE_WORK * cells);
        self.engine = Some(Running { engine, schedule, has_begun: false });
    }
}
