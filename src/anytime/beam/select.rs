//! Quickselect and quicksort of keys. The standard library's would add 3 kB to the download.

use std::ops::Range;

/// Up to this many keys are sorted by insertion.
const FEW: usize = 12;

/// Puts the key of this rank at `place`, with none greater before it and none less after it.
pub(super) fn select(keys: &mut [u64], place: usize) -> u64 {
    let mut open = 0..keys.len();
    while open.len() > 1 && open.contains(&place) {
        let settled = partition(&mut keys[open.clone()]);
        if place < open.start + settled.start {
            open.end = open.start + settled.start;
        } else {
            open.start += settled.end;
        }
    }
    keys[place]
}

pub(super) fn sort(mut keys: &mut [u64]) {
    while keys.len() > FEW {
        let settled = partition(keys);
        let (less, rest) = keys.split_at_mut(settled.start);
        let greater = &mut rest[settled.len()..];
        // Recursing into the shorter side bounds the depth.
        let (shorter, longer) = if less.len() < greater.len() { (less, greater) } else { (greater, less) };
        sort(shorter);
        keys = longer;
    }
    for end in 1..keys.len() {
        // Each key passes through all before it, which costs less than a mispredicted stop.
        let mut carried = keys[end];
        for key in &mut keys[..end] {
            (*key, carried) = (carried.min(*key), carried.max(*key));
        }
        keys[end] = carried;
    }
}

/// Splits the keys round a pivot. Those in the returned range, which may be empty, are in their
/// final places, and each side of it is shorter than the whole.
fn partition(keys: &mut [u64]) -> Range<usize> {
    let [a, b, c] = [1, 2, 3].map(|quarter| keys[keys.len() * quarter / 4]);
    let pivot = c.clamp(a.min(b), a.max(b));
    match pivot.checked_sub(1).map_or(0, |below| gather_up_to(keys, below)) {
        0 => 0..gather_up_to(keys, pivot),
        less => less..less,
    }
}

/// Moves the keys up to `most` to the front, without a branch on them, and counts them.
#[inline(never)]
fn gather_up_to(keys: &mut [u64], most: u64) -> usize {
    let mut count = 0;
    for at in 0..keys.len() {
        let key = keys[at];
        keys.swap(at, count);
        count += usize::from(key <= most);
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rng;

    #[test]
    fn both_agree_with_the_standard_sort() {
        let mut rng = Rng::new("select");
        for length in (1..40).chain([1000]) {
            for spread in [1, 3, 1 << 20] {
                let keys: Vec<u64> =
                    (0..length).map(|_| (rng.below(spread) as u64).wrapping_sub(1)).collect();
                let (mut expected, mut sorted, mut split) = (keys.clone(), keys.clone(), keys);
                expected.sort_unstable();
                sort(&mut sorted);
                assert_eq!(sorted, expected);

                let place = rng.below(length);
                assert_eq!(select(&mut split, place), expected[place]);
                split[..place].sort_unstable();
                split[place + 1..].sort_unstable();
                assert_eq!(split, expected);
            }
        }
    }
}
