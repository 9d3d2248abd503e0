//! What every beam shares: choosing the best candidates of a level, and tracing a path back.
//!
//! A board has a candidate for each of its moves. A candidate is just a key: its score in the high
//! bits, lower being better, and its hash in the low 32.

use super::branching::{Branching, ROOTS};
use crate::anytime::assignment::Assignment;
use crate::budget::Budget;
use crate::memory::{Lease, Memory, try_filled, try_with_capacity};
use crate::puzzle::Direction;

/// The key of a move that is impossible or hopeless.
pub(super) const DEAD: u64 = u64::MAX;
/// The boards whose candidates are chosen from at a time, so that they fill whole words of the trail.
const CHUNK: usize = u64::BITS as usize;
/// The cut-off of a wide level is estimated from about this many keys.
const SAMPLE: usize = 1200;
/// Duplicates mostly have a recent common ancestor, and so come close together. A list that stays
/// in the processor's cache catches enough of them.
const SEEN: std::ops::RangeInclusive<usize> = 1 << 12..=1 << 16;
const LEVEL_WORK: usize = 300;
const SAMPLED_KEY_WORK: usize = 4;

/// Names a candidate of some level.
#[derive(Clone, Copy, Default)]
pub(super) struct CandidateId {
    pub depth: usize,
    pub index: usize,
}

pub(super) struct Frontier {
    pub branching: Branching,
    pub fan: usize,
    start_blank: usize,
    /// The candidates being chosen from.
    pub keys: Vec<u64>,
    /// The caller adds the candidates of each chosen board.
    pub next: Vec<u64>,
    /// The indices that the last [`Frontier::choose`] picked, in order.
    pub chosen: Vec<u32>,
    pub most_nodes: usize,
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
    /// For beams up to `most_nodes` wide and about `levels` deep. The lease also covers the
    /// caller's `node_bytes` for each unit of width.
    pub fn new(
        memory: &mut Memory,
        start: &Assignment,
        most_nodes: usize,
        levels: usize,
        node_bytes: usize,
    ) -> Option<Self> {
        let branching = Branching::of(start);
        let fan = branching.fan();
        let seen = (2 * most_nodes).next_power_of_two().clamp(*SEEN.start(), *SEEN.end());
        let trail = levels.checked_mul((fan * most_nodes).div_ceil(CHUNK))?;
        let records = trail.checked_mul(size_of::<u64>())?.checked_add(size_of::<u32>() * (seen + levels))?;
        let bytes = records.checked_add(most_nodes.checked_mul(node_bytes + 2 * fan * size_of::<u64>())?)?;
        // Half is left for tables and for other searches.
        if bytes > memory.limit() / 2 {
            return None;
        }
        Some(Self {
            _lease: memory.lease(bytes)?,
            branching,
            fan,
            start_blank: start.blank,
            keys: try_with_capacity(fan * most_nodes)?,
            next: try_with_capacity(fan * most_nodes)?,
            chosen: Vec::new(),
            seen: try_filled(0, seen)?,
            trail: try_with_capacity(trail)?,
            level_starts: try_with_capacity(levels)?,
            sample: Vec::new(),
            most_nodes,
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
    pub fn begin_thinned_level(&mut self, budget: &mut Budget) -> bool {
        budget.spend(LEVEL_WORK);
        std::mem::swap(&mut self.keys, &mut self.next);
        self.next.clear();
        (self.cursor, self.cutoff) = (0, DEAD);
        if self.keys.is_empty() || self.trail.len() + self.keys.len().div_ceil(CHUNK) > self.trail.capacity()
        {
            return false;
        }
        self.level_starts.push(self.trail.len() as u32);
        true
    }

    /// Like [`Frontier::begin_thinned_level`], but only about the best `width` are chosen.
    pub fn begin_level(&mut self, width: usize, budget: &mut Budget) -> bool {
        if !self.begin_thinned_level(budget) {
            return false;
        }
        // A stride that shares no factor with the fan samples all of a board's candidates alike.
        let stride = self.keys.len() / (SAMPLE * self.fan) * self.fan + 1;
        self.sample.clear();
        self.sample.extend(self.keys.iter().step_by(stride));
        budget.spend(SAMPLED_KEY_WORK * self.sample.len());
        let place = width.min(self.most_nodes - self.most_nodes / 8) / stride;
        if place < self.sample.len() {
            self.cutoff = *self.sample.select_nth_unstable(place).1;
        }
        true
    }

    /// Fills `chosen` from the next stretch of the level, or returns false at its end.
    pub fn choose(&mut self) -> bool {
        let start = self.cursor;
        self.cursor = self.keys.len().min(start + CHUNK * self.fan);
        self.chosen.resize(self.cursor - start, 0);
        let chosen = self.chosen.as_mut_slice();
        let mut good = 0;
        for (index, &key) in (start as u32..).zip(&self.keys[start..self.cursor]) {
            chosen[good] = index;
            good += usize::from(key < self.cutoff);
        }
        let good = good.min(self.most_nodes - self.next.len() / self.fan);

        let first_word = self.trail.len();
        self.trail.resize(first_word + chosen.len().div_ceil(CHUNK), 0);
        let (mut count, words, mask) = (0, &mut self.trail[first_word..], self.seen.len() - 1);
        for place in 0..good {
            let index = chosen[place];
            let hash = self.keys[index as usize] as u32;
            let is_new = std::mem::replace(&mut self.seen[hash as usize & mask], hash) != hash;
            let bit = index as usize - start;
            words[bit / CHUNK] |= u64::from(is_new) << (bit % CHUNK);
            chosen[count] = index;
            count += usize::from(is_new);
        }
        self.chosen.truncate(count);
        self.cursor > start
    }

    /// The single-tile moves from the start to a candidate.
    pub fn path_to(&self, CandidateId { depth, mut index }: CandidateId) -> Vec<Direction> {
        let mut branches = Vec::with_capacity(depth);
        for level in (0..depth).rev() {
            branches.push((index % self.fan) as u8);
            index /= self.fan;
            if level > 0 {
                index = nth_set_bit(&self.trail[self.level_starts[level - 1] as usize..], index);
            }
        }
        self.branching.path(self.start_blank, ROOTS[index], &branches)
    }
}

fn nth_set_bit(words: &[u64], mut nth: usize) -> usize {
    for (index, &word) in words.iter().enumerate() {
        if nth < word.count_ones() as usize {
            return CHUNK * index
                + (0..nth).fold(word, |word, _| word & (word - 1)).trailing_zeros() as usize;
        }
        nth -= word.count_ones() as usize;
    }
    unreachable!("every board of a level was chosen from the one before")
}
