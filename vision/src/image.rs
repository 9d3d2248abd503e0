//! Images: taking them in, and resampling them at any scale.

use crate::geometry::{Homography, Quad, Rect, distance, extent, rectangle};
use wide::f32x4;

/// Red, green and blue from 0 to 255, and a fourth lane of zero.
pub type Colour = f32x4;

/// Larger images are shrunk as they come in, which bounds time and memory.
const MOST_PIXELS: usize = 3_300_000;

/// What shows through transparency: a grey against which both black and white can be seen.
const BACKDROP: u32 = 200;

/// The length of a colour or of a difference of colours, on the scale of one channel.
pub fn magnitude(colour: Colour) -> f32 {
    ((colour * colour).reduce_add() / 3.0).sqrt()
}

/// Brightness, then red against green, then blue against yellow.
pub fn opponents(colour: Colour) -> [f32; 3] {
    let [red, green, blue, _] = colour.to_array();
    [0.3 * red + 0.55 * green + 0.15 * blue, red - green, blue - (red + green) / 2.0]
}

/// The mean of some colours.
pub fn mean_colour(colours: &[Colour]) -> Colour {
    colours.iter().fold(Colour::ZERO, |sum, &colour| sum + colour) * (1.0 / colours.len().max(1) as f32)
}

/// The colour of a stored pixel.
pub fn colour_of([red, green, blue]: [u8; 3]) -> Colour {
    Colour::from([red.into(), green.into(), blue.into(), 0.0])
}

/// A rectangle of values, row by row.
#[derive(Clone)]
pub struct Plane<T> {
    /// Values in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// The values.
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// A plane of `value(x, y)`.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    /// The value in column `x` of row `y`.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    /// The plane with rows and columns exchanged, so that code for one axis serves both.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }
}

impl Plane<[u8; 3]> {
    #[inline]
    fn bilinear(&self, x: f32, y: f32) -> Colour {
        let x = (x - 0.5).max(0.0).min((self.width - 1) as f32);
        let y = (y - 0.5).max(0.0).min((self.height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let mix = |a: Colour, b: Colour, share: f32| a + (b - a) * share;
        let row = |y| mix(colour_of(self.at(left, y)), colour_of(self.at(right, y)), x - left as f32);
        mix(row(top), row(bottom), y - top as f32)
    }

    fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let mut sum = [2u16; 3];
            for at in 0..4 {
                let pixel = self.at(2 * x + at % 2, 2 * y + at / 2);
                (0..3).for_each(|channel| sum[channel] += u16::from(pixel[channel]));
            }
            sum.map(|total| (total / 4) as u8)
        })
    }
}

/// Takes an image in a few rows at a time, so that a large one is never held whole.
pub struct Intake {
    width: usize,
    block: [usize; 2],
    sums: Vec<[u32; 3]>,
    rows_summed: usize,
    shrunk: Plane<[u8; 3]>,
}

impl Intake {
    /// Expects an image of this size, which is at least one pixel.
    pub fn new(width: usize, height: usize) -> Self {
        let mut factor = 1;
        while (width / factor).max(1) * (height / factor).max(1) > MOST_PIXELS {
            factor += 1;
        }
        let block = [factor.min(width), factor.min(height)];
        let (across, down) = (width / block[0], height / block[1]);
        let shrunk = Plane { width: across, height: down, values: Vec::with_capacity(across * down) };
        Self { width, block, sums: vec![[0; 3]; across], rows_summed: 0, shrunk }
    }

    /// Adds whole rows of RGBA.
    pub fn push(&mut self, rgba: &[u8]) {
        let divisor = (self.block[0] * self.block[1] * 255) as f32;
        for row in rgba.chunks_exact(self.width * 4) {
            for (sum, block) in self.sums.iter_mut().zip(row.chunks_exact(self.block[0] * 4)) {
                for pixel in block.chunks_exact(4) {
                    let alpha = u32::from(pixel[3]);
                    (0..3).for_each(|at| sum[at] += u32::from(pixel[at]) * alpha + BACKDROP * (255 - alpha));
                }
            }
            self.rows_summed += 1;
            if self.rows_summed.is_multiple_of(self.block[1]) {
                let mean = |sum: &mut [u32; 3]| {
                    std::mem::take(sum).map(|total| (total as f32 / divisor + 0.5) as u8)
                };
                self.shrunk.values.extend(self.sums.iter_mut().map(mean));
            }
        }
    }

