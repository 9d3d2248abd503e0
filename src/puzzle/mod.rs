//! The vocabulary: shapes, boards, goals and moves, and what follows from them without a search.

mod board;
mod diagnosis;
mod goal;
mod labels;
mod metric;
mod moves;
mod problem;
mod shape;
mod shuffle;
pub(crate) mod text;

pub use board::Board;
pub use diagnosis::Diagnosis;
pub(crate) use goal::check_goal_shape;
pub use goal::{Goal, Puzzle};
pub(crate) use labels::{FREE, Label, Labels};
pub use metric::Metric;
pub(crate) use moves::Run;
pub use moves::{Direction, Move};
pub(crate) use problem::{GoalId, Problem, inverse};
pub use shape::Shape;
pub(crate) use shuffle::Rng;
