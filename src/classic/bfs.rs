//! The breadth-first search.
//!
//! It starts from the solved boards and records how far away every other board is. After that a
//! distance is one look-up, and a shortest path always takes a move that lowers the distance.

use std::ops::Range;

use super::packed::{Packed, factorial};
use crate::puzzle::{Direction, GoalId, Problem, Run};

const UNREACHED: u8 = u8::MAX;

/// The distance from one goal of every board of its shape.
pub(crate) struct Distances {
    pub goal: GoalId,
    cells: usize,
    neighbours: Neighbours,
    /// One byte for each permutation of the tiles, by its rank.
    by_rank: Vec<u8>,
}

impl Distances {
    /// Searches outwards from the goal of a problem that has up to nine cells.
    pub fn new(problem: &Problem) -> Self {
        let cells = problem.shape.cells();
        let mut table = Self {
            goal: problem.goal_id(),
            cells,
            neighbours: Neighbours::new(problem),
            by_rank: vec![UNREACHED; factorial(cells)],
        };
        // Sliding reaches half of all permutations from a single solved board.
        let reachable = if problem.is_strict() { factorial(cells).div_ceil(2) } else { factorial(cells) };
        let mut queue = Vec::with_capacity(reachable);
        table.queue_solved(problem, &mut queue, Packed::new(0..cells as u16), 0);

        let (mut level, mut depth) = (0..queue.len(), 0);
        while !level.is_empty() {
            depth += 1;
            table.expand(&mut queue, level.clone(), depth);
            level = level.end..queue.len();
        }
        table
    }

    /// Queues the unvisited neighbours of one level. It stays a function of its own because
    /// WebAssembly engines switch to optimised code only at a call.
    #[inline(never)]
    fn expand(&mut self, queue: &mut Vec<Packed>, level: Range<usize>, depth: u8) {
        for index in level {
            for (_, next) in self.neighbours.of(queue[index]) {
                let distance = &mut self.by_rank[next.rank(self.cells)];
                if *distance == UNREACHED {
                    *distance = depth;
                    queue.push(next);
                }
            }
        }
    }

    /// Queues every solved board that agrees with `state` before `cell`. There is only one, unless
    /// some tiles look alike or do not matter.
    fn queue_solved(&mut self, problem: &Problem, queue: &mut Vec<Packed>, state: Packed, cell: usize) {
        if cell == self.cells {
            self.by_rank[state.rank(self.cells)] = 0;
            queue.push(state);
        }
        for other in (cell..self.cells).filter(|&other| problem.accepts(cell, state.label(other) as usize)) {
            self.queue_solved(problem, queue, state.swap(cell, other), cell + 1);
        }
    }

    /// `None` if the goal cannot be reached.
    #[inline(always)]
    pub fn distance(&self, state: Packed) -> Option<usize> {
        let distance = self.by_rank[state.rank(self.cells)];
        (distance != UNREACHED).then_some(distance.into())
    }

    /// A shortest path for a solvable `problem`.
    pub fn path(&self, problem: &Problem) -> Vec<Direction> {
        let mut state = Packed::new(problem.homes.iter().copied());
        let length = self.distance(state).expect("the problem is solvable");
        let mut path = Vec::with_capacity(length);
        for remaining in (0..length).rev() {
            let is_nearer = |&(_, next): &(Run, Packed)| self.distance(next) == Some(remaining);
            let (run, next) = self.neighbours.of(state).find(is_nearer).expect("a neighbour is nearer");
            path.extend(run.steps());
            state = next;
        }
        path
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
}

/// Finds the boards that are one move of the metric from a given one.
pub(crate) struct Neighbours {
    blank_label: u32,
    /// The moves from each cell of the blank.
    runs: Vec<Vec<Run>>,
}

impl Neighbours {
    pub fn new(problem: &Problem) -> Self {
        let runs = (0..problem.shape.cells()).map(|blank| problem.shape.runs(blank, problem.metric));
        Self { blank_label: problem.blank_home() as u32, runs: runs.collect() }
    }

    #[inline(always)]
    pub fn of(&self, state: Packed) -> impl Iterator<Item = (Run, Packed)> {
        let blank = state.cell_of(self.blank_label);
        // In one direction each run is a tile longer than the last, so it carries on from that board.
        self.runs[blank].iter().scan((state, blank), move |last, &run| {
            let (before, from) = if run.tiles == 1 { (state, blank) } else { *last };
            *last = (before.swap(from, run.end), run.end);
            Some((run, last.0))
        })
    }
}
