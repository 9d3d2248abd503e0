//! A table that is built in steps. Unfinished work stays in the cache, for whichever search next wants it.

use std::sync::{Mutex, OnceLock};

use crate::budget::Budget;
use crate::memory::Cached;

type Builder<T> = Box<dyn FnMut(&mut Budget) -> Option<T> + Send>;

pub(super) struct Staged<T> {
    table: OnceLock<T>,
    builder: Mutex<Option<Builder<T>>>,
}

impl<T> Staged<T> {
    /// `builder` returns the table once it is whole, and is then dropped with all that it holds.
    pub fn new(builder: impl FnMut(&mut Budget) -> Option<T> + Send + 'static) -> Self {
        Self { table: OnceLock::new(), builder: Mutex::new(Some(Box::new(builder))) }
    }

    pub fn get(&self) -> &T {
        self.table.get().expect("a table is built before it is read")
    }
}

impl<T: Send + Sync + 'static> Cached for Staged<T> {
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
