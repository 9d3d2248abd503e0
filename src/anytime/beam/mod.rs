//! Beam searches, which keep only the most promising boards of each depth.
//!
//! A level of a beam is one move of the metric. [`WholeBeam`] runs to the goal of a small board. On a
//! large one, [`RoamingBeam`] takes the cheap gains and [`PeelingBeam`] solves an edge line.

mod branching;
mod costs;
mod frontier;
mod large_score;
mod peeling;
mod pool;
mod roaming;
mod select;
pub(super) mod weights;
pub(super) mod whole;
mod whole_score;

pub(super) use peeling::PeelingBeam;
pub(super) use roaming::RoamingBeam;
pub(super) use whole::WholeBeam;
