//! The [`Solver`] itself, which is a cache of tables. Its methods are in the files for their jobs.

use crate::limits::DEFAULT_MEMORY_LIMIT_MB;
use crate::memory::Memory;

/// The work between two questions to the caller: about half a millisecond.
pub(crate) const STEP_WORK: u64 = 500_000;

/// Finds shortest solutions, and keeps the tables that it builds on the way for later calls.
///
/// Make one for each thread and reuse it.
#[derive(Debug)]
pub struct Solver {
    pub(crate) memory: Memory,
}

impl Default for Solver {
    fn default() -> Self {
        Self { memory: Memory::new(Self::DEFAULT_MEMORY_LIMIT) }
    }
}

impl Solver {
    /// 384 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = DEFAULT_MEMORY_LIMIT_MB << 20;

    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the bytes held by tables and searches, evicting idle tables at once if need be. A
    /// [`Search`](crate::Search) under way keeps what it holds. A smaller limit makes searches
    /// slower, never wrong.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.memory.set_limits(bytes, bytes);
    }
}
