//! Pattern databases over labels, for either metric and any goal on up to 16 cells.
//!
//! A table merges the tiles into at most four labels, and holds the fewest moves of the whole
//! merged puzzle. It counts every move, so tables do not add up, and the search takes the largest
//! of several. Where the problem has no more labels than a table, that table is the answer.
//!
//! In a shortest multi-tile solution the axes take turns, so a table needs no entry for each board:
//! only one for the board apart from where the blank is along its row, before a horizontal move,
//! and one apart from where it is along its column. [`space`] calls such a place a station.

mod build;
mod kernel;
mod plan;
mod space;
mod table;

#[cfg(test)]
pub(super) use plan::tier;
pub(super) use plan::tiers;
pub(crate) use space::Counts;
pub(crate) use table::LabelledId;

/// The tiles' labels, at two bits each, fit in a `u32`.
const MAX_CELLS: usize = 16;
const LABEL_BITS: usize = 2;
const LABELS: usize = 1 << LABEL_BITS;
