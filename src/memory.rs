//! The tables that a solver keeps, and the memory limit that they and running searches share.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::budget::Budget;
use crate::optimal::{AutomatonId, Counts, LabelledId, PatternId};
use crate::puzzle::{GoalId, Shape};

const SPARE_BYTES: usize = 1 << 18;

/// Names a cached table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Plan(GoalId),
    Automaton(AutomatonId),
    Pattern(PatternId),
    Placements { shape: Shape, tiles: u8 },
    Permutations { tiles: u8 },
    Labelled(LabelledId),
    Numbering { shape: Shape, counts: Counts },
}

/// What the cache holds. Large tables enter it unfinished, and are built in steps.
pub(crate) trait Cached: Any + Send + Sync {
    fn is_built(&self) -> bool {
        true
    }

    fn build(&self, _budget: &mut Budget) {}
}

impl std::fmt::Debug for dyn Cached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if self.is_built() { "built" } else { "unfinished" })
    }
}

/// Bytes counted against the limit until this is dropped.
#[derive(Debug)]
pub(crate) struct Lease {
    bytes: usize,
    used: Arc<AtomicUsize>,
}

impl Lease {
    /// Hands back all but `bytes`.
    pub fn shrink_to(&mut self, bytes: usize) {
        let freed = self.bytes.saturating_sub(bytes);
        self.bytes -= freed;
        self.used.fetch_sub(freed, Relaxed);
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
    used: Arc<AtomicUsize>,
    /// Least recently used first.
    tables: Vec<(Key, Arc<dyn Cached>)>,
}

/// The most tables kept. Each also has a little bookkeeping that no lease covers.
const MOST_TABLES: usize = 256;

impl Memory {
    pub fn new(limit: usize) -> Self {
        Self { limit, used: Arc::default(), tables: Vec::new() }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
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
        (bytes <= self.limit && self.make_room(bytes)).then(|| self.claim(bytes))
    }

    fn claim(&self, bytes: usize) -> Lease {
        self.used.fetch_add(bytes, Relaxed);
        Lease { bytes, used: Arc::clone(&self.used) }
    }

    fn make_room(&mut self, bytes: usize) -> bool {
        while self.used().saturating_add(bytes) > self.limit {
            if !self.evict_one() {
                return false;
            }
        }
        true
    }

    fn evict_one(&mut self) -> bool {
        let idle = self.tables.iter().position(|(_, table)| Arc::strong_count(table) == 1);
        idle.map(|idle| self.tables.remove(idle)).is_some()
    }

    pub fn is_built(&self, key: &Key) -> bool {
        self.tables.iter().rev().any(|(other, table)| other == key && table.is_built())
    }

    /// A cached table. It cannot be evicted while the caller holds it.
    pub fn touch(&mut self, key: &Key) -> Option<Arc<dyn Cached>> {
        let index = self.tables.iter().rposition(|(other, _)| other == key)?;
        let entry = self.tables.remove(index);
        let table = Arc::clone(&entry.1);
        self.tables.push(entry);
        Some(table)
    }

    /// A cached table, built if it is missing. `build` gives `None` when memory is short.
    pub fn get_or_build<T: Cached>(
        &mut self,
        key: Key,
        build: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<Arc<T>> {
        if let Some(table) = self.touch(&key) {
            let table: Arc<dyn Any + Send + Sync> = table;
            return Some(table.downcast().unwrap_or_else(|_| panic!("a key names one kind of table")));
        }
        let table = Arc::new(build(self)?);
        self.keep(key, table.clone());
        Some(table)
    }

    fn keep(&mut self, key: Key, table: Arc<dyn Cached>) {
        if self.tables.len() >= MOST_TABLES {
            self.evict_one();
        }
        self.tables.push((key, table));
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
