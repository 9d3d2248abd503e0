//! A beam search that takes a large board's cheap gains wherever they are, before any line is solved.
//!
//! A plain beam would rush along the easy stretches and leave tangled tiles behind. So a board
//! competes mainly with those whose blank is in the same cell, which lets the slow ones catch up.
//! On a lightly shuffled board that retraces most of the scramble.

use super::branching::Branching;
use super::frontier::{CandidateId, DEAD};
use super::large_score::{FREE, LargeScore, Place, State, UNIT};
use super::pool::{self, Pool};
use super::select::{select, sort};
use super::weights::{Model, Weights};
use crate::anytime::assignment::Assignment;
use crate::budget::Budget;
use crate::memory::{Memory, try_with_capacity};
use crate::puzzle::Direction;

/// Caps the pause for sorting a level.
const MOST_CANDIDATES: usize = 3 << 15;
const SEEN: usize = 1 << 14;
/// The work of ranking a candidate.
const RANKING_WORK: usize = 30;
/// The beam has stalled after this many levels without a better board, plus two thirds of the sides.
const PATIENCE: usize = 20;
const LOOP_PATIENCE: usize = 14;
/// An even cycle is as hard to mend as this many more tiles.
const EVEN_CYCLE_TILES: usize = 8;

// An entry sorts as one number: from the top, the blank's place, the score and the candidate's index.
const PLACE_SHIFT: u32 = 50;
const SCORE_SHIFT: u32 = 17;
const _: () = assert!(MOST_CANDIDATES <= 1 << SCORE_SHIFT);

/// The closed loop that pays best so far.
struct BestLoop {
    start: State,
    /// The moves that it is worth to have one tile fewer astray.
    tile_worth: usize,
    /// Its moves, plus the worth of the tiles that are astray after it.
    cost: usize,
    id: CandidateId,
}

/// The tiles of a padded board that are astray, and more for each even cycle of them. Unlike a
/// score, that stays the same when a loop is moved along a path.
fn disorder(tiles: &[Place]) -> usize {
    let mut total = 0;
    for (first, &tile) in (0..).zip(tiles).filter(|&(place, &tile)| tile != place && tile != FREE) {
        // Only a cycle's first place gets all the way round.
        let (mut place, mut length) = (tile, 1);
        while place > first && place != FREE {
            (place, length) = (tiles[usize::from(place)], length + 1);
        }
        total += 1 + EVEN_CYCLE_TILES * usize::from(place == first && length % 2 == 0);
    }
    total
}

pub(crate) struct RoamingBeam {
    pool: Pool,
    /// The lowest key so far, and the candidate that had it.
    record: (u64, CandidateId),
    /// Set if the path must be a closed loop.
    best_loop: Option<BestLoop>,
    patience: usize,
    handicap: u64,
    move_price: u64,
    entries: Vec<u64>,
    /// Hashes of recent candidates. A duplicate must not take up a rank.
    seen: Vec<u32>,
}

impl RoamingBeam {
    /// The work for each board of a level.
    pub fn board_work(start: &Assignment) -> usize {
        let branching = Branching { shape: start.shape, metric: start.metric };
        pool::board_work(branching) + RANKING_WORK * branching.fan()
    }

    /// `None` if memory is too short for `most_boards`.
    pub fn new(memory: &mut Memory, start: &Assignment, model: &Model, most_boards: usize) -> Option<Self> {
        let (shape, fan) = (start.shape, Branching { shape: start.shape, metric: start.metric }.fan());
        let most_boards = most_boards.min(MOST_CANDIDATES / fan);
        let score = LargeScore::new(start, model.roaming);
        Some(Self {
            pool: Pool::new(memory, start, score, most_boards, fan * size_of::<u64>())?,
            record: (DEAD, CandidateId::default()),
            best_loop: None,
            patience: PATIENCE + (shape.rows() + shape.cols()) * 2 / 3,
            handicap: (UNIT * model.handicap) as u64,
            move_price: ((UNIT * model.move_price) as u64) << 32,
            entries: try_with_capacity(fan * most_boards)?,
            seen: vec![0; SEEN],
        })
    }

    /// A beam that looks for a closed loop, of under `tile_worth` moves for each tile that it brings home.
    pub fn closed(
        memory: &mut Memory,
        start: &Assignment,
        model: &Model,
        most_boards: usize,
        tile_worth: usize,
    ) -> Option<Self> {
        let roaming = Weights { remoteness: 0.0, remote_conflict: 0.0, blank_distance: 0.0, ..model.roaming };
        let beam = Self::new(memory, start, &Model { roaming, move_price: 0.0, ..*model }, most_boards)?;
        let (board, start) = (start, beam.pool.start);
        let best = BestLoop {
            start,
            tile_worth,
            cost: tile_worth * disorder(&beam.pool.score.tiles(board)),
            id: CandidateId::default(),
        };
        Some(Self { best_loop: Some(best), patience: LOOP_PATIENCE, ..beam })
    }

    pub fn depth(&self) -> usize {
        self.pool.frontier.depth()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.pool.frontier.path_to(self.best_loop.as_ref().map_or(self.record.1, |best| best.id))
    }

    /// Returns true when every tile is home, or when the beam can do no more for them.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        while budget.remains() {
            if !self.pool.grow(budget, nodes) && !self.next_level(width, budget) {
                return true;
            }
        }
        false
    }

    /// Returns false if the stage is over.
    fn next_level(&mut self, width: usize, budget: &mut Budget) -> bool {
        let Some(leader) = self.pool.end_level() else { return false };
        let key = leader.state.key + self.move_price * self.depth() as u64;
        if key < self.record.0 {
            self.record = (key, leader.id);
        }
        if let Some(best) = &mut self.best_loop {
            for (state, id, tiles) in self.pool.boards() {
                if state.blank == best.start.blank && state.key < best.start.key {
                    budget.spend(tiles.len());
                    let cost = best.tile_worth * disorder(tiles) + id.depth;
                    if cost < best.cost {
                        (best.cost, best.id) = (cost, id);
                    }
                }
            }
        }
        if leader.state.astray == 0 || self.depth() - self.record.1.depth > self.patience {
            return false;
        }
        budget.spend(RANKING_WORK * self.pool.frontier.next.len());
        self.thin_out(width.min(self.pool.frontier.most_boards), leader.state.key);
        self.pool.frontier.begin_thinned_level(budget)
    }

    /// Leaves `width` candidates alive.
    fn thin_out(&mut self, width: usize, leading_key: u64) {
        let Self { pool, entries, seen, .. } = self;
        entries.clear();
        pool.each_candidate(|index, key, blank| {
            let hash = *key as u32;
            if std::mem::replace(&mut seen[hash as usize % SEEN], hash) == hash {
                *key = DEAD;
            } else {
                // Counted from well below the leader's, and leaving room for the handicap.
                let score = ((*key >> 32) + (1 << 30)).saturating_sub(leading_key >> 32).min(1 << 31);
                entries.push(u64::from(blank) << PLACE_SHIFT | score << SCORE_SHIFT | index as u64);
            }
        });
        if entries.len() <= width {
            return;
        }
        sort(entries);
        for rivals in entries.chunk_by_mut(|a, b| a >> PLACE_SHIFT == b >> PLACE_SHIFT) {
            for (rank, entry) in (0..).zip(rivals) {
                *entry = *entry % (1 << PLACE_SHIFT) + ((rank * self.handicap) << SCORE_SHIFT);
            }
        }
        select(entries, width);
        for entry in &entries[width..] {
            pool.frontier.next[(entry % (1 << SCORE_SHIFT)) as usize] = DEAD;
        }
    }
}
