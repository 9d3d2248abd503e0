//! Numbers the states of a labelled puzzle, and the transitions between them.
//!
//! A state is a station, which says where the blank is, and the sequence of the tiles' labels row
//! by row, which a horizontal move leaves alone. The board is cut into a top and a bottom half.
//! The half with the blank picks a bit row, and the other half a bit in it. So most moves take
//! whole bit rows to whole bit rows, and a table is built 64 entries at a time.

use std::sync::Arc;

use super::{LABEL_BITS, LABELS};
use crate::memory::{Cached, Key, Lease, Memory, try_filled};
use crate::puzzle::{Metric, Shape};

/// How many tiles have each label.
pub(crate) type Counts = [u8; LABELS];

pub(super) const WORD_BITS: usize = u64::BITS as usize;

/// How many sequences have these counts.
pub(super) fn arrangements(counts: Counts) -> u64 {
    let places = counts.iter().flat_map(|&count| 1..=u64::from(count));
    (1..).zip(places).fold(1, |ways, (placed, alike)| ways * placed / alike)
}

/// The bits of the first `length` labels of a sequence.
fn mask(length: usize) -> u32 {
    (1 << (LABEL_BITS * length)) - 1
}

/// The stations of an upright board: each cell, or in the multi-tile metric each row and then each column.
#[derive(Clone, Copy)]
pub(super) struct Stations {
    pub shape: Shape,
    pub metric: Metric,
}

impl Stations {
    pub fn count(self) -> usize {
        match self.metric {
            Metric::SingleTile => self.shape.cells(),
            Metric::MultiTile => self.shape.rows() + self.shape.cols(),
        }
    }

    /// With the twins that follow them. A column's twin has the same states, with the blank just
    /// below the cut. A build uses it so that each state crosses the cut once, and not for each row.
    pub fn count_with_twins(self) -> usize {
        self.count() + if self.metric == Metric::MultiTile { self.shape.cols() } else { 0 }
    }

    /// A column's twin, and a twin's column.
    pub fn twin(self, station: usize) -> Option<usize> {
        let cols = self.shape.cols();
        let is_column = self.metric == Metric::MultiTile && station >= self.shape.rows();
        is_column.then(|| if station < self.count() { station + cols } else { station - cols })
    }

    /// The station of a board whose blank is in `cell`, before a move on this axis.
    pub fn of(self, cell: usize, is_vertical: bool) -> usize {
        let (row, col) = self.shape.row_col(cell);
        match self.metric {
            Metric::SingleTile => cell,
            Metric::MultiTile if is_vertical => self.shape.rows() + col,
            Metric::MultiTile => row,
        }
    }

    /// Where the blank stands in a station's sequences. In a column that is next to the cut.
    pub fn cell(self, station: usize) -> usize {
        match (self.metric, station.checked_sub(self.shape.rows())) {
            (Metric::SingleTile, _) => station,
            (Metric::MultiTile, None) => station * self.shape.cols(),
            (Metric::MultiTile, Some(col)) => top_cells(self.shape) - self.shape.cols() + col,
        }
    }

    /// 0 if the blank is in the top half, 1 if in the bottom.
    pub fn half(self, station: usize) -> usize {
        usize::from(self.cell(station) >= top_cells(self.shape))
    }

    /// The stations one move away.
    pub fn neighbours(self, station: usize) -> Vec<usize> {
        let rows = self.shape.rows();
        match self.metric {
            Metric::SingleTile => self.shape.sources(station).map(|(_, cell)| cell).collect(),
            Metric::MultiTile => if station < rows { rows..self.count() } else { 0..rows }.collect(),
        }
    }

    /// What the move between two neighbouring stations does to a sequence.
    pub fn slide(self, from: usize, to: usize) -> Slide {
        let col = self.cell(from.max(to)) % self.shape.cols();
        Slide::new(self.shape, col, [from, to].map(|station| self.cell(station) / self.shape.cols()))
    }

    /// The sequence at `station` of a board whose blank is at `blank`, on that station's line.
    pub fn enter(self, sequence: u32, blank: usize, station: usize) -> u32 {
        let (row, col) = self.shape.row_col(blank);
        Slide::new(self.shape, col, [row, self.cell(station) / self.shape.cols()]).apply(sequence)
    }
}

fn top_cells(shape: Shape) -> usize {
    shape.rows() / 2 * shape.cols()
}

/// A vertical run: each tile of it passes a row's worth of others, which close up by one.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    moved: u32,
    passed: u32,
    rotations: [u8; 2],
}

impl Slide {
    /// The blank goes from one row to another.
    fn new(shape: Shape, col: usize, [from, to]: [usize; 2]) -> Self {
        let (cols, mut slide) = (shape.cols(), Self::default());
        for first in (from.min(to)..from.max(to)).map(|row| row * cols + col) {
            let mover = if from < to { first + cols - 1 } else { first };
            slide.moved |= mask(1) << (LABEL_BITS * mover);
            slide.passed |= mask(cols) << (LABEL_BITS * first) & !slide.moved;
        }
        let [far, near] = [cols - 1, 1].map(|places| (LABEL_BITS * places) as u8);
        slide.rotations =
            if from < to { [u32::BITS as u8 - far, near] } else { [far, u32::BITS as u8 - near] };
        slide
    }

    #[inline(always)]
    pub fn apply(self, sequence: u32) -> u32 {
        let (moved, passed) = (sequence & self.moved, sequence & self.passed);
        (sequence ^ moved ^ passed)
            | moved.rotate_left(self.rotations[0].into())
            | passed.rotate_left(self.rotations[1].into())
    }
}

/// The states that agree on the blank's half.
#[derive(Clone, Copy)]
pub(super) struct BitRow {
    /// That half's labels, in their place in the sequence.
    pub labels: u32,
    /// Where its words start within a station's, and how many there are.
    pub start: u32,
    pub words: u32,
    /// Where the other half's labels for its first bit are in [`Half::others`].
    pub others: u32,
}

/// The numbering for stations whose blank is in one half.
#[derive(Default)]
pub(super) struct Half {
    pub rows: Vec<BitRow>,
    pub others: Vec<u32>,
    /// The words that a station takes.
    pub words: usize,
    /// How many labels lie above the cut.
    top_length: usize,
    /// Where the terms for the labels above the cut start, and for those below.
    terms: [u32; 2],
}

/// The numbering for one shape and one set of counts, whatever the goal and metric.
pub(super) struct Numbering {
    pub halves: [Half; 2],
    /// An index within a station is the sum of two of these.
    pub terms: Vec<u32>,
    _lease: Lease,
}

impl Cached for Numbering {}

/// Finds the entries of one station.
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
        memory.get_or_build(Key::Numbering { shape, counts }, |memory| {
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

    /// Where a station's words start. That of the one past the last is the size of a table.
    pub fn first_word(&self, stations: Stations, station: usize) -> usize {
        (0..station).map(|earlier| self.halves[stations.half(earlier)].words).sum()
    }

    pub fn address(&self, stations: Stations, station: usize) -> Address {
        let Half { top_length, terms, .. } = self.halves[stations.half(station)];
        let first = (self.first_word(stations, station) * WORD_BITS) as u32;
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
