//! Pattern databases over labels, for either metric and any goal on up to 16 cells.
//!
//! A database gives the tiles at most four labels, and holds the fewest moves of the smaller puzzle
//! in which tiles with one label are alike. It counts every move, so databases do not add up, and
//! the search takes the largest of several. Where the problem itself has no more than four labels,
//! one database is the answer.
//!
//! An entry's index is the blank's [region](regions) and the sequence of the tiles' labels.

mod build;
mod database;
mod entries;
mod kernel;
mod numbering;
mod regions;
mod tiers;

#[cfg(test)]
pub(super) use tiers::tier;
pub(super) use tiers::tiers;
