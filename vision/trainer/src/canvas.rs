//! Drawing, and the harm that cameras and codecs do.

use crate::random::{between, chance, grey, sometimes, within};
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use vision::geometry::{Point, Rect, distance};
use vision::image::{Colour, Image, Plane, colour_of};

#[derive(Clone)]
pub struct Canvas(pub Plane<Colour>);

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    from + (to - from) * share
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self(Plane::from_fn(width, height, |_, _| colour))
    }

    /// The colour at a point given in shares of the width and height.
    pub fn at(&self, [x, y]: Point) -> Colour {
        let index = |share: f32, side: usize| ((share * side as f32) as usize).min(side - 1);
        self.0.at(index(x, self.0.width), index(y, self.0.height))
    }

    pub fn blend(&mut self, x: isize, y: isize, colour: Colour, opacity: f32) {
        if (0..self.0.width as isize).contains(&x) && (0..self.0.height as isize).contains(&y) {
            let pixel = &mut self.0.values[y as usize * self.0.width + x as usize];
            *pixel = mix(*pixel, colour, opacity.clamp(0.0, 1.0));
        }
    }

    /// Draws a rounded rectangle. `paint` takes a point, in shares of the rectangle, and its depth
    /// inside the outline, and gives a colour and an opacity.
    pub fn shape(&mut self, rect: Rect, radius: f32, paint: impl Fn(Point, f32) -> (Colour, f32)) {
        let [left, top, right, bottom] = rect.sides();
        let radius = radius.min(rect.width.min(rect.height) / 2.0);
        for y in top.floor() as isize..bottom.ceil() as isize {
            for x in left.floor() as isize..right.ceil() as isize {
                let point = [x as f32 + 0.5, y as f32 + 0.5];
                let across = (point[0] - rect.centre[0]).abs() - rect.width / 2.0 + radius;
                let down = (point[1] - rect.centre[1]).abs() - rect.height / 2.0 + radius;
                let depth =
                    radius - distance([across.max(0.0), down.max(0.0)], [0.0; 2]) - across.max(down).min(0.0);
                let (colour, opacity) =
                    paint([(point[0] - left) / rect.width, (point[1] - top) / rect.height], depth);
                self.blend(x, y, colour, opacity * (depth + 0.5).min(1.0));
            }
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shape(rect, radius, |_, _| (colour, 1.0));
    }

    /// Blurs by about a pixel at a strength of 1.
    pub fn blur(&mut self, strength: f32) {
        for _ in 0..2 {
            let old = &self.0;
            self.0 = Plane::from_fn(old.height, old.width, |y, x| {
                let beside = (old.at(x.saturating_sub(1), y) + old.at((x + 1).min(old.width - 1), y)) * 0.5;
                mix(old.at(x, y), beside, 0.6 * strength)
            });
        }
    }

    /// Adds a colour cast, uneven light, perhaps glare, and noise.
    pub fn light(&mut self) {
        let cast = Colour::from([1.0 + within(0.12), 1.0, 1.0 + within(0.15), 0.0]) * between(0.6, 1.05);
        let (slope, haze, noise) = ([within(0.5), within(0.5)], between(0.0, 30.0), between(1.0, 9.0));
        let (spot, glare) = ([between(0.0, 1.0), between(0.0, 1.0)], sometimes(0.3, 20.0, 110.0));
        let old = &self.0;
        self.0 = Plane::from_fn(old.width, old.height, |x, y| {
            let point = [x as f32 / old.width as f32, y as f32 / old.height as f32];
            let gain = 1.0 + slope[0] * (point[0] - 0.5) + slope[1] * (point[1] - 0.5);
            old.at(x, y) * cast * gain
                + grey(haze + within(noise) + glare / (1.0 + 50.0 * distance(point, spot).powi(2)))
        });
        if chance(0.7) {
            self.blur(between(0.3, 1.0));
        }
    }

    pub fn compress(&mut self, quality: u8) {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, quality)
            .encode_image(&self.to_rgb())
            .expect("encodes in memory");
        let decoded = image::load_from_memory(&bytes).expect("decodes its own JPEG").into_rgb8();
        self.0.values = decoded.pixels().map(|pixel| colour_of(pixel.0)).collect();
    }

    fn bytes(&self) -> impl Iterator<Item = [u8; 4]> {
        self.0.values.iter().map(|colour| colour.to_array().map(|value| (value + 0.5) as u8))
    }

    pub fn to_rgb(&self) -> RgbImage {
        let bytes = self.bytes().flat_map(|[red, green, blue, _]| [red, green, blue]).collect();
        RgbImage::from_vec(self.0.width as u32, self.0.height as u32, bytes).expect("has three bytes a pixel")
    }

    pub fn to_image(&self) -> Image {
        let bytes: Vec<_> = self.bytes().map(|[red, green, blue, _]| [red, green, blue, 255]).collect();
        Image::new(self.0.width, self.0.height, bytes.as_flattened())
    }
}
