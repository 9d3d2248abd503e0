//! Everything that can be wrong with a call: each kind with its values, and its message.
//!
//! JavaScript gets the kind and the values in `details`, so the page and the command line can
//! word a fault in their own terms.

use std::fmt;

use super::code::ErrorCode;
use crate::limits::{MAX_MOVES, MAX_SIDE};

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
const PLAIN_FORM: &str = "Write the tiles row by row with 0 for the blank, as in \"4 1 2/5 0 3\".";

/// Rows and columns, which need not make a valid shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js-small", derive(serde::Serialize))]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    fn cells(self) -> usize {
        self.rows * self.cols
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "js-small",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
pub(crate) enum Fault {
    // Shapes and boards.
    #[error("The board has no cells; it needs at least one.")]
    NoCells,
    #[error("The board is {size}, but a side may be at most {MAX_SIDE}.")]
    SideTooLong { size: Size },
    #[error("The board has {cells} cells, but may have at most {MAX_CELLS}.")]
    TooManyCells { cells: usize },
    #[error(
        "A flat board of {cells} cells could have several shapes; write it in rows or give its width (cols)."
    )]
    AmbiguousShape { cells: usize },
    #[error("The board has {cells} cells, which do not fill rows of {cols} (cols).")]
    UnfilledRows { cells: usize, cols: usize },
    #[error("{option} is {stated}, but the board is {size} (rows × columns).")]
    WrongSide { option: &'static str, stated: usize, size: Size },
    #[error("A {size} board has {} cells, but {cells} were given.", size.cells())]
    WrongCellCount { size: Size, cells: usize },
    #[error(
        "A {size} board holds each of 0 to {} once, but {} is repeated and {} is missing.{}",
        size.cells() - 1, name(*tile), name(*missing), advice_on_repeating(*tile)
    )]
    RepeatedTile { size: Size, tile: i64, missing: i64 },
    #[error(
        "A {size} board holds each of 0 to {} once, but tile {tile} is out of range and {} is missing.",
        size.cells() - 1, name(*missing)
    )]
    TileOutOfRange { size: Size, tile: i64, missing: i64 },
    #[error("The goal is {goal}, but the board is {size}; they must have the same shape.")]
    GoalOfOtherShape { size: Size, goal: Size },

    // Moves.
    #[error("There is no tile {tile}: a {size} board holds 0 to {}.", size.cells() - 1)]
    NoSuchTile { size: Size, tile: i64 },
    #[error(
        "Move {number} (tile {tile} {direction}) cannot be made: no tile can slide {direction} while the blank \
         is in cell {blank}."
    )]
    BlockedMove { number: usize, tile: u16, direction: &'static str, blank: usize },
    #[error(
        "Move {number} (tile {} {direction}, from cell {} to {}) cannot be made: only tile {} can slide \
         {direction}, from cell {} to {}.", stated[0], stated[1], stated[2], possible[0], possible[1], possible[2]
    )]
    /// `stated` and `possible` are each a tile, and its cells before and after.
    MismatchedMove { number: usize, direction: &'static str, stated: [u16; 3], possible: [u16; 3] },
    #[error("known does not solve the board: its {moves} moves end short of the goal.")]
    KnownFallsShort { moves: usize },

    // Look-alike tiles and partial goals.
    #[error("{option} has tile {tile}, but a {size} board holds 0 to {}.", size.cells() - 1)]
    UnknownTile { option: &'static str, size: Size, tile: usize },
    #[error("alike has tile 0, but the blank is alike to nothing.")]
    BlankAlike,
    #[error("alike has tile {tile}, but it is in two groups; join them into one.")]
    TileInTwoGroups { tile: u16 },
    #[error("Stages bring every tile home, so they cannot be used with only.")]
    PartialStages,

    // Shuffles.
    #[error("A 1×1 board has no shuffle: it holds only the blank.")]
    OnlyTheBlank,
    #[error("only is empty, so every board is solved and none is a shuffle.")]
    NothingMatters,
    #[error("distance is {distance}, but the maximum on a {size} board with this goal is {most}.")]
    PastHardestBoard { size: Size, distance: usize, most: usize },
    #[error("distance is {distance}, but no {size} board needs more than {most} moves.")]
    PastUpperBound { size: Size, distance: usize, most: usize },

    // Limits.
    #[error("explore takes up to 8 cells, or 9 with stopAtGoal, but this {size} board has {}.", size.cells())]
    TooLargeToExplore { size: Size, most: usize },
    #[cfg(not(feature = "js"))]
    #[error(
        "The board is {size}, but /small finds distances only up to {most} cells. \
         Import \"sliding-puzzle-wasm\" for larger boards."
    )]
    TooLargeForSmall { size: Size, most: usize },
    #[error(
        "No shortest solution of this {size} board was proven within the time limit. \
         Allow more time, or use search, which gives a short solution and a proven lower bound."
    )]
    ProofTimedOut { size: Size },
    #[error(
        "No {size} board at distance {distance} was found within the time limit, which ran out at \
         distance {reached}. Allow more time, or ask for a smaller distance."
    )]
    ShuffleTimedOut { size: Size, distance: usize, reached: usize },

    // Text.
    #[error("The text has {bytes} bytes, but may be at most {} MB.", most >> 20)]
    TextTooLong { bytes: usize, most: usize },
    #[error("\"{cell}\" is not a tile. {PLAIN_FORM}")]
    NotATile { cell: String },
    #[error("\"{text}\" cannot be read, and could change the board. {PLAIN_FORM}")]
    UnreadableText { text: String },
    #[error("The brackets do not match. {PLAIN_FORM}")]
    UnclosedBracket,
    #[error("The text has more than one board. A Puzzle reads a start with its goal.")]
    SeveralBoards,
    #[error("The {subject}'s rows differ in length: row 1 has {expected} cells and row {row} has {cells}.")]
    RaggedRows { subject: &'static str, row: usize, cells: usize, expected: usize },
    #[error("The board has {blanks} blanks, but must have one: _ or 0.")]
    WrongBlankCount { blanks: usize },
    #[error("The goal has {wanted} of \"{label}\", but the board has {held}.")]
    TooFewOfLabel { label: String, wanted: usize, held: usize },
    #[error("Move {number} (\"{written}\") {reason}.{}", advice_on_notation(*legal_in))]
    /// `legal_in` is another notation in which the whole text can be played.
    WrongMoveText { number: usize, written: String, reason: String, legal_in: Option<&'static str> },
    #[error("The text passes the limit of 10 million moves at \"{written}\".")]
    TooManyMoves { written: String, moves: usize },
}

fn name(tile: i64) -> String {
    if tile == 0 { "the blank (0)".to_owned() } else { format!("tile {tile}") }
}

fn advice_on_repeating(tile: i64) -> &'static str {
    match tile {
        0 => "",
        _ => " If tiles really look the same, use fromLabels, or number them and list them in alike.",
    }
}

