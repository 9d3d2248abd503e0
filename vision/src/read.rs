//! Chooses a way of reading, and turns its placement into a board.

use crate::board::Board;
use crate::geometry::{Grid, Quad};
use crate::image::Image;
use crate::placement::{Placement, SURE};
use crate::{numbers, picture};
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
}

/// A puzzle as it was read.
#[derive(Debug, Serialize)]
pub struct Reading {
    /// What is on the tiles.
    pub kind: Kind,
    /// The tiles, numbered in the order of their homes.
    pub board: Board,
    /// The finished puzzle.
    pub goal: Board,
    /// Groups of tiles that look the same.
    pub alike: Vec<Vec<u8>>,
    /// The cells for a person to check.
    pub unsure: Vec<u8>,
    /// The outer corners of the tiles.
    pub corners: Quad,
}

impl Reading {
    fn new(kind: Kind, (grid, placement): (Grid, Placement)) -> Self {
        let Placement { homes, blank, margins, looks } = &placement;
        let (cells, gap) = (0..homes.len(), homes[*blank]);
        let goal: Vec<u8> = cells
            .clone()
            .map(|home| if home == gap { 0 } else { (home + usize::from(home < gap)) as u8 })
            .collect();
        let group = |look: usize| {
            cells.clone().filter(|&home| looks[home] == look && home != gap).map(|home| goal[home]).collect()
        };
        // Some games do deal unsolvable boards, so that only raises the bar.
        let bar = if placement.is_solvable(grid.cols) { SURE } else { 1.5 * SURE };
        let board = |tiles| Board { rows: grid.rows, cols: grid.cols, tiles };
        Self {
            kind,
            board: board(homes.iter().map(|&home| goal[home]).collect()),
            alike: cells.clone().map(group).filter(|group: &Vec<u8>| group.len() > 1).collect(),
            unsure: cells.filter(|&cell| margins[cell] < bar).map(|cell| cell as u8).collect(),
            goal: board(goal),
            corners: grid.corners,
        }
    }
}

/// The puzzle in an image, if there is one.
pub fn read(image: &Image, hints: &Hints) -> Option<Reading> {
    let may_be = |kind| hints.kind.is_none_or(|given| given == kind);
    if may_be(Kind::Picture)
        && let Some(found) = picture::read_by_reference(image, hints)
    {
        return Some(Reading::new(Kind::Picture, found));
    }
    if may_be(Kind::Numbers)
        && let Some(found) = numbers::read(image, hints)
    {
        // Where a number is skipped for the gap, the tiles' numbers are no longer those printed on them.
        let is_gap_last = found.1.homes[found.1.blank] + 1 == found.0.cells();
        return Some(Reading::new(
            hints.kind.unwrap_or(if is_gap_last { Kind::Numbers } else { Kind::Picture }),
            found,
        ));
    }
    may_be(Kind::Picture)
        .then(|| picture::read_alone(image, hints))?
        .map(|found| Reading::new(Kind::Picture, found))
}
