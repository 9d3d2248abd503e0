//! One iteration of IDA* over pattern databases, a batch of boards at a time.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! entry after another. This one takes up to 64 boards off the top of its stack, whatever their
//! depths. It lists, looks up and pushes their children in separate loops without branches, so the
//! processor fetches many entries at once.

use std::sync::Arc;

use super::automaton::{Automaton, MOST_LISTED, MOST_PARENTS, Transition, TransitionList};
use super::engine::{Iteration, Outcome};
use super::stepwise::Stepwise;
use super::trail::Trail;
use crate::budget::Budget;
use crate::memory::{Lease, Memory};
use crate::puzzle::{Direction, Problem};

pub(super) const CHILDREN: usize = MOST_LISTED;
/// The work of a batch before that of its children, and of each step of a path that is replayed.
const BATCH_WORK: usize = 200;
const REPLAY_WORK: usize = 20;
/// About the most boards on the stack, for each cell of the board, and what each takes beside its node.
const BOARDS_PER_CELL: usize = 800;
const BOARD_BYTES: usize = 40;
/// Children are sorted by slack up to this.
const MOST_SLACK: usize = 31;

/// The boards that are being expanded, and their children.
pub(super) struct Batch {
    /// Where the parents start on the stack. Their children take their place.
    pub start: usize,
    pub parent_count: usize,
    /// By parent: the move that led to it, and how many moves its children have left.
    pub last_moves: [Transition; MOST_PARENTS],
    pub moves_left: [u8; MOST_PARENTS],
    /// By child: the move that leads to it, and how far within the bound it is, over all lookups.
    pub transitions: TransitionList,
    pub slack: [u8; CHILDREN],
    /// The children that are still within the bound. Only the first `count` mean anything.
    pub alive: [u8; CHILDREN],
    pub count: usize,
}

impl Batch {
    pub fn alive(&self) -> &[u8] {
        &self.alive[..self.count.min(CHILDREN)]
    }
}

/// The part of a search that knows the tables. It keeps a node for each board on the stack.
pub(super) trait Kernel {
    /// Looks the children up, and leaves alive those that are within the bound. Returns the work.
    fn sift(&mut self, batch: &mut Batch) -> usize;

    /// Replaces the parents' nodes by those of the children that are alive.
    fn store(&mut self, batch: &Batch);
}

/// The boards that wait to be expanded. Unless they are sorted by slack, their paths are in
/// dictionary order from the top down.
#[derive(Default)]
struct Stack {
    last_moves: Vec<Transition>,
    depths: Vec<u16>,
    /// Indices into the trail.
    marks: Vec<u32>,
}

impl Stack {
    fn truncate(&mut self, len: usize) {
        self.last_moves.truncate(len);
        self.depths.truncate(len);
        self.marks.truncate(len);
    }
}

pub(super) struct Batches {
    problem: Problem,
    automaton: Arc<Stepwise<Automaton>>,
    iteration: Iteration,
    stack: Stack,
    trail: Trail,
    /// Solutions still to be reported, last first.
    found: Vec<Vec<Direction>>,
    pub next_bound: usize,
    _lease: Lease,
}

