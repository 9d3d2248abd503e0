//! Chooses a way of reading an image, and turns the placement that it finds into a board.

use crate::board::Board;
use crate::geometry::{Grid, Quad, Rect};
use crate::hints::{Hints, Kind, Unreadable};
use crate::image::{Image, Pixels};
use crate::placement::{Placement, SURE};
use crate::ranking::ranked;
use crate::{numbers, picture};
use serde::Serialize;

/// What put the pieces in order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The numbers on them.
    Numbers,
    /// The finished picture.
    Reference,
    /// How their edges fit together.
    Edges,
}

/// A puzzle as it was read.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// What is on the tiles.
    pub kind: Kind,
    /// What put them in order.
    pub method: Method,
    /// The tiles, numbered in the order of their homes.
    pub board: Board,
    /// The finished puzzle.
    pub goal: Board,
    /// Groups of tiles that look the same.
    pub alike: Vec<Vec<u8>>,
    /// The cells for a person to check.
    pub unsure: Vec<usize>,
    /// Other cells that may be the empty one, likeliest first.
    pub other_blanks: Vec<usize>,
    /// The outer corners of the tiles.
    pub corners: Quad,
}

impl Reading {
    fn new(kind: Kind, method: Method, grid: Grid, placement: &Placement) -> Self {
        let Placement { homes, blank, margins, blank_margins, looks } = placement;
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
        let mut other_blanks =
            ranked(&blank_margins.iter().map(|margin| -margin).collect::<Vec<_>>(), homes.len());
        other_blanks.retain(|&cell| cell != *blank && blank_margins[cell] < SURE);
        let board = |tiles| Board { rows: grid.rows, cols: grid.cols, tiles };
        Self {
            kind,
            method,
            board: board(homes.iter().map(|&home| goal[home]).collect()),
            alike: cells.clone().map(group).filter(|group: &Vec<u8>| group.len() > 1).collect(),
            unsure: cells.filter(|&cell| margins[cell] < bar).collect(),
            other_blanks,
            goal: board(goal),
            corners: grid.corners,
        }
    }

    fn of_numbers(board: &numbers::Numbered, hints: &Hints) -> Self {
        let kind =
            hints.kind.unwrap_or(if board.has_printed_numbers() { Kind::Numbers } else { Kind::Picture });
        Self::new(kind, Method::Numbers, board.grid, &board.placement)
    }
}

/// The puzzle in an image. It tries the finished picture, then numbers, then the pieces' edges.
pub fn read(pixels: &dyn Pixels, hints: &Hints) -> Result<Reading, Unreadable> {
    let image = match hints.corners {
        Some(corners) => Image::within(pixels, Rect::around(corners).scaled(1.3)),
        None => Image::whole(pixels),
    };
    if hints.allow(Kind::Picture)
        && let Some((grid, placement)) = picture::read_by_reference(pixels, &image, hints)
    {
        return Ok(Reading::new(Kind::Picture, Method::Reference, grid, &placement));
    }
    if hints.allow(Kind::Numbers) {
        match numbers::read(&image, hints) {
            Err(Unreadable::NoPuzzle) => {}
            found => return found.map(|board| Reading::of_numbers(&board, hints)),
        }
    }
    if !hints.allow(Kind::Picture) {
        return Err(Unreadable::NoPuzzle);
    }
    let (grid, placement) = picture::read_alone(pixels, &image, hints)?;
    let reading = Reading::new(Kind::Picture, Method::Edges, grid, &placement);
    // Tiles that make no picture may bear numbers in a photo that lies on its side.
    if hints.kind.is_none()
        && hints.corners.is_none()
        && !reading.unsure.is_empty()
        && let Some(board) = numbers::read_turned(&image, grid)
    {
        return Ok(Reading::of_numbers(&board, hints));
    }
    Ok(reading)
}
