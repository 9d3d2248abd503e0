//! The broad kinds of refusal, which are the same in Rust and in JavaScript.

/// The kind of a refusal, for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// No cells, ragged rows, or a tile that is repeated, missing or out of range.
    InvalidBoard,
    /// A flat board whose width cannot be known.
    AmbiguousShape,
    /// A move that cannot be read or made.
    InvalidMove,
    /// A setting that makes no sense.
    InvalidOption,
    /// Input past a stated size limit.
    TooLarge,
    /// No exact answer within the time or memory allowed.
    Limit,
}

impl ErrorCode {
    /// The code as JavaScript sees it, such as `"invalid-board"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidBoard => "invalid-board",
            Self::AmbiguousShape => "ambiguous-shape",
            Self::InvalidMove => "invalid-move",
            Self::InvalidOption => "invalid-option",
            Self::TooLarge => "too-large",
            Self::Limit => "limit",
        }
    }
}
