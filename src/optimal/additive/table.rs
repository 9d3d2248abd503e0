//! One group's pattern database, at one bit an entry.
//!
//! A move of one of the group's tiles changes its distance by exactly one. So a search that knows
//! the distance before a move needs one bit to know it after, and the second-lowest serves.

use std::sync::Arc;

use wide::u8x16;

use super::Cells;
use super::build::Builder;
use super::permutations::{self, Permutations, VECTOR_BITS};
use super::placements::{self, Placements};
use crate::memory::{Key, Lease, Memory};
use crate::optimal::bits;
use crate::optimal::ladder::Part;
use crate::optimal::staged::Staged;
use crate::puzzle::Shape;

/// The work of building, for each set of cells and again for each vector of its permutations.
const BUILD_WORK: u64 = 480;

/// All that a table depends on. Goals that agree on it share the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PatternId {
    pub(super) shape: Shape,
    /// The cells where the group's tiles belong.
    pub(super) homes: Cells,
    /// The first cell of the region where the blank belongs.
    pub(super) blank: u8,
}

impl PatternId {
    pub(super) fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    pub(super) fn part(self) -> Part {
        let (count, vectors) =
            (placements::about(self.shape, self.tiles()), permutations::vectors(self.tiles()));
        let work = BUILD_WORK * (placements::sets(self.shape, self.tiles()) * (1 + vectors)) as u64;
        Part { key: Key::Pattern(self), work, bytes: count * vectors * size_of::<u8x16>() }
    }

    /// The table, finished or not. Its placements must be built. `None` if memory is short.
    pub(super) fn begin(self, memory: &mut Memory) -> Option<Arc<Staged<Table>>> {
        memory.get_or_build(Key::Pattern(self), |memory| {
            let placements = Placements::begin(memory, self.shape, self.tiles())?;
            let permutations = Permutations::cached(memory, self.tiles())?;
            let (count, vectors) = (placements.get().count(), permutations.vectors);
            let mut lease = Some(memory.lease(Builder::bytes(count, vectors))?);
            let mut builder =
                Builder::new(count, vectors, placements.get().index_of(self.homes, self.blank.into()))?;
            Some(Staged::new(move |budget| {
                let entries = builder.step(placements.get(), &permutations, budget)?;
                let mut lease = lease.take()?;
                lease.shrink_to(size_of_val(entries.as_slice()));
                let (placements, permutations) = (placements.clone(), permutations.clone());
                Some(Table { id: self, placements, permutations, entries, _lease: lease })
            }))
        })
    }
}

pub(super) struct Table {
    id: PatternId,
    pub placements: Arc<Staged<Placements>>,
    pub permutations: Arc<Permutations>,
    entries: Vec<u8x16>,
    _lease: Lease,
}

impl Table {
    pub fn entries(&self) -> &[u8] {
        bytemuck::cast_slice(&self.entries)
    }

    /// An entry's whole distance, found by walking downhill to the goal.
    pub fn distance(&self, mut placement: usize, mut permutation: usize) -> usize {
        let (entries, placements, vectors) =
            (self.entries(), self.placements.get(), self.permutations.vectors);
        let second_bit = |placement: usize, permutation: usize| {
            usize::from(entries[placement * vectors * (VECTOR_BITS / 8) + permutation / 8])
                >> (permutation % 8)
                & 1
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
