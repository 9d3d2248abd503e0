//! Beam search: a breadth-first search that keeps only the most promising boards of each level.
//!
//! A level is one move of the metric. [`WholeBeam`] runs to the goal of a small board. On a large one,
//! [`RoamingBeam`] makes the easy gains wherever they are, and [`PeelingBeam`] solves an edge line.

mod branching;
pub(super) mod costs;
mod frontier;
mod large;
mod large_score;
pub(super) mod pairs;
mod paths;
mod peeling;
mod roaming;
pub(super) mod weights;
pub(super) mod whole;
mod whole_score;

pub(super) use large::set_up_work as large_set_up_work;
pub(super) use peeling::{PeelingBeam, ScoreCache};
pub(super) use roaming::RoamingBeam;
pub(super) use whole::WholeBeam;
