//! What the caller knows of a puzzle beforehand, and why one may not be read.

use crate::geometry::{Grid, Quad};
use crate::image::Image;
use serde::{Deserialize, Serialize};

/// The most rows or columns.
pub const MAX_SIDE: usize = 10;

/// What is on the tiles.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The numbers from 1.
    Numbers,
    /// Pieces of a picture.
    Picture,
}

/// What is known beforehand. The rest is found.
#[derive(Default)]
pub struct Hints {
    /// What is on the tiles.
    pub kind: Option<Kind>,
    /// From 2 to [`MAX_SIDE`].
    pub rows: Option<usize>,
    /// From 2 to [`MAX_SIDE`].
    pub cols: Option<usize>,
    /// The outer corners of the tiles, which must be convex.
    pub corners: Option<Quad>,
    /// The finished picture.
    pub reference: Option<Image>,
    /// Where in `reference` the picture is.
    pub reference_corners: Option<Quad>,
}

impl Hints {
    pub(crate) fn grid(&self) -> Option<Grid> {
        Some(Grid { rows: self.rows?, cols: self.cols?, corners: self.corners? })
    }

    pub(crate) fn allow(&self, kind: Kind) -> bool {
        self.kind.is_none_or(|given| given == kind)
    }
}

/// Why an image gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Unreadable {
    /// No puzzle was found.
    NoPuzzle,
    /// The puzzle has more than [`MAX_SIDE`] rows or columns.
    TooManyCells {
        /// The most cells that were counted in a line.
        side: usize,
    },
}
