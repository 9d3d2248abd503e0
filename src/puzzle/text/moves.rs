//! Moves as text.

use std::fmt::Write;

use super::characters::{after, between, digits, folded, is_space, quote, span};
use super::pattern::{is_match, match_at};
use crate::error::{Error, ErrorCode, Result, refusal};
use crate::limits::{MAX_MOVE_TEXT, MAX_MOVES};
use crate::puzzle::{Board, Direction, Metric, Move, inverse};

/// How moves are written. Programs disagree on what "L" moves, so it is never guessed.
///
/// ```
/// use sliding_puzzle_wasm::{Board, Notation};
///
/// let board: Board = "4 1 2/5 0 3".parse()?;
/// let moves = Notation::Tile.parse(&board, "right, down, ←2, U")?;
/// assert_eq!(Notation::Blank.format(&moves), "LUR2D");
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "js", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Notation {
    /// The way each tile goes: `RDL2U`.
    #[default]
    Tile,
    /// The way the blank goes: `LUR2D`.
    Blank,
    /// The tiles that slide: `5 4 1 2 3`.
    Numbers,
}

impl Notation {
    pub(crate) const ALL: [Self; 3] = [Self::Tile, Self::Blank, Self::Numbers];

    fn name(self) -> &'static str {
        ["tile", "blank", "numbers"][self as usize]
    }

    /// Turns a tile's direction into the written one, and back.
    fn turn(self, direction: Direction) -> Direction {
        if self == Self::Blank { direction.opposite() } else { direction }
    }

    /// Writes `moves` in their shortest form.
    pub fn format(self, moves: &[Move]) -> String {
        self.format_in(Metric::SingleTile, moves)
    }

    /// As [`Notation::format`], but in the multi-tile metric the numbers are only those of the tiles
    /// to click: the last of each run.
    pub fn format_in(self, metric: Metric, moves: &[Move]) -> String {
        let mut text = String::new();
        let metric = if self == Self::Numbers { metric } else { Metric::MultiTile };
        for run in moves.chunk_by(|a, b| metric.joins(a.direction, b.direction)) {
            let (start, number) = match self {
                Self::Numbers => (if text.is_empty() { "" } else { " " }, run[run.len() - 1].tile.into()),
                _ => (["U", "D", "L", "R"][self.turn(run[0].direction) as usize], run.len()),
            };
            text += start;
            if number > 1 || self == Self::Numbers {
                // Writing to a string cannot fail.
                let _ = write!(text, "{number}");
            }
        }
        text
    }

    /// Reads moves and plays them from `board`. A refusal says which move is wrong, and names
    /// another notation if the text is legal in it.
    pub fn parse(self, board: &Board, text: &str) -> Result<Vec<Move>> {
        if text.len() > MAX_MOVE_TEXT {
            return Err(refusal!(
                TooLarge,
                "The move text has {} bytes, but may be at most 16 MB.",
                text.len()
            )
            .past_limit(text.len(), MAX_MOVE_TEXT));
        }
        let text = folded(text);
        // A dry run first, so that no memory is taken for moves that are then refused.
        let count =
            self.play(board, &text, &mut |_| ()).map_err(|error| self.with_hint(error, board, &text))?;
        let mut moves = Vec::with_capacity(count);
        self.play(board, &text, &mut |step| moves.push(step))?;
        Ok(moves)
    }

    fn with_hint(self, error: Error, board: &Board, text: &[u8]) -> Error {
        if error.code() == ErrorCode::InvalidMove {
            for other in Self::ALL {
                if other != self && other.play(board, text, &mut |_| ()).is_ok() {
                    return refusal!(
                        InvalidMove,
                        "{error} The text is legal in \"{}\" notation.",
                        other.name()
                    )
                    .for_option("notation")
                    .at_move(error.details().move_number.unwrap_or(1));
                }
            }
        }
        error
    }

    /// Passes each move to `take`, and returns how many there were.
    #[inline(never)]
    fn play(self, board: &Board, text: &[u8], take: &mut dyn FnMut(Move)) -> Result<usize> {
        let (mut board, mut cell_of) = (board.clone(), inverse(board.tiles()));
        let (mut rest, mut made) = (self.skip(text, true), 0);
        while !rest.is_empty() {
            let (length, step) = match self {
                Self::Numbers => read_tile(rest, &board, &cell_of),
                _ => read_direction(rest),
            };
            let wrong = |made: usize, reason: &str, way: &str| {
                refusal!(
                    InvalidMove,
                    "Move {} ({}) {reason}{way}.",
                    made + 1,
                    quote(between(rest, 0, length))
                )
                .at_move(made + 1)
            };
            let (direction, count) = step.map_err(|reason| wrong(made, reason, ""))?;
            if count > MAX_MOVES - made {
                let written = quote(between(rest, 0, length));
                return Err(refusal!(
                    TooLarge,
                    "The text passes the limit of 10 million moves at {written}."
                )
                .past_limit(made + count, MAX_MOVES));
            }
            for _ in 0..count {
                let Some(step) = board.push(self.turn(direction)) else {
                    let reason = match self {
                        Self::Blank => "cannot be made: the blank cannot go ",
                        _ => "cannot be made: no tile can slide ",
                    };
                    return Err(wrong(made, reason, direction.as_str()));
                };
                cell_of[usize::from(step.tile)] = step.to;
                take(step);
                made += 1;
            }
            rest = self.skip(after(rest, length), false);
        }
        Ok(made)
    }

    /// Skips separators, and the numbers of a numbered list.
    #[inline(never)]
    fn skip(self, mut text: &[u8], mut starts_line: bool) -> &[u8] {
        let mut follows_move = !starts_line;
        loop {
            text = match text {
                [b'-', b'>', rest @ ..] => rest,
                // Between tile numbers the arrow → can only mean "then".
                [0xe2, 0x86, 0x92, rest @ ..] if self == Self::Numbers => rest,
                // A negative number or a fraction is for the caller to refuse.
                [b'-', b'0'..=b'9', ..] if !follows_move => return text,
                [b'.', b'0'..=b'9', ..] => return text,
                [byte, rest @ ..] if is_separator(byte) => {
                    starts_line |= *byte == b'\n';
                    rest
                }
                _ => match self.list_item(text).filter(|_| starts_line) {
                    Some(item) => return item,
                    None => return text,
                },
            };
            follows_move = false;
        }
    }

    /// What follows the `1.` or `2)` of a list. "5. 4. 1." on one line is three tiles.
    fn list_item(self, text: &[u8]) -> Option<&[u8]> {
        let (1.., [b'.' | b')' | b':', b' ' | b'\t', rest @ ..]) = digits(text) else { return None };
        let item = after(rest, span(rest, is_space));
        let is_move = self != Self::Numbers || matches!(digits(item), (1.., [] | [b'\n', ..]));
        (is_move && !item.first().is_none_or(is_separator)).then_some(item)
    }
}

