//! One iteration of IDA* over pattern databases, a batch of boards at a time.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! entry after another. Here each depth holds a batch, whose children are listed, looked up and
//! stored in separate loops without branches, so the processor fetches many entries at once.

use std::ops::Range;
use std::sync::Arc;

use super::automaton::{Automaton, MOST_LISTED, Transition, TransitionList};
use super::engine::{Iteration, Outcome};
use super::stepwise::Stepwise;
use crate::budget::Budget;
use crate::memory::{Lease, Memory};
use crate::puzzle::{Direction, Problem};

pub(super) const CHILDREN: usize = MOST_LISTED;
/// The work of a batch before that of its children, and of each step of a path that is replayed.
const BATCH_WORK: usize = 60;
const REPLAY_WORK: usize = 20;
/// About the most nodes on the stack, for each cell of the board.
const NODES_PER_CELL: usize = 800;
/// Children are sorted by slack up to this.
const MOST_SLACK: usize = 31;

/// A batch's children while they are sifted.
pub(super) struct Children {
    pub transitions: TransitionList,
    /// Indices of those still within the bound. Only the first `count` mean anything.
    pub alive: [u8; CHILDREN],
    pub count: usize,
    /// By index, how far within the bound each is, summed over the lookups so far.
    pub slack: [u8; CHILDREN],
    /// Where their parents start on the stack.
    pub parents: usize,
}

impl Children {
    pub fn alive(&self) -> &[u8] {
        &self.alive[..self.count.min(CHILDREN)]
    }
}

/// The part of a search that knows the tables. It keeps a node for each place on the stack.
pub(super) trait Kernel {
    /// Leaves alive the children that may reach the goal in `remaining` moves. Returns the work.
    fn sift(&mut self, children: &mut Children, remaining: usize) -> usize;

    /// Puts the children that are alive on the stack, from `start` on. `stack` has the move that
    /// led to each place before that.
    fn store(&mut self, children: &Children, stack: &[Transition], start: usize);
}

/// The boards at one depth: those from `next` to the next depth's start are still to be expanded.
#[derive(Clone, Copy)]
struct Depth {
    start: usize,
    next: usize,
    /// Where the batch of their parents starts.
    parents: usize,
}

