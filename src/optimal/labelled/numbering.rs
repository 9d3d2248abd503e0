//! Numbers the sequences of labels, so that a database is a flat array of bits.
//!
//! The board is cut into a top and a bottom half. The labels in the half with the blank pick a row
//! of bits, and those in the other half pick a bit in it. Most moves stay within one half, so they
//! take whole rows to whole rows, and a database is built 64 entries at a time.

use std::sync::Arc;

use super::regions::{LABEL_BITS, LABELS, Regions, mask, top_cells};
use crate::memory::{Cached, Lease, Memory, try_filled};
use crate::puzzle::Shape;

/// How many tiles have each label.
pub(super) type Counts = [u8; LABELS];

pub(super) const WORD_BITS: usize = u64::BITS as usize;

/// How many sequences have these counts.
pub(super) fn arrangements(counts: Counts) -> u64 {
    let places = counts.iter().flat_map(|&count| 1..=u64::from(count));
    (1..).zip(places).fold(1, |ways, (placed, alike)| ways * placed / alike)
}

/// The states that agree on the blank's half.
#[derive(Clone, Copy)]
pub(super) struct BitRow {
    /// That half's labels, in their place in the sequence.
    pub labels: u32,
    /// Where its words start within a region's, and how many there are.
    pub start: u32,
    pub words: u32,
    /// Where the other half's labels for its first bit are in [`Half::others`].
    pub others: u32,
}

/// The numbering for regions whose blank is in one half.
#[derive(Default)]
pub(super) struct Half {
    pub rows: Vec<BitRow>,
    pub others: Vec<u32>,
    /// The words that a region takes.
    pub words: usize,
    /// How many labels lie above the cut.
    top_length: usize,
    /// Where the terms for the labels above the cut start, and for those below.
    terms: [u32; 2],
}

/// The numbering for one shape and one set of counts, whatever the goal and metric.
pub(super) struct Numbering {
    pub halves: [Half; 2],
    /// An index within a region is the sum of two of these.
    pub terms: Vec<u32>,
    _lease: Lease,
}

#[derive(PartialEq)]
struct NumberingId {
    shape: Shape,
    counts: Counts,
}

impl Cached for Numbering {}

/// Finds the entries of one region.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    first: u32,
    top_bits: u32,
    terms: [u32; 2],
}

impl Address {
    #[inline(always)]
    pub fn index(self, terms: &[u32], sequence: u32) -> usize {
        let below = sequence >> self.top_bits;
        let above = sequence ^ below << self.top_bits;
        (self.first + terms[(self.terms[0] + above) as usize] + terms[(self.terms[1] + below) as usize])
            as usize
    }
}

impl Numbering {
    pub fn cached(memory: &mut Memory, shape: Shape, counts: Counts) -> Option<Arc<Self>> {
        memory.get_or_insert(NumberingId { shape, counts }, |memory| {
            let (tiles, top) = (shape.cells() - 1, top_cells(shape));
            let codes = |length: usize| mask(length) as usize + 1;
            let terms = codes(top - 1) + codes(tiles - top + 1) + codes(top) + codes(tiles - top);
            let mut numbering = Self {
                _lease: memory.lease(terms * (size_of::<u32>() + size_of::<BitRow>() / 2))?,
                terms: try_filled(0, terms)?,
                halves: Default::default(),
            };
            let mut start = 0;
            for (half, top_length) in [top - 1, top].into_iter().enumerate() {
                let terms = [start, start + codes(top_length)];
                start = terms[1] + codes(tiles - top_length);
                numbering.halves[half] =
                    Half { top_length, terms: terms.map(|term| term as u32), ..Half::default() };
                numbering.number(half, [top_length, tiles - top_length], counts);
            }
            Some(numbering)
        })
    }

    /// Fills in the half `own`, given the lengths of the sequence above and below the cut.
    fn number(&mut self, own: usize, lengths: [usize; 2], counts: Counts) {
        let (half, other) = (&mut self.halves[own], 1 - own);
        let shifts = [0, LABEL_BITS * lengths[0]];
        let mut codes = Vec::new();
        for code in 0..counts.iter().map(|&count| usize::from(count) + 1).product() {
            let mut rest = code;
            let taken = counts.map(|count| {
                let taken = rest % (usize::from(count) + 1);
                rest /= usize::from(count) + 1;
                taken as u8
            });
            if usize::from(taken.iter().sum::<u8>()) != lengths[own] {
                continue;
            }
            codes.clear();
            sequences(std::array::from_fn(|label| counts[label] - taken[label]), 0, &mut codes);
            let (others, words) = (half.others.len() as u32, codes.len().div_ceil(WORD_BITS));
            for (bit, &code) in (0..).zip(&codes) {
                self.terms[(half.terms[other] + code) as usize] = bit;
                half.others.push(code << shifts[other]);
            }
            codes.clear();
            sequences(taken, 0, &mut codes);
            for &code in &codes {
                self.terms[(half.terms[own] + code) as usize] = (half.words * WORD_BITS) as u32;
                half.rows.push(BitRow {
                    labels: code << shifts[own],
                    start: half.words as u32,
                    words: words as u32,
                    others,
                });
                half.words += words;
            }
        }
    }

    /// Where a region's words start. That of the one past the last is the size of a table.
    pub fn first_word(&self, regions: Regions, region: usize) -> usize {
        (0..region).map(|earlier| self.halves[regions.half(earlier)].words).sum()
    }

    pub fn address(&self, regions: Regions, region: usize) -> Address {
        let Half { top_length, terms, .. } = self.halves[regions.half(region)];
        let first = (self.first_word(regions, region) * WORD_BITS) as u32;
        Address { first, top_bits: (LABEL_BITS * top_length) as u32, terms }
    }
}

/// Lists every way to put labels with these counts below `high`.
fn sequences(counts: Counts, high: u32, list: &mut Vec<u32>) {
    if counts == [0; LABELS] {
        list.push(high);
    }
    for label in (0..LABELS).filter(|&label| counts[label] > 0) {
        let mut rest = counts;
        rest[label] -= 1;
        sequences(rest, high << LABEL_BITS | label as u32, list);
    }
}
