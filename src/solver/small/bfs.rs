//! Breadth-first search, for boards of up to nine cells.
//!
//! One search from the goal gives the distance of every board, so it runs once per shape and
//! blank cell. After that a distance is a look-up, and a path is a walk downhill.

use std::ops::Range;
use std::rc::Rc;

use super::packed::{MAX_CELLS, Packed, factorial};
use crate::puzzle::{Direction, Problem, Shape};
use crate::solver::memory::{Key, Lease, Memory, try_filled, try_with_capacity};

const UNREACHED: u8 = u8::MAX;

/// The distance to the goal of every board of one shape, by permutation rank.
pub(crate) struct Distances {
    pub shape: Shape,
    blank_home: u32,
    by_rank: Vec<u8>,
    lease: Lease,
}

impl Distances {
    /// The table for this shape and goal, or `None` if the shape is too large or memory too short.
    pub fn cached(memory: &mut Memory, shape: Shape, blank_home: usize) -> Option<Rc<Self>> {
        if shape.cells() > MAX_CELLS {
            return None;
        }
        let key = Key::Distances { shape, blank_home: blank_home as u8 };
        memory.get_or_build(key, |memory| Self::build(memory, shape, blank_home as u32))
    }

    #[cold]
    fn build(memory: &mut Memory, shape: Shape, blank_home: u32) -> Option<Self> {
        let cells = shape.cells();
        let (boards, reachable) = (factorial(cells), factorial(cells).div_ceil(2));
        let lease = memory.lease(boards + reachable * size_of::<Packed>())?;
        let mut by_rank = try_filled(UNREACHED, boards)?;
        let mut queue = try_with_capacity(reachable)?;
        let neighbours: Vec<Vec<usize>> =
            (0..cells).map(|cell| shape.sources(cell).map(|(_, from)| from).collect()).collect();

        let goal = Packed::new(0..cells as u16);
        by_rank[goal.rank(cells)] = 0;
        queue.push(goal);
        let mut table = Self { shape, blank_home, by_rank, lease };
        let (mut level, mut depth) = (0..1, 0);
        while !level.is_empty() {
            depth += 1;
            table.expand(&mut queue, level.clone(), depth, &neighbours);
            level = level.end..queue.len();
        }
        table.lease.shrink_to(boards);
        Some(table)
    }

    /// Queues the unvisited neighbours of one level. It stays a function of its own because
    /// WebAssembly engines switch to optimised code only at a call.
    #[inline(never)]
    fn expand(&mut self, queue: &mut Vec<Packed>, level: Range<usize>, depth: u8, neighbours: &[Vec<usize>]) {
        for index in level {
            let state = queue[index];
            let blank = state.cell_of(self.blank_home);
            for &from in &neighbours[blank] {
                let next = state.swap(blank, from);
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
        self.by_rank.iter().copied().filter(|&distance| distance != UNREACHED).max().unwrap_or(0).into()
    }

    /// A shortest path for a solvable `problem`.
    pub fn path(&self, problem: &Problem) -> Vec<Direction> {
        let mut state = Packed::new(problem.homes.iter().copied());
        let downhill = |remaining| {
            let blank = state.cell_of(self.blank_home);
            let (direction, next) = (self.shape.sources(blank))
                .map(|(direction, from)| (direction, state.swap(blank, from)))
                .find(|&(_, next)| self.distance(next) == Some(remaining))?;
            state = next;
            Some(direction)
        };
        let length = self.distance(Packed::new(problem.homes.iter().copied())).unwrap_or_default();
        (0..length).rev().map_while(downhill).collect()
    }
}
