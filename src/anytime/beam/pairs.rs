//! The score's term for neighbours: a fitted cost for the ways that two adjacent tiles must go.
//!
//! It stands for what distances miss, such as two tiles that must pass each other, or a row of
//! tiles that one trip of the blank would put right.

use std::array::from_fn;
use std::sync::LazyLock;

use super::costs::rounded;
use crate::puzzle::Direction;

/// The way to a tile's home, with rows and columns each counted up to two. Or one of the constants.
pub(crate) type Heading = u8;
/// Also what lies beyond the edge.
pub(crate) const HOME: Heading = 12;
pub(crate) const BLANK: Heading = 25;
/// A tile that no cell wants. Its pairs cost nothing.
pub(crate) const FREE: Heading = 26;
/// Rounded up, so that a mask stands in for a bounds check.
const HEADINGS: usize = 32;

/// For a tile whose home is `down` rows and `right` columns away.
pub(crate) fn heading(down: isize, right: isize) -> Heading {
    (HOME as isize + 5 * down.clamp(-2, 2) + right.clamp(-2, 2)) as Heading
}

/// A heading after `change` is made to its rows and columns.
fn changed(old: Heading, change: fn(isize, isize) -> (isize, isize)) -> Heading {
    if old >= BLANK {
        return old;
    }
    let (down, right) = change(isize::from(old / 5) - 2, isize::from(old % 5) - 2);
    heading(down, right)
}

/// For a left and a right neighbour, the number of their weight. Mirror images share one. The 32 pairs
/// of headings that are at most one row and one column long come first.
fn number_pairs() -> [[Option<u8>; HEADINGS]; HEADINGS] {
    let upside_down = |heading| changed(heading, |down, right| (-down, right));
    let backwards = |heading| changed(heading, |down, right| (down, -right));
    let (mut numbers, mut count) = ([[None; HEADINGS]; HEADINGS], 0);
    let is_long = |heading| changed(heading, |down, right| (down.signum(), right.signum())) != heading;
    let mut pairs: Vec<_> = (0..FREE).flat_map(|left| (0..FREE).map(move |right| (left, right))).collect();
    pairs.sort_by_key(|&(left, right)| is_long(left) || is_long(right));
    for (left, right) in pairs {
        let costs_nothing = left == right && [HOME, BLANK].contains(&left);
        if costs_nothing || numbers[usize::from(left)][usize::from(right)].is_some() {
            continue;
        }
        for (left, right) in [(left, right), (backwards(right), backwards(left))] {
            for (left, right) in [(left, right), (upside_down(left), upside_down(right))] {
                numbers[usize::from(left)][usize::from(right)] = Some(count);
            }
        }
        count += 1;
    }
    numbers
}

/// Indexed by the side on which a tile's neighbour lies, the tile's heading, and the neighbour's.
type BySide<T> = [[[T; HEADINGS]; HEADINGS]; 4];

/// Which weight counts for each pair, if any does.
pub(crate) static WEIGHT_NUMBERS: LazyLock<BySide<Option<u8>>> = LazyLock::new(|| {
    let across = number_pairs();
    let number = |side: Direction, tile: usize, neighbour: usize| {
        let transposed = |heading| usize::from(changed(heading as Heading, |down, right| (right, down)));
        match side {
            Direction::Right => across[tile][neighbour],
            Direction::Left => across[neighbour][tile],
            Direction::Down => across[transposed(tile)][transposed(neighbour)],
            Direction::Up => across[transposed(neighbour)][transposed(tile)],
        }
    };
    Direction::ALL.map(|side| from_fn(|tile| from_fn(|neighbour| number(side, tile, neighbour))))
});

/// What a tile adds to the score, for one neighbour, by taking the blank's place.
#[derive(Clone)]
pub(super) struct PairCosts(BySide<i16>);

impl PairCosts {
    /// With `unit` to a move.
    pub fn new(weights: &[f32], unit: f32) -> Self {
        let mut costs = [0; 1 << u8::BITS];
        for (cost, weight) in costs.iter_mut().zip(weights) {
            *cost = rounded(unit * weight) as i16;
        }
        let cost = |number: Option<u8>| number.map_or(0, |number| costs[usize::from(number)]);
        Self(WEIGHT_NUMBERS.each_ref().map(|numbers| {
            let of_blank = numbers[usize::from(BLANK)].map(cost);
            from_fn(|tile| from_fn(|neighbour| cost(numbers[tile][neighbour]) - of_blank[neighbour]))
        }))
    }

    /// What a tile adds beside `neighbour`, which lies on `side`.
    #[inline(always)]
    pub fn get(&self, side: usize, tile: Heading, neighbour: Heading) -> i32 {
        self.0[side % 4][usize::from(tile) % HEADINGS][usize::from(neighbour) % HEADINGS].into()
    }

    /// What a tile adds with the blank on `side`, and these opposite it and on its two flanks.
    #[inline(always)]
    pub fn beside_blank(&self, side: usize, tile: Heading, others: [Heading; 3]) -> i32 {
        self.get(side, tile, BLANK)
            + self.get(side ^ 1, tile, others[0])
            + self.get(side ^ 2, tile, others[1])
            + self.get(side ^ 3, tile, others[2])
    }
}
