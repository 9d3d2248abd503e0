//! One group's pattern database, at one bit an entry.
//!
//! A move of one of the group's tiles changes its distance by exactly one. So a search that knows
//! the distance before a move needs one bit to know it after, and the second-lowest serves.

use std::sync::Arc;

use wide::u8x16;

use super::build::Builder;
use super::cells::Cells;
use super::permutations::{self, Permutations, VECTOR_BITS};
use super::placements::{self, Placements, PlacementsId};
use crate::memory::{Cached, Lease, Memory};
use crate::optimal::bits::bits;
use crate::optimal::stepwise::{Stepwise, TableId};
use crate::puzzle::Shape;

/// The work of building, for each set of cells and again for each vector of its permutations.
const BUILD_WORK: u64 = 480;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AdditiveId {
    pub shape: Shape,
    /// The cells where the group's tiles belong.
    pub homes: Cells,
    /// The first cell of the region where the blank belongs.
    pub blank: u8,
}

impl TableId for AdditiveId {
    fn work(&self) -> u64 {
        let vectors = permutations::vectors(self.tiles());
        BUILD_WORK * (placements::sets(self.shape, self.tiles()) * (1 + vectors)) as u64
    }

    fn bytes(&self) -> usize {
        placements::about(self.shape, self.tiles()) * permutations::vectors(self.tiles()) * size_of::<u8x16>()
    }

    fn begin(&self, memory: &mut Memory) -> Option<Arc<dyn Cached>> {
        Some(self.cached(memory)?)
    }
}

impl AdditiveId {
    fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    pub fn placements(self) -> PlacementsId {
        PlacementsId { shape: self.shape, tiles: self.tiles() }
    }

    /// The database, finished or not. Its placements must be built. `None` if memory is short.
    pub fn cached(self, memory: &mut Memory) -> Option<Arc<Stepwise<AdditiveDatabase>>> {
        memory.get_or_insert(self, |memory| {
            let placements = Placements::cached(memory, self.placements())?;
            let permutations = Permutations::cached(memory, self.tiles())?;
            let (count, vectors) = (placements.get().count(), permutations.vectors);
            let mut lease = Some(memory.lease(Builder::bytes(count, vectors))?);
            let mut builder =
                Builder::new(count, vectors, placements.get().index_of(self.homes, self.blank.into()))?;
            Some(Stepwise::new(move |budget| {
                let entries = builder.step(placements.get(), &permutations, budget)?;
                let mut lease = lease.take()?;
                lease.shrink_to(size_of_val(entries.as_slice()));
                let (placements, permutations) = (placements.clone(), permutations.clone());
                Some(AdditiveDatabase { id: self, placements, permutations, entries, _lease: lease })
            }))
        })
    }
}

pub(super) struct AdditiveDatabase {
    id: AdditiveId,
    pub placements: Arc<Stepwise<Placements>>,
    pub permutations: Arc<Permutations>,
    /// A row for each permutation, with a bit for each placement.
    entries: Vec<u8x16>,
    _lease: Lease,
}

impl AdditiveDatabase {
    pub fn entries(&self) -> &[u8] {
        bytemuck::cast_slice(&self.entries)
    }

    pub fn row_bytes(&self) -> usize {
        self.entries().len() / (self.permutations.vectors * VECTOR_BITS)
    }

    /// An entry's whole distance, found by walking downhill to the goal.
    pub fn distance(&self, mut placement: usize, mut permutation: usize) -> usize {
        let (entries, placements, row_bytes) = (self.entries(), self.placements.get(), self.row_bytes());
        let second_bit = |placement: usize, permutation: usize| {
            usize::from(entries[permutation * row_bytes + placement / 8]) >> (placement % 8) & 1
        };
        // Each move takes a tile to a cell of the other colour, which gives the lowest bit.
        let moved = bits((placements.occupied(placement) ^ self.id.homes).into());
        let parity = moved.map(|cell| self.id.shape.distance(0, cell)).sum::<usize>() % 2;
        let low_bits = 2 * second_bit(placement, permutation) + parity;

        let mut distance = 0;
        loop {
            let below = (low_bits + 3 * (distance + 1)) / 2 % 2;
            let mut neighbours = placements
                .moves_from(placement)
                .map(|(next, shift)| (next, self.permutations.shifted(permutation, shift)));
            // Only the goal has no way down.
            let Some(next) =
                neighbours.find(|&(placement, permutation)| second_bit(placement, permutation) == below)
            else {
                return distance;
            };
            ((placement, permutation), distance) = (next, distance + 1);
        }
    }
}
