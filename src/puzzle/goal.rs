//! The goals that have names.

use super::{Board, Direction, Shape};

/// A goal that has a name and exists at every shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `1 2 3/4 5 6/7 8 0`
    #[default]
    BlankLast,
    /// `0 1 2/3 4 5/6 7 8`
    BlankFirst,
    /// `1 2 3/8 0 4/7 6 5`: clockwise and inwards from the top left, blank last.
    Snail,
}

impl Goal {
    pub(crate) const ALL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// The goal's name in JavaScript, such as `"blank-last"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    /// The solved board of this shape.
    pub fn board(self, shape: Shape) -> Board {
        let cells = shape.cells() as u16;
        let tiles = match self {
            Self::BlankLast => (1..cells).chain([0]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Snail => snail(shape),
        };
        Board::from_permutation(shape, tiles)
    }
}

fn snail(shape: Shape) -> Vec<u16> {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![0; shape.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..shape.cells() as u16 {
        tiles[cell] = tile;
        cell = loop {
            match shape.source(cell, CLOCKWISE[turns % 4].opposite()) {
                Some(ahead) if tiles[ahead] == 0 => break ahead,
                _ => turns += 1,
            }
        };
    }
    tiles
}
