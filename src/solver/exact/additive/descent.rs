//! One iteration of IDA*, a batch of boards at a time.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! entry after another. Here each depth holds a batch, whose children are listed, looked up and
//! stored in separate loops without branches, so the processor fetches many entries at once.

use std::sync::Arc;

use super::automaton::{Automaton, Exit, ExitList, MOST_LISTED};
use super::probe::{Prober, State, View};
use super::{MAX_CELLS, MAX_GROUPS};
use crate::puzzle::{Direction, Problem, Shape};
use crate::solver::budget::Budget;
use crate::solver::exact::engine::Outcome;
use crate::solver::memory::{Lease, Memory, try_with_capacity};

/// The boards expanded together.
const BATCH: usize = 64;
/// Room for their children: three each, or four of the start's.
const CHILDREN: usize = MOST_LISTED;
/// The work for each child.
const NODE_WORK: usize = 35;

/// A board as one view sees it.
#[derive(Clone, Copy, Default)]
struct Sight {
    groups: [State; MAX_GROUPS],
    /// How many more moves may raise this view's estimate within the bound.
    slack: i32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Node {
    sights: [Sight; 2],
    /// For each cell, the home of its tile. The blank's cell holds a stale value.
    tiles: [u8; MAX_CELLS],
    /// The move that led here, tagged with the parent's place in its batch.
    exit: Exit,
}

/// A batch's children while they are sifted.
struct Children<'a> {
    exits: ExitList,
    /// For each view, the state of the group that moved.
    groups: [[State; CHILDREN]; 2],
    slack: [[i8; CHILDREN]; 2],
    /// Each child's byte of its table. They are read in a loop of their own, which is so short that
    /// dozens of cache misses overlap.
    entries: [&'a u8; CHILDREN],
    loaded: [u8; CHILDREN],
}

/// The boards at one depth: those from `next` to the next level's start are still to be expanded.
#[derive(Clone, Copy)]
struct Level {
    start: usize,
    next: usize,
    /// Where the batch of their parents starts.
    parents: usize,
}

pub(crate) struct PatternIda {
    shape: Shape,
    views: Vec<View>,
    automaton: Arc<Automaton>,
    root: Node,
    estimates: [usize; 2],
    stack: Vec<Node>,
    levels: Vec<Level>,
    _lease: Lease,
}

impl PatternIda {
    /// The views' tables must be built. `None` if memory is short.
    pub(super) fn new(
        memory: &mut Memory,
        problem: &Problem,
        views: Vec<View>,
        automaton: Arc<Automaton>,
    ) -> Option<Self> {
        // No board that this engine serves needs ten moves a cell.
        let capacity = 10 * problem.shape.cells() * 3 * BATCH;
        let lease = memory.lease(capacity * size_of::<Node>())?;
        let stack = try_with_capacity(capacity)?;
        let tiles = std::array::from_fn(|cell| problem.homes.get(cell).map_or(0, |&home| home as u8));
        let mut root = Node { sights: Default::default(), tiles, exit: Exit::start(problem.blank) };
        let mut estimates = [0; 2];
        for (index, view) in views.iter().enumerate() {
            (root.sights[index].groups, estimates[index]) = view.locate(problem);
        }
        Some(Self {
            shape: problem.shape,
            views,
            automaton,
            root,
            estimates,
            stack,
            levels: Vec::new(),
            _lease: lease,
        })
    }

    pub fn estimate(&self) -> usize {
        self.estimates[0].max(self.estimates[1])
    }

