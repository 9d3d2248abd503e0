//! Solutions without a proof: a first answer at once, then shorter ones by beam search.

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
mod reduce;
mod route;
#[cfg(test)]
mod samples;
mod stages;
#[cfg(test)]
mod tests;

pub(crate) use improver::Improver;
pub(crate) use reduce::Reduction;
pub(crate) use route::Route;
pub use stages::{Stage, stages};

/// How a resumable piece of work stands after a step.
enum Progress<T> {
    Running,
    Done(T),
    Failed,
}

/// A well-mixed term for one tile in one cell. A board's hash combines its tiles' terms.
#[inline(always)]
fn zobrist(tile: u16, cell: usize) -> u64 {
    let mixed = ((u64::from(tile) << 16 | cell as u64) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
