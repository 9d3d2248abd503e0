//! Random choices. All come from the thread's generator, which each scene seeds.

use vision::image::{Colour, colour_of, opponents};

pub fn chance(probability: f32) -> bool {
    fastrand::f32() < probability
}

pub fn between(least: f32, most: f32) -> f32 {
    least + (most - least) * fastrand::f32()
}

/// A value up to `reach` either side of zero.
pub fn within(reach: f32) -> f32 {
    between(-reach, reach)
}

/// A value whose logarithm is uniform.
pub fn scale(least: f32, most: f32) -> f32 {
    between(least.ln(), most.ln()).exp()
}

/// A value between the bounds with this probability, and otherwise zero.
pub fn sometimes(probability: f32, least: f32, most: f32) -> f32 {
    if chance(probability) { scale(least, most) } else { 0.0 }
}

pub fn pick<T>(items: &[T]) -> &T {
    &items[fastrand::usize(..items.len())]
}

pub fn grey(level: f32) -> Colour {
    Colour::from([level, level, level, 0.0])
}

/// A colour as designers choose them: often white, black or muted.
pub fn colour() -> Colour {
    let vivid = colour_of([fastrand::u8(..), fastrand::u8(..), fastrand::u8(..)]);
    match fastrand::u8(..8) {
        0 => grey(between(235.0, 255.0)),
        1 => grey(between(0.0, 40.0)),
        2 | 3 => grey(between(0.0, 190.0)) + vivid * 0.25,
        _ => vivid,
    }
}

/// A colour that can be read on `ground`.
pub fn ink_for(ground: Colour) -> Colour {
    let least = *pick(&[20.0, 40.0, 60.0, 90.0, 90.0]);
    loop {
        let ink = match fastrand::u8(..5) {
            0 | 1 => grey(*pick(&[0.0, 30.0, 255.0])),
            2 => ground * between(0.3, 0.9),
            _ => colour(),
        };
        let [brightness, red, blue] = opponents(ink - ground).map(f32::abs);
        if brightness + 0.2 * (red + blue) > least {
            return ink;
        }
    }
}
