//! A beam search that makes a large board's easy gains wherever they are, before any line is solved.
//!
//! A plain beam would rush along the easy stretches and leave tangled tiles behind. So a board
//! competes mainly with those whose blank is in the same cell, which lets the thorough ones catch up.
//! On a lightly shuffled board, that retraces most of the scramble.

use super::branching::Branching;
use super::frontier::{CandidateId, DEAD};
use super::large::{self, LargeBeam};
use super::large_score::{FREE, LargeScore, Place, State, UNIT};
use super::weights::{Roaming, Weights};
use crate::anytime::assignment::Assignment;
use crate::budget::Budget;
use crate::memory::{Memory, try_with_capacity};
use crate::puzzle::Direction;

/// Caps the pause for sorting a level.
const MOST_CANDIDATES: usize = 3 << 15;
const SEEN: usize = 1 << 14;
/// The work of ranking a candidate.
const RANKING_WORK: usize = 20;
/// A search for a loop has stalled after this many levels without a better board.
const LOOP_PATIENCE: usize = 14;
/// An even number of tiles in each other's homes cannot be mended alone, so it counts as this many more.
const EVEN_CYCLE_TILES: usize = 8;

// An entry sorts as one number: from the top, the blank's place, the score and the candidate's index.
const PLACE_SHIFT: u32 = 50;
const SCORE_SHIFT: u32 = 17;
const _: () = assert!(MOST_CANDIDATES <= 1 << SCORE_SHIFT);

/// The closed loop that pays best so far.
struct BestLoop {
    start: State,
    /// The moves that it is worth to have one tile fewer misplaced.
    tile_worth: usize,
    /// Its moves, plus the worth of the tiles that are misplaced after it.
    cost: usize,
    id: CandidateId,
}

/// The tiles of a padded board that are misplaced, and more for each even cycle of them. Unlike a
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
    beam: LargeBeam,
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
    /// The work for each node of a level.
    pub fn node_work(start: &Assignment) -> usize {
        let branching = Branching::of(start);
        large::node_work(branching) + RANKING_WORK * branching.fan()
    }

    /// `None` if memory is too short for `most_nodes`.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        settings: &Roaming,
        most_nodes: usize,
    ) -> Option<Self> {
        let (shape, fan) = (start.shape, Branching::of(start).fan());
        let most_nodes = most_nodes.min(MOST_CANDIDATES / fan);
        let score = LargeScore::new(start, &settings.weights);
        Some(Self {
            beam: LargeBeam::new(memory, start, score, most_nodes, fan * size_of::<u64>())?,
            record: (DEAD, CandidateId::default()),
            best_loop: None,
            patience: settings.patience + (shape.rows() + shape.cols()) * 2 / 3,
            handicap: (UNIT * settings.handicap) as u64,
            move_price: ((UNIT * settings.move_price) as u64) << 32,
            entries: try_with_capacity(fan * most_nodes)?,
            seen: vec![0; SEEN],
        })
    }

    /// A beam that looks for a closed loop, of under `tile_worth` moves for each tile that it brings home.
    pub fn closed(
        memory: &mut Memory,
        start: &Assignment,
        settings: &Roaming,
        most_nodes: usize,
        tile_worth: usize,
    ) -> Option<Self> {
        let weights =
            Weights { remoteness: 0.0, remote_conflict: 0.0, blank_distance: 0.0, ..settings.weights };
        let new = Self::new(memory, start, &Roaming { weights, move_price: 0.0, ..*settings }, most_nodes)?;
        let cost = tile_worth * disorder(&new.beam.score.tiles(start));
        let best = BestLoop { start: new.beam.start, tile_worth, cost, id: CandidateId::default() };
        Some(Self { best_loop: Some(best), patience: LOOP_PATIENCE, ..new })
    }

    /// The path to each candidate of the level just begun, and whether it was kept.
    #[cfg(test)]
    pub fn candidates(&self) -> impl Iterator<Item = (Vec<Direction>, bool)> {
        let (frontier, depth) = (&self.beam.frontier, self.depth());
        let indices = self.entries.iter().map(|entry| (entry % (1 << SCORE_SHIFT)) as usize);
        indices
            .map(move |index| (frontier.path_to(CandidateId { depth, index }), frontier.keys[index] != DEAD))
    }

    pub fn depth(&self) -> usize {
        self.beam.frontier.depth()
    }

    /// The moves to the most promising board so far.
    pub fn best_path(&self) -> Vec<Direction> {
        self.beam.frontier.path_to(self.best_loop.as_ref().map_or(self.record.1, |best| best.id))
    }

    /// Returns true when every tile is home, or when the beam can do no more for them.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> bool {
        while budget.remains() {
            if !self.beam.grow(budget, nodes) && !self.next_level(width, budget) {
                return true;
            }
        }
        false
    }

    /// Returns false if the search is over.
    fn next_level(&mut self, width: usize, budget: &mut Budget) -> bool {
        let Some(leader) = self.beam.end_level() else { return false };
        let key = leader.state.key + self.move_price * self.depth() as u64;
        if key < self.record.0 {
            self.record = (key, leader.id);
        }
        if let Some(best) = &mut self.best_loop {
            let start = best.start;
            let is_better_loop = |state: State| state.blank == start.blank && state.key < start.key;
            self.beam.each_board(is_better_loop, |id, tiles| {
                budget.spend(tiles.len());
                let cost = best.tile_worth * disorder(tiles) + id.depth;
                if cost < best.cost {
                    (best.cost, best.id) = (cost, id);
                }
            });
        }
        if leader.state.misplaced == 0 || self.depth() - self.record.1.depth > self.patience {
            return false;
        }
        budget.spend(RANKING_WORK * self.beam.frontier.next.len());
        self.thin_out(width.min(self.beam.frontier.most_nodes), leader.state.key);
        self.beam.frontier.begin_thinned_level(budget)
    }

    /// Leaves `width` candidates alive.
    fn thin_out(&mut self, width: usize, leading_key: u64) {
        let Self { beam, entries, seen, .. } = self;
        entries.clear();
        beam.each_candidate(|index, key, blank| {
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
        entries.sort_unstable();
        for rivals in entries.chunk_by_mut(|a, b| a >> PLACE_SHIFT == b >> PLACE_SHIFT) {
            for (rank, entry) in (0..).zip(rivals) {
                *entry = *entry % (1 << PLACE_SHIFT) + ((rank * self.handicap) << SCORE_SHIFT);
            }
        }
        entries.select_nth_unstable(width);
        for entry in &entries[width..] {
            beam.frontier.next[(entry % (1 << SCORE_SHIFT)) as usize] = DEAD;
        }
    }
}
