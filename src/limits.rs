//! Defaults and limits. They stand in `limits.json`, which the JavaScript side reads too.

/// The number after `"name": ` in `limits.json`. For constants, where a wrong name fails the build.
pub(crate) const fn limit(name: &str) -> usize {
    let (json, name) = (include_bytes!("limits.json"), name.as_bytes());
    let (mut at, mut matched) = (0, 0);
    while matched < name.len() || json[at] != b'"' {
        let goes_on = matched < name.len() && json[at] == name[matched];
        matched = if goes_on && (matched > 0 || json[at - 1] == b'"') { matched + 1 } else { 0 };
        at += 1;
    }
    at += "\": ".len();
    let mut value = 0;
    while json[at].is_ascii_digit() {
        value = 10 * value + (json[at] - b'0') as usize;
        at += 1;
    }
    value
}
