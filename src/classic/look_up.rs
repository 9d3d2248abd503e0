//! The short way to a breadth-first table, for `solve(Int8Array)`: no allocation and no search of the cache.

use std::sync::{Arc, Weak};

use super::bfs::Distances;
use super::packed::{MAX_CELLS, Packed};
use crate::Solver;
use crate::puzzle::{Problem, Shape};

/// For each count of cells, the blank-last table used last. The references are weak, so that the
/// solver can still evict them.
pub(crate) struct LookUp {
    tables: [Weak<Distances>; MAX_CELLS + 1],
    /// Whether that table's shape is the one meant when no width is given.
    is_usual: [bool; MAX_CELLS + 1],
}

impl LookUp {
    pub const fn new() -> Self {
        Self { tables: [const { Weak::new() }; _], is_usual: [false; _] }
    }

    pub fn remember(&mut self, solver: &mut Solver, shape: Shape) {
        let cells = shape.cells();
        let solved = Problem::strict(shape, (0..cells as u16).collect(), cells - 1);
        if let Some(table) =
            (!shape.is_line()).then(|| Distances::cached(&mut solver.memory, &solved)).flatten()
        {
            self.tables[cells] = Arc::downgrade(&table);
            self.is_usual[cells] = Shape::usual(cells) == Some(shape);
        }
    }

    /// `Some(None)` if the board is unsolvable. `None` leaves it, bad input included, to the long way.
    #[inline(always)]
    pub fn distance(&self, tiles: &[i8], cols: Option<usize>) -> Option<Option<usize>> {
        let cells = tiles.len();
        let table = self.tables.get(cells)?.upgrade()?;
        let has_shape = cols.map_or(self.is_usual[cells], |cols| cols == table.shape.cols());
        Packed::of_blank_last(tiles).filter(|_| has_shape).map(|state| table.distance(state))
    }
}
