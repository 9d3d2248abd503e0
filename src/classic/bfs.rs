//! Breadth-first search, for boards of up to nine cells.
//!
//! One search from the solved boards gives the distance of every board, so it runs once for each
//! goal and metric. After that a distance is a look-up, and a path is a walk downhill.

use std::ops::Range;
use std::sync::Arc;

use super::packed::{MAX_CELLS, Packed, factorial};
use crate::memory::{Cached, Key, Lease, Memory, try_filled, try_with_capacity};
use crate::puzzle::{Direction, Problem, Run, Shape};

const UNREACHED: u8 = u8::MAX;

/// The distance to the goal of every board of one shape, by permutation rank.
pub(crate) struct Distances {
    pub shape: Shape,
    blank_home: u32,
    /// The moves from each cell of the blank. A direction's runs are each a tile longer than the last.
    runs: Vec<Vec<Run>>,
    by_rank: Vec<u8>,
    lease: Lease,
}

impl Cached for Distances {}

impl Distances {
    /// The table for this problem's goal, or `None` if the shape is too large or memory too short.
    pub fn cached(memory: &mut Memory, problem: &Problem) -> Option<Arc<Self>> {
        if problem.shape.cells() > MAX_CELLS {
            return None;
        }
        memory.get_or_build(Key::Distances(problem.goal_id()), |memory| Self::build(memory, problem))
    }

    #[cold]
    fn build(memory: &mut Memory, problem: &Problem) -> Option<Self> {
        let (shape, cells) = (problem.shape, problem.shape.cells());
        let boards = factorial(cells);
        let reachable = if problem.is_strict() { boards.div_ceil(2) } else { boards };
        let mut table = Self {
            shape,
            blank_home: problem.blank_home() as u32,
            runs: (0..cells).map(|blank| shape.runs(blank, problem.metric)).collect(),
            lease: memory.lease_first(boards + reachable * size_of::<Packed>())?,
            by_rank: try_filled(UNREACHED, boards)?,
        };
        let mut queue = try_with_capacity(reachable)?;
        table.queue_solved(problem, &mut queue, Packed::new(0..cells as u16), 0);
        let (mut level, mut depth) = (0..queue.len(), 0);
        while !level.is_empty() {
            depth += 1;
            table.expand(&mut queue, level.clone(), depth);
            level = level.end..queue.len();
        }
        table.lease.shrink_to(boards);
        Some(table)
    }

    /// Queues every solved board that agrees with `state` before `cell`.
    fn queue_solved(&mut self, problem: &Problem, queue: &mut Vec<Packed>, state: Packed, cell: usize) {
        let cells = self.shape.cells();
        if cell == cells {
            self.by_rank[state.rank(cells)] = 0;
            queue.push(state);
        }
        for other in (cell..cells).filter(|&other| problem.accepts(cell, state.label(other) as usize)) {
            self.queue_solved(problem, queue, state.swap(cell, other), cell + 1);
        }
    }

    /// Queues the unvisited neighbours of one level. It stays a function of its own because
    /// WebAssembly engines switch to optimised code only at a call.
    #[inline(never)]
    fn expand(&mut self, queue: &mut Vec<Packed>, level: Range<usize>, depth: u8) {
        for index in level {
            for (_, next) in neighbours(&self.runs, queue[index], self.blank_home) {
                let distance = &mut self.by_rank[next.rank(self.shape.cells())];
                if *distance == UNREACHED {
                    *distance = depth;
                    queue.push(next);
                }
            }
        }
    }

    /// `None` if the goal cannot be reached.
    #[inline(always)]
    pub fn distance(&self, state: Packed) -> Option<usize> {
        let distance = self.by_rank[state.rank(self.shape.cells())];
        (distance != UNREACHED).then_some(distance.into())
    }

    /// The ranks of all boards at `distance`, in order.
    pub fn ranks_at(&self, distance: usize) -> impl Iterator<Item = usize> {
        let is_there = move |&rank: &usize| usize::from(self.by_rank[rank]) == distance;
        (0..self.by_rank.len()).filter(|&rank| self.by_rank[rank] != UNREACHED).filter(is_there)
    }

    /// The distance of the hardest board.
    pub fn greatest(&self) -> usize {
        self.by_rank.iter().copied().filter(|&distance| distance != UNREACHED).fold(0, u8::max).into()
    }

    /// A shortest path for a solvable `problem`.
    pub fn path(&self, problem: &Problem) -> Vec<Direction> {
        let mut state = Packed::new(problem.homes.iter().copied());
        let length = self.distance(state).expect("the problem is solvable");
        let mut path = Vec::with_capacity(length);
        for remaining in (0..length).rev() {
            let (run, next) = neighbours(&self.runs, state, self.blank_home)
                .find(|&(_, next)| self.distance(next) == Some(remaining))
                .expect("a board has a nearer neighbour");
            path.extend(run.steps());
            state = next;
        }
        path
    }
}

#[inline(always)]
fn neighbours(runs: &[Vec<Run>], state: Packed, blank_home: u32) -> impl Iterator<Item = (Run, Packed)> {
    let start = (state, state.cell_of(blank_home));
    runs[start.1].iter().scan(start, move |last, &run| {
        let (state, blank) = if run.tiles == 1 { start } else { *last };
        *last = (state.swap(blank, run.end), run.end);
        Some((run, last.0))
    })
}