    /// The image, once every row is in.
    pub fn finish(self) -> Image {
        assert!(self.shrunk.values.len() == self.shrunk.width * self.shrunk.height);
        let mut levels = vec![self.shrunk];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 8) {
            levels.push(last.halved());
        }
        Image { levels, unit: self.block[0].max(self.block[1]) as f32 }
    }
}

/// An image at its own size and at each halving. Its points are those of the image as it was given.
pub struct Image {
    levels: Vec<Plane<[u8; 3]>>,
    unit: f32,
}

impl Image {
    /// An image from all of its RGBA at once.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        let mut intake = Intake::new(width, height);
        intake.push(rgba);
        intake.finish()
    }

    /// Width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.levels[0].width as f32 * self.unit, self.levels[0].height as f32 * self.unit]
    }

    /// The corners of the whole image.
    pub fn corners(&self) -> Quad {
        let [width, height] = self.size();
        rectangle(0.0, 0.0, width, height)
    }

    /// Resamples without aliasing. `map` takes the result's points to this image's.
    pub fn warp(&self, map: &Homography, width: usize, height: usize) -> Plane<Colour> {
        let [x, y] = [width as f32 / 2.0, height as f32 / 2.0];
        let step = |to| distance(map.apply([x, y]), map.apply(to));
        let footprint = (step([x + 1.0, y]) * step([x, y + 1.0])).sqrt();
        let (mut level, mut unit) = (0, self.unit);
        while level + 1 < self.levels.len() && footprint > 2.6 * unit {
            (level, unit) = (level + 1, unit * 2.0);
        }
        let map = Homography::scaling([1.0 / unit; 2], [0.0; 2]).after(map);
        let taps: &[[f32; 2]] = if footprint > 1.3 * unit {
            &[[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]]
        } else {
            &[[0.5, 0.5]]
        };
        let (source, weight) = (&self.levels[level], 1.0 / taps.len() as f32);
        Plane::from_fn(width, height, |x, y| {
            let mut sum = Colour::ZERO;
            for tap in taps {
                let [x, y] = map.apply([x as f32 + tap[0], y as f32 + tap[1]]);
                sum += source.bilinear(x, y);
            }
            sum * weight
        })
    }
}

/// An upright view of part of an image, at a resolution of its own.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// What is viewed.
    pub image: &'a Image,
    /// Takes the view's points to the image's.
    pub map: Homography,
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl<'a> View<'a> {
    /// A view of a quadrilateral, of exactly this size.
    pub fn new(image: &'a Image, quad: Quad, width: usize, height: usize) -> Self {
        Self { image, map: Homography::onto([width as f32, height as f32], quad), width, height }
    }

    /// A view in the quadrilateral's own proportions. It keeps the image's resolution, unless that
    /// would take it outside `fewest` to `most` pixels.
    pub fn fitting(image: &'a Image, quad: Quad, fewest: f32, most: f32) -> Self {
        const LONGEST: f32 = 4096.0;
        let size = extent(quad);
        let area = size[0] * size[1];
        let zoom = (area.max(fewest).min(most) / area).sqrt();
        let [width, height] = size.map(|side| (side * zoom).round().clamp(8.0, LONGEST) as usize);
        Self::new(image, quad, width, height)
    }

    /// Its pixels.
    pub fn pixels(&self) -> Plane<Colour> {
        self.image.warp(&self.map, self.width, self.height)
    }

    /// Resamples a rectangle of the view from the image itself.
    pub fn crop(&self, rect: Rect, width: usize, height: usize) -> Plane<Colour> {
        let [left, top, ..] = rect.sides();
        let onto_view =
            Homography::scaling([rect.width / width as f32, rect.height / height as f32], [left, top]);
        self.image.warp(&self.map.after(&onto_view), width, height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_image_is_shrunk_and_keeps_its_points() {
        let (width, height) = (3001, 1501);
        let row: Vec<u8> =
            (0..width).flat_map(|x| if x < 1000 { [255, 0, 0, 255] } else { [9, 9, 9, 0] }).collect();
        let mut intake = Intake::new(width, height);
        (0..height).for_each(|_| intake.push(&row));
        let image = intake.finish();
        assert!(image.levels[0].values.len() <= MOST_PIXELS);
        let halves = View::new(&image, rectangle(900.0, 0.0, 1100.0, 50.0), 4, 1).pixels();
        assert_eq!(halves.at(0, 0), colour_of([255, 0, 0]));
        assert_eq!(halves.at(3, 0), colour_of([BACKDROP as u8; 3]));
    }
}
