//! What the beams on large boards share: their nodes, and how one level grows from the last.

use super::branching::{Branching, ROOTS};
use super::frontier::{CandidateId, DEAD, Frontier};
use super::large_score::{FREE, LargeScore, Place, Pull, State, add_score};
use super::paths::{Cursor, Paths};
use crate::anytime::assignment::Assignment;
use crate::budget::Budget;
use crate::memory::{Memory, try_with_capacity};

/// Only changes of score matter, so the start's key is simply in the middle of the range.
const START_KEY: u64 = 1 << 63;
/// Room for stalls, on a board that is nearly solved.
const SPARE_LEVELS: usize = 250;
const NODE_WORK: usize = 55;
const CANDIDATE_WORK: usize = 22;
const SET_UP_WORK: usize = 15_000;
const SET_UP_CELL_WORK: usize = 80;

/// The work for each node of a level.
pub(super) fn node_work(branching: Branching) -> usize {
    NODE_WORK + CANDIDATE_WORK * branching.fan()
}

pub(crate) fn set_up_work(start: &Assignment) -> usize {
    SET_UP_WORK + SET_UP_CELL_WORK * start.shape.cells()
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// Its index among the candidates that it was chosen from.
    candidate: u32,
}

struct Level {
    nodes: Vec<Node>,
    paths: Paths,
}

impl Level {
    fn with_capacity(nodes: usize, branching: Branching) -> Option<Self> {
        Some(Self { nodes: try_with_capacity(nodes)?, paths: Paths::with_capacity(nodes, branching)? })
    }
}

/// The best node of a level.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub state: State,
    pub id: CandidateId,
    node: usize,
}

pub(super) struct LargeBeam {
    pub frontier: Frontier,
    pub score: LargeScore,
    pub start: State,
    cursor: Cursor,
    /// The nodes whose candidates are being chosen from, and those chosen so far.
    parents: Level,
    children: Level,
    /// How many of the parents the cursor has been to.
    visited: usize,
}

