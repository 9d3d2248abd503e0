//! Characters: the ASCII that they stand for, and how messages quote them.

use crate::error::{Result, refusal};
use crate::limits::MAX_BOARD_TEXT;

/// The zero of each run of ten decimal digits: Arabic, Persian, Thai, Lao, Tibetan, Burmese, Khmer.
const ZEROS: [u32; 7] = [0x660, 0x6f0, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0];

/// The ASCII character that `c` stands for, `c` if there is none, or `None` if it is invisible.
#[inline(never)]
fn fold(c: char) -> Option<char> {
    let code = u32::from(c);
    let digit = |value: u32| char::from(b'0' + value as u8);
    Some(match code {
        0x0b..=0x0d | 0x85 | 0x2028 | 0x2029 => '\n',
        0..0x80 => c,
        0xad | 0x61c | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfeff => return None,
        // What makes an emoji or a keycap of the character before.
        0xfe0e | 0xfe0f | 0x20e3 => return None,
        0xff01..=0xff5e => char::from((code - 0xfee0) as u8),
        // The scripts of India keep their digits at the same place in each block.
        0x966..=0xdef if (0x66..0x70).contains(&(code & 0x7f)) => digit((code & 0x7f) - 0x66),
        0x1d7ce..=0x1d7ff => digit((code - 0x1d7ce) % 10),
        0x2502 | 0x2503 | 0x2506 | 0x2507 | 0x250a | 0x250b | 0x2551 | 0xa6 => '|',
        0xa0 | 0x2000..=0x200a | 0x202f | 0x205f | 0x239b..=0x23ad | 0x2500..=0x257f | 0x3000 => ' ',
        0x2010..=0x2015 | 0x2212 => '-',
        0x2018..=0x201f | 0xab | 0xbb | 0x300c..=0x300f => '"',
        0x60c | 0x3001 => ',',
        0xb7 | 0x2022 | 0x3002 | 0x30fb => '.',
        0xd7 | 0x2715 | 0x2716 | 0x274c => 'x',
        0x3010 => '[',
        0x3011 => ']',
        // Blocks, squares, circles and the signs for "empty".
        0x2205 | 0x2423 | 0x2580..=0x25ff | 0x2610 | 0x2b1b | 0x2b1c | 0x7a7a | 0x1f7e0..=0x1f7eb => '_',
        _ => match ZEROS.iter().find(|&&zero| code.wrapping_sub(zero) < 10) {
            Some(zero) => digit(code - zero),
            None => c,
        },
    })
}

/// The UTF-8 of `text` with every character folded, and with one `\n` before and after each line.
/// What an address has in the place of its separators is decoded.
#[inline(never)]
pub(super) fn folded(text: &str) -> Vec<u8> {
    let (mut plain, mut previous) = (Vec::with_capacity(text.len() + 2), '\n');
    plain.push(b'\n');
    for c in text.chars() {
        let number = (c as u32).wrapping_sub('①' as u32 - 1) as u8;
        let circled = [b' ', b'0' + number / 10, b'0' + number % 10, b' '];
        let mut buffer = [0; 4];
        let (replaced, spelling): (usize, &[u8]) = match (plain.as_slice(), c) {
            (_, '\n') if previous == '\r' => (0, b""),
            (_, '①'..='⑳') => (0, &circled),
            (_, '…') => (0, b"..."),
            ([.., b'%', b'2'], '0') => (2, b" "),
            ([.., b'%', b'2'], '3') => (2, b"#"),
            ([.., b'%', b'2'], '6') => (2, b"&"),
            ([.., b'%', b'2'], 'C' | 'c') => (2, b","),
            ([.., b'%', b'2'], 'F' | 'f') => (2, b"/"),
            ([.., b'%', b'3'], 'D' | 'd') => (2, b"="),
            _ => (0, fold(c).map_or(b"", |c| c.encode_utf8(&mut buffer).as_bytes())),
        };
        plain.truncate(plain.len() - replaced);
        plain.extend_from_slice(spelling);
        previous = c;
    }
    plain.push(b'\n');
    plain
}

pub(super) fn check_length(text: &str) -> Result<()> {
    match text.len() {
        0..=MAX_BOARD_TEXT => Ok(()),
        length => Err(refusal!(TooLarge, "The board text has {length} bytes, but may be at most 1 MB.")
            .past_limit(length, MAX_BOARD_TEXT)),
    }
}

/// `text` in quotation marks, cut short and on one line.
#[inline(never)]
pub(crate) fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let length = text.len();
    let mut end = length.min(LONGEST);
    // Not in the middle of a character.
    end += span(after(text, end), |byte| byte & 0xc0 == 0x80);
    let mut start = text.get(..end).unwrap_or_default().to_vec();
    start.iter_mut().for_each(|byte| *byte = b' '.max(*byte));
    let start = str::from_utf8(&start).unwrap_or_default();
    format!("\"{start}{}\"", if end < length { "…" } else { "" })
}

pub(super) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// What is left of `bytes` without the first `count`.
#[inline(never)]
pub(super) fn after(bytes: &[u8], count: usize) -> &[u8] {
    bytes.get(count..).unwrap_or_default()
}

/// The bytes from `start` up to `end`, or none if that is out of range.
#[inline(never)]
pub(super) fn between(bytes: &[u8], start: usize, end: usize) -> &[u8] {
    bytes.get(start..end).unwrap_or_default()
}

/// The start of the line that `at` is on, as far back as eyes can line things up.
#[inline(never)]
pub(super) fn line_start(text: &[u8], at: usize) -> usize {
    at - between(text, 0, at).iter().rev().take(512).take_while(|&&byte| byte != b'\n').count()
}

/// How many bytes at the start of `bytes` pass `test`.
#[inline(never)]
pub(super) fn span(bytes: &[u8], test: fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| test(byte)).count()
}

/// The value of the digits at the start of `bytes`, capped far above any limit, and what follows.
#[inline(never)]
pub(super) fn digits(mut bytes: &[u8]) -> (usize, &[u8]) {
    let mut value = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = bytes {
        (value, bytes) = (100_000_000.min(value * 10 + usize::from(digit - b'0')), rest);
    }
    (value, bytes)
}
