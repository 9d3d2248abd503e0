//! Shortest paths with a proof, by IDA* (iterative-deepening A*) and pattern databases.
//!
//! Start at [`exact`], which runs one iteration after another. [`ida`] is the textbook iteration,
//! and [`batches`] the same over pattern databases. [`schedule`] decides when to build those.
//! docs/architecture.md explains each as a step from the breadth-first search in [`crate::classic`].

mod engine;
mod exact;
mod goals;

// The search without tables.
pub(crate) mod estimate;
mod ida;

// The search with tables.
mod additive;
mod automaton;
mod batches;
mod labelled;
mod schedule;
mod stepwise;
mod tier;
mod trail;

mod bits;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use engine::Share;
pub(crate) use exact::Exact;
