//! One labelled pattern database: what it costs, how it enters the cache, and its distances.

use std::sync::Arc;

use super::build::Builder;
use super::entries::{LabelledId, Word, code_in, code_of};
use super::numbering::{Numbering, WORD_BITS, arrangements};
use super::regions::Regions;
use crate::memory::{Cached, Lease, Memory};
use crate::optimal::stepwise::{Stepwise, TableId};

/// The work of building: a fixed part, and one for each entry.
const BUILD_WORK: [u64; 2] = [2_000_000, 5];

impl TableId for LabelledId {
    fn work(&self) -> u64 {
        BUILD_WORK[0] + BUILD_WORK[1] * self.entries()
    }

    fn bytes(&self) -> usize {
        self.entries() as usize / WORD_BITS * size_of::<Word>()
    }

    fn begin(&self, memory: &mut Memory) -> Option<Arc<dyn Cached>> {
        Some(self.cached(memory)?)
    }
}

impl LabelledId {
    fn entries(self) -> u64 {
        arrangements(self.counts) * self.regions().count() as u64
    }

    /// The database, finished or not. `None` if memory is short.
    pub fn cached(self, memory: &mut Memory) -> Option<Arc<Stepwise<LabelledDatabase>>> {
        memory.get_or_insert(self, |memory| {
            let numbering = Numbering::cached(memory, self.shape, self.counts)?;
            let regions = self.regions();
            // Each entry has two bits more while it is built.
            let words = 2 * numbering.first_word(regions, regions.count_with_twins());
            let mut lease = Some(memory.lease(words * size_of::<Word>())?);
            let mut builder = Builder::new(self, numbering.clone())?;
            Some(Stepwise::new(move |budget| {
                let entries = builder.step(budget)?;
                let mut lease = lease.take()?;
                lease.shrink_to(size_of_val(entries.as_slice()));
                Some(LabelledDatabase { regions, numbering: numbering.clone(), entries, _lease: lease })
            }))
        })
    }
}

pub(super) struct LabelledDatabase {
    pub regions: Regions,
    pub numbering: Arc<Numbering>,
    pub entries: Vec<Word>,
    _lease: Lease,
}

impl LabelledDatabase {
    /// A state's whole distance, found by walking downhill.
    pub fn distance(&self, mut region: usize, mut sequence: u32) -> usize {
        let code = |region: usize, sequence: u32| {
            let index = self.numbering.address(self.regions, region).index(&self.numbering.terms, sequence);
            code_in(self.entries[index / WORD_BITS], index)
        };
        let mut distance = 0;
        loop {
            let below = code_of(code(region, sequence) + 1);
            let neighbours = self.regions.neighbours(region).into_iter();
            let mut neighbours =
                neighbours.map(|next| (next, self.regions.reordering(region, next).apply(sequence)));
            // Only a solved state has no way down.
            let Some(next) = neighbours.find(|&(region, sequence)| code(region, sequence) == below) else {
                return distance;
            };
            ((region, sequence), distance) = (next, distance + 1);
        }
    }
}
