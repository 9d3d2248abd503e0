//! Orders and averages of scores.

/// The indices of the `most` highest scores, highest first. Equal scores keep their order.
pub fn ranked(scores: &[f32], most: usize) -> Vec<usize> {
    let highest_first = |a: &usize, b: &usize| scores[*b].total_cmp(&scores[*a]).then(a.cmp(b));
    let mut order: Vec<usize> = (0..scores.len()).collect();
    if most < order.len() {
        order.select_nth_unstable_by(most, highest_first);
        order.truncate(most);
    }
    order.sort_unstable_by(highest_first);
    order
}

/// The `most` items with the highest scores, highest first.
pub fn best<T: Clone>(items: &[T], most: usize, score: impl Fn(&T) -> f32) -> Vec<T> {
    let scores: Vec<f32> = items.iter().map(score).collect();
    ranked(&scores, most).into_iter().map(|at| items[at].clone()).collect()
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let above = ((1.0 - share) * values.len() as f32) as usize;
    *values.to_vec().select_nth_unstable_by(last.saturating_sub(above), f32::total_cmp).1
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
