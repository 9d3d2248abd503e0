//! The search for a shortest path, and the one place that chooses among the exact engines.

mod additive;
pub(super) mod engine;
pub(super) mod estimate;
pub(super) mod ida;

use crate::puzzle::{Direction, Problem};
use crate::solver::budget::Budget;
use crate::solver::memory::Memory;
use crate::solver::small::bfs::Distances;
use additive::{Ladder, PatternIda};
use engine::{Engine, Iteration, Outcome};
use ida::PlainIda;

/// About how many times more an iteration of IDA* costs than the one before.
const GROWTH: u64 = 6;
/// The work between two decisions about tables.
const DECISION_WORK: u64 = 100_000;

/// Raises a proven lower bound, step by step, until a path of that length turns up.
pub(crate) struct Exact {
    problem: Problem,
    lower_bound: usize,
    nodes: u64,
    /// Serves until there are tables.
    plain: PlainIda,
    pattern: Option<PatternIda>,
    /// Made on the first step, which is the first sight of the tables.
    ladder: Option<Ladder>,
    this_iteration: u64,
    last_iteration: u64,
}

impl Exact {
    /// `problem` must be solvable, in no fewer than `at_least` moves.
    pub fn new(problem: Problem, at_least: usize) -> Self {
        let plain = PlainIda::new(&problem);
        let estimate = plain.next_bound();
        Self {
            lower_bound: problem.possible_length(estimate.max(at_least)),
            problem,
            nodes: 0,
            plain,
            pattern: None,
            ladder: None,
            this_iteration: 0,
            last_iteration: 0,
        }
    }

    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A hopeful guess at the work that would raise the bound to `length`.
    pub fn work_to_reach(&self, length: usize) -> u64 {
        if self.ladder.as_ref().is_some_and(Ladder::can_climb) {
            // Stronger tables may put anything within reach.
            return 0;
        }
        let iterations = length.saturating_sub(self.lower_bound).div_ceil(2) as u32;
        let this = self.expected_work().max(1_000);
        (this / GROWTH).saturating_mul(GROWTH.saturating_pow(iterations))
    }

    fn expected_work(&self) -> u64 {
        self.this_iteration.max(GROWTH * self.last_iteration)
    }

    /// Does a little work, raising the bound at most once, or returns a shortest path.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Vec<Direction>> {
        if self.pattern.is_some() && memory.is_over_limit() {
            self.shed(memory);
        }
        let expected = self.expected_work();
        let Some(ladder) = &mut self.ladder else { return self.start(memory) };
        if ladder.should_build(expected) {
            let engine = ladder.build(memory, &self.problem, budget);
            self.adopt(engine);
            return None;
        }

        let mut part = budget.part(DECISION_WORK);
        let outcome = match &mut self.pattern {
            Some(pattern) => pattern.step(self.lower_bound, &mut part, &mut self.nodes),
            None => {
                if self.this_iteration == 0 {
                    self.plain.begin(&Iteration { bound: self.lower_bound, ..Iteration::default() });
                }
                self.plain.step(&mut part, &mut self.nodes)
            }
        };
        budget.spend(part.spent() as usize);
        ladder.record_search(part.spent());
        self.this_iteration += part.spent();
        match outcome? {
            Outcome::Found(path) => return Some(path),
            Outcome::Exhausted => {
                // Every solution has the parity of the estimate.
                self.lower_bound += self.problem.length_step();
                self.last_iteration = std::mem::take(&mut self.this_iteration);
            }
        }
        None
    }

    /// Lets go of all tables. The next step starts again with whatever still fits.
    pub fn shed(&mut self, memory: &mut Memory) {
        (self.ladder, self.pattern) = (None, None);
        self.this_iteration = 0;
        memory.evict_to_limit();
    }

    fn start(&mut self, memory: &mut Memory) -> Option<Vec<Direction>> {
        if let Some(path) = direct_path(memory, &self.problem) {
            self.lower_bound = path.len();
            return Some(path);
        }
        let (ladder, engine) = Ladder::new(memory, &self.problem);
        self.ladder = Some(ladder);
        self.adopt(engine);
        None
    }

    /// A new engine begins the current iteration afresh.
    fn adopt(&mut self, engine: Option<PatternIda>) {
        if let Some(engine) = engine {
            self.lower_bound = self.lower_bound.max(engine.estimate());
            self.pattern = Some(engine);
            self.plain = PlainIda::new(&self.problem);
            (self.this_iteration, self.last_iteration) = (0, 0);
        }
    }
}

/// A shortest path for a solvable `problem`, where that takes no search beyond a small table.
pub(crate) fn direct_path(memory: &mut Memory, problem: &Problem) -> Option<Vec<Direction>> {
    if problem.shape.is_line() {
        return Some(crate::solver::small::line::shortest_path(problem));
    }
    Some(Distances::cached(memory, problem)?.path(problem))
}
pub(super) use additive::TableId;
