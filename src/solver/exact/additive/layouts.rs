//! How each shape's tiles are split into groups.
//!
//! Any split gives right answers. These needed the fewest nodes on seeded random boards. Groups
//! should be compact, and one should enclose the blank's home: its table then knows that the blank
//! must end up there, which saves two nodes in three.

use crate::puzzle::Shape;

/// One rung of the ladder from quick tables to strong ones.
pub(super) struct Tier {
    /// One or two ways to split the tiles; the search takes the larger estimate. A letter names the
    /// group of the tile that belongs in each cell, on the upright board with its blank last.
    /// A square board with one layout uses its mirror image too, which needs no more tables.
    pub layouts: &'static [&'static str],
    /// The move automaton learns from two to this power of sequences.
    pub automaton_size: u8,
}

const fn tier(layouts: &'static [&'static str], automaton_size: u8) -> Tier {
    Tier { layouts, automaton_size }
}

/// Weakest first. Empty for shapes that this engine does not serve.
pub(super) fn tiers(shape: Shape) -> &'static [Tier] {
    match (shape.rows().max(shape.cols()), shape.rows().min(shape.cols())) {
        (5, 2) => const { &[tier(&["aa aa bb bb b"], 12)] },
        (6, 2) => const { &[tier(&["aa aa aa bb bb b"], 12)] },
        (7, 2) => const { &[tier(&["aa aa ab bb cc cc c"], 12), tier(&["aa aa aa bb bb bb b"], 14)] },
        (8, 2) => {
            const {
                &[
                    tier(&["aa aa ab bb bb cc cc c"], 12),
                    tier(&["aa aa aa ca bb bb bb b"], 14),
                    tier(&["aa aa aa ca bb bb bb b", "aa aa ab bb bb bb cc c"], 16),
                ]
            }
        }
        (4, 3) => const { &[tier(&["aaa aaa bbb bb"], 12)] },
        (5, 3) => {
            const {
                &[
                    tier(&["aaa aab bbb ccc cc"], 12),
                    tier(&["aaa aaa abb bbb bb"], 14),
                    tier(&["aaa aaa abb bbb bb", "aaa aaa bba bbb bb"], 16),
                ]
            }
        }
        (4, 4) => {
            const {
                &[
                    tier(&["abbb aabb aacc ccc"], 13),
                    tier(&["accc aabb aabb abb"], 16),
                    tier(&["aaac aaaa bbbb bbb"], 16),
                ]
            }
        }
        _ => &[],
    }
}
