//! The regular expressions that the readers' rules are written in. A library for them would
//! outweigh the readers, and this subset is all that they need:
//!
//! | Syntax                 | Matches                                                  |
//! | ---------------------- | -------------------------------------------------------- |
//! | `a`, `\[`, `\n`, `\t`  | That byte. Letters are in lower case, and match either.  |
//! | `\d`, `\w`, `\s`       | An ASCII digit, a letter, digit or `_`, and white space  |
//! | `[a-f_]`, `[^\n]`      | One byte of a set, or not of it                          |
//! | `(a\|b)`               | The first alternative that matches                       |
//! | `(?=a\|b)`, `(?!a\|b)` | Nothing, if one of these follows, or if none does        |
//! | `?`, `*`, `+`          | As many as there are. Nothing is ever given back.        |

use std::cell::Cell;

const SLOTS: usize = 4093;

thread_local! {
    /// Patterns with a byte that they cannot start with, hashed. Nearly every rule fails at once at
    /// nearly every place, and remembering that is several times quicker than finding it out again.
    static NON_STARTERS: [Cell<u64>; SLOTS] = const { [const { Cell::new(0) }; SLOTS] };
}

/// A text, and the furthest byte that has been looked at.
struct Input<'a> {
    text: &'a [u8],
    furthest: usize,
}

/// Where a match of `pattern` that starts at `at` ends.
#[inline(never)]
pub(super) fn match_at(pattern: &'static str, text: &[u8], at: usize) -> Option<usize> {
    let first = text.get(at).map_or(256, |&first| u64::from(first));
    let key = (pattern.as_ptr() as u64) << 18 | (pattern.len() as u64) << 9 | first;
    NON_STARTERS.with(|slots| {
        let (slot, mut input) = (&slots[(key % SLOTS as u64) as usize], Input { text, furthest: at });
        if slot.get() == key {
            return None;
        }
        let end = sequence(pattern.as_bytes(), &mut input, at);
        if end.is_none() && input.furthest == at {
            slot.set(key);
        }
        end
    })
}

/// Whether `pattern` matches all of `text`.
#[inline(never)]
pub(super) fn is_match(pattern: &'static str, text: &[u8]) -> bool {
    match_at(pattern, text, 0) == Some(text.len())
}

/// Whether a match of `pattern` starts where a word of `text` does, other than a number.
#[inline(never)]
pub(super) fn has_word(pattern: &'static str, text: &[u8]) -> bool {
    (0..text.len())
        .any(|at| text[at] > b'9' && starts_word(text, at) && match_at(pattern, text, at).is_some())
}

/// Whether a word or a number starts here, as the two words of `goalState` and `goal_state` do.
#[inline(never)]
pub(super) fn starts_word(text: &[u8], at: usize) -> bool {
    let (before, first) = (byte(text, at.wrapping_sub(1)), byte(text, at));
    first >= 0xc0
        || (first.is_ascii_alphanumeric() && !before.is_ascii_alphanumeric())
        || (first.is_ascii_uppercase() && before.is_ascii_lowercase())
}

/// The byte at `at`, or 0 beyond either end.
#[inline(never)]
pub(super) fn byte(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or_default()
}

/// Matches up to the end of `pattern` or of its first alternative.
#[inline(never)]
fn sequence(mut pattern: &[u8], input: &mut Input, mut at: usize) -> Option<usize> {
    while !matches!(pattern, [] | [b'|' | b')', ..]) {
        let rest = skip(pattern);
        let (least, most, next) = match rest {
            [b'?', next @ ..] => (0, 1, next),
            [b'*', next @ ..] => (0, usize::MAX, next),
            [b'+', next @ ..] => (1, usize::MAX, next),
            _ => (1, 1, rest),
        };
        let mut count = 0;
        while count < most
            && let Some(end) = once(pattern, input, at)
        {
            (at, count) = (end, count + 1);
        }
        if count < least {
            return None;
        }
        pattern = next;
    }
    Some(at)
}

/// What follows the first byte, set or group of `pattern`.
fn skip(pattern: &[u8]) -> &[u8] {
    let (close, mut rest) = match pattern {
        [b'(', rest @ ..] => (b')', rest),
        [b'[', rest @ ..] => (b']', rest),
        [b'\\', _, rest @ ..] | [_, rest @ ..] | rest => return rest,
    };
    while let [first, tail @ ..] = rest {
        if *first == close {
            return tail;
        }
        rest = if *first == b'\\' || (close == b')' && matches!(first, b'(' | b'[')) {
            skip(rest)
        } else {
            tail
        };
    }
    rest
}

/// Matches the first byte, set or group of `pattern`.
fn once(pattern: &[u8], input: &mut Input, at: usize) -> Option<usize> {
    let (is_negated, mut set) = match pattern {
        [b'(', b'?', sense, inside @ ..] => {
            return (choice(inside, input, at).is_some() == (*sense == b'=')).then_some(at);
        }
        [b'(', inside @ ..] => return choice(inside, input, at),
        [b'[', b'^', set @ ..] => (true, set),
        [b'[', set @ ..] => (false, set),
        _ => (false, pattern.get(..1 + usize::from(pattern.first() == Some(&b'\\')))?),
    };
    input.furthest = input.furthest.max(at);
    let (byte, mut is_in_set) = (input.text.get(at)?.to_ascii_lowercase(), false);
    loop {
        let (is_hit, rest) = match set {
            [] | [b']', ..] => return (is_in_set != is_negated).then_some(at + 1),
            [b'\\', name, rest @ ..] => (is_in_class(*name, byte), rest),
            [low, b'-', high, rest @ ..] if *high != b']' => ((*low..=*high).contains(&byte), rest),
            [only, rest @ ..] => (*only == byte, rest),
        };
        (is_in_set, set) = (is_in_set | is_hit, rest);
    }
}

#[inline(never)]
fn choice(mut alternatives: &[u8], input: &mut Input, at: usize) -> Option<usize> {
    loop {
        if let Some(end) = sequence(alternatives, input, at) {
            return Some(end);
        }
        while !matches!(alternatives, [] | [b'|' | b')', ..]) {
            alternatives = skip(alternatives);
        }
        alternatives = alternatives.strip_prefix(b"|")?;
    }
}

fn is_in_class(name: u8, byte: u8) -> bool {
    match name {
        b'd' => byte.is_ascii_digit(),
        b'w' => byte.is_ascii_alphanumeric() || byte == b'_',
        b's' => byte <= b' ',
        b'n' => byte == b'\n',
        b't' => byte == b'\t',
        _ => byte == name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_the_syntax_matches_what_it_says() {
        let cases = [
            (r"ab", "ABc", Some(2)),
            (r"\[\d+\]", "[12]3", Some(4)),
            (r"[a-c_-]+", "a_-cd", Some(4)),
            (r"[^\n\]]*", "a(b]", Some(3)),
            (r"(ab|a|[|)])+\w?", "aba)|x", Some(6)),
            (r"((a|b)c|d)\s", "d\t", Some(2)),
            (r"a(?=b|c)", "ac", Some(1)),
            (r"a(?!b|c)", "ac", None),
            (r"a(?![^b])", "a", Some(1)),
            (r"\d*1", "21", None),
            (r"(é|ü)", "ü", Some(2)),
        ];
        for (pattern, text, end) in cases {
            assert_eq!(match_at(pattern, text.as_bytes(), 0), end, "{pattern} on {text}");
        }
    }
}
