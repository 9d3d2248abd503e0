//! What a text is cut into.

use crate::puzzle::text::characters::between;

/// A set of kinds of token, one bit each. A token has exactly one.
pub(super) type Kinds = u16;

pub(super) const NUMBER: Kinds = 1 << 0;
/// 0, `_`, `x`, `null` and the like.
pub(super) const BLANK: Kinds = 1 << 1;
/// Punctuation such as `-` or `*`: the blank if nothing else is, and decoration otherwise.
pub(super) const MARK: Kinds = 1 << 2;
/// A field with nothing in it: the blank if nothing else is, and padding otherwise.
pub(super) const EMPTY: Kinds = 1 << 3;
/// In a cell's place but no tile: a fraction, a stray word, or cells run together as in `4_6`.
pub(super) const ODD: Kinds = 1 << 4;
pub(super) const WORD: Kinds = 1 << 5;
/// `:` or `=`, after which a value starts.
pub(super) const LABEL: Kinds = 1 << 6;
pub(super) const OPEN: Kinds = 1 << 7;
pub(super) const CLOSE: Kinds = 1 << 8;
pub(super) const NEWLINE: Kinds = 1 << 9;
// The separators. Where a line has several, the earliest here is the one between its fields.
pub(super) const COMMA: Kinds = 1 << 10;
pub(super) const SEMICOLON: Kinds = 1 << 11;
pub(super) const PIPE: Kinds = 1 << 12;
pub(super) const TAB: Kinds = 1 << 13;
pub(super) const SLASH: Kinds = 1 << 14;
pub(super) const DASH: Kinds = 1 << 15;

/// The cells that cannot be decoration.
pub(super) const SOLID: Kinds = NUMBER | BLANK | ODD;
pub(super) const CELL: Kinds = SOLID | MARK | EMPTY;
pub(super) const PROSE: Kinds = WORD | LABEL;
pub(super) const SEPARATOR: Kinds = COMMA | SEMICOLON | PIPE | TAB | SLASH | DASH;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kinds,
    /// A number's value, and otherwise 0.
    pub value: i16,
    pub start: usize,
    pub end: usize,
}

impl Token {
    /// Stands beyond both ends of a text.
    const EDGE: Self = Self { kind: NEWLINE, value: 0, start: 0, end: 0 };

    pub fn is(&self, kinds: Kinds) -> bool {
        self.kind & kinds != 0
    }

    pub fn len(&self) -> usize {
        self.end - self.start
    }

    pub fn of<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        between(text, self.start, self.end)
    }
}

/// The token at `index`, which may be out of range in either direction.
#[inline(never)]
pub(super) fn at(tokens: &[Token], index: usize) -> &Token {
    tokens.get(index).unwrap_or(&Token::EDGE)
}

/// The tokens from `start` up to `end`, as far as there are any.
#[inline(never)]
pub(super) fn slice(tokens: &[Token], start: usize, end: usize) -> &[Token] {
    tokens.get(start..end.min(tokens.len())).unwrap_or_default()
}

#[inline(never)]
pub(super) fn count(tokens: &[Token], kinds: Kinds) -> usize {
    tokens.iter().filter(|token| token.is(kinds)).count()
}

/// The index of the first token of `kinds` from `start` on, or else the length.
#[inline(never)]
pub(super) fn seek(tokens: &[Token], start: usize, kinds: Kinds) -> usize {
    (start..tokens.len()).find(|&index| at(tokens, index).is(kinds)).unwrap_or(tokens.len())
}

#[inline(never)]
pub(super) fn append(tokens: &mut Vec<Token>, more: &[Token]) {
    tokens.extend_from_slice(more);
}

/// How many different numbers from 1 up to `end` are among `tokens`.
#[inline(never)]
pub(super) fn distinct(tokens: &[Token], end: usize) -> usize {
    let mut seen = vec![false; end];
    let is_new = |token: &&Token| {
        token.value > 0
            && seen.get_mut(token.value as usize).is_some_and(|seen| !std::mem::replace(seen, true))
    };
    tokens.iter().filter(is_new).count()
}
