//! The boards of a beam that are too large to copy at every move.

use super::frontier::{Chosen, DEAD, FAN, Frontier, ROOTS, turn};
use super::large_score::{LargeScore, Place, Stance};
use crate::puzzle::{Problem, Shape};
use crate::solver::budget::Budget;
use crate::solver::memory::{Memory, try_with_capacity};

/// Only changes of score matter, so the start's is simply in the middle.
const START: u64 = 1 << 63;
/// Room for stalls, on a board that is nearly solved.
const SPARE_LEVELS: usize = 250;

/// The work for each board of a level.
pub(super) fn board_work(shape: Shape) -> usize {
    130 + shape.cells() / 16
}

#[derive(Clone, Copy)]
struct Node {
    stance: Stance,
    /// Where its tiles start in the pool.
    tiles: usize,
}

/// The best board of a level.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub key: u64,
    /// Its index among the level's candidates, and among its nodes.
    pub candidate: usize,
    node: usize,
}

pub(super) struct Crowd {
    pub frontier: Frontier,
    pub score: LargeScore,
    /// Whole boards. A board's last chosen child takes it over, so only forks copy one.
    pool: Vec<Place>,
    free: Vec<usize>,
    /// The boards whose candidates are being chosen from, and those chosen so far.
    nodes: [Vec<Node>; 2],
    /// The parents before this one have handed on or freed their boards.
    settled: usize,
    leader: Option<Leader>,
}

impl Crowd {
    /// `None` if memory is too short for `most_boards`, with the caller's `extra_bytes` for each.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        score: LargeScore,
        most_boards: usize,
        extra_bytes: usize,
    ) -> Option<Self> {
        let cells = problem.shape.cells();
        let board_bytes =
            2 * (cells * size_of::<Place>() + size_of::<Node>() + size_of::<usize>()) + extra_bytes;
        let mut crowd = Self {
            frontier: Frontier::new(
                memory,
                most_boards,
                2 * problem.manhattan() + SPARE_LEVELS,
                board_bytes,
            )?,
            score,
            pool: try_with_capacity(2 * most_boards * cells)?,
            free: try_with_capacity(2 * most_boards)?,
            nodes: [try_with_capacity(most_boards)?, try_with_capacity(most_boards)?],
            settled: 0,
            leader: Some(Leader { key: START, candidate: 0, node: 0 }),
        };
        for last in ROOTS {
            let stance = Stance { key: START, blank: crowd.score.place(problem.blank), target: 0, last };
            let tiles = crowd.pool.len();
            crowd.nodes[1].push(Node { stance, tiles });
            crowd.pool.extend(problem.homes.iter().map(|&home| crowd.score.place(home.into())));
            crowd.frontier.next.extend(crowd.score.candidates(stance, &crowd.pool[tiles..]));
        }
        Some(crowd)
    }

    /// Makes more boards of this level, or returns false at its end.
    pub fn grow(&mut self, chosen: &mut Chosen, budget: &mut Budget, nodes: &mut u64) -> bool {
        let has_more = self.frontier.choose(chosen);
        self.expand(chosen.as_slice());
        *nodes += chosen.as_slice().len() as u64;
        budget.spend(board_work(self.score.shape) * chosen.as_slice().len());
        has_more
    }

    fn expand(&mut self, chosen: &[u32]) {
        let cells = self.score.shape.cells();
        for (place, &index) in chosen.iter().enumerate() {
            let (parent, index) = (index as usize / FAN, index as usize);
            self.free_parents_before(parent);
            let Node { mut stance, mut tiles } = self.nodes[0][parent];
            if chosen.get(place + 1).is_some_and(|&next| next as usize / FAN == parent) {
                tiles = self.copy_board(tiles..tiles + cells);
            } else {
                self.settled = parent + 1;
            }
            let (last, to) = (turn(stance.last, index), stance.blank);
            let from = stance.source(last);
            let target = if stance.target == from { to } else { stance.target };
            stance = Stance { key: self.frontier.keys[index], blank: from, target, last };
            let board = &mut self.pool[tiles..][..cells];
            board.swap(self.score.cell(from), self.score.cell(to));

            if self.leader.is_none_or(|leader| stance.key < leader.key) {
                self.leader = Some(Leader { key: stance.key, candidate: index, node: self.nodes[1].len() });
            }
            self.frontier.next.extend_from_slice(&self.score.candidates(stance, board));
            self.nodes[1].push(Node { stance, tiles });
        }
    }

    fn copy_board(&mut self, original: std::ops::Range<usize>) -> usize {
        let copy = self.free.pop().unwrap_or(self.pool.len());
        if copy == self.pool.len() {
            self.pool.extend_from_within(original);
        } else {
            self.pool.copy_within(original, copy);
        }
        copy
    }

    fn free_parents_before(&mut self, parent: usize) {
        self.free.extend(self.nodes[0][self.settled..parent].iter().map(|node| node.tiles));
        self.settled = parent;
    }

    /// Makes this level's boards the parents of the next. `None` if there are none.
    pub fn end_level(&mut self) -> Option<Leader> {
        self.free_parents_before(self.nodes[0].len());
        self.nodes.swap(0, 1);
        self.nodes[1].clear();
        self.settled = 0;
        self.leader.take()
    }

    /// How many of `homes`, from the first on, hold their own tiles on the leader's board.
    pub fn placed(&self, leader: Leader, homes: &[Place]) -> usize {
        let tiles = &self.pool[self.nodes[0][leader.node].tiles..];
        homes.iter().take_while(|&&home| tiles[self.score.cell(home)] == home).count()
    }

    /// Lets another tile draw the blank, between levels. Returns the leader's new key.
    pub fn aim_at(&mut self, target: Place, leader: Leader, budget: &mut Budget) -> u64 {
        let (cells, old) = (self.score.shape.cells(), self.score.aim_at(target));
        for (node, keys) in self.nodes[0].iter_mut().zip(self.frontier.next.as_chunks_mut::<FAN>().0) {
            let tiles = &self.pool[node.tiles..][..cells];
            self.score.follow_aim(&mut node.stance, tiles, old);
            *keys = self.score.candidates(node.stance, tiles);
            budget.spend(80 + cells / 4);
        }
        self.nodes[0][leader.node].stance.key
    }

    /// Calls `visit` with each live candidate's index, key and cell of its blank, between levels.
    pub fn each_candidate(&mut self, mut visit: impl FnMut(usize, &mut u64, usize)) {
        for (index, key) in self.frontier.next.iter_mut().enumerate().filter(|(_, key)| **key != DEAD) {
            let stance = self.nodes[0][index / FAN].stance;
            visit(index, key, self.score.cell(stance.source(turn(stance.last, index))));
        }
    }
}