impl Batches {
    /// `None` if memory is too short for a kernel with nodes of this size.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Stepwise<Automaton>>,
        estimate: usize,
        node_bytes: usize,
    ) -> Option<Self> {
        Some(Self {
            _lease: memory.lease(BOARDS_PER_CELL * problem.shape.cells() * (node_bytes + BOARD_BYTES))?,
            problem: problem.clone(),
            automaton,
            iteration: Iteration::default(),
            stack: Stack::default(),
            trail: Trail::default(),
            found: Vec::new(),
            next_bound: problem.possible_length(estimate.max(1)),
        })
    }

    /// The kernel must have a node for each of [`Automaton::starts`] at the foot of its stack.
    pub fn begin(&mut self, iteration: &Iteration) {
        assert!(iteration.bound > 0, "a solved board needs no tables");
        self.iteration = iteration.clone();
        self.trail = Trail::default();
        let starts = Automaton::starts(self.problem.blank, self.problem.metric);
        let marks = starts.iter().map(|&start| self.trail.add_start(start)).collect();
        self.stack = Stack { depths: vec![0; starts.len()], last_moves: starts, marks };
        self.found.clear();
    }

    pub fn step(&mut self, kernel: &mut dyn Kernel, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let mut batch = Batch {
            start: 0,
            parent_count: 0,
            last_moves: [Transition::default(); _],
            moves_left: [0; _],
            transitions: [Transition::default(); _],
            slack: [0; _],
            alive: [0; _],
            count: 0,
        };
        while budget.remains() {
            let earliest_waiting = self.skip_to_listing();
            if let Some(path) = self.found.pop_if(|path| earliest_waiting.is_none_or(|other| *path < other)) {
                return Some(Outcome::Found(path));
            }
            if self.stack.marks.is_empty() {
                self.next_bound = self.iteration.bound + self.problem.length_step();
                return Some(Outcome::Exhausted);
            }
            self.list_children(&mut batch, budget);
            *nodes += batch.count as u64;
            budget.spend(BATCH_WORK + kernel.sift(&mut batch));
            // Slack tells little between boards of different depths.
            let is_level = batch.moves_left[0] == batch.moves_left[batch.parent_count - 1];
            if is_level && batch.count > self.automaton.get().batch() && self.iteration.after.is_none() {
                sort_by_slack(&mut batch);
            }
            kernel.store(&batch);
            self.push_children(&batch);
        }
        None
    }

    /// When listing paths, drops the boards on top whose paths have all been listed, and returns
    /// the path of the next. A solution that comes after that path must wait.
    fn skip_to_listing(&mut self) -> Option<Vec<Direction>> {
        let after = self.iteration.after.as_ref()?;
        loop {
            let path = self.trail.path_to(*self.stack.marks.last()?, self.problem.shape);
            if path > *after || after.starts_with(&path) {
                return Some(path);
            }
            self.stack.truncate(self.stack.marks.len() - 1);
        }
    }

    /// Makes the boards on top of the stack the batch's parents, and lists their moves.
    #[inline(never)]
    fn list_children(&mut self, batch: &mut Batch, budget: &mut Budget) {
        let (bound, split_depth) = (self.iteration.bound, self.iteration.split_depth());
        batch.parent_count = self.stack.marks.len().min(self.automaton.get().batch()).min(MOST_PARENTS);
        batch.start = self.stack.marks.len() - batch.parent_count;
        for parent in 0..batch.parent_count {
            let index = batch.start + parent;
            let depth = usize::from(self.stack.depths[index]);
            let is_special = depth == 1 || depth == split_depth || depth + 1 == bound;
            batch.last_moves[parent] = self.stack.last_moves[index];
            batch.moves_left[parent] = (bound - depth - 1).min(u8::MAX.into()) as u8;
            if is_special && !self.should_expand(index, budget) {
                batch.last_moves[parent] = self.automaton.get().dead_end();
            }
        }
        batch.count =
            self.automaton.get().list(&batch.last_moves[..batch.parent_count], &mut batch.transitions);
        (batch.alive, batch.slack) = (const { ascending() }, [0; _]);
    }

    /// False for a board that the iteration leaves out, or whose last move this has just tried.
    #[cold]
    fn should_expand(&mut self, index: usize, budget: &mut Budget) -> bool {
        let (depth, last_move) = (usize::from(self.stack.depths[index]), self.stack.last_moves[index]);
        let path = self.trail.path_to(self.stack.marks[index], self.problem.shape);
        budget.spend(REPLAY_WORK * path.len());
        if depth == 1 && self.iteration.redundant_first_moves[last_move.direction() as usize]
            || depth == self.iteration.split_depth() && !self.iteration.owns(&path)
        {
            return false;
        }
        if depth + 1 == self.iteration.bound {
            self.try_last_moves(&path, last_move);
        }
        depth + 1 < self.iteration.bound
    }

    /// Tables may not tell all tiles apart, so the board itself says which last moves solve it.
    fn try_last_moves(&mut self, path: &[Direction], before: Transition) {
        let mut moves = [Transition::default(); _];
        let count = self.automaton.get().list(&[before], &mut moves);
        let board = self.problem.after(path);
        for last_move in &moves[..count] {
            let steps: Vec<_> = board.shape.run(board.blank, last_move.blank()).steps().collect();
            if board.after(&steps).is_solved() {
                let solution = [path, &steps].concat();
                if self.iteration.after.as_ref().is_none_or(|after| solution > *after) {
                    let place = self.found.partition_point(|later| *later > solution);
                    self.found.insert(place, solution);
                }
            }
        }
    }

    /// Replaces the parents on the stack by the children that are alive.
    #[inline(never)]
    fn push_children(&mut self, batch: &Batch) {
        let Self { stack, trail, .. } = self;
        let mut parents = [(0, 0); MOST_PARENTS];
        for (parent, index) in parents.iter_mut().zip(batch.start..stack.marks.len()) {
            *parent = (stack.depths[index], stack.marks[index]);
        }
        stack.truncate(batch.start);
        let moves = batch.alive().iter().map(|&child| batch.transitions[usize::from(child)]);
        stack.last_moves.extend(moves);
        let moves = &stack.last_moves[batch.start..];
        stack.depths.extend(moves.iter().map(|step| parents[step.parent()].0 + 1));
        stack.marks.extend(trail.add(moves.iter().map(|&step| (parents[step.parent()].1, step))));
        if trail.is_due_for_collection() {
            trail.collect(&mut stack.marks);
        }
    }
}

/// Reads table entries in a loop so short that dozens of cache misses overlap.
#[inline(always)]
pub(super) fn gather<T>(lookups: &mut [T], load: impl Fn(&mut T)) {
    let (fours, rest) = lookups.as_chunks_mut::<4>();
    for [a, b, c, d] in fours {
        load(a);
        load(b);
        load(c);
        load(d);
    }
    rest.iter_mut().for_each(load);
}

/// Puts the children with most slack on top, so that the last iteration finds its solution early.
#[inline(never)]
fn sort_by_slack(batch: &mut Batch) {
    let (unsorted, count) = (batch.alive, batch.count.min(CHILDREN));
    let bucket = |child: u8| usize::from(batch.slack[usize::from(child)]).min(MOST_SLACK);
    let mut starts = [0; MOST_SLACK + 2];
    unsorted[..count].iter().for_each(|&child| starts[bucket(child) + 1] += 1);
    (1..starts.len()).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
    for &child in &unsorted[..count] {
        batch.alive[starts[bucket(child)] % CHILDREN] = child;
        starts[bucket(child)] += 1;
    }
}

const fn ascending() -> [u8; CHILDREN] {
    let (mut order, mut index) = ([0; CHILDREN], 0);
    while index < CHILDREN {
        order[index] = index as u8;
        index += 1;
    }
    order
}
