//! The boards of a beam that are too large to copy at every move.

use super::branching::{Branching, ROOTS};
use super::frontier::{CandidateId, DEAD, Frontier};
use super::large_score::{FREE, LargeScore, Place, Pull, State, add_score};
use crate::anytime::assignment::Assignment;
use crate::budget::Budget;
use crate::memory::{Memory, try_with_capacity};

/// Only changes of score matter, so the start's is simply in the middle.
const START_KEY: u64 = 1 << 63;
/// Room for stalls, on a board that is nearly solved.
const SPARE_LEVELS: usize = 250;
const BOARD_WORK: usize = 50;
const CANDIDATE_WORK: usize = 40;
const ROW_WORK: usize = 1;
const SET_UP_WORK: usize = 10_000;
const SET_UP_CELL_WORK: usize = 120;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The number of its board in the pool.
    board: u32,
    /// Its index among the candidates of its level.
    index: u32,
}

/// The best board of a level.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub state: State,
    pub id: CandidateId,
    node: usize,
}

/// A board's last chosen child takes it over, so only forks copy one, and then only the rows that differ.
pub(super) struct Pool {
    pub frontier: Frontier,
    pub score: LargeScore,
    pub start: State,
    tiles: Vec<Place>,
    /// For each row of each board, the number of the move that last wrote it.
    versions: Vec<u32>,
    moves_made: u32,
    unused: Vec<u32>,
    /// The boards whose candidates are being chosen from, and those chosen so far.
    nodes: [Vec<Node>; 2],
    /// The parents before this one have handed on or given up their boards.
    settled: usize,
    leader: Option<Leader>,
}

/// The work for each board of a level.
pub(super) fn board_work(Branching { shape, metric }: Branching) -> usize {
    BOARD_WORK + CANDIDATE_WORK * Branching { shape, metric }.fan() + ROW_WORK * shape.rows()
}

pub(super) fn set_up_work(start: &Assignment) -> usize {
    SET_UP_WORK + SET_UP_CELL_WORK * start.shape.cells()
}