fn advice_on_notation(legal_in: Option<&str>) -> String {
    legal_in.map(|name| format!(" The text is legal in \"{name}\" notation.")).unwrap_or_default()
}

impl Fault {
    pub fn code(&self) -> ErrorCode {
        use Fault::*;
        match self {
            NoCells
            | UnfilledRows { .. }
            | WrongCellCount { .. }
            | RepeatedTile { .. }
            | TileOutOfRange { .. }
            | GoalOfOtherShape { .. } => ErrorCode::InvalidBoard,
            AmbiguousShape { .. } => ErrorCode::AmbiguousShape,
            NoSuchTile { .. } | BlockedMove { .. } | MismatchedMove { .. } => ErrorCode::InvalidMove,
            WrongSide { .. }
            | KnownFallsShort { .. }
            | UnknownTile { .. }
            | BlankAlike
            | TileInTwoGroups { .. }
            | PartialStages
            | OnlyTheBlank
            | NothingMatters
            | PastHardestBoard { .. }
            | PastUpperBound { .. } => ErrorCode::InvalidOption,
            SideTooLong { .. } | TooManyCells { .. } | TooLargeToExplore { .. } => ErrorCode::TooLarge,
            #[cfg(not(feature = "js"))]
            TooLargeForSmall { .. } => ErrorCode::TooLarge,
            ProofTimedOut { .. } | ShuffleTimedOut { .. } => ErrorCode::Limit,
            NotATile { .. }
            | UnreadableText { .. }
            | UnclosedBracket
            | SeveralBoards
            | RaggedRows { .. }
            | WrongBlankCount { .. }
            | TooFewOfLabel { .. } => ErrorCode::InvalidBoard,
            WrongMoveText { .. } => ErrorCode::InvalidMove,
            TextTooLong { .. } | TooManyMoves { .. } => ErrorCode::TooLarge,
        }
    }

    /// The option at fault, or the one that would help.
    pub fn option(&self) -> Option<&'static str> {
        use Fault::*;
        match self {
            WrongSide { option, .. } | UnknownTile { option, .. } => Some(option),
            AmbiguousShape { .. } | UnfilledRows { .. } => Some("cols"),
            KnownFallsShort { .. } => Some("known"),
            BlankAlike | TileInTwoGroups { .. } => Some("alike"),
            NothingMatters | PartialStages => Some("only"),
            WrongMoveText { legal_in: Some(_), .. } => Some("notation"),
            PastHardestBoard { .. } | PastUpperBound { .. } => Some("distance"),
            ProofTimedOut { .. } | ShuffleTimedOut { .. } => Some("timeLimitMs"),
            _ => None,
        }
    }

    /// The number that is too large, and the most that it may be.
    pub fn excess(&self) -> Option<(usize, usize)> {
        use Fault::*;
        match *self {
            SideTooLong { size } => Some((size.rows.max(size.cols), MAX_SIDE)),
            TooManyCells { cells } => Some((cells, MAX_CELLS)),
            TextTooLong { bytes, most } => Some((bytes, most)),
            TooManyMoves { moves, .. } => Some((moves, MAX_MOVES)),
            UnknownTile { size, tile, .. } => Some((tile, size.cells() - 1)),
            PastHardestBoard { distance, most, .. } | PastUpperBound { distance, most, .. } => {
                Some((distance, most))
            }
            TooLargeToExplore { size, most } => Some((size.cells(), most)),
            #[cfg(not(feature = "js"))]
            TooLargeForSmall { size, most } => Some((size.cells(), most)),
            _ => None,
        }
    }
}
