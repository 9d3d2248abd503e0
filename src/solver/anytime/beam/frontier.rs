//! What every beam shares: choosing the best candidates of a level, and tracing a path back.
//!
//! A board has three candidates, one for each move that does not undo its last. A candidate is just
//! a key: its score in the high bits, lower being better, and its hash in the low 32.

use crate::puzzle::Direction;
use crate::solver::budget::Budget;
use crate::solver::memory::{Lease, Memory, try_filled, try_with_capacity};

pub(super) const FAN: usize = 3;
/// The key of a move that is impossible or hopeless.
pub(super) const DEAD: u64 = u64::MAX;
/// The candidates chosen from at a time: whole boards, and whole words of the trail.
const CHUNK: usize = 64 * FAN;
/// The cut-off of a wide level is estimated from this many keys.
const SAMPLE: usize = 400;
/// Duplicates mostly have a recent common ancestor, and so come close together. A list that stays
/// in the processor's cache catches enough of them.
const MOST_SEEN: usize = 1 << 16;
/// The start stands in twice, as if reached by each of these, so that all four moves are open.
pub(super) const ROOTS: [Direction; 2] = [Direction::Up, Direction::Down];

/// The move that a board's candidate makes, given the board's last move.
pub(super) fn turn(last: Direction, candidate: usize) -> Direction {
    Direction::from_bits(last as usize ^ [0, 2, 3][candidate % FAN])
}

/// Indices of chosen candidates, in order.
pub(super) struct Chosen {
    indices: [u32; 256],
    count: usize,
}

impl Chosen {
    pub fn new() -> Self {
        Self { indices: [0; 256], count: 0 }
    }

    pub fn as_slice(&self) -> &[u32] {
        &self.indices[..self.count]
    }
}

/// A candidate of some level.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub depth: usize,
    pub index: usize,
}

pub(super) struct Frontier {
    /// The candidates being chosen from.
    pub keys: Vec<u64>,
    /// The caller adds the candidates of each chosen board.
    pub next: Vec<u64>,
    pub most_boards: usize,
    cutoff: u64,
    cursor: usize,
    /// Hashes of boards chosen lately. A collision only forgets one or loses one.
    seen: Vec<u32>,
    /// One bit for each candidate so far, set if it was chosen: a path costs half a byte a board.
    trail: Vec<u64>,
    level_starts: Vec<u32>,
    sample: Vec<u64>,
    _lease: Lease,
}

impl Frontier {
    /// For beams up to `most_boards` wide and about `levels` deep. The lease also covers the
    /// caller's `board_bytes` for each unit of width.
    pub fn new(memory: &mut Memory, most_boards: usize, levels: usize, board_bytes: usize) -> Option<Self> {
        let seen = (2 * most_boards).next_power_of_two().clamp(1 << 12, MOST_SEEN);
        let trail = levels.checked_mul((FAN * most_boards).div_ceil(64))?;
        let records = trail.checked_mul(size_of::<u64>())?.checked_add(4 * (seen + levels))?;
        let bytes = records.checked_add(most_boards * (board_bytes + 2 * FAN * size_of::<u64>()))?;
        // Half is left for tables and for other searches.
        if bytes > memory.limit() / 2 {
            return None;
        }
        Some(Self {
            _lease: memory.lease(bytes)?,
            keys: try_with_capacity(FAN * most_boards)?,
            next: try_with_capacity(FAN * most_boards)?,
            seen: try_filled(0, seen)?,
            trail: try_with_capacity(trail)?,
            level_starts: try_with_capacity(levels)?,
            sample: Vec::new(),
            most_boards,
            cutoff: 0,
            cursor: 0,
        })
    }

    /// The moves made by the candidates being chosen from.
    pub fn depth(&self) -> usize {
        self.level_starts.len()
    }

    /// Makes `next` the level, of which every live candidate is chosen. False if the beam has died
    /// out, or has no room to record another level.
    pub fn begin_thinned_level(&mut self) -> bool {
        std::mem::swap(&mut self.keys, &mut self.next);
        self.next.clear();
        (self.cursor, self.cutoff) = (0, DEAD);
        if self.keys.is_empty() || self.trail.len() + self.keys.len().div_ceil(64) > self.trail.capacity() {
            return false;
        }
        self.level_starts.push(self.trail.len() as u32);
        true
    }

    /// Like [`Frontier::begin_thinned_level`], but only about the best `width` are chosen.
    pub fn begin_level(&mut self, width: usize, budget: &mut Budget) -> bool {
        budget.spend(100 + 4 * self.next.len().min(FAN * SAMPLE));
        if !self.begin_thinned_level() {
            return false;
        }
        // A stride that three does not divide samples all of a board's candidates alike.
        let stride = self.keys.len() / (FAN * SAMPLE) * FAN + 1;
        self.sample.clear();
        self.sample.extend(self.keys.iter().step_by(stride));
        let place = width.min(self.most_boards - self.most_boards / 8) / stride;
        if place < self.sample.len() {
            self.cutoff = *self.sample.select_nth_unstable(place).1;
        }
        true
    }

    /// Chooses from the next stretch of the level, or returns false at its end.
    pub fn choose(&mut self, chosen: &mut Chosen) -> bool {
        let start = self.cursor;
        self.cursor = self.keys.len().min(start + CHUNK);
        let mut good = 0;
        for (index, &key) in (start as u32..).zip(&self.keys[start..self.cursor]) {
            chosen.indices[good % 256] = index;
            good += usize::from(key < self.cutoff);
        }
        let good = good.min(self.most_boards - self.next.len() / FAN);

        let (mut count, mut words, mask) = (0, [0; 4], self.seen.len() - 1);
        for place in 0..good {
            let index = chosen.indices[place % 256];
            let hash = self.keys[index as usize] as u32;
            let slot = &mut self.seen[hash as usize & mask];
            let is_new = std::mem::replace(slot, hash) != hash;
            let bit = index as usize - start;
            words[bit / 64 % 4] |= u64::from(is_new) << (bit % 64);
            chosen.indices[count % 256] = index;
            count += usize::from(is_new);
        }
        chosen.count = count;
        self.trail.extend(&words[..(self.cursor - start).div_ceil(64)]);
        self.cursor > start
    }

    /// The moves from the start to a candidate.
    pub fn path_to(&self, Spot { depth, mut index }: Spot) -> Vec<Direction> {
        let mut turns = Vec::with_capacity(depth);
        for level in (0..depth).rev() {
            turns.push((index % FAN) as u8);
            index /= FAN;
            if level > 0 {
                index = nth_set_bit(&self.trail[self.level_starts[level - 1] as usize..], index);
            }
        }
        let mut last = ROOTS[index];
        let moves = turns.into_iter().rev().map(|candidate| {
            last = turn(last, candidate.into());
            last
        });
        moves.collect()
    }
}

fn nth_set_bit(words: &[u64], mut nth: usize) -> usize {
    for (index, &word) in words.iter().enumerate() {
        if nth < word.count_ones() as usize {
            return 64 * index + (0..nth).fold(word, |word, _| word & (word - 1)).trailing_zeros() as usize;
        }
        nth -= word.count_ones() as usize;
    }
    0
}

/// A well-mixed term for one tile in one cell. A board's hash is the sum of its tiles' terms.
pub(super) fn hash_term(tile: usize, cell: usize) -> u32 {
    let mixed = ((tile << 16 | cell) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}
