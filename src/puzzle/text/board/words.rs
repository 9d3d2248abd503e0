//! Finds the words that stand in the place of a tile, so that no row is mistaken for prose.

use super::token::*;
use crate::puzzle::text::pattern::{byte, is_match};

#[inline(never)]
pub(super) fn find_cells(text: &[u8], tokens: &mut [Token]) {
    find_letters(text, tokens);
    let has_zero = tokens.iter().any(|token| token.is(BLANK) && byte(text, token.start) == b'0');
    let mut in_list = false;
    for index in 0..tokens.len() {
        let token = tokens[index];
        if token.is(OPEN | CLOSE | LABEL) {
            in_list = token.is(OPEN) && matches!(byte(text, token.start), b'[' | b'{');
        }
        // Beside a 0 or after the letter before, these are names, as of a column or an exercise.
        if token.is(BLANK) && is_match("[beo]", token.of(text)) {
            let before = slice(tokens, index.saturating_sub(2), index);
            if has_zero || before.iter().any(|other| are_in_order(other.of(text), token.of(text))) {
                tokens[index].kind = WORD;
            }
        }
        if tokens[index].is(WORD) && ((in_list && is_item(tokens, index)) || is_packed(text, tokens, index)) {
            tokens[index].kind = ODD;
        }
    }
    // Rows are compared with their neighbours in the same brackets.
    let (mut above, mut start, mut depth) = (None, 0, 0);
    for end in 0..tokens.len() {
        let token = tokens[end];
        let ends_row = match token.kind {
            // Formatters may give each item of a list a line.
            NEWLINE => depth <= 0 || count(slice(tokens, end.saturating_sub(3), end), NEWLINE) == 0,
            SEMICOLON => at(tokens, end.wrapping_sub(2)).is(CELL | WORD | COMMA),
            _ => token.is(OPEN | CLOSE | SLASH | LABEL),
        };
        if ends_row && !token.is(OPEN | LABEL) && count(slice(tokens, start, end), SOLID | WORD) > 0 {
            if let Some((first, last, _)) = above.filter(|above: &(_, _, _)| above.2 == depth) {
                find_strays(text, tokens, (first, last), (start, end));
                find_strays(text, tokens, (start, end), (first, last));
            }
            above = Some((start, end, depth));
        }
        start = if ends_row { end + 1 } else { start };
        depth += i32::from(token.is(OPEN)) - i32::from(token.is(CLOSE));
    }
}

/// Letters are tiles where they run from A, in a text that has no numbers or has just 1 to 9.
fn find_letters(text: &[u8], tokens: &mut [Token]) {
    let letter = |token: &Token| match *token.of(text) {
        [only] => char::from(only).to_digit(33)?.checked_sub(10),
        _ => None,
    };
    let numbers = count(tokens, NUMBER | ODD);
    let (mut seen, mut names) = (0_u32, 0);
    for line in tokens.split(|token| token.is(NEWLINE)) {
        let letters = line.iter().filter_map(letter).inspect(|letter| seen |= 1 << letter).count();
        // Columns and rows may be called A, B and C.
        let is_named = letters == count(line, !SEPARATOR) || (letters == 1 && letter(at(line, 0)).is_some());
        names += if is_named { letters } else { 0 };
    }
    let are_names = names >= seen.trailing_ones() as usize;
    let is_nine =
        distinct(tokens, 10) == 9 && distinct(tokens, 11) == 9 && count(tokens, BLANK | MARK | EMPTY) > 0;
    for token in tokens.iter_mut().filter(|_| numbers == 0 || (is_nine && !are_names)) {
        match letter(token) {
            Some(letter) if letter < seen.trailing_ones() && seen.trailing_ones() > 1 => {
                (token.kind, token.value) = (NUMBER, letter as i16 + if numbers > 0 { 10 } else { 1 });
            }
            _ if numbers == 0 && token.is(WORD) && is_match("[a-ox_.*]+", token.of(text)) => token.kind = ODD,
            _ => {}
        }
    }
}

