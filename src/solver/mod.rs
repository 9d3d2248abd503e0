//! The crate's front door to the engines.
//!
//! A [`Solver`] owns the tables, and gives proven answers. A [`Search`] shares its time between a
//! proof and the beams, so that it always has an answer.

mod cache;
mod paths;
mod search;
mod shortest;
#[cfg(test)]
pub(crate) mod tests;
mod time;

pub(crate) use cache::STEP_WORK;
pub use cache::Solver;
pub(crate) use paths::Cursor;
pub use search::Search;
pub(crate) use time::{Pace, Stopwatch};
