//! One labelled pattern database, at two bits an entry.
//!
//! A move changes a state's distance by at most one. So a search that knows the distance before a
//! move needs only its remainder by three to know it after.

use std::sync::Arc;

use super::build::Builder;
use super::space::{Counts, Numbering, Stations, WORD_BITS, arrangements};
use super::{LABELS, MAX_CELLS};
use crate::memory::{Key, Lease, Memory};
use crate::optimal::ladder::Part;
use crate::optimal::staged::Staged;
use crate::puzzle::{Metric, Shape};

/// What a cell wants, if not a label.
pub(super) const BLANK: u8 = LABELS as u8;
pub(super) const ANY: u8 = BLANK + 1;

/// The work of building: a fixed part, and one for each entry.
const BUILD_WORK: [u64; 2] = [2_000_000, 5];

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

/// All that a table depends on. Goals that agree on it share the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LabelledId {
    pub(super) shape: Shape,
    pub(super) metric: Metric,
    pub(super) counts: Counts,
    /// For each cell a label, [`BLANK`] or [`ANY`].
    pub(super) wanted: [u8; MAX_CELLS],
}

impl LabelledId {
    pub(super) fn stations(self) -> Stations {
        Stations { shape: self.shape, metric: self.metric }
    }

    pub(super) fn part(self) -> Part {
        let entries = arrangements(self.counts) * self.stations().count() as u64;
        let bytes = entries as usize / WORD_BITS * size_of::<Word>();
        Part { key: Key::Labelled(self), work: BUILD_WORK[0] + BUILD_WORK[1] * entries, bytes }
    }

    /// The table, finished or not. `None` if memory is short.
    pub(super) fn begin(self, memory: &mut Memory) -> Option<Arc<Staged<Table>>> {
        memory.get_or_build(Key::Labelled(self), |memory| {
            let numbering = Numbering::cached(memory, self.shape, self.counts)?;
            let stations = self.stations();
            // Each entry has two bits more while it is built.
            let words = 2 * numbering.first_word(stations, stations.count_with_twins());
            let mut lease = Some(memory.lease(words * size_of::<Word>())?);
            let mut builder = Builder::new(self, numbering.clone())?;
            Some(Staged::new(move |budget| {
                let entries = builder.step(budget)?;
                let mut lease = lease.take()?;
                lease.shrink_to(size_of_val(entries.as_slice()));
                Some(Table { stations, numbering: numbering.clone(), entries, _lease: lease })
            }))
        })
    }
}

pub(super) struct Table {
    pub stations: Stations,
    pub numbering: Arc<Numbering>,
    pub entries: Vec<Word>,
    _lease: Lease,
}

impl Table {
    /// A state's whole distance, found by walking downhill.
    pub fn distance(&self, mut station: usize, mut sequence: u32) -> usize {
        let code = |station: usize, sequence: u32| {
            let index = self.numbering.address(self.stations, station).index(&self.numbering.terms, sequence);
            code_in(self.entries[index / WORD_BITS], index)
        };
        let mut distance = 0;
        loop {
            let below = code_of(code(station, sequence) + 1);
            let neighbours = self.stations.neighbours(station).into_iter();
            let mut neighbours =
                neighbours.map(|next| (next, self.stations.slide(station, next).apply(sequence)));
            // Only a solved state has no way down.
            let Some(next) = neighbours.find(|&(station, sequence)| code(station, sequence) == below) else {
                return distance;
            };
            ((station, sequence), distance) = (next, distance + 1);
        }
    }
}
