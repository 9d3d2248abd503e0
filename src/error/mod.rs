//! The one error type. What went wrong is a [`Fault`], and an [`Error`] adds where.

mod code;
mod fault;

pub use code::ErrorCode;
pub(crate) use fault::{Fault, Size};

/// What a refusal is about, for programs that word their own messages. Counting starts at 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js-small", derive(serde::Serialize))]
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
    #[cfg_attr(feature = "js-small", serde(rename = "move"))]
    pub move_number: Option<usize>,
}

/// A refusal. Its message names the offending value and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", .0.context, .0.fault)]
pub struct Error(Box<Refusal>);

/// Boxed, so that a `Result` costs little when all is well.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    fault: Fault,
    /// Words in front of the message that say where the fault arose.
    context: String,
    details: Details,
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        let (value, limit) = fault.excess().unzip();
        let details = Details { option: fault.option(), value, limit, ..Details::default() };
        Self(Box::new(Refusal { fault, context: String::new(), details }))
    }
}

impl Error {
    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.0.fault.code()
    }

    /// What it is about.
    pub fn details(&self) -> &Details {
        &self.0.details
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The same fault, found in the goal rather than in the board.
    pub(crate) fn in_goal(mut self) -> Self {
        self.0.context.insert_str(0, "The goal is not valid. ");
        self.0.details.option.get_or_insert("goal");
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

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
