//! Orders and averages of scores. One sort serves every type, which keeps the module small.

/// The indices of the `most` highest scores, highest first. Equal scores keep their order.
pub fn ranked(scores: &[f32], most: usize) -> Vec<usize> {
    let descending = |score: f32| {
        let bits = score.to_bits();
        if score.is_sign_negative() { bits } else { !bits & (u32::MAX >> 1) }
    };
    let mut keys: Vec<u64> =
        (0..).zip(scores).map(|(at, &score)| u64::from(descending(score)) << 32 | at).collect();
    if most < keys.len() {
        keys.select_nth_unstable(most);
        keys.truncate(most);
    }
    keys.sort_unstable();
    keys.iter().map(|&key| key as u32 as usize).collect()
}

/// The `most` items with the highest scores, highest first.
pub fn best<T: Clone>(items: &[T], most: usize, score: impl Fn(&T) -> f32) -> Vec<T> {
    let scores: Vec<f32> = items.iter().map(score).collect();
    ranked(&scores, most).into_iter().map(|at| items[at].clone()).collect()
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    let above = ((1.0 - share) * values.len() as f32) as usize;
    ranked(values, above + 1).last().map_or(0.0, |&at| values[at])
}

/// The mean, or 0 if there are no values.
pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_of_either_sign_are_ranked() {
        let scores = [0.5, -2.0, f32::INFINITY, -0.25, 0.5, 0.0, f32::NEG_INFINITY];
        assert_eq!(ranked(&scores, 9), [2, 0, 4, 5, 3, 1, 6]);
        assert_eq!(ranked(&scores, 2), [2, 0]);
        assert_eq!(quantile(&scores, 0.5), 0.0);
    }
}
