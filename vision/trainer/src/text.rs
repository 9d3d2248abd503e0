//! Lettering, plain or with the effects that games and toys use.

use crate::canvas::{Canvas, mix};
use crate::random::{between, chance, colour, grey, ink_for, scale, sometimes, within};
use ab_glyph::{Font, FontVec, PxScale, ScaleFont, point};
use vision::geometry::{Point, Rect};
use vision::image::{Colour, Plane};

/// How much of each pixel some text covers, cropped to its ink.
pub struct Mask(Plane<f32>);

impl Mask {
    /// `height` is that of the digit 8, and `tracking` is extra space in shares of it.
    pub fn new(font: &FontVec, text: &str, height: f32, stretch: f32, tracking: f32) -> Self {
        let eight = font.outline_glyph(font.glyph_id('8').with_scale(1000.0));
        let size = height * 1000.0 / eight.map_or(700.0, |glyph| glyph.px_bounds().height());
        let scaled = font.as_scaled(PxScale { x: size * stretch, y: size });
        let mut x = between(0.0, 1.0);
        let mut glyphs = Vec::new();
        for id in text.chars().map(|letter| font.glyph_id(letter)) {
            glyphs.extend(font.outline_glyph(id.with_scale_and_position(scaled.scale, point(x, 0.0))));
            x += scaled.h_advance(id) + tracking * height;
        }
        let boxes = glyphs.iter().map(|glyph| glyph.px_bounds());
        let boxes =
            boxes.map(|bounds| Rect::from_sides([bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y]));
        let whole = boxes.reduce(|a, b| a.union(&b)).unwrap_or(Rect::from_sides([0.0, 0.0, 1.0, 1.0]));
        let [left, top, ..] = whole.sides();
        let mut plane = Plane::from_fn(whole.width as usize, whole.height as usize, |_, _| 0.0f32);
        for glyph in glyphs {
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let at = ((corner.y - top) as usize + y as usize) * plane.width
                    + (corner.x - left) as usize
                    + x as usize;
                plane.values[at] = (plane.values[at] + cover).min(1.0);
            });
        }
        Self(plane)
    }

    /// Bends it by smooth waves of up to this share of its height, and slants it.
    fn wobbled(&self, share: f32) -> Self {
        let Plane { width, height, .. } = self.0;
        let unit = height as f32;
        let waves = [0, 1].map(|_| [within(5.0) / unit, within(5.0) / unit, within(3.2)]);
        let (slant, pad) = (within(2.0 * share), (1.5 * share * unit).ceil());
        let cover = |x: f32, y: f32| {
            let is_inside = (0.0..width as f32).contains(&x) && (0.0..unit).contains(&y);
            if is_inside { self.0.at(x as usize, y as usize) } else { 0.0 }
        };
        Self(Plane::from_fn(width + 2 * pad as usize, height, |x, y| {
            let (x, y) = (x as f32 - pad, y as f32);
            let [across, down] = waves.map(|[a, b, phase]| share * unit * (a * x + b * y + phase).sin());
            // The top and the bottom stay, so that the bounds do.
            let (x, y) =
                (x + across + slant * (y - unit / 2.0), y + down * (std::f32::consts::PI * y / unit).sin());
            let row = |row: f32| {
                cover(x.floor(), row) * (1.0 - x + x.floor()) + cover(x.floor() + 1.0, row) * (x - x.floor())
            };
            row(y.floor()) * (1.0 - y + y.floor()) + row(y.floor() + 1.0) * (y - y.floor())
        }))
        .cropped()
    }

    fn cropped(self) -> Self {
        let is_inked = |&x: &usize| (0..self.0.height).any(|y| self.0.at(x, y) > 0.05);
        let (left, right) =
            ((0..self.0.width).find(is_inked).unwrap_or(0), (0..self.0.width).rfind(is_inked).unwrap_or(0));
        Self(Plane::from_fn(right + 1 - left, self.0.height, |x, y| self.0.at(left + x, y)))
    }

    pub fn width(&self) -> f32 {
        self.0.width as f32
    }

    /// Paints it in a colour that depends on the share of its height, and returns its bounds.
    pub fn paint(&self, canvas: &mut Canvas, centre: Point, ink: impl Fn(f32) -> Colour) -> Rect {
        let Plane { width, height, .. } = self.0;
        let (left, top) =
            ((centre[0] - width as f32 / 2.0).round(), (centre[1] - height as f32 / 2.0).round());
        for y in 0..height {
            let colour = ink(y as f32 / height as f32);
            for x in 0..width {
                canvas.blend(left as isize + x as isize, top as isize + y as isize, colour, self.0.at(x, y));
            }
        }
        Rect::from_sides([left, top, left + width as f32, top + height as f32])
    }
}

/// How one board writes its numbers. Lengths are shares of the digits' height.
pub struct Lettering<'a> {
    font: &'a FontVec,
    stretch: f32,
    tracking: f32,
    outline: f32,
    shadow: f32,
    relief: f32,
    fade: f32,
    weight: f32,
    is_jagged: bool,
    is_blocky: bool,
    /// How far the strokes wander, as in handwriting or a font unlike any at hand.
    wobble: f32,
    pub pads_with_zero: bool,
    underlines: bool,
    second_ink: Colour,
}

