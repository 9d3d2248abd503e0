//! Walks to and fro along a game, tightening the bounds of each position that it passes.
//!
//! It carries a solution along, which costs nothing and settles every move that follows or undoes
//! it. Next to a proven position the distance is known to within one, so a proof there is a search
//! to a known depth, and proofs spread outwards from the easy positions. Elsewhere a few short
//! searches narrow the band. Each sweep allows twice the work of the one before.

use super::plan::Plan;
use super::record::{Record, Shortcut};
use crate::budget::Budget;
use crate::optimal::Exact;
use crate::optimal::estimate::Estimated;
use crate::puzzle::{Board, Direction, Problem, Puzzle};
use crate::solver::{Search, Solver};

/// What the second sweep allows one proof, and all of its samples together. The first only walks.
const FIRST_EFFORT: u64 = 16_000_000;
/// The least work that is worth giving a sample, for each cell of the board.
const SAMPLE_WORK_PER_CELL: u64 = 100_000;
const MOST_SAMPLES: u64 = 64;
/// The work of passing a position, and of setting up a search for each cell of the board.
const WALK_WORK: usize = 100;
const SET_UP_WORK_PER_CELL: usize = 200;

enum Engine {
    Proof(Box<Exact>),
    Sample(Box<Search>),
}

/// A search at the sweep's position.
struct Task {
    engine: Engine,
    work_left: u64,
}

pub(super) struct Sweep {
    puzzle: Puzzle,
    /// The position, in the forms that tasks and estimates need, and a solution from it.
    board: Board,
    problem: Problem,
    estimated: Estimated,
    carried: Shortcut,
    /// How many sweeps came before. Even ones go forwards.
    count: u32,
    task: Option<Task>,
    /// Whether this sweep has left only proven positions behind.
    is_all_proven: bool,
    is_complete: bool,
    nodes: u64,
}

impl Sweep {
    /// `plan` solves the puzzle.
    pub fn new(puzzle: &Puzzle, plan: Plan) -> Self {
        let problem = Problem::new(puzzle);
        Self {
            puzzle: puzzle.clone(),
            board: puzzle.board().clone(),
            estimated: Estimated::new(&problem),
            problem,
            carried: Shortcut { after: 0, plan },
            count: 0,
            task: None,
            is_all_proven: true,
            is_complete: false,
            nodes: 0,
        }
    }

    pub fn carried(&self) -> &Shortcut {
        &self.carried
    }

    /// Whether every position has had its first bounds.
    pub fn has_seen_all(&self) -> bool {
        self.count > 0
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Works on the search at this position, or goes on to the next.
    pub fn step(&mut self, record: &mut Record, solver: &mut Solver, budget: &mut Budget, most: u64) {
        match self.task.take() {
            Some(task) => self.work_on(task, record, solver, budget, most),
            None => self.walk(record, budget),
        }
    }

    fn work_on(
        &mut self,
        mut task: Task,
        record: &mut Record,
        solver: &mut Solver,
        budget: &mut Budget,
        most: u64,
    ) {
        let (at, mut part) = (self.carried.after, budget.part(most));
        let (at_least, nodes, path) = match &mut task.engine {
            Engine::Proof(exact) => {
                let before = exact.nodes();
                let path = exact.step(&mut solver.memory, &mut part);
                (exact.lower_bound(), exact.nodes() - before, path)
            }
            Engine::Sample(search) => {
                let (before, length) = (search.nodes(), search.length());
                part.spend(search.step(solver, most, task.work_left) as usize);
                let path = search.path().filter(|_| search.length() != length).map(<[_]>::to_vec);
                (search.lower_bound(), search.nodes() - before, path)
            }
        };
        budget.spend(part.spent() as usize);
        self.nodes += nodes;
        record.bounds[at].raise(at_least);
        if let Some(path) = path {
            self.adopt(&path, record);
        }
        task.work_left = task.work_left.saturating_sub(part.spent() + 1);
        self.task = (task.work_left > 0 && !record.bounds[at].is_exact()).then_some(task);
    }

    fn adopt(&mut self, path: &[Direction], record: &mut Record) {
        let plan = Plan::new(path, self.problem.metric);
        record.offer(self.carried.after, &plan);
        if plan.len() < self.carried.plan.len() {
            self.carried.plan = plan;
        }
    }

    fn walk(&mut self, record: &mut Record, budget: &mut Budget) {
        let from = self.carried.after;
        self.is_all_proven &= record.bounds[from].is_exact();
        let is_forwards = self.count.is_multiple_of(2);
        let (at, slide) = match from {
            _ if is_forwards && from < record.slides.len() => (from + 1, record.slides[from]),
            1.. if !is_forwards => (from - 1, record.slides[from - 1].inverse()),
            _ => return self.turn(record, budget),
        };
        for direction in slide.steps() {
            self.board.push(direction);
            self.problem.push(direction);
            self.estimated.push(direction);
        }
        self.carried.after = at;
        self.carried.plan.prepend(&[slide.inverse()]);
        self.nodes += 1;
        budget.spend(WALK_WORK * slide.tiles());

        let neighbour = record.bounds[from];
        record.bounds[at].lower(&self.carried.plan);
        record.bounds[at].learn_from(neighbour, slide.inverse());
        let estimate = self.estimated.estimate(None);
        if estimate == 0 {
            // Only then does it take a look at every cell.
            budget.spend(self.problem.shape.cells());
        }
        if self.estimated.is_solved() {
            self.adopt(&[], record);
        } else {
            let at_least = estimate.max(record.bounds[at].at_least as usize).max(1);
            record.bounds[at].raise(self.problem.possible_length(at_least));
        }
        if self.has_seen_all() && !record.bounds[at].is_exact() {
            self.task = self.choose_task(record, neighbour.is_exact(), budget);
        }
    }

    fn turn(&mut self, record: &mut Record, budget: &mut Budget) {
        if self.carried.after == 0 {
            record.offer(0, &self.carried.plan);
            self.carried.plan = record.best().expect("a plan has just been offered");
            budget.spend(self.carried.plan.len());
        }
        self.is_complete = std::mem::replace(&mut self.is_all_proven, true);
        // A game of no moves turns all the time.
        self.count = self.count.saturating_add(1);
    }

    fn choose_task(&self, record: &Record, is_next_to_proof: bool, budget: &mut Budget) -> Option<Task> {
        let (at, cells) = (self.carried.after, self.problem.shape.cells());
        let effort = FIRST_EFFORT << (self.count - 1).min(30);
        let task = if is_next_to_proof {
            let exact = Exact::new(self.problem.clone(), record.bounds[at].at_least as usize);
            Task { engine: Engine::Proof(Box::new(exact)), work_left: effort }
        } else {
            let samples = (effort / (SAMPLE_WORK_PER_CELL * cells as u64)).min(MOST_SAMPLES) as usize;
            let stride = (samples > 0).then(|| record.bounds.len().div_ceil(samples))?;
            // Each sweep samples other positions. The start has a search of its own.
            if at == 0 || !(at + self.count as usize).is_multiple_of(stride) {
                return None;
            }
            let search = Search::new(&self.puzzle.with_board(self.board.clone()))?;
            Task { engine: Engine::Sample(Box::new(search)), work_left: effort / samples as u64 }
        };
        budget.spend(SET_UP_WORK_PER_CELL * cells);
        Some(task)
    }
}
