//! The look of one board's tiles.

use crate::canvas::{Canvas, mix};
use crate::random::{between, chance, colour, grey, scale, sometimes};
use vision::geometry::{Point, Rect};
use vision::image::Colour;

/// Lengths are in pixels.
#[derive(Default)]
pub struct Finish {
    pub gap: f32,
    radius: f32,
    border: f32,
    border_colour: Colour,
    bevel: f32,
    bevel_strength: f32,
    is_bevel_soft: bool,
    gloss: f32,
    shadow: f32,
}

impl Finish {
    pub fn random(side: f32, is_picture: bool) -> Self {
        let length = |probability, least, most| (side * sometimes(probability, least, most)).ceil();
        let plainness = if is_picture { 0.55 } else { 1.0 };
        let mut finish = Self {
            gap: length(0.65, 0.008, 0.16 * plainness),
            radius: if !is_picture && chance(0.05) {
                side
            } else {
                length(0.5 * plainness, 0.03, 0.25 * plainness)
            },
            border: length(0.4 * plainness, 0.005, 0.06 * plainness),
            border_colour: colour(),
            bevel: length(0.4 * plainness, 0.015, 0.12 * plainness),
            bevel_strength: between(0.2, 0.7),
            is_bevel_soft: chance(0.5),
            gloss: sometimes(if is_picture { 0.06 } else { 0.35 }, 0.08, 0.4 * plainness),
            shadow: length(0.2, 0.02, 0.06),
        };
        if !is_picture && finish.gap + finish.bevel == 0.0 && chance(0.9) {
            finish.border = finish.border.max(scale(1.0, 2.0).round());
        }
        finish
    }

    /// How much of a tile's edge is taken up.
    pub fn rim(&self) -> f32 {
        self.border + self.bevel
    }

    pub fn cast_shadow(&self, canvas: &mut Canvas, rect: Rect) {
        if self.shadow > 0.0 {
            let centre = rect.centre.map(|at| at + self.shadow);
            canvas.shape(Rect { centre, ..rect }, self.radius, |_, depth| {
                (grey(0.0), (depth / self.shadow).min(1.0) * 0.5)
            });
        }
    }

    /// Draws a tile whose face has the colour `face` at each point, in shares of its size.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, face: impl Fn(Point) -> Colour) {
        canvas.shape(rect, self.radius, |[x, y], depth| {
            let mut colour = mix(face([x, y]), grey(255.0), self.gloss * (1.0 - y));
            if depth < self.border {
                colour = self.border_colour;
            } else if depth < self.rim() {
                let fading = if self.is_bevel_soft { (self.rim() - depth) / self.bevel } else { 1.0 };
                colour =
                    mix(colour, grey(if x + y < 1.0 { 255.0 } else { 0.0 }), self.bevel_strength * fading);
            }
            (colour, 1.0)
        });
    }
}