impl LargeBeam {
    /// `None` if memory is too short for `most_nodes`, with the caller's `extra_bytes` for each.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        score: LargeScore,
        most_nodes: usize,
        extra_bytes: usize,
    ) -> Option<Self> {
        let (branching, levels) = (Branching::of(start), 2 * start.manhattan() + SPARE_LEVELS);
        let node_bytes = 2 * (size_of::<Node>() + Paths::bytes_each(branching)) + extra_bytes;
        let (tiles, blank) = (score.tiles(start), score.place(start.blank));
        let misplaced = (0..).zip(&tiles).filter(|&(place, &tile)| tile != place && tile != FREE).count();
        let mut beam = Self {
            frontier: Frontier::new(memory, start, most_nodes, levels, node_bytes)?,
            score,
            start: State { key: START_KEY, blank, target: 0, misplaced: misplaced as u16, last: ROOTS[0] },
            cursor: Cursor::new(tiles, blank),
            parents: Level::with_capacity(most_nodes, branching)?,
            children: Level::with_capacity(most_nodes, branching)?,
            visited: 0,
        };
        for (candidate, last) in (0..).zip(ROOTS) {
            beam.children.paths.push(&mut beam.cursor);
            beam.add_child(Node { state: State { last, ..beam.start }, candidate });
        }
        Some(beam)
    }

    /// Makes more nodes of this level, or returns false at its end.
    pub fn grow(&mut self, budget: &mut Budget, nodes: &mut u64) -> bool {
        let has_more = self.frontier.choose();
        let count = self.frontier.chosen.len();
        for turn in 0..count {
            let child = self.go_to(self.frontier.chosen[turn]);
            self.add_child(child);
        }
        *nodes += count as u64;
        budget.spend(node_work(self.frontier.branching) * count);
        has_more
    }

    /// Takes the cursor to a candidate, and adds its path to the children's.
    #[inline(always)]
    fn go_to(&mut self, candidate: u32) -> Node {
        let Frontier { fan, branching, .. } = self.frontier;
        let (parent, branch) = ((candidate / fan as u32) as usize, (candidate % fan as u32) as usize);
        while self.visited <= parent {
            self.parents.paths.visit(self.visited, &mut self.cursor);
            self.visited += 1;
        }
        // The cursor may be on a sibling.
        self.cursor.truncate(self.parents.paths.length(parent));

        let mut state = self.parents.nodes[parent].state;
        let (direction, run) = branching.run(self.score.row_col(state.blank), state.last, branch);
        let mut blank = state.blank;
        for _ in 0..run {
            blank = self.score.source(blank, direction);
            self.cursor.push(blank);
        }
        self.children.paths.push(&mut self.cursor);

        let tiles = self.cursor.tiles();
        for _ in 0..run {
            let (from, to) = (self.score.source(state.blank, direction), state.blank);
            let tile = tiles[usize::from(to)];
            state.misplaced = state.misplaced + u16::from(tile == from) - u16::from(tile == to);
            state.target = if state.target == from { to } else { state.target };
            state.blank = from;
        }
        (state.key, state.last) = (self.frontier.keys[candidate as usize], direction);
        Node { state, candidate }
    }

    /// Adds the node that the cursor is on, and scores its candidates.
    #[inline(always)]
    fn add_child(&mut self, node: Node) {
        self.score.candidates(node.state, self.cursor.tiles(), &mut self.frontier.next);
        self.children.nodes.push(node);
    }

    /// Makes this level's nodes the parents of the next, and returns the best. `None` if there are none.
    pub fn end_level(&mut self) -> Option<Leader> {
        std::mem::swap(&mut self.parents, &mut self.children);
        self.parents.paths.close();
        self.children.nodes.clear();
        self.children.paths.clear();
        self.visited = 0;

        // Nothing beats a board whose tiles are all home.
        let key = |state: State| if state.misplaced == 0 { 0 } else { state.key };
        let (node, &Node { state, candidate }) =
            self.parents.nodes.iter().enumerate().min_by_key(|(_, node)| key(node.state))?;
        let id = CandidateId { depth: self.frontier.depth(), index: candidate as usize };
        Some(Leader { state: State { key: key(state), ..state }, id, node })
    }

    /// Calls `visit` with each board that passes `filter`, between levels.
    pub fn each_board(
        &mut self,
        filter: impl Fn(State) -> bool,
        mut visit: impl FnMut(CandidateId, &[Place]),
    ) {
        let depth = self.frontier.depth();
        for (index, node) in self.parents.nodes.iter().enumerate() {
            self.parents.paths.visit(index, &mut self.cursor);
            if filter(node.state) {
                visit(CandidateId { depth, index: node.candidate as usize }, self.cursor.tiles());
            }
        }
    }

    /// The leader's board, between levels.
    pub fn leading_tiles(&mut self, leader: Leader) -> &[Place] {
        (0..=leader.node).for_each(|index| self.parents.paths.visit(index, &mut self.cursor));
        self.cursor.tiles()
    }

    /// Lets another tile draw the blank, between levels. Returns the leader's new key.
    pub fn set_pull(&mut self, pull: Pull, leader: Leader, budget: &mut Budget) -> u64 {
        let old = std::mem::replace(&mut self.score.pull, pull);
        let mut target = 0;
        self.frontier.next.clear();
        for (index, Node { state, .. }) in self.parents.nodes.iter_mut().enumerate() {
            self.parents.paths.visit(index, &mut self.cursor);
            let tiles = self.cursor.tiles();
            // A board on which the old tile is not yet home keeps the cost of the old pull.
            let is_home = state.target == old.tile;
            let refund = if is_home { old.on_blank * self.score.distance(state.blank, old.tile) } else { 0 };
            // Most boards have the new tile in the same place.
            if tiles[target] != pull.tile {
                target =
                    tiles.iter().position(|&tile| tile == pull.tile).expect("every board has every tile");
                budget.spend(target / 2);
            }
            state.target = target as Place;
            state.key = add_score(state.key, self.score.pull_cost(state.blank, state.target) - refund);
            self.score.candidates(*state, tiles, &mut self.frontier.next);
        }
        budget.spend(node_work(self.frontier.branching) * self.parents.nodes.len());
        self.parents.nodes[leader.node].state.key
    }

    /// Calls `visit` with each live candidate's index, key and place of its blank, between levels.
    pub fn each_candidate(&mut self, mut visit: impl FnMut(usize, &mut u64, Place)) {
        let Frontier { fan, branching, ref mut next, .. } = self.frontier;
        for (parent, (node, keys)) in self.parents.nodes.iter().zip(next.chunks_mut(fan)).enumerate() {
            let State { blank: start, last, .. } = node.state;
            let (row_col, mut blank) = (self.score.row_col(start), start);
            for (branch, key) in keys.iter_mut().enumerate().filter(|(_, key)| **key != DEAD) {
                let (direction, run) = branching.run(row_col, last, branch);
                blank = self.score.source(if run == 1 { start } else { blank }, direction);
                visit(parent * fan + branch, key, blank);
            }
        }
    }
}
