//! The tables that a solver keeps, and the memory limit that they and running searches share.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use super::exact::TableId;
use crate::puzzle::Shape;

const SPARE_BYTES: usize = 1 << 18;

/// Names a cached table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Distances { shape: Shape, blank_home: u8 },
    Pattern(TableId),
    Rows { shape: Shape, tiles: u8 },
    Columns { tiles: u8 },
    Automaton { shape: Shape, size: u8 },
    Savings { shape: Shape, blank_home: u8 },
}

/// Bytes counted against the limit until this is dropped.
#[derive(Debug)]
pub(crate) struct Lease {
    bytes: usize,
    used: Rc<Cell<usize>>,
}

impl Lease {
    /// Hands back all but `bytes`.
    pub fn shrink_to(&mut self, bytes: usize) {
        let freed = self.bytes.saturating_sub(bytes);
        self.bytes -= freed;
        self.used.set(self.used.get() - freed);
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

/// Every table owns a [`Lease`], so dropping it is all that eviction takes.
#[derive(Debug)]
pub(crate) struct Memory {
    limit: usize,
    used: Rc<Cell<usize>>,
    /// Least recently used first.
    tables: Vec<(Key, Rc<dyn Any>)>,
}

impl Memory {
    pub fn new(limit: usize) -> Self {
        Self { limit, used: Rc::default(), tables: Vec::new() }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    #[inline]
    pub fn set_limit(&mut self, limit: usize) {
        if std::mem::replace(&mut self.limit, limit) > limit {
            self.evict_to_limit();
        }
    }

    pub fn evict_to_limit(&mut self) {
        self.make_room(0);
    }

    /// Whether running searches hold more than the limit, which only they can mend.
    pub fn is_over_limit(&mut self) -> bool {
        !self.make_room(0)
    }

    /// Claims `bytes`, evicting idle tables if need be.
    pub fn lease(&mut self, bytes: usize) -> Option<Lease> {
        (bytes <= self.limit && self.make_room(bytes)).then(|| {
            self.used.set(self.used() + bytes);
            Lease { bytes, used: Rc::clone(&self.used) }
        })
    }

    fn make_room(&mut self, bytes: usize) -> bool {
        while self.used().saturating_add(bytes) > self.limit {
            match self.tables.iter().position(|(_, table)| Rc::strong_count(table) == 1) {
                Some(idle) => drop(self.tables.remove(idle)),
                None => return false,
            }
        }
        true
    }

    /// A cached table. It cannot be evicted while the caller holds it.
    pub fn get<T: Any>(&mut self, key: Key) -> Option<Rc<T>> {
        Rc::clone(self.touch(key)?).downcast().ok()
    }

    fn touch(&mut self, key: Key) -> Option<&Rc<dyn Any>> {
        let index = self.tables.iter().rposition(|(other, _)| *other == key)?;
        for later in index + 1..self.tables.len() {
            self.tables.swap(later - 1, later);
        }
        self.tables.last().map(|(_, table)| table)
    }

    /// A cached table, built if it is missing. `build` gives `None` when memory is short.
    pub fn get_or_build<T: Any>(
        &mut self,
        key: Key,
        build: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<Rc<T>> {
        self.get(key).or_else(|| {
            let table = Rc::new(build(self)?);
            self.tables.push((key, table.clone()));
            Some(table)
        })
    }
}

/// An empty vector with room for `capacity`, or `None` if the allocator has no such block.
pub(crate) fn try_with_capacity<T>(capacity: usize) -> Option<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity).ok()?;
    // Small allocations abort when they fail, so a table must never take the last of the heap.
    let mut spare: Vec<u8> = Vec::new();
    std::hint::black_box(&mut spare).try_reserve_exact(SPARE_BYTES).ok()?;
    Some(vector)
}

/// `vec![value; len]`, or `None` if the allocator has no such block.
pub(crate) fn try_filled<T: Clone>(value: T, len: usize) -> Option<Vec<T>> {
    let mut vector = try_with_capacity(len)?;
    vector.resize(len, value);
    Some(vector)
}
