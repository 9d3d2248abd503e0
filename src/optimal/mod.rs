//! The search for shortest paths, and the one place that chooses among the exact engines.

mod additive;
mod automaton;
mod batches;
pub(crate) mod engine;
pub(crate) mod estimate;
mod goals;
mod ida;
mod labelled;
mod ladder;
mod staged;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use additive::PatternId;
pub(crate) use automaton::AutomatonId;
pub(crate) use engine::Share;
pub(crate) use labelled::{Counts, LabelledId};
pub(crate) use ladder::Funds;

use crate::budget::Budget;
use crate::classic;
use crate::memory::Memory;
use crate::puzzle::{Direction, Metric, Problem};
use engine::{Engine, Iteration, Outcome};
use goals::Goals;
use ida::PlainIda;
use ladder::Ladder;

/// The work between two decisions about tables.
const DECISION_WORK: u64 = 100_000;
/// The work, for each cell, of making a strict problem for a goal, and of making an engine.
const GOAL_WORK: usize = 30;
const ENGINE_WORK: usize = 300;
/// No iteration is expected to cost less.
const LEAST_ITERATION_WORK: u64 = 1_000;

/// Raises a proven lower bound, step by step, until a path of that length turns up.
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
    /// One for each home of the blank.
    ladders: Vec<Ladder>,
    funds: Funds,
    nodes: u64,
    this_iteration: u64,
    last_iteration: u64,
    /// The memory limit at the last step; `None` before the first.
    memory_limit: Option<usize>,
}

struct Running {
    engine: Box<dyn Engine>,
    ladder: usize,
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
            ladders: Vec::new(),
            funds: Funds::Pooled,
            nodes: 0,
            this_iteration: 0,
            last_iteration: 0,
            memory_limit: None,
        }
    }

    pub fn with_funds(self, funds: Funds) -> Self {
        Self { funds, ..self }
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
        self.ladders.first().map_or(work, |ladder| ladder.least_work(work))
    }

    /// Whether there are pattern databases for this problem, built or not.
    pub fn has_tables(&self) -> bool {
        self.ladders.iter().any(Ladder::has_tiers)
    }

    fn expected_work(&self) -> u64 {
        self.this_iteration.max(self.growth() * self.last_iteration)
    }

    /// Does a little work, or returns a shortest path. It can go on after that.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Vec<Direction>> {
        let last_limit = self.memory_limit.replace(memory.limit());
        if last_limit.is_none()
            && self.iteration.after.is_none()
            && let Some(path) = classic::shortest_path(&self.problem)
        {
            self.iteration.bound = self.problem.cost(&path);
            self.nodes += 1 + self.iteration.bound as u64;
            return Some(path);
        }
        if self.ladders.iter().any(Ladder::holds_tables) && memory.is_over_limit() {
            self.shed(memory);
        } else if last_limit < self.memory_limit {
            self.ladders.iter_mut().for_each(|ladder| ladder.reconsider(memory));
        }
        let mut part = budget.part(DECISION_WORK);
        let path = self.work(memory, &mut part);
        budget.spend(part.spent() as usize);
        path
    }

    /// Works on the tables that pooled funds have bought, and says whether there is more to do.
    pub fn build_ahead(&mut self, memory: &mut Memory, budget: &mut Budget) -> bool {
        let work_ahead = self.expected_work();
        self.engine.as_ref().is_some_and(|running| {
            let ladder = &mut self.ladders[running.ladder];
            ladder.should_build(work_ahead, Funds::Pooled) && !ladder.build(memory, budget)
        })
    }

    /// Lets go of all tables. The next step starts again with whatever still fits.
    pub fn shed(&mut self, memory: &mut Memory) {
        self.engine = None;
        self.ladders.clear();
        memory.evict_to_limit();
    }

    fn work(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Vec<Direction>> {
        let work_ahead = self.expected_work();
        let Some(Running { engine, ladder, has_begun }) = &mut self.engine else {
            self.make_engine(memory, budget);
            return None;
        };
        let ladder = &mut self.ladders[*ladder];
        if ladder.should_build(work_ahead, self.funds) {
            if ladder.build(memory, budget) {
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
        ladder.record_search(budget.spent());
        self.this_iteration += budget.spent();
        match outcome {
            Some(Outcome::Found(path)) => {
                debug_assert!(self.problem.after(&path).is_solved());
                self.iteration.after.iter_mut().for_each(|after| after.clone_from(&path));
                return Some(path);
            }
            Some(Outcome::Exhausted) => {
                (self.bounds[self.current], *has_begun) = (engine.next_bound(), false);
                ladder.reconsider(memory);
                if self.bounds.len() > 1 || ladder.is_overtaken(memory) {
                    self.engine = None;
                }
                self.advance();
            }
            None if ladder.is_overtaken(memory) => self.engine = None,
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
            self.ladders.clear();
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
        let known = self.ladders.iter().position(|ladder| ladder.blank_home == problem.blank_home());
        let ladder = known.unwrap_or_else(|| {
            self.ladders.push(Ladder::new(memory, problem));
            self.ladders.len() - 1
        });
        let is_listing = self.iteration.after.is_some();
        if !is_listing {
            self.iteration.redundant_first_moves = symmetry::redundant_first_moves(problem);
        }
        let engine = self.ladders[ladder].engine(memory, problem, is_listing);
        budget.spend(ENGINE_WORK * cells);
        self.engine = Some(Running { engine, ladder, has_begun: false });
    }
}

/// The indices of the set bits, lowest first.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
