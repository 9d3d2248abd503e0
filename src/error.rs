//! The one error type.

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

/// What a refusal is about, for programs that word their own messages. Counting starts at 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The option at fault, or the one that would help, by its name in JavaScript.
    pub option: Option<&'static str>,
    /// The number that is too large.
    pub value: Option<usize>,
    /// The most that it may be.
    pub limit: Option<usize>,
    /// The board at fault, in a text that holds several.
    pub entry: Option<usize>,
    /// The line of the text.
    pub line: Option<usize>,
    /// The move at fault.
    pub move_number: Option<usize>,
}

/// A refusal. Its message names the offending value and what was expected.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Refusal>);

// A derived one would quote the message, and the tables for that add 5 kB to the download.
impl std::fmt::Debug for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {self}", self.code().as_str())
    }
}

/// Boxed, so that a `Result` costs little when all is well.
#[derive(Clone, PartialEq, Eq)]
struct Refusal {
    code: ErrorCode,
    message: String,
    details: Details,
}

impl Error {
    #[cold]
    pub(crate) fn new(code: ErrorCode, message: String) -> Self {
        Self(Box::new(Refusal { code, message, details: Details::default() }))
    }

    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// What it is about.
    pub fn details(&self) -> &Details {
        &self.0.details
    }

    /// The same refusal, with words in front that say where it arose.
    pub(crate) fn prefixed(mut self, context: &str) -> Self {
        self.0.message.insert_str(0, context);
        self
    }

    pub(crate) fn for_option(mut self, option: &'static str) -> Self {
        self.0.details.option = Some(option);
        self
    }

    pub(crate) fn past_limit(mut self, value: usize, limit: usize) -> Self {
        (self.0.details.value, self.0.details.limit) = (Some(value), Some(limit));
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.details.line = Some(line);
        self
    }

    pub(crate) fn at_move(mut self, number: usize) -> Self {
        self.0.details.move_number = Some(number);
        self
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Makes an [`Error`] from an [`ErrorCode`] variant and a format string.
macro_rules! refusal {
    ($code:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorCode::$code, format!($($message)+))
    };
}
pub(crate) use refusal;
