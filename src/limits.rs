//! Defaults and limits. `js/api/limits.ts` has the same ones, and a test compares the two.

pub(crate) const MAX_SIDE: usize = 64;
/// In bytes.
pub(crate) const MAX_BOARD_TEXT: usize = 1_048_576;
/// In bytes.
pub(crate) const MAX_MOVE_TEXT: usize = 16_777_216;
pub(crate) const MAX_MOVES: usize = 10_000_000;
pub(crate) const DEFAULT_TIME_LIMIT_MS: usize = 10_000;
pub(crate) const DEFAULT_MEMORY_LIMIT_MB: usize = 384;
