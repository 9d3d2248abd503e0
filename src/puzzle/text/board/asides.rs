//! Blanks out what stands beside the boards: comments, and the answers to exercises.

use crate::puzzle::text::pattern::{byte, match_at, starts_word};

/// Each kind of comment, after the bytes that cannot come just before it.
const COMMENTS: [(&str, &str); 4] = [
    (r"\d", r"/\*([^*]|\*(?!/))*(\*/)?"),
    (r"[:/]", r"//[^\n]*"),
    (r"[^\s]", r"%[ %][^\n]*"),
    // But not Lisp's `#(` and `#2A(`, Rust's `#[`, a spreadsheet's `#REF!`, or the end of an address.
    (r#"["',/]"#, r"#(?![(\[]|2a\(|n/a|div/0|[a-z]+[!?=]|\d+x\d+:)[^\n]*"),
];
/// A `#` with no words behind it may be the blank, or part of a frame.
const BARE: &str = r"#[\t -@|]*\n";

/// `text` with spaces in the place of its asides, and whether it has bare comments. Those are left
/// in if `keeps_bare`.
#[inline(never)]
pub(super) fn without_asides(text: &[u8], keeps_bare: bool) -> (Vec<u8>, bool) {
    let (mut plain, mut has_bare) = (text.to_vec(), false);
    // An exercise's input is over when it has had a few digits and "Output" follows.
    let (mut digits_of_input, mut in_answer) = (None, false);
    let (mut comment_end, mut is_kept) = (0, false);
    for (at, slot) in plain.iter_mut().enumerate() {
        if at >= comment_end && matches!(slot, b'/' | b'%' | b'#') {
            for (not_before, comment) in COMMENTS {
                if match_at(not_before, text, at.wrapping_sub(1)).is_none()
                    && let Some(end) = match_at(comment, text, at)
                {
                    let is_bare = match_at(BARE, text, at).is_some();
                    (comment_end, is_kept, has_bare) = (end, is_bare && keeps_bare, has_bare | is_bare);
                }
            }
        }
        if *slot > b'9' && starts_word(text, at) && !byte(text, at.wrapping_sub(1)).is_ascii_alphabetic() {
            if match_at(r"(input(?!\w)|example \d)", text, at).is_some() {
                (digits_of_input, in_answer) = (Some(0), false);
            }
            in_answer |=
                digits_of_input >= Some(4) && match_at(r"(output|explanation)(?!\w)", text, at).is_some();
        }
        let is_comment = at < comment_end && !is_kept;
        if *slot != b'\n' && (is_comment || (in_answer && !b"[]{}()".contains(slot))) {
            *slot = b' ';
        }
        digits_of_input = digits_of_input.map(|count| count + usize::from(slot.is_ascii_digit()));
    }
    (plain, has_bare)
}
