//! A beam search straight to the goal, for boards of up to 64 cells.

use wide::i8x16;

use super::branching::{Branching, ROOTS};
use super::frontier::{CandidateId, DEAD, Frontier};
use super::weights::Weights;
use super::whole_score::{BLANK, MAX_CELLS, Situation, WholeScore, manhattan, situation};
use crate::anytime::assignment::Assignment;
use crate::anytime::progress::Progress;
use crate::budget::Budget;
use crate::memory::{Memory, try_with_capacity};
use crate::puzzle::{Direction, Shape};

const LANES: usize = size_of::<i8x16>();
/// The beam has stalled after this many levels without a better board, plus one for each cell.
const PATIENCE: usize = 20;
const CHUNK_WORK: usize = 200;
const NODE_WORK: usize = 20;
const CANDIDATE_WORK: usize = 14;
const CANDIDATE_VECTOR_WORK: usize = 3;
const TRADE_CELL_WORK: usize = 5;
const SET_UP_WORK: usize = 20_000;
const SET_UP_TERM_WORK: usize = 12;

pub(crate) fn fits(shape: Shape) -> bool {
    shape.cells() <= MAX_CELLS
}

/// The SIMD vectors that a board takes. The hot loop is compiled for each of these two numbers.
fn vectors(shape: Shape) -> usize {
    if shape.cells() <= 2 * LANES { 2 } else { MAX_CELLS / LANES }
}

pub(crate) struct WholeBeam {
    frontier: Frontier,
    score: WholeScore,
    /// The boards whose candidates are being chosen from, and those chosen so far.
    boards: [Vec<i8x16>; 2],
    situations: [Vec<Situation>; 2],
    /// Where the blank must end, if that matters.
    blank_home: Option<usize>,
    has_alike: bool,
    node_work: usize,
    bound: usize,
    /// The lowest key so far, and the candidate that had it.
    record: (u64, CandidateId),
}

impl WholeBeam {
    /// The work for each node of a level.
    pub fn node_work(start: &Assignment) -> usize {
        let (shape, fan) = (start.shape, Branching::of(start).fan());
        let trading = if start.has_alike() { TRADE_CELL_WORK * shape.cells() } else { 0 };
        NODE_WORK + fan * (CANDIDATE_WORK + CANDIDATE_VECTOR_WORK * vectors(shape)) + trading
    }

    pub fn set_up_work(shape: Shape) -> usize {
        SET_UP_WORK + SET_UP_TERM_WORK * shape.cells().pow(2)
    }

    /// Looks for a path that costs less than `bound`. `None` if memory is too short for `most_nodes`.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        weights: &Weights,
        most_nodes: usize,
        bound: usize,
    ) -> Option<Self> {
        let vectors = vectors(start.shape);
        let node_bytes = 2 * (vectors * size_of::<i8x16>() + size_of::<Situation>());
        let frontier = Frontier::new(memory, start, most_nodes, bound, node_bytes)?;
        let score = WholeScore::new(start, weights);
        let mut beam = Self {
            boards: [try_with_capacity(most_nodes * vectors)?, try_with_capacity(most_nodes * vectors)?],
            situations: [try_with_capacity(most_nodes)?, try_with_capacity(most_nodes)?],
            blank_home: Some(start.blank_home()).filter(|&home| start.is_wanted(home)),
            has_alike: score.has_alike(),
            node_work: Self::node_work(start),
            frontier,
            score,
            bound,
            record: (DEAD, CandidateId::default()),
        };
        let tiles = beam.score.tiles(start);
        let (board, key): ([i8x16; MAX_CELLS / LANES], _) = (bytemuck::cast(tiles), beam.score.key(&tiles));
        beam.frontier.next.resize(ROOTS.len() * beam.frontier.fan, DEAD);
        for (last, keys) in ROOTS.into_iter().zip(beam.frontier.next.chunks_exact_mut(beam.frontier.fan)) {
            beam.boards[1].extend(&board[..vectors]);
            beam.situations[1].push(situation(start.blank, last));
            beam.score.candidates(&board, key, situation(start.blank, last), bound, keys);
        }
        Some(beam)
    }

    pub fn depth(&self) -> usize {
        self.frontier.depth()
    }

    /// Whether its boards have stopped getting better.
    pub fn has_stalled(&self) -> bool {
        self.depth() - self.record.1.depth > PATIENCE + self.frontier.branching.shape.cells()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.frontier.path_to(self.record.1)
    }

    /// [`Progress::Failed`] proves nothing: it only means that the beam died out or stalled.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> Progress<Vec<Direction>> {
        while budget.remains() {
            if !self.frontier.choose() {
                self.boards.swap(0, 1);
                self.situations.swap(0, 1);
                self.boards[1].clear();
                self.situations[1].clear();
                if self.has_stalled() || !self.frontier.begin_level(width, budget) {
                    return Progress::Failed;
                }
                continue;
            }
            *nodes += self.frontier.chosen.len() as u64;
            budget.spend(CHUNK_WORK + self.node_work * self.frontier.chosen.len());
            let solved = match vectors(self.frontier.branching.shape) {
                2 => self.expand::<2>(),
                _ => self.expand::<{ MAX_CELLS / LANES }>(),
            };
            if let Some(index) = solved {
                return Progress::Done(self.frontier.path_to(CandidateId { depth: self.depth(), index }));
            }
        }
        Progress::Running
    }

    /// Makes the chosen boards and scores their candidates. Returns any that is the goal.
    fn expand<const VECTORS: usize>(&mut self) -> Option<usize> {
        let (depth, moves_left) = (self.depth(), self.bound.saturating_sub(self.depth()));
        let Self { score, boards: [parents, boards], situations: [parent_situations, situations], .. } = self;
        let Frontier { fan, ref chosen, ref mut keys, ref mut next, .. } = self.frontier;
        let (parents, first) = (parents.as_chunks::<VECTORS>().0, situations.len());
        for &index in chosen {
            let (parent, branch) = ((index / fan as u32) as usize, (index % fan as u32) as usize);
            let (slide, start) =
                (score.slides(parent_situations[parent], fan)[branch], parent_situations[parent]);
            boards.extend_from_slice(&parents[parent]);
            let tiles: &mut [i8] = bytemuck::cast_slice_mut(&mut boards[situations.len() * VECTORS..]);
            let mut blank = usize::from(start / 4);
            for _ in 0..slide.tiles {
                let from = score.source(blank, slide.direction);
                (tiles[blank], tiles[from]) = (tiles[from], BLANK);
                blank = from;
            }
            if self.has_alike {
                let mut cell = usize::from(start / 4);
                while cell != blank {
                    keys[index as usize] = keys[index as usize].wrapping_add(score.trade(tiles, cell));
                    cell = score.source(cell, slide.direction);
                }
            }
            situations.push(situation(slide.from.into(), slide.direction));
        }
        // Scoring waits until the boards are written, since reading a vector back straight after
        // writing two of its bytes would stall.
        let made = boards.as_chunks::<VECTORS>().0[first..].iter().zip(&situations[first..]);
        next.resize(fan * situations.len(), DEAD);
        let slots = next[fan * first..].chunks_exact_mut(fan);
        for ((&index, slot), (board, &situation)) in chosen.iter().zip(slots).zip(made) {
            let key = keys[index as usize];
            if manhattan(key) == 0 && self.blank_home.is_none_or(|home| home == usize::from(situation / 4)) {
                return Some(index as usize);
            }
            if key < self.record.0 {
                self.record = (key, CandidateId { depth, index: index as usize });
            }
            score.candidates(board, key, situation, moves_left, slot);
        }
        None
    }
}
