//! Questions beyond a solution: reviewing a game, watching a search, and shuffling to a distance.

pub(crate) mod explore;
pub(crate) mod heuristic;
pub(crate) mod review;
pub(crate) mod shuffle;