    /// Carries on with the iteration for `bound`, which must be a proven lower bound no less than
    /// the estimate. After [`Outcome::Exhausted`] it is ready for the next.
    pub fn step(&mut self, bound: usize, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let Self { views, automaton, stack, levels, root, .. } = self;
        if levels.is_empty() {
            for (sight, estimate) in root.sights.iter_mut().zip(self.estimates) {
                sight.slack = (bound - estimate) as i32 / 2;
            }
            stack.push(*root);
            levels.push(Level { start: 0, next: 0, parents: 0 });
        }
        let probers = [views[0].prober(), views[views.len() - 1].prober()];
        let mut children = Children {
            exits: [Exit::default(); _],
            groups: [[State::default(); _]; 2],
            slack: [[0; _]; 2],
            entries: [&0; _],
            loaded: [0; _],
        };
        while budget.remains() {
            // A board this deep and within the bound has an estimate of zero.
            if levels.len() > bound {
                return Some(Outcome::Found(self.path()));
            }
            let level = levels.last_mut()?;
            let (first, end) = (level.next, stack.len());
            level.next = end.min(first + BATCH);
            let parents = &stack[first..level.next];

            let mut count =
                automaton.list_exits(parents.iter().map(|parent| parent.exit), &mut children.exits);
            *nodes += count as u64;
            budget.spend(60 + NODE_WORK * count);
            count = sift::<0>(&probers[0], parents, &mut children, count);
            if views.len() > 1 {
                count = sift::<1>(&probers[1], parents, &mut children, count);
            }
            if count > 0 {
                levels.push(Level { start: end, next: end, parents: first });
                push_children(stack, first, &children, count, &probers);
            }
            while let Some(spent) = levels.pop_if(|level| level.next == stack.len()) {
                stack.truncate(spent.start);
            }
            if levels.is_empty() {
                return Some(Outcome::Exhausted);
            }
        }
        None
    }

    /// The moves to the first board of the deepest level.
    fn path(&self) -> Vec<Direction> {
        let mut index = self.levels.last().map_or(0, |level| level.start);
        let backwards = self.levels[1..].iter().rev().filter_map(|level| {
            let exit = self.stack[index].exit;
            index = level.parents + exit.tag();
            self.shape.direction(exit.from(), exit.to())
        });
        let mut path: Vec<Direction> = backwards.collect();
        path.reverse();
        path
    }
}

/// Keeps the children that one view's estimate leaves within the bound, and returns their count.
#[inline(never)]
fn sift<'a, const VIEW: usize>(
    prober: &Prober<'a>,
    parents: &[Node],
    children: &mut Children<'a>,
    count: usize,
) -> usize {
    let count = count.min(CHILDREN);
    for index in 0..count {
        let exit = children.exits[index];
        let parent = &parents[exit.tag()];
        let (probe, sight) = (prober.of(parent.tiles[exit.from()]), &parent.sights[VIEW]);
        (children.groups[VIEW][index], children.entries[index]) =
            probe.after(sight.groups[probe.slot()], exit);
        children.slack[VIEW][index] = sight.slack as i8;
    }
    for index in 0..count {
        children.loaded[index] = *children.entries[index];
    }
    let mut kept = 0;
    for index in 0..count {
        let (state, rose) = children.groups[VIEW][index].settle(children.loaded[index]);
        let slack = children.slack[VIEW][index] - i8::from(rose);
        let to = kept % CHILDREN;
        children.exits[to] = children.exits[index];
        (children.groups[VIEW][to], children.slack[VIEW][to]) = (state, slack);
        if VIEW == 1 {
            (children.groups[0][to], children.slack[0][to]) =
                (children.groups[0][index], children.slack[0][index]);
        }
        kept += usize::from(slack >= 0);
    }
    kept
}

/// Adds a level. If it takes more than one batch, the boards with most slack go in the first,
/// which lets the last iteration find its solution early.
#[inline(never)]
fn push_children(
    stack: &mut Vec<Node>,
    parents: usize,
    children: &Children,
    count: usize,
    probers: &[Prober; 2],
) {
    let count = count.min(CHILDREN);
    let mut order: [u8; CHILDREN] = const { ascending() };
    if count > BATCH {
        let bucket = |index: usize| !(children.slack[0][index] + children.slack[1][index]) as usize % 32;
        let mut starts = [0_u8; 33];
        (0..count).for_each(|index| starts[bucket(index) + 1] += 1);
        (1..starts.len()).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
        for index in 0..count {
            order[usize::from(starts[bucket(index)])] = index as u8;
            starts[bucket(index)] += 1;
        }
    }
    for index in order[..count].iter().map(|&index| usize::from(index)) {
        let exit = children.exits[index];
        let parent = stack[parents + exit.tag()];
        let tile = stack[parents + exit.tag()].tiles[exit.from()];
        stack.push(parent);
        let Some(node) = stack.last_mut() else { return };
        node.tiles[exit.to()] = tile;
        node.exit = exit;
        for (view, sight) in node.sights.iter_mut().enumerate() {
            sight.groups[probers[view].of(tile).slot()] = children.groups[view][index];
            sight.slack = children.slack[view][index].into();
        }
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