impl<'a> Lettering<'a> {
    pub fn random(font: &'a FontVec) -> Self {
        Self {
            font,
            stretch: if chance(0.4) { scale(0.7, 1.3) } else { 1.0 },
            tracking: if chance(0.3) { between(-0.14, 0.12) } else { 0.0 },
            outline: sometimes(0.12, 0.03, 0.09),
            shadow: sometimes(0.15, 0.03, 0.1),
            relief: sometimes(0.15, 0.02, 0.05),
            fade: sometimes(0.15, 0.2, 0.6),
            weight: sometimes(0.15, 0.015, 0.05),
            is_jagged: chance(0.06),
            is_blocky: chance(0.04),
            wobble: sometimes(0.3, 0.03, 0.11),
            pads_with_zero: chance(0.06),
            underlines: chance(0.08),
            second_ink: colour(),
        }
    }

    /// The text, at most `room` wide.
    pub fn mask(&self, text: &str, height: f32, room: f32) -> Mask {
        let widest = Mask::new(self.font, "28", height, self.stretch, self.tracking).width();
        let block = if self.is_blocky { (height / 8.0).floor().max(1.0) } else { 1.0 };
        let stretch = self.stretch * (room / widest).min(1.0);
        let mut mask = Mask::new(self.font, text, height / block, stretch, self.tracking);
        if self.is_blocky {
            let (small, block) = (&mask.0, block as usize);
            mask.0 = Plane::from_fn(small.width * block, small.height * block, |x, y| {
                small.at(x / block, y / block)
            });
        } else if self.wobble > 0.0 {
            mask = mask.wobbled(self.wobble);
        }
        if self.is_jagged || self.is_blocky {
            mask.0.values.iter_mut().for_each(|cover| *cover = f32::from(*cover > 0.35));
        }
        mask
    }

    pub fn paint(&self, canvas: &mut Canvas, mask: &Mask, text: &str, [x, y]: Point, ink: Colour) -> Rect {
        let height = mask.0.height as f32;
        let ring = |canvas: &mut Canvas, share: f32, colour: Colour| {
            for angle in (0..12u8).map(|step| f32::from(step) * std::f32::consts::TAU / 12.0) {
                mask.paint(
                    canvas,
                    [x + share * height * angle.cos(), y + share * height * angle.sin()],
                    |_| colour,
                );
            }
        };
        let shifted = |share: f32| [x + (share * height).round(), y + (share * height).round()];
        if self.shadow > 0.0 {
            mask.paint(canvas, shifted(self.shadow), |_| ink * 0.2);
        }
        if self.outline > 0.0 {
            ring(
                canvas,
                self.outline + self.weight,
                if ink.reduce_add() > 330.0 { grey(15.0) } else { grey(245.0) },
            );
        }
        if self.relief > 0.0 {
            mask.paint(canvas, shifted(self.relief), |_| mix(ink, grey(255.0), 0.7));
            mask.paint(canvas, shifted(-self.relief), |_| ink * 0.35);
        }
        if self.weight > 0.0 {
            ring(canvas, self.weight, ink);
        }
        if self.underlines && matches!(text, "6" | "9") {
            canvas.fill(
                Rect { centre: [x, y + 0.65 * height], width: mask.width(), height: 0.1 * height },
                0.0,
                ink,
            );
        }
        let bounds = mask.paint(canvas, [x, y], |down| mix(ink, self.second_ink, self.fade * down));
        let grown = 2.0 * (self.weight * height).round();
        Rect { width: bounds.width + grown, height: bounds.height + grown, ..bounds }
    }
}

/// Scatters panels, buttons and captions, as round a game. With `has_digits`, some are counters and clocks.
pub fn clutter(canvas: &mut Canvas, font: &FontVec, has_digits: bool) {
    let (width, height) = (canvas.0.width as f32, canvas.0.height as f32);
    for _ in 0..fastrand::usize(..4 + (width * height / 15000.0) as usize) {
        let centre = [between(0.0, width), between(0.0, height)];
        let letters = (0..fastrand::u8(2..12))
            .map(|at| if at == 0 { fastrand::alphabetic() } else { fastrand::lowercase() });
        let word: String = letters.collect();
        let text = match fastrand::u8(..if has_digits { 6 } else { 2 }) {
            0 => word.to_uppercase(),
            3 => format!("{word}: {}", fastrand::u8(..)),
            4 => format!("0{}:{}", fastrand::u8(..10), fastrand::u8(10..60)),
            5 => fastrand::u8(..20).to_string(),
            _ => word,
        };
        let size = scale(8.0, 32.0);
        let mask = Mask::new(font, &text, size, 1.0, 0.0);
        if chance(0.5) {
            let panel = Rect {
                centre,
                width: mask.width() + size * scale(1.0, 12.0),
                height: size * (2.5 + within(1.0)),
            };
            canvas.fill(panel, sometimes(0.5, 2.0, 20.0), colour());
        }
        let ink = ink_for(canvas.at([centre[0] / width, centre[1] / height]));
        mask.paint(canvas, centre, |_| ink);
    }
}
