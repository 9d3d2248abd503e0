//! A checked arrangement of tiles, and the rules for changing it.

use super::{Direction, Move, Shape};
use crate::error::{Error, Fault, Result};

/// Tiles row by row, 0 for the blank. Every number below the cell count appears exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: Vec<u16>,
    blank: usize,
}

impl Board {
    /// Checks `tiles`, naming any that is repeated, missing or out of range.
    pub fn new<T: Copy + Into<i64>>(shape: Shape, tiles: &[T]) -> Result<Self> {
        Self::checked(shape, &tiles.iter().map(|&tile| tile.into()).collect::<Vec<i64>>())
    }

    fn checked(shape: Shape, tiles: &[i64]) -> Result<Self> {
        let cells = shape.cells();
        if tiles.len() != cells {
            return Err(Fault::WrongCellCount { size: shape.size(), cells: tiles.len() }.into());
        }
        let mut seen = vec![false; cells];
        let mut offender = None;
        for &tile in tiles {
            match usize::try_from(tile).ok().and_then(|tile| seen.get_mut(tile)) {
                Some(seen) if !*seen => *seen = true,
                _ => offender = offender.or(Some(tile)),
            }
        }
        match offender {
            Some(tile) => Err(wrong_tile(shape, tile, &seen).into()),
            None => Ok(Self::from_permutation(shape, tiles.iter().map(|&tile| tile as u16).collect())),
        }
    }

    /// For `tiles` that are a permutation by construction.
    pub(crate) fn from_permutation(shape: Shape, tiles: Vec<u16>) -> Self {
        let blank = tiles.iter().position(|&tile| tile == 0).expect("a permutation has a blank");
        Self { shape, tiles, blank }
    }

    /// The board on which each cell holds the tile that this one has in `cells[cell]`.
    pub(crate) fn rearranged(&self, cells: &[u16]) -> Self {
        Self::from_permutation(self.shape, cells.iter().map(|&cell| self.tiles[usize::from(cell)]).collect())
    }

    /// Its rows and columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The cell of the blank.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// Slides one tile in `direction`, if one can go that way.
    pub fn push(&mut self, direction: Direction) -> Option<Move> {
        let (from, to) = (self.shape.source(self.blank, direction)?, self.blank);
        self.tiles.swap(from, to);
        self.blank = from;
        Some(Move { tile: self.tiles[to], from: from as u16, to: to as u16, direction })
    }

    /// Does what a click on `tile` does: slides the run from it to the blank, nearest tile first.
    /// Nothing moves when the two share no row or column, or when `tile` is the blank.
    pub fn slide(&mut self, tile: i64) -> Result<Vec<Move>> {
        let Some(cell) = self.tiles.iter().position(|&other| i64::from(other) == tile) else {
            return Err(Fault::NoSuchTile { size: self.shape.size(), tile }.into());
        };
        let run = self.shape.distance(cell, self.blank);
        let direction = self.shape.direction(cell, self.blank);
        Ok((0..run).filter_map(|_| self.push(direction?)).collect())
    }

    /// The board after `moves`. Every field of every move must match the board that it meets.
    pub fn apply(&self, moves: &[Move]) -> Result<Self> {
        let mut board = self.clone();
        for (index, &wanted) in moves.iter().enumerate() {
            let blank = board.blank;
            let possible = board.push(wanted.direction);
            if possible != Some(wanted) {
                return Err(Error::from(wrong_move(index + 1, wanted, possible, blank)).at_move(index + 1));
            }
        }
        Ok(board)
    }

    /// The moves that `path` makes from this board. Every step must be possible.
    pub(crate) fn moves_along(&self, path: impl IntoIterator<Item = Direction>) -> Vec<Move> {
        let mut board = self.clone();
        path.into_iter().map(|direction| board.push(direction).expect("a path is legal")).collect()
    }
}

fn wrong_tile(shape: Shape, tile: i64, seen: &[bool]) -> Fault {
    let (size, missing) = (shape.size(), seen.iter().position(|&seen| !seen).unwrap_or_default() as i64);
    if (0..shape.cells() as i64).contains(&tile) {
        Fault::RepeatedTile { size, tile, missing }
    } else {
        Fault::TileOutOfRange { size, tile, missing }
    }
}

fn wrong_move(number: usize, stated: Move, possible: Option<Move>, blank: usize) -> Fault {
    let direction = stated.direction.as_str();
    let fields = |Move { tile, from, to, .. }| [tile, from, to];
    match possible {
        Some(possible) => {
            Fault::MismatchedMove { number, direction, stated: fields(stated), possible: fields(possible) }
        }
        None => Fault::BlockedMove { number, tile: stated.tile, direction, blank },
    }
}

/// For each value of a permutation, its index.
pub(crate) fn inverse(permutation: &[u16]) -> Vec<u16> {
    let mut indices = vec![0; permutation.len()];
    for (index, &value) in permutation.iter().enumerate() {
        indices[usize::from(value)] = index as u16;
    }
    indices
}