/// A word that is an item of a list of tiles is a wrong tile.
fn is_item(tokens: &[Token], index: usize) -> bool {
    let is = |offset: isize, kinds| {
        let others = (1..5).map(|steps| at(tokens, index.wrapping_add_signed(steps * offset.signum())));
        others
            .filter(|other| !other.is(NEWLINE))
            .nth(offset.unsigned_abs() - 1)
            .is_some_and(|other| other.is(kinds))
    };
    (is(-1, OPEN) && is(1, COMMA) && is(2, SOLID)) || (is(-2, SOLID) && is(-1, COMMA) && is(1, COMMA | CLOSE))
}

/// Whether a word is cells run together: a whole board of them, or a row among others as long.
fn is_packed(text: &[u8], tokens: &[Token], index: usize) -> bool {
    let word = at(tokens, index).of(text);
    let (mut is_among_rows, mut has_blank) = (false, false);
    for other in slice(tokens, index.saturating_sub(8), index + 9) {
        if other.is(NUMBER | ODD) && other.len() == word.len() && word.len() > 1 {
            (is_among_rows, has_blank) = (true, has_blank || !is_match("[1-9]+", other.of(text)));
        }
    }
    match word {
        // `4x6` is otherwise a size.
        [first @ b'1'..=b'9', b'x' | b'X' | b'*', last] => is_among_rows && !has_blank && first != last,
        _ if is_match(r"[\da-fx_.]+", word) && word.len() > 2 => {
            is_among_rows || (10..=16).contains(&word.len())
        }
        _ => is_among_rows && word.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) < 2),
    }
}

/// The words of a line are wrong tiles if it is laid out just like the `other`, above or below it.
#[inline(never)]
fn find_strays(text: &[u8], tokens: &mut [Token], own: (usize, usize), other: (usize, usize)) {
    let (line, row) = (slice(tokens, own.0, own.1), slice(tokens, other.0, other.1));
    let (words, solids, fields) = (count(line, WORD), count(line, SOLID), count(line, SEPARATOR));
    let width = count(line, CELL | WORD);
    let is_as_wide = width == count(row, CELL | WORD) || (fields > 1 && fields == count(row, SEPARATOR));
    if words == 0 || width < 2 || !is_as_wide || count(row, NUMBER) == 0 {
        return;
    }
    let (index, is_above) = (seek(line, 0, WORD), own < other);
    let (first, second) = (at(line, index).of(text), at(line, seek(line, index + 1, WORD)).of(text));
    let is_stray = match (words, count(row, WORD | ODD)) {
        // A column of letters, or of one word. Rows may be called A, B and C, though.
        (1, 1) => {
            let place = seek(row, 0, WORD | ODD);
            let (facing, field) = (at(row, place).of(text), count(slice(row, 0, place), SEPARATOR));
            let is_facing =
                place == index || (fields > 1 && field == count(slice(line, 0, index), SEPARATOR));
            let is_name = index == 0 && (are_in_order(first, facing) || are_in_order(facing, first));
            width > 2 && is_facing && are_alike(first, facing) && !is_name
        }
        // A word before the numbers may be a title or a total, and one beside padding is a note.
        (1, _) => {
            let is_title = index == 0 && (is_above || solids < 2);
            let is_note =
                index + 1 == line.len() && width > 2 && at(row, row.len() - 1).is(SEPARATOR & !PIPE);
            solids > 0 && !is_title && !is_note && count(row, WORD) == 0
        }
        // A row of letters or of one word, unless it is a heading A, B, C. Or fields below the tiles.
        _ => {
            let is_heading = solids == 0 && is_above && are_in_order(first, second) && is_match("a", first);
            let is_lettered = are_alike(first, second) && (words == width || first.len() == 1) && !is_heading;
            let is_fields = words == width && !is_above && (fields > 0 || !at(tokens, own.0 - 1).is(NEWLINE));
            count(row, WORD) == 0 && (is_lettered || (is_fields && fields == count(row, SEPARATOR)))
        }
    };
    for token in tokens[own.0..own.1].iter_mut().filter(|token| is_stray && token.is(WORD)) {
        token.kind = ODD;
    }
}

fn are_alike(a: &[u8], b: &[u8]) -> bool {
    a == b || (a.len() == 1 && b.len() == 1)
}

fn are_in_order(a: &[u8], b: &[u8]) -> bool {
    matches!((a, b), ([a], [b]) if a.is_ascii_alphabetic() && a + 1 == *b)
}
