//! What a labelled database holds: distances to one goal, at two bits an entry.
//!
//! A move changes a state's distance by at most one. So a search that knows the distance before a
//! move needs only its remainder by three to know it after.

use super::numbering::{Counts, WORD_BITS};
use super::regions::{LABELS, MAX_CELLS, Regions};
use crate::puzzle::{Metric, Shape};

/// What a cell wants, if not a label.
pub(super) const BLANK: u8 = LABELS as u8;
pub(super) const ANY: u8 = BLANK + 1;

/// The puzzle that a database solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LabelledId {
    pub shape: Shape,
    pub metric: Metric,
    pub counts: Counts,
    /// For each cell a label, [`BLANK`] or [`ANY`].
    pub wanted: [u8; MAX_CELLS],
}

impl LabelledId {
    pub fn regions(self) -> Regions {
        Regions { shape: self.shape, metric: self.metric }
    }
}

/// The low bits of 64 entries, and their high bits.
pub(super) type Word = [u64; 2];

/// A distance as it is stored. Zero is left for states that are not yet reached.
pub(super) fn code_of(distance: usize) -> usize {
    distance % 3 + 1
}

#[inline(always)]
pub(super) fn code_in(word: Word, index: usize) -> usize {
    let bit = index % WORD_BITS;
    (word[0] >> bit & 1 | (word[1] >> bit & 1) << 1) as usize
}
