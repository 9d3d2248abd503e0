//! What both fitting programs share.

use crate::anytime::beam::weights::Weights;

/// An environment variable, or the default.
pub(super) fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |text| text.parse().ok().expect(name))
}

/// A number to fit, and the size of a small change to it.
pub(super) type Parameter<'a> = (&'a mut f32, f32);

/// A score's numbers, apart from the pairs.
pub(super) fn parameters(weights: &mut Weights) -> Vec<Parameter<'_>> {
    vec![
        (&mut weights.exponent, 0.05),
        (&mut weights.zigzag, 0.05),
        (&mut weights.remoteness, 0.25),
        (&mut weights.wall, 0.08),
        (&mut weights.standing, 0.08),
        (&mut weights.conflict, 1.0),
        (&mut weights.remote_conflict, 1.0),
        (&mut weights.blank_distance, 0.3),
    ]
}

/// Adds `changes` to the weights of pairs. The new list is leaked, since a model only borrows it.
pub(super) fn change_pairs(weights: &mut Weights, changes: impl Iterator<Item = f32>) {
    weights.pairs =
        weights.pairs.iter().zip(changes).map(|(old, change)| old + change).collect::<Vec<_>>().leak();
}
