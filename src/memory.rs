//! The cache of tables, and the memory limit that tables and running searches share.
//!
//! Whatever is large takes a [`Lease`] for its bytes before it allocates them. To make room, the
//! cache evicts the least recently used tables. It never evicts one that a search is holding.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::budget::Budget;
#[cfg(all(target_arch = "wasm32", feature = "js-small"))]
use crate::heap::has_room;

/// The most tables kept. Each has a little bookkeeping that no lease covers.
const MOST_TABLES: usize = 256;

/// Names a cached table. Each kind of table has a key type of its own.
pub(crate) trait Key: Any + Send + Sync {
    fn equals(&self, other: &dyn Key) -> bool;
}

impl<T: Any + Send + Sync + PartialEq> Key for T {
    fn equals(&self, other: &dyn Key) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

/// What the cache holds. Large tables enter it unfinished, and are built in steps.
pub(crate) trait Cached: Any + Send + Sync {
    fn is_built(&self) -> bool {
        true
    }

    fn build(&self, _budget: &mut Budget) {}
}

/// Bytes that count against the limit until this is dropped.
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

/// One solver's tables and leases. A table owns its lease, so dropping it is all that eviction takes.
pub(crate) struct Memory {
    /// What the present call may plan to use.
    call_limit: usize,
    /// What all calls together may hold. It is higher where one with a higher limit runs alongside.
    total_limit: usize,
    used: Arc<AtomicUsize>,
    /// Least recently used first.
    tables: Vec<(Box<dyn Key>, Arc<dyn Cached>)>,
}

impl std::fmt::Debug for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} tables, {} of {} bytes used", self.tables.len(), self.used(), self.total_limit)
    }
}

impl Memory {
    pub fn new(limit: usize) -> Self {
        Self { call_limit: limit, total_limit: limit, used: Arc::default(), tables: Vec::new() }
    }

    /// The present call's limit, by which it chooses its tables and the width of its beams.
    pub fn limit(&self) -> usize {
        self.call_limit
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// Sets the limits for the next call, and evicts idle tables down to the total.
    pub fn set_limits(&mut self, call_limit: usize, total_limit: usize) {
        (self.call_limit, self.total_limit) = (call_limit, total_limit);
        while self.used() > total_limit && self.evict_one() {}
    }

    /// Claims `bytes`, evicting idle tables until they fit. The caller should allocate them at once.
    pub fn lease(&mut self, bytes: usize) -> Option<Lease> {
        if bytes > self.call_limit {
            return None;
        }
        // Counting is not enough, since the free bytes may lie in gaps that are each too small.
        while self.used().saturating_add(bytes) > self.total_limit || !has_room(bytes, self.total_limit) {
            if !self.evict_one() {
                return None;
            }
        }
        self.used.fetch_add(bytes, Relaxed);
        Some(Lease { bytes, used: Arc::clone(&self.used) })
    }

    /// Returns false if every table is in use.
    fn evict_one(&mut self) -> bool {
        let idle = self.tables.iter().position(|(_, table)| Arc::strong_count(table) == 1);
        idle.map(|index| self.tables.remove(index)).is_some()
    }

    fn position(&self, key: &dyn Key) -> Option<usize> {
        self.tables.iter().rposition(|(other, _)| key.equals(&**other))
    }

    pub fn is_built(&self, key: &dyn Key) -> bool {
        self.position(key).is_some_and(|index| self.tables[index].1.is_built())
    }

    /// A cached table. It cannot be evicted while the caller holds it.
    pub fn get(&mut self, key: &dyn Key) -> Option<Arc<dyn Cached>> {
        let index = self.position(key)?;
        self.tables[index..].rotate_left(1);
        self.tables.last().map(|(_, table)| Arc::clone(table))
    }

    /// A cached table, made if it is missing. `make` gives `None` when memory is short.
    pub fn get_or_insert<T: Cached>(
        &mut self,
        key: impl Key,
        make: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<Arc<T>> {
        if let Some(table) = self.get(&key) {
            return Some(downcast(table));
        }
        let table = Arc::new(make(self)?);
        if self.tables.len() >= MOST_TABLES {
            self.evict_one();
        }
        self.tables.push((Box::new(key), table.clone()));
        Some(table)
    }

    /// Takes a table out of the cache, unless someone else holds it too.
    pub fn take<T: Cached>(&mut self, key: &dyn Key) -> Option<T> {
        let (_, table) = self.tables.remove(self.position(key)?);
        Arc::into_inner(downcast(table))
    }
}

/// Other allocators hand large blocks back to the system, so their gaps cost nothing.
#[cfg(not(all(target_arch = "wasm32", feature = "js-small")))]
fn has_room(_bytes: usize, _limit: usize) -> bool {
    true
}

fn downcast<T: Cached>(table: Arc<dyn Any + Send + Sync>) -> Arc<T> {
    table.downcast().expect("a key names one kind of table")
}

/// An empty vector with room for `capacity`, or `None` if the machine refuses the memory.
pub(crate) fn try_with_capacity<T>(capacity: usize) -> Option<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity).ok()?;
    Some(vector)
}

/// `vec![value; len]`, or `None` if the machine refuses the memory.
pub(crate) fn try_filled<T: Clone>(value: T, len: usize) -> Option<Vec<T>> {
    let mut vector = try_with_capacity(len)?;
    vector.resize(len, value);
    Some(vector)
}
