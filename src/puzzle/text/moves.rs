//! Moves as text: letters, words or arrows with counts, or the numbers of the tiles that slide.

use std::fmt::Write;

use super::length::{check_length, excerpt};
use crate::error::{Error, Fault, Result};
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
        check_length(text, MAX_MOVE_TEXT)?;
        let text = without_label(text);
        // A dry run first, so that no memory is taken for moves that are then refused.
        let count = self.play(board, text, &mut |_| ()).map_err(|fault| self.refusal(fault, board, text))?;
        let mut moves = Vec::with_capacity(count);
        self.play(board, text, &mut |step| moves.push(step))?;
        Ok(moves)
    }

    fn refusal(self, mut fault: Fault, board: &Board, text: &str) -> Error {
        let Fault::WrongMoveText { number, legal_in, .. } = &mut fault else { return fault.into() };
        let is_legal = |other: &Self| *other != self && other.play(board, text, &mut |_| ()).is_ok();
        *legal_in = Self::ALL.into_iter().find(is_legal).map(Self::name);
        let number = *number;
        Error::from(fault).at_move(number)
    }

    /// Passes each move to `take`, and returns how many there were.
    fn play(self, board: &Board, text: &str, take: &mut dyn FnMut(Move)) -> Result<usize, Fault> {
        let (mut board, mut cell_of) = (board.clone(), inverse(board.tiles()));
        let (mut rest, mut made) = (self.skip(text, true), 0);
        while !rest.is_empty() {
            let (after, step) = match self {
                Self::Numbers => read_tile(rest, &board, &cell_of),
                _ => read_direction(rest),
            };
            let written = || excerpt(&rest[..rest.len() - after.len()]);
            let wrong = |made: usize, reason: String| Fault::WrongMoveText {
                number: made + 1,
                written: written(),
                reason,
                legal_in: None,
            };
            let (direction, count) = step.map_err(|reason| wrong(made, reason.to_owned()))?;
            if count > MAX_MOVES - made {
                return Err(Fault::TooManyMoves { written: written(), moves: made + count });
            }
            for _ in 0..count {
                let Some(step) = board.push(self.turn(direction)) else {
                    let what = if self == Self::Blank { "the blank cannot go" } else { "no tile can slide" };
                    return Err(wrong(made, format!("cannot be made: {what} {}", direction.as_str())));
                };
                cell_of[usize::from(step.tile)] = step.to;
                take(step);
                made += 1;
            }
            rest = self.skip(after, false);
        }
        Ok(made)
    }

    /// Skips separators, and the numbers of a numbered list.
    fn skip(self, mut text: &str, mut starts_line: bool) -> &str {
        let mut follows_move = !starts_line;
        loop {
            let mut chars = text.chars();
            let (first, rest) = (chars.next(), chars.as_str());
            let is_before_digit = rest.starts_with(|c: char| c.is_ascii_digit());
            text = match first {
                Some('-') if rest.starts_with('>') => &rest[1..],
                // Between tile numbers the arrow can only mean "then".
                Some('→') if self == Self::Numbers => rest,
                // A negative number or a fraction is for the caller to refuse.
                Some('-') if is_before_digit && !follows_move => return text,
                Some('.') if is_before_digit => return text,
                Some(c) if is_separator(c) => {
                    starts_line |= c == '\n' || c == '\r';
                    rest
                }
                _ => return self.list_item(text).filter(|_| starts_line).unwrap_or(text),
            };
            follows_move = false;
        }
    }

    /// What follows the `1.` or `2)` of a list. "5. 4. 1." on one line is three tiles.
    fn list_item(self, text: &str) -> Option<&str> {
        let (_, rest) = number_at(text)?;
        let item = rest.strip_prefix(['.', ')', ':'])?.strip_prefix([' ', '\t'])?;
        let item = item.trim_start_matches([' ', '\t']);
        let ends_line = |rest: &str| rest.is_empty() || rest.starts_with(['\n', '\r']);
        let is_move = self != Self::Numbers || number_at(item).is_some_and(|(_, rest)| ends_line(rest));
        (is_move && item.starts_with(|c| !is_separator(c))).then_some(item)
    }
}

