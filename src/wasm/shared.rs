//! The reading that the root and `/small` have in common.

use crate::{Direction, Error, Move};

pub fn in_goal(error: Error) -> Error {
    match error.details().option {
        Some(_) => error.prefixed("The goal is not valid. "),
        None => error.prefixed("The goal is not valid. ").for_option("goal"),
    }
}

/// Moves cross the boundary as four numbers each: tile, from, to and direction.
pub fn moves(fields: &[u16]) -> Vec<Move> {
    let read = |&[tile, from, to, direction]: &[u16; 4]| Move {
        tile,
        from,
        to,
        direction: Direction::from_bits(direction.into()),
    };
    fields.as_chunks().0.iter().map(read).collect()
}