/// The length of a written move, then its direction and count or what is wrong with it.
type Reading = (usize, std::result::Result<(Direction, usize), &'static str>);

#[inline(never)]
fn is_separator(byte: &u8) -> bool {
    b" \t\n,;.-/|[](){}\"'`".contains(byte)
}

/// Refuses `text` up to its next separator.
#[inline(never)]
fn unreadable(text: &[u8], reason: &'static str) -> Reading {
    (1 + span(after(text, 1), |byte| *byte == b'.' || !is_separator(byte)), Err(reason))
}

/// A tile's number slides the whole run from that tile to the blank.
fn read_tile(text: &[u8], board: &Board, cell_of: &[u16]) -> Reading {
    let (tile, rest) = digits(text);
    let is_cut = matches!(rest, [b'.', b'0'..=b'9', ..] | [b'A'..=b'Z' | b'a'..=b'z', ..]);
    let Some(&cell) = cell_of.get(tile).filter(|_| tile > 0 && !is_cut) else {
        return unreadable(text, "is not the number of a tile on this board");
    };
    let (shape, cell, blank) = (board.shape(), cell.into(), board.blank());
    let step = shape.direction(cell, blank).map(|direction| (direction, shape.distance(cell, blank)));
    (text.len() - rest.len(), step.ok_or("cannot be made: that tile is not in line with the blank"))
}

fn read_direction(text: &[u8]) -> Reading {
    if let Some((direction, rest)) = direction_at(text) {
        let (count, end) = digits(rest);
        let count = if end.len() == rest.len() { 1 } else { count };
        // A word that merely starts like a move, such as "undo", is refused whole.
        let is_cut = end.first().is_some_and(u8::is_ascii_alphabetic) && direction_at(end).is_none();
        // In "R → D" the arrow may mean "then".
        let is_before_arrow =
            text[0].is_ascii() && matches!(end, [b' ', 0xe2, 0x86, 0x92, b' ', b'A'..=b'z', ..]);
        if is_before_arrow {
            return (
                text.len() - end.len() + 4,
                Err("is unclear: the arrow could be a move or mean \"then\""),
            );
        }
        if count > 0 && !is_cut {
            return (text.len() - end.len(), Ok((direction, count)));
        }
    }
    unreadable(text, "is not U, D, L or R, a word such as \"up\" or an arrow, with any count right after it")
}

/// The word, letter or arrow at the start of `text`, and what follows it.
#[inline(never)]
fn direction_at(text: &[u8]) -> Option<(Direction, &[u8])> {
    let (direction, length) = match *text {
        [b'u' | b'U', ..] => (Direction::Up, 1),
        [b'd' | b'D', ..] => (Direction::Down, 1),
        [b'l' | b'L', ..] => (Direction::Left, 1),
        [b'r' | b'R', ..] => (Direction::Right, 1),
        _ => (arrow(text.get(..3)?)?, 3),
    };
    let word = direction.as_str();
    let is_spelt = match_at(word, text, 0).is_some();
    Some((direction, after(text, if is_spelt { word.len() } else { length })))
}

fn arrow(bytes: &[u8]) -> Option<Direction> {
    const ARROWS: [&str; 4] = ["(↑|⬆|⇧)", "(↓|⬇|⇩)", "(←|⬅|⇦)", "(→|➡|⇨|⮕)"];
    ARROWS.iter().position(|arrows| is_match(arrows, bytes)).map(Direction::from_bits)
}