impl Pool {
    /// `None` if memory is too short for `most_boards`, with the caller's `extra_bytes` for each.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        score: LargeScore,
        most_boards: usize,
        extra_bytes: usize,
    ) -> Option<Self> {
        let (places, rows) = (LargeScore::places(start.shape), start.shape.rows());
        let board_bytes = places * size_of::<Place>() + (rows + 1) * size_of::<u32>() + size_of::<Node>();
        let levels = 2 * start.manhattan() + SPARE_LEVELS;
        let mut tiles = score.tiles(start);
        let astray = (0..).zip(&tiles).filter(|&(place, &tile)| tile != place && tile != FREE).count() as u16;
        let state =
            State { key: START_KEY, blank: score.place(start.blank), target: 0, astray, last: ROOTS[0] };
        let mut pool = Self {
            start: state,
            frontier: Frontier::new(memory, start, most_boards, levels, 2 * board_bytes + extra_bytes)?,
            score,
            tiles: try_with_capacity(2 * most_boards * places)?,
            versions: try_with_capacity(2 * most_boards * rows)?,
            moves_made: 0,
            unused: try_with_capacity(2 * most_boards)?,
            nodes: [try_with_capacity(most_boards)?, try_with_capacity(most_boards)?],
            settled: 0,
            leader: None,
        };

        for (board, last) in (0..).zip(ROOTS) {
            let state = State { last, ..state };
            pool.score.candidates(state, &mut tiles, &mut pool.frontier.next);
            pool.tiles.extend(&tiles);
            pool.nodes[1].push(Node { state, board, index: board });
            pool.leader = Some(Leader { state, id: CandidateId::default(), node: 0 });
        }
        pool.versions.resize(ROOTS.len() * rows, 0);
        Some(pool)
    }

    fn places(&self) -> usize {
        LargeScore::places(self.frontier.branching.shape)
    }

    /// Makes more boards of this level, or returns false at its end.
    pub fn grow(&mut self, budget: &mut Budget, nodes: &mut u64) -> bool {
        let has_more = self.frontier.choose();
        let count = self.frontier.chosen.len();
        for turn in 0..count {
            self.make_child(turn);
        }
        *nodes += count as u64;
        budget.spend(board_work(self.frontier.branching) * count);
        has_more
    }

    #[inline(always)]
    fn make_child(&mut self, turn: usize) {
        let (fan, branching, places) = (self.frontier.fan, self.frontier.branching, self.places());
        let index = self.frontier.chosen[turn] as usize;
        let parent = index / fan;
        self.release_parents_before(parent);
        let Node { mut state, mut board, .. } = self.nodes[0][parent];
        if self.frontier.chosen.get(turn + 1).is_some_and(|&next| (next as usize) < (parent + 1) * fan) {
            board = self.copy_board(board as usize);
        } else {
            self.settled = parent + 1;
        }

        let (direction, run) =
            branching.run(self.score.row_col(state.blank), state.last, index - parent * fan);
        let tiles = &mut self.tiles[board as usize * places..][..places];
        let versions = &mut self.versions[board as usize * branching.shape.rows()..];
        self.moves_made = self.moves_made.wrapping_add(1);
        versions[self.score.row_col(state.blank).0] = self.moves_made;
        for _ in 0..run {
            let (from, to) = (self.score.source(state.blank, direction), state.blank);
            let tile = tiles[usize::from(from)];
            tiles.swap(from.into(), to.into());
            versions[self.score.row_col(from).0] = self.moves_made;
            state.astray = state.astray + u16::from(tile == from) - u16::from(tile == to);
            state.target = if state.target == from { to } else { state.target };
            state.blank = from;
        }
        (state.key, state.last) = (self.frontier.keys[index], direction);

        if self.leader.is_none_or(|leader| state.key < leader.state.key) || state.astray == 0 {
            let id = CandidateId { depth: self.frontier.depth(), index };
            // Nothing beats a board whose tiles are all home.
            let key = if state.astray == 0 { 0 } else { state.key };
            self.leader = Some(Leader { state: State { key, ..state }, id, node: self.nodes[1].len() });
        }
        self.score.candidates(state, tiles, &mut self.frontier.next);
        self.nodes[1].push(Node { state, board, index: index as u32 });
    }

    fn copy_board(&mut self, original: usize) -> u32 {
        let (shape, places) = (self.frontier.branching.shape, self.places());
        let (rows, stride) = (shape.rows(), LargeScore::stride(shape));
        let Some(copy) = self.unused.pop() else {
            self.tiles.extend_from_within(original * places..(original + 1) * places);
            self.versions.extend_from_within(original * rows..(original + 1) * rows);
            return (self.versions.len() / rows - 1) as u32;
        };
        for row in 0..rows {
            let version = self.versions[original * rows + row];
            if std::mem::replace(&mut self.versions[copy as usize * rows + row], version) != version {
                let start = |board: usize| board * places + (row + 1) * stride;
                self.tiles.copy_within(start(original)..start(original) + shape.cols(), start(copy as usize));
            }
        }
        copy
    }

    #[inline(always)]
    fn release_parents_before(&mut self, parent: usize) {
        for node in &self.nodes[0][self.settled..parent] {
            self.unused.push(node.board);
        }
        self.settled = parent;
    }

    /// Makes this level's boards the parents of the next. `None` if there are none.
    pub fn end_level(&mut self) -> Option<Leader> {
        self.release_parents_before(self.nodes[0].len());
        self.nodes.swap(0, 1);
        self.nodes[1].clear();
        self.settled = 0;
        self.leader.take()
    }

    /// The boards of the level, between levels.
    pub fn boards(&self) -> impl Iterator<Item = (State, CandidateId, &[Place])> {
        let depth = self.frontier.depth();
        self.nodes[0].iter().map(move |node| {
            (node.state, CandidateId { depth, index: node.index as usize }, self.tiles(node))
        })
    }

    /// The leader's padded board, between levels.
    pub fn leading_tiles(&self, leader: Leader) -> &[Place] {
        self.tiles(&self.nodes[0][leader.node])
    }

    fn tiles(&self, node: &Node) -> &[Place] {
        &self.tiles[node.board as usize * self.places()..][..self.places()]
    }

    /// Lets another tile draw the blank, between levels. Returns the leader's new key.
    pub fn set_pull(&mut self, pull: Pull, leader: Leader, budget: &mut Budget) -> u64 {
        let (places, old) = (self.places(), std::mem::replace(&mut self.score.pull, pull));
        let mut target = 0;
        self.frontier.next.clear();
        for Node { state, board, .. } in &mut self.nodes[0] {
            let tiles = &mut self.tiles[*board as usize * places..][..places];
            // A board on which the old tile is not yet home keeps that debt.
            let is_paid = state.target == old.tile;
            let paid = if is_paid { old.on_blank * self.score.distance(state.blank, old.tile) } else { 0 };
            // Most boards have the new tile in the same place.
            if tiles[target] != pull.tile {
                target =
                    tiles.iter().position(|&tile| tile == pull.tile).expect("every board has every tile");
                budget.spend(target / 2);
            }
            state.target = target as Place;
            state.key = add_score(state.key, self.score.pull_cost(state.blank, state.target) - paid);
            self.score.candidates(*state, tiles, &mut self.frontier.next);
        }
        budget.spend(CANDIDATE_WORK * self.frontier.next.len());
        self.nodes[0][leader.node].state.key
    }

    /// Calls `visit` with each live candidate's index, key and place of its blank, between levels.
    pub fn each_candidate(&mut self, mut visit: impl FnMut(usize, &mut u64, Place)) {
        let Frontier { fan, branching, ref mut next, .. } = self.frontier;
        for (parent, (Node { state, .. }, keys)) in self.nodes[0].iter().zip(next.chunks_mut(fan)).enumerate()
        {
            let (start, mut blank) = (self.score.row_col(state.blank), state.blank);
            for (branch, key) in keys.iter_mut().enumerate().filter(|(_, key)| **key != DEAD) {
                let (direction, run) = branching.run(start, state.last, branch);
                blank = self.score.source(if run == 1 { state.blank } else { blank }, direction);
                visit(parent * fan + branch, key, blank);
            }
        }
    }
}
