//! Solutions without a proof.
//!
//! [`Reduction`] gives a first answer at once, by solving one edge line after another. [`stages()`]
//! is the same method for people to learn from. [`Improver`] then looks for shorter answers by beam search.

mod assignment;
mod beam;
#[cfg(test)]
mod fit;
mod improver;
mod insertion;
mod line;
mod line_solver;
mod matching;
mod pass;
mod placement;
mod polish;
mod progress;
mod reduce;
mod route;
#[cfg(test)]
mod samples;
mod stages;
#[cfg(test)]
mod tests;
mod zobrist;

pub(crate) use improver::Improver;
pub(crate) use reduce::Reduction;
pub(crate) use route::Route;
pub use stages::{Stage, stages};
