//! The vocabulary: shapes, boards, goals and moves, and what follows from them without a search.

mod board;
mod diagnosis;
mod goal;
mod labels;
mod metric;
mod moves;
mod problem;
mod rules;
mod shape;
mod shuffle;
pub(crate) mod text;

pub use board::Board;
pub(crate) use board::inverse;
pub use diagnosis::Diagnosis;
pub use goal::Goal;
pub(crate) use labels::{FREE, Label, Labels};
pub use metric::Metric;
pub(crate) use moves::Run;
pub use moves::{Direction, Move};
pub(crate) use problem::{GoalId, Problem};
pub use rules::Puzzle;
pub use shape::Shape;
pub(crate) use shuffle::Rng;