pub(super) struct Batches {
    problem: Problem,
    automaton: Arc<Stepwise<Automaton>>,
    iteration: Iteration,
    /// For each board, the move that led to it.
    stack: Vec<Transition>,
    depths: Vec<Depth>,
    /// The keys of the moves of [`Iteration::after`] that are still to be retraced, last first.
    to_retrace: Vec<usize>,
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
            _lease: memory
                .lease(NODES_PER_CELL * problem.shape.cells() * (node_bytes + size_of::<Transition>()))?,
            problem: problem.clone(),
            automaton,
            iteration: Iteration::default(),
            stack: Vec::new(),
            depths: Vec::new(),
            to_retrace: Vec::new(),
            found: Vec::new(),
            next_bound: problem.possible_length(estimate.max(1)),
        })
    }

    /// The kernel must have put a node for each of [`Automaton::starts`] at the foot of its stack.
    pub fn begin(&mut self, iteration: &Iteration) {
        let Problem { shape, mut blank, metric, .. } = self.problem;
        assert!(iteration.bound > 0, "a solved board needs no tables");
        self.iteration = iteration.clone();
        self.stack = Automaton::starts(blank, metric);
        self.depths = vec![Depth { start: 0, next: 0, parents: 0 }];
        self.found.clear();
        self.to_retrace.clear();
        for steps in iteration.after.as_deref().unwrap_or_default().chunk_by(|&a, &b| metric.joins(a, b)) {
            let end = steps
                .iter()
                .fold(blank, |cell, &step| shape.source(cell, step).expect("a solution is legal"));
            self.to_retrace.push(Transition::key_of(shape.run(blank, end)));
            blank = end;
        }
        // Last moves are compared as whole paths.
        self.to_retrace.pop();
        self.to_retrace.reverse();
    }

    pub fn step(&mut self, kernel: &mut dyn Kernel, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let mut children = Children {
            transitions: [Transition::default(); _],
            alive: [0; _],
            count: 0,
            slack: [0; _],
            parents: 0,
        };
        let automaton = Arc::clone(&self.automaton);
        let (automaton, split_depth) = (automaton.get(), self.iteration.split_depth());
        while budget.remains() {
            if let Some(path) = self.found.pop() {
                return Some(Outcome::Found(path));
            }
            let Some(deepest) = self.depths.last_mut() else {
                self.next_bound = self.iteration.bound + self.problem.length_step();
                return Some(Outcome::Exhausted);
            };
            let end = self.stack.len();
            children.parents = deepest.next;
            deepest.next = end.min(deepest.next + automaton.batch());
            let parents = children.parents..deepest.next;
            children.count = automaton.list(&self.stack[parents.clone()], &mut children.transitions);
            (children.alive, children.slack) = (const { ascending() }, [0; _]);

            let depth = self.depths.len() - 1;
            if depth == 0 || depth == split_depth || !self.to_retrace.is_empty() {
                self.restrict(&mut children, parents, budget);
            }
            *nodes += children.count as u64;
            if depth + 1 == self.iteration.bound {
                self.try_last_moves(&children, budget);
            } else {
                budget.spend(BATCH_WORK + kernel.sift(&mut children, self.iteration.bound - depth - 1));
                if children.count > automaton.batch() && self.iteration.after.is_none() {
                    sort_by_slack(&mut children);
                }
                kernel.store(&children, &self.stack, end);
                self.stack
                    .extend(children.alive().iter().map(|&index| children.transitions[usize::from(index)]));
                self.depths.push(Depth { start: end, next: end, parents: children.parents });
            }
            while let Some(spent) = self.depths.pop_if(|depth| depth.next == self.stack.len()) {
                self.stack.truncate(spent.start);
            }
        }
        None
    }

    /// Drops the children that the iteration leaves out.
    #[cold]
    fn restrict(&mut self, children: &mut Children, parents: Range<usize>, budget: &mut Budget) {
        let depth = self.depths.len() - 1;
        let mut is_owned = vec![true; parents.len()];
        if depth == self.iteration.split_depth() {
            budget.spend(REPLAY_WORK * depth * parents.len());
            parents
                .zip(&mut is_owned)
                .for_each(|(index, slot)| *slot = self.iteration.owns(&self.path_to(index)));
        }
        // The board on the path to retrace is always the first of its batch.
        let mut awaited = self.to_retrace.pop();
        let mut kept = 0;
        for (index, transition) in children.transitions[..children.count].iter().enumerate() {
            awaited.take_if(|key| *key == transition.key());
            let is_redundant =
                depth == 0 && self.iteration.redundant_first_moves[transition.direction() as usize];
            children.alive[kept] = index as u8;
            kept += usize::from(awaited.is_none() && is_owned[transition.parent()] && !is_redundant);
        }
        children.count = kept;
    }

    /// Tables may not tell all tiles apart, so the board itself says which last moves solve it.
    #[cold]
    fn try_last_moves(&mut self, children: &Children, budget: &mut Budget) {
        for transition in children.alive().iter().rev().map(|&index| children.transitions[usize::from(index)])
        {
            let parent = children.parents + transition.parent();
            let mut path = self.path_to(parent);
            path.extend(self.problem.shape.run(self.stack[parent].blank(), transition.blank()).steps());
            budget.spend(REPLAY_WORK * path.len());
            if self.problem.after(&path).is_solved()
                && self.iteration.after.as_ref().is_none_or(|after| path > *after)
            {
                let place = self.found.partition_point(|later| *later > path);
                self.found.insert(place, path);
            }
        }
    }

    /// The steps to a board of the greatest depth.
    fn path_to(&self, mut index: usize) -> Vec<Direction> {
        let mut path = Vec::with_capacity(self.iteration.bound);
        for depth in self.depths[1..].iter().rev() {
            let transition = self.stack[index];
            index = depth.parents + transition.parent();
            let tiles = self.problem.shape.distance(self.stack[index].blank(), transition.blank());
            path.extend(std::iter::repeat_n(transition.direction(), tiles));
        }
        path.reverse();
        path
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

/// Puts the boards with most slack in the first batch, so that the last iteration finds its solution early.
#[inline(never)]
fn sort_by_slack(children: &mut Children) {
    let (unsorted, count) = (children.alive, children.count.min(CHILDREN));
    let bucket = |index: u8| MOST_SLACK - usize::from(children.slack[usize::from(index)]).min(MOST_SLACK);
    let mut starts = [0; MOST_SLACK + 2];
    unsorted[..count].iter().for_each(|&index| starts[bucket(index) + 1] += 1);
    (1..starts.len()).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
    for &index in &unsorted[..count] {
        children.alive[starts[bucket(index)] % CHILDREN] = index;
        starts[bucket(index)] += 1;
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
