//! How each shape's tiles are split into groups.
//!
//! Any partition gives right answers. These needed the fewest nodes on seeded random boards. Groups
//! should be compact, and one should enclose the blank's home: its table then knows that the blank
//! must end up there, which saves two nodes in three.

use crate::puzzle::Shape;

/// One tier of tables, before it is fitted to a goal.
pub(in crate::optimal) struct Layout {
    /// Partitions, with commas between. A letter names the group of the tile that belongs in each
    /// cell, on the upright board with its blank last. Of alternatives, which have bars between and
    /// should share their tables, each board takes one.
    pub partitions: &'static str,
    /// The move automaton learns from two to this power of sequences.
    pub automaton_size: u8,
    /// Roughly how many times quicker than the search without tables it is on a hard board.
    pub speedup: u32,
}

const fn layout(partitions: &'static str, automaton_size: u8, speedup: u32) -> Layout {
    Layout { partitions, automaton_size, speedup }
}

/// Weakest first.
#[rustfmt::skip]
pub(super) fn layouts(upright: Shape) -> &'static [Layout] {
    match (upright.rows(), upright.cols()) {
        (5, 2) => const { &[layout("aa aa bb bb b", 12, 1_000)] },
        (6, 2) => const { &[layout("aa aa aa bb bb b", 12, 30_000)] },
        (7, 2) => const { &[
            layout("aa aa ab bb cc cc c", 12, 30_000),
            layout("aa aa aa bb bb bb b", 14, 1_000_000),
        ] },
        (8, 2) => const { &[
            layout("aa aa ab bb bb cc cc c", 12, 100_000),
            layout("aa aa aa ca bb bb bb b", 14, 3_000_000),
            layout("aa aa aa ca bb bb bb b, aa aa ab bb bb bb cc c", 16, 10_000_000),
        ] },
        (9, 2) => const { &[
            layout("aa aa bb bb cc cc dd dd d", 12, 30_000),
            layout("aa aa aa bb bb bb cc cc c, aa aa ab bb bb bc cc cc c", 16, 3_000_000),
        ] },
        (10, 2) => const { &[
            layout("aa aa ab bb bb cc cc dd dd d", 12, 100_000),
            layout("aa aa aa bb bb bb cc cc cd d, dd aa aa aa bb bb bb cc cc c", 16, 3_000_000),
        ] },
        (11, 2) => const { &[
            layout("aa aa bb bb cc cc dd dd ee ee e", 12, 30_000),
            layout("aa aa aa bb bb bb cc cc cc dd d, aa aa bb bb bb cc cc cc dd dd d", 16, 3_000_000),
        ] },
        (12, 2) => const { &[
            layout("aa aa ab bb bb cc cc dd dd ee ee e", 12, 100_000),
            layout("aa aa aa bb bb bb cc cc ce dd dd d", 16, 1_000_000),
        ] },
        (4, 3) => const { &[layout("aaa aaa bbb bb", 12, 1_000)] },
        (5, 3) => const { &[
            layout("aaa aab bbb ccc cc", 12, 500),
            layout("aaa aaa abb bbb bb", 14, 5_000),
            layout("aaa aaa abb bbb bb, aaa aaa bba bbb bb", 16, 10_000),
        ] },
        (6, 3) => const { &[
            layout("aaa aab bbb ccd cdd cd", 13, 300),
            layout("aaa aaa bbb bbb ccc cc, aab aab aab bbc bcc cc", 16, 15_000),
        ] },
        (7, 3) => const { &[
            layout("aaa aab bbb bcc ccc ddd dd", 13, 500),
            layout("aaa aaa bbb bbb ccc cdd cd, aaa bba bbb bcc ccc cdd dd", 16, 10_000),
        ] },
        (8, 3) => const { &[
            layout("aaa aab bbb bcc ccd ddd eee ee", 13, 500),
            layout("aaa aaa bbb bbb ccc ccc ddd dd", 16, 10_000),
        ] },
        (4, 4) => const { &[
            layout("abbb aabb aacc ccc", 13, 300),
            layout("caaa caaa cbbb bbb", 14, 900),
            layout("aaac aaaa bbbb bbb | caaa aaaa bbbb bbb", 16, 3_000),
        ] },
        (5, 4) => const { &[
            layout("aaab aabb ccbb ccdd cdd", 13, 400),
            layout("aabb aabb aabb dccc ccc, daaa aaab ccbb ccbb ccb", 18, 3_000),
        ] },
        (6, 4) => const { &[
            layout("aabb aabb acdb ccdd ccee dee", 13, 300),
            layout("aabb aabb aabb ccdd ccdd ccd", 16, 3_000),
            layout("aabb aabb aabb ccdd ccdd ccd, aaaa aabb bbbb cccc ccdd ddd", 16, 6_000),
        ] },
        (5, 5) => const { &[
            layout("aaabb aacbb dccbe ddcee ddee", 14, 300),
            layout("dddcc dddcc bbacc bbaaa bbaa", 18, 3_000),
        ] },
        _ => &[],
    }
}
