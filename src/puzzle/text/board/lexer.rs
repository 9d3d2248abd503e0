//! Cuts a text into cells and prose, by the first rule that fits at each place.

use super::token::*;
use crate::puzzle::text::characters::{after, between, digits};
use crate::puzzle::text::pattern::{byte, is_match, match_at};

const NOTHING: Kinds = 0;
/// For [`ATOMS`] to classify.
const ATOM: Kinds = CELL;
/// A number in quotes that names a field.
const KEY: Kinds = NUMBER | LABEL;

/// The byte before, the text itself, and what it is.
type Rule = (&'static str, &'static str, Kinds);

const OUTSIDE_BRACKETS: &[Rule] = &[
    // The number of an item in a list, which a row such as `4. 1. 2.` has not.
    (r"\n", r"\d+[.)](?=[ \t]+(?!\d*\.))", LABEL),
    // R's headings.
    ("", r"\[(,\d+|\d+,)\]", NOTHING),
    (r"\n", r"\[1\](?= +\d)", LABEL),
    // Cells in boxes, as in `[5][ ][3]`.
    (r"[^\w]", r"\[ *\](?!(\[\d*\])?(\[\d*\])?[a-z])", BLANK),
    (r"[^\w]", r"\[ *\d+ *\](?!(\[\d*\])?(\[\d*\])?[a-z])", NUMBER),
];

