//! Tables that are built in steps, so that no build holds up a time limit.
//!
//! An unfinished table stays in the cache, and whichever search next wants it carries on.

use std::sync::{Arc, Mutex, OnceLock};

use crate::budget::Budget;
use crate::memory::{Cached, Key, Memory};

/// All that a table depends on, and so its key in the cache. Goals that agree on it share the table.
pub(super) trait TableId: Key {
    /// About the work of building it.
    fn work(&self) -> u64;

    /// About the memory that it holds once it is built.
    fn bytes(&self) -> usize;

    /// The table from the cache, finished or not. `None` if memory is short.
    fn begin(&self, memory: &mut Memory) -> Option<Arc<dyn Cached>>;
}

type BuildStep<T> = Box<dyn FnMut(&mut Budget) -> Option<T> + Send>;

pub(super) struct Stepwise<T> {
    table: OnceLock<T>,
    builder: Mutex<Option<BuildStep<T>>>,
}

impl<T> Stepwise<T> {
    /// `builder` returns the table once it is whole, and is then dropped with all that it holds.
    pub fn new(builder: impl FnMut(&mut Budget) -> Option<T> + Send + 'static) -> Self {
        Self { table: OnceLock::new(), builder: Mutex::new(Some(Box::new(builder))) }
    }

    pub fn get(&self) -> &T {
        self.table.get().expect("a table is built before it is read")
    }
}

impl<T: Send + Sync + 'static> Cached for Stepwise<T> {
    fn is_built(&self) -> bool {
        self.table.get().is_some()
    }

    fn build(&self, budget: &mut Budget) {
        let Ok(mut builder) = self.builder.lock() else { panic!("a table's builder has panicked") };
        if let Some(table) = builder.as_mut().and_then(|step| step(budget)) {
            *builder = None;
            self.table.get_or_init(|| table);
        }
    }
}