/// Timers and solvers write "Scramble:" or "Solution (5 moves):" before the moves.
fn without_label(text: &str) -> &str {
    let Some((label, moves)) = text.split_once(':') else { return text };
    let label = label.trim_start_matches(is_separator).to_ascii_lowercase();
    let is_known = ["scramble", "solution", "moves"].iter().any(|word| label.starts_with(word));
    if is_known && !label.contains('\n') { moves } else { text }
}

/// The text after a written move, then its direction and count or what is wrong with it.
type Step<'a> = (&'a str, Result<(Direction, usize), &'static str>);

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;.-/|[](){}\"'`\u{feff}".contains(c)
}

/// The number at the start of `text`, capped far above any limit, and what follows it.
fn number_at(text: &str) -> Option<(usize, &str)> {
    const CAP: usize = 10 * MAX_MOVES;
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().map_or(CAP, |number| CAP.min(number)), rest))
}

/// Refuses `text` up to its next separator.
fn unreadable<'a>(text: &'a str, reason: &'static str) -> Step<'a> {
    let mut chars = text.chars();
    chars.next();
    (chars.as_str().trim_start_matches(|c| c == '.' || !is_separator(c)), Err(reason))
}

/// A tile's number slides the whole run from that tile to the blank.
fn read_tile<'a>(text: &'a str, board: &Board, cell_of: &[u16]) -> Step<'a> {
    let (tile, rest) = number_at(text).unwrap_or((0, text));
    let is_fraction = rest.strip_prefix('.').and_then(number_at).is_some();
    let is_whole = tile > 0 && !is_fraction && !rest.starts_with(char::is_alphabetic);
    let Some(&cell) = cell_of.get(tile).filter(|_| is_whole) else {
        return unreadable(text, "is not the number of a tile on this board");
    };
    let (shape, cell, blank) = (board.shape(), cell.into(), board.blank());
    let step = shape.direction(cell, blank).map(|direction| (direction, shape.distance(cell, blank)));
    (rest, step.ok_or("cannot be made: that tile is not in line with the blank"))
}

fn read_direction(text: &str) -> Step<'_> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    if let Some((direction, rest)) = direction_at(text) {
        let (count, rest) = number_at(rest).unwrap_or((1, rest));
        // In "R → D" the arrow may mean "then".
        if let Some(next) = rest.strip_prefix(" →")
            && text.starts_with(is_letter)
            && next.strip_prefix(' ').is_some_and(|next| next.starts_with(is_letter))
        {
            return (next, Err("is unclear: the arrow could be a move or mean \"then\""));
        }
        // A word that merely starts like a move, such as "undo", is refused whole.
        if count > 0 && (!rest.starts_with(is_letter) || direction_at(rest).is_some()) {
            return (rest, Ok((direction, count)));
        }
    }
    unreadable(text, "is not U, D, L or R, a word such as \"up\" or an arrow, with any count right after it")
}

/// The word, letter or arrow at the start of `text`, and what follows it.
fn direction_at(text: &str) -> Option<(Direction, &str)> {
    let mut chars = text.chars();
    let direction = match chars.next()? {
        'u' | 'U' | '↑' | '⬆' | '⇧' | '￪' => Direction::Up,
        'd' | 'D' | '↓' | '⬇' | '⇩' | '￬' => Direction::Down,
        'l' | 'L' | '←' | '⬅' | '⇦' | '￩' => Direction::Left,
        'r' | 'R' | '→' | '➡' | '⇨' | '⮕' | '￫' => Direction::Right,
        _ => return None,
    };
    let word = direction.as_str();
    match text.split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word) => Some((direction, rest)),
        // An arrow may carry the mark that makes it an emoji.
        _ => Some((direction, chars.as_str().trim_start_matches('\u{fe0f}'))),
    }
}