const AT_WORDS: &[Rule] = &[
    // Dates and times.
    (
        r"[^:-]",
        r"\d(\d\d\d[./-]\d\d[./-]\d\d|\d?[./-]\d\d?[./-]\d\d\d\d|\d?:\d\d(:\d\d)?)(?![\d.:/-]|,\d)",
        WORD,
    ),
    ("", r"as [iu](\d+|size)", NOTHING),
    ("", r"n/a", BLANK),
    ("", r"blank-(first|last)", WORD),
    // A wrapped number, such as `Some(4)` or `np.int64(4)`.
    ("", r"[a-z][\w.]*\(\d+\)", NUMBER),
    // A variable may be called `x` or `b`, and `b"…"` is a string.
    ("", r#"[a-z][\w.]*(?=["']\d|[=:\[{(]| =)"#, WORD),
    // A word keeps a number that is tied to it, as in `level-3`, `puzzle #12` or `p1-2`.
    ("", r"([a-z][a-z][a-z]+(-| #)\d+(?!-\d)|[c-w]\d+(-\d+)+)", WORD),
    ("", r"\w(e\+\d|[\w.]|\*(?!\*)|[?#](?=\d|[\n/]\d\d))*", ATOM),
];

const AT_PUNCTUATION: &[Rule] = &[
    // Brackets that hold no list: casts, subscripts and types.
    ("", r"\((s?byte|char|short|int|u?int8_t)\)", NOTHING),
    (r"\w", r"(\[ *\w* *\])+", NOTHING),
    ("", r"\[\d*\](\[\d*\])?(\[\d*\])?(?=[a-z])", NOTHING),
    ("", r"[\[{(]", OPEN),
    ("", r"[\]})]", CLOSE),
    // The rows of an HTML table act as brackets, and its cells as fields.
    ("", r"<tr(?!\w)[^<>\n]*>", OPEN),
    ("", r"</tr>", CLOSE),
    ("", r"</t[dh]>", COMMA),
    ("", r"<(br ?/?|/p)>", NEWLINE),
    ("", r"</?(t[dh]|p|b|strong|code)(?!\w)[^<>\n]*>", NOTHING),
    ("", r"&nbsp;", NOTHING),
    ("", r"(\||&(amp;)?)", PIPE),
    ("", r";", SEMICOLON),
    // Escapes in strings, TeX's row ends and commands, and a terminal's colours.
    ("", r"\\[n\\]", NEWLINE),
    ("", r"(\t|\\t(?![a-z]))", TAB),
    ("", r"\\(begin(\{[^{}\n]*\})+|[a-z]*)", NOTHING),
    ("", "\x1b\\[[\\d;]*m", NOTHING),
    // Quotation marks mean nothing, but an empty string is an empty cell.
    (r"[\s,;\[\](){}]", r#"(" *"|' *')(?=[\s,;\[\](){}])"#, EMPTY),
    ("", r#"["']\d+["'] *:"#, KEY),
    // The host and folders of an address, and the marks of comments that are read after all.
    ("", r"://([^\s/#?]*/(?![\d,]+[/\s]))*[^\s/#?]*", LABEL),
    (r"[^\d]", r"/(/|\*(?=[\s*]))", NOTHING),
    ("", r"/", SLASH),
    // Rules, the alignment marks of Markdown, and a frown.
    ("", r"(===+|:(?=-[-:]))", NOTHING),
    (r"-", r":", NOTHING),
    (r" ", r":\(", LABEL),
    (r"[\d_x]", r":(?=[\d_x]+:[\d_x])", COMMA),
    ("", r"([:=]|->)", LABEL),
    (r"[\w*]", r"-(?!\s)", DASH),
    // A spreadsheet's errors.
    ("", r"#(n/a|div/0!?|[a-z]+[!?])", ODD),
    // Bold type, the question mark of a sentence, and the parts of an address.
    ("", r"\*\*(?=[a-z\d])", NOTHING),
    (r"[\w*:]", r"\*\*", NOTHING),
    (r"[\w*]", r"\?", NOTHING),
    ("", r"#(?=\d+x\d+:)", LABEL),
    (r"/", r"[?#](?=\d+,|[a-z])", LABEL),
    ("", "[^\0-\x7f]+", WORD),
    ("", r"(-+|\?+|#+|\*+|\.)([\w.]|\*(?!\*)|[?#](?=\d))*", ATOM),
];

/// What a whole stretch of letters, digits and marks is. Any other is a word.
const ATOMS: &[(&str, Kinds)] = &[
    (
        r"(0x[\da-f][\da-f]?|-?\d+(\.0*)?(e\+?0+)?(_?[iu](\d+|size)|u[ly]?|[fnl])?|\d(\.\d*)?e\+?0*[1-3])",
        NUMBER,
    ),
    (r"(__?|xx?|null|none|nil|nan?|undefined|nothing|blank|empty|gap|hole|space|[beo])", BLANK),
    // An ellipsis stands for cells that were left out, and infinity is what a formula made of one.
    (r"(\.\.\.|-?inf(inity)?)", ODD),
    (r"[_.*#?-]+", MARK),
    (r"[1-9]\d?[x*][1-9]\d?\.?", WORD),
    (r"(0x[\da-f_]+\w*|(?=[^\d]*\d)[\d_.*#?xb-]+)", ODD),
    (r"(size|row|line)", LABEL),
    (r"by", NOTHING),
];

/// The tokens of `text`, which starts and ends with a new line.
#[inline(never)]
pub(super) fn tokenize(text: &[u8]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut start, mut depth, mut next_key) = (1, 0_usize, 0);
    while start < text.len() {
        let (kind, end) = lexeme(text, start, depth > 0);
        let number = if kind & NUMBER != 0 { value(between(text, start, end)) } else { None };
        let back = |steps| at(&tokens, tokens.len().wrapping_sub(steps));
        let kind = match (kind, number) {
            (NUMBER, None) => ODD,
            (NUMBER, Some(0)) => BLANK,
            // JSON writes a typed array with its indices as keys: `{"0":4,"1":1,…}`.
            (KEY, Some(key)) if key == next_key => {
                next_key += 1;
                NOTHING
            }
            (KEY, _) => LABEL,
            // The last colon of a chain such as `4:1:2`.
            (LABEL, _) if back(2).is(COMMA) && back(2).of(text) == between(text, start, end) => COMMA,
            (NEWLINE, _) if back(1).is(NEWLINE) => NOTHING,
            _ => kind,
        };
        if kind & (OPEN | CLOSE) != 0 {
            (depth, next_key) = (if kind == OPEN { depth + 1 } else { depth.saturating_sub(1) }, 0);
        }
        if kind != NOTHING {
            let value = number.filter(|_| kind == NUMBER).unwrap_or(0);
            append(&mut tokens, &[Token { kind, value, start, end }]);
        }
        start = end;
    }
    tokens
}

/// The kind of what starts at `at`, and its end.
fn lexeme(text: &[u8], at: usize, in_brackets: bool) -> (Kinds, usize) {
    // Most of a long list is these, and no rule makes anything else of them.
    let rules = match (byte(text, at), digits(after(text, at)).1) {
        (b' ', _) => return (NOTHING, at + 1),
        (b',', _) => return (COMMA, at + 1),
        (b'\n', _) => return (NEWLINE, at + 1),
        (b'0'..=b'9', rest @ [b' ' | b',' | b'\n' | b'\t' | b']', ..]) => {
            return (NUMBER, text.len() - rest.len());
        }
        (first, _) if first.is_ascii_alphanumeric() || first == b'_' => AT_WORDS,
        _ => AT_PUNCTUATION,
    };
    for &(before, pattern, kind) in if in_brackets { &[] } else { OUTSIDE_BRACKETS }.iter().chain(rules) {
        if match_at(before, text, at - 1).is_some()
            && let Some(end) = match_at(pattern, text, at)
        {
            let class = || ATOMS.iter().find(|(pattern, _)| is_match(pattern, between(text, at, end)));
            return (if kind == ATOM { class().map_or(WORD, |class| class.1) } else { kind }, end);
        }
    }
    (NOTHING, at + 1)
}

/// The small whole number in `12`, `-1`, `0x0c`, `12u8`, `1.2e+01`, `[12]` or `Some(12)`.
fn value(number: &[u8]) -> Option<i16> {
    if let [b'0', b'x' | b'X', hex @ ..] = number {
        return hex
            .iter()
            .try_fold(0, |value, &digit| Some(16 * value + char::from(digit).to_digit(16)? as i16));
    }
    let start = match_at(r"([^(]*\()?[^\d]*", number, 0)?;
    let (mut value, rest) = digits(after(number, start));
    let mut fraction = after(rest, 1);
    for _ in 0..match_at(r"\.?\d*e\+?", rest, 0).map_or(0, |end| digits(after(rest, end)).0) {
        value *= 10;
        if let ([b'.', ..], [digit @ b'0'..=b'9', next @ ..]) = (rest, fraction) {
            (value, fraction) = (value + usize::from(digit - b'0'), next);
        }
    }
    let is_whole = byte(rest, 0) != b'.' || digits(fraction).0 == 0;
    let value = i16::try_from(value).ok().filter(|_| is_whole)?;
    Some(if byte(number, 0) == b'-' { -value } else { value })
}
