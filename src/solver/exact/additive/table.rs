//! One group's table, at one bit an entry.
//!
//! A move of one of the group's tiles changes its distance by exactly one. So a search that knows
//! the distance before a move needs one bit to know it after, and the second-lowest serves.

use std::sync::Arc;
use std::sync::{Mutex, OnceLock};

use wide::u8x16;

use super::bits;
use super::build::Builder;
use super::columns::{self, Columns, VECTOR_BITS};
use super::rows::{self, Rows};
use crate::puzzle::Shape;
use crate::solver::budget::Budget;
use crate::solver::memory::{Key, Lease, Memory};

/// All that a table depends on. Goals that agree on it share the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableId {
    pub(super) shape: Shape,
    /// The cells where the group's tiles belong.
    pub(super) homes: u16,
    /// The first cell of the region where the blank belongs.
    pub(super) blank: u8,
}

impl TableId {
    fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// About what it takes to build.
    pub(super) fn work(self) -> u64 {
        rows::sets(self.shape, self.tiles()) as u64 * (columns::vectors(self.tiles()) as u64 + 1) * 750
    }
}

pub(super) struct Table {
    id: TableId,
    pub rows: Arc<Rows>,
    pub columns: Arc<Columns>,
    entries: OnceLock<Vec<u8x16>>,
    /// Unfinished work stays in the cache, for whichever search next wants the table.
    builder: Mutex<Option<Builder>>,
    lease: Mutex<Lease>,
}

impl Table {
    /// The table, finished or not, begun afresh if it is not cached. `None` if memory is short.
    pub fn cached(memory: &mut Memory, id: TableId) -> Option<Arc<Self>> {
        memory.get_or_build(Key::Pattern(id), |memory| {
            let rows = Rows::cached(memory, id.shape, id.tiles())?;
            let columns = Columns::cached(memory, id.tiles())?;
            let (count, vectors) = (rows.moves.len(), columns.vectors);
            let lease = Mutex::new(memory.lease(Builder::bytes(count, vectors))?);
            let builder = Builder::new(count, vectors, rows.of(id.homes, id.blank.into()))?;
            Some(Self {
                id,
                rows,
                columns,
                entries: OnceLock::new(),
                builder: Mutex::new(Some(builder)),
                lease,
            })
        })
    }

    pub fn is_built(&self) -> bool {
        self.entries.get().is_some()
    }

    /// Empty until the table is built.
    pub fn entries(&self) -> &[u8] {
        self.entries.get().map_or(&[], |entries| bytemuck::cast_slice(entries))
    }

    pub fn build(&self, budget: &mut Budget) {
        let mut slot = self.builder.lock().unwrap();
        if let Some(entries) =
            slot.as_mut().and_then(|builder| builder.step(&self.rows, &self.columns, budget))
        {
            *slot = None;
            self.lease.lock().unwrap().shrink_to(size_of_val(entries.as_slice()));
            self.entries.get_or_init(|| entries);
        }
    }

    /// An entry's whole distance, found by walking downhill to the goal.
    pub fn distance(&self, mut row: usize, mut column: usize) -> usize {
        let (entries, vectors) = (self.entries(), self.columns.vectors);
        let second_bit = |row: usize, column: usize| {
            usize::from(entries[(row * vectors * VECTOR_BITS + column) / 8]) >> (column % 8) & 1
        };
        // Each move takes a tile to a cell of the other colour, which gives the lowest bit.
        let moved = bits((self.rows.occupied(row) ^ self.id.homes).into());
        let parity = moved.map(|cell| self.id.shape.distance(0, cell)).sum::<usize>() % 2;
        let low_bits = 2 * second_bit(row, column) + parity;

        let mut distance = 0;
        loop {
            let below = (low_bits + 3 * (distance + 1)) / 2 % 2;
            let shifted = &self.columns.shifted[column];
            let mut neighbours =
                self.rows.moves_from(row).map(|(row, shift)| (row, usize::from(shifted[shift])));
            // Only the goal has no way down.
            let Some(next) = neighbours.find(|&(row, column)| second_bit(row, column) == below) else {
                return distance;
            };
            ((row, column), distance) = (next, distance + 1);
        }
    }
}
