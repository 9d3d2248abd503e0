//! What counts as one move.

use super::{Direction, Move};

/// How a solution's length is counted. A [`Move`] is one tile by one cell in either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Metric {
    /// Each tile that slides counts.
    #[default]
    SingleTile,
    /// A straight run of tiles, which one click or one push slides, counts once.
    MultiTile,
}

impl Metric {
    /// The length of `moves` in this metric.
    pub fn count(self, moves: &[Move]) -> usize {
        moves.chunk_by(|a, b| self.joins(a.direction, b.direction)).count()
    }

    pub(crate) fn cost(self, path: &[Direction]) -> usize {
        match self {
            Self::SingleTile => path.len(),
            Self::MultiTile => path.chunk_by(|a, b| a == b).count(),
        }
    }

    /// Whether two steps in a row belong to one move.
    pub(crate) fn joins(self, first: Direction, second: Direction) -> bool {
        self == Self::MultiTile && first == second
    }

    /// The most tiles that one move slides.
    pub(crate) fn longest_run(self) -> usize {
        match self {
            Self::SingleTile => 1,
            Self::MultiTile => usize::MAX,
        }
    }
}
