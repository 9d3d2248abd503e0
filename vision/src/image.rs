//! Images: taking them in, and resampling them at any scale.

use crate::geometry::{Homography, Point, Quad, Rect, distance, extent, rectangle};
use wide::{f32x4, i32x4};

/// Red, green and blue from 0 to 255, and a fourth lane of zero.
pub type Colour = f32x4;

/// Larger images are shrunk as they come in, which bounds time and memory.
const MOST_PIXELS: usize = 3_300_000;

/// What shows through transparency: a grey against which both black and white can be seen.
const BACKDROP: i32 = 200;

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

/// The colour with these channels.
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

/// Red, green, blue and a spare byte, which make one word.
type Pixel = [u8; 4];

impl Plane<Pixel> {
    #[inline]
    fn bilinear(&self, x: f32, y: f32) -> Colour {
        let x = (x - 0.5).max(0.0).min((self.width - 1) as f32);
        let y = (y - 0.5).max(0.0).min((self.height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let mix = |a: Colour, b: Colour, share: f32| a + (b - a) * share;
        // Each lane keeps one byte of the word where it lies, and is scaled down once, at the end.
        let lanes = |x, y| {
            let word = i32x4::splat(i32::from_le_bytes(self.at(x, y)));
            (word & i32x4::from([0xff, 0xff00, 0xff_0000, 0])).round_float()
        };
        let row = |y| mix(lanes(left, y), lanes(right, y), x - left as f32);
        mix(row(top), row(bottom), y - top as f32) * Colour::from([1.0, 1.0 / 256.0, 1.0 / 65536.0, 0.0])
    }

    fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let [a, b] = [self.at(2 * x, 2 * y), self.at(2 * x + 1, 2 * y)];
            let [c, d] = [self.at(2 * x, 2 * y + 1), self.at(2 * x + 1, 2 * y + 1)];
            let mean = |at: usize| {
                ((u16::from(a[at]) + u16::from(b[at]) + u16::from(c[at]) + u16::from(d[at]) + 2) / 4) as u8
            };
            [mean(0), mean(1), mean(2), 0]
        })
    }
}

/// RGBA pixels that are read a row at a time, so that a large image is never copied whole.
pub trait Pixels {
    /// Width and height, each at least 1.
    fn size(&self) -> [usize; 2];
    /// Fills `rgba` with the bytes from `offset` on.
    fn copy(&self, offset: usize, rgba: &mut [u8]);
}

/// Pixels in memory.
pub struct Rgba<'a> {
    /// Pixels in a row.
    pub width: usize,
    /// Four bytes for each pixel, row by row.
    pub bytes: &'a [u8],
}

impl Pixels for Rgba<'_> {
    fn size(&self) -> [usize; 2] {
        [self.width, self.bytes.len() / 4 / self.width]
    }

    fn copy(&self, offset: usize, rgba: &mut [u8]) {
        rgba.copy_from_slice(&self.bytes[offset..offset + rgba.len()]);
    }
}

/// Adds a row of RGBA to the totals of its columns, four at a time. Each total is of 255 times the red,
/// green or blue that shows over the backdrop.
fn add_row(totals: &mut [[i32x4; 3]], row: &[[u8; 4]]) {
    let byte = i32x4::splat(255);
    for ([red, green, blue], &[a, b, c, d]) in totals.iter_mut().zip(row.as_chunks().0) {
        let word = i32::from_le_bytes;
        let words = i32x4::from([word(a), word(b), word(c), word(d)]);
        let alpha = (words >> 24_i32) & byte;
        let backdrop = (byte - alpha) * i32x4::splat(BACKDROP);
        *red += (words & byte) * alpha + backdrop;
        *green += ((words >> 8_i32) & byte) * alpha + backdrop;
        *blue += ((words >> 16_i32) & byte) * alpha + backdrop;
    }
}

/// The means of `size` blocks of `block` pixels each, starting from the pixel at `origin`.
fn block_means(pixels: &dyn Pixels, origin: [usize; 2], block: [usize; 2], size: [usize; 2]) -> Plane<Pixel> {
    let ([width, height], stride) = (size, pixels.size()[0]);
    let (columns, share) = (width * block[0], 1.0 / (255.0 * (block[0] * block[1]) as f32));
    let mut row = vec![[0; 4]; columns.next_multiple_of(4)];
    let mut totals = vec![[i32x4::ZERO; 3]; row.len() / 4];
    let mut colours = vec![[Colour::ZERO; 4]; row.len() / 4];
    let mut values = Vec::with_capacity(width * height);
    for top in (origin[1]..).step_by(block[1]).take(height) {
        totals.fill([i32x4::ZERO; 3]);
        for y in top..top + block[1] {
            pixels.copy(4 * (y * stride + origin[0]), row[..columns].as_flattened_mut());
            add_row(&mut totals, &row);
        }
        for (colours, [red, green, blue]) in colours.iter_mut().zip(&totals) {
            *colours =
                f32x4::transpose([red.round_float(), green.round_float(), blue.round_float(), Colour::ZERO]);
        }
        values.extend(colours.as_flattened()[..columns].chunks_exact(block[0]).map(|run| {
            let sum = run.iter().fold(Colour::ZERO, |sum, &colour| sum + colour);
            let [red, green, blue, _] = (sum * share + 0.5).fast_trunc_int().to_array();
            [red as u8, green as u8, blue as u8, 0]
        }));
    }
    Plane { width, height, values }
}

/// An image, or part of one, at a working size and at each halving of that. Its points are those
/// of the image as it was given.
pub struct Image {
    levels: Vec<Plane<Pixel>>,
    /// Where the first pixel starts.
    origin: Point,
    /// The side of a pixel at the working size.
    unit: f32,
}

impl Image {
    /// An image from RGBA bytes.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        Self::whole(&Rgba { width, bytes: &rgba[..4 * width * height] })
    }

    /// All of an image, shrunk if it is very large.
    pub fn whole(pixels: &dyn Pixels) -> Self {
        let [width, height] = pixels.size();
        Self::within(pixels, Rect::from_sides([0.0, 0.0, width as f32, height as f32]))
    }

    /// The part of an image within `region`, shrunk if it is very large.
    pub fn within(pixels: &dyn Pixels, region: Rect) -> Self {
        let [width, height] = pixels.size();
        let [width, height] = [width.min(region.width as usize), height.min(region.height as usize)];
        let mut factor = 1;
        while (width / factor).max(1) * (height / factor).max(1) > MOST_PIXELS {
            factor += 1;
        }
        Self::part(pixels, region, factor)
    }

    /// The part of an image within `region`, shrunk by `factor`. Beyond that part, its rim repeats.
    pub fn part(pixels: &dyn Pixels, region: Rect, factor: usize) -> Self {
        let (whole, sides) = (pixels.size(), region.sides());
        let origin = [0, 1].map(|axis| (sides[axis] as usize).min(whole[axis] - 1));
        let end = [0, 1].map(|axis| (sides[axis + 2] as usize).clamp(origin[axis] + 1, whole[axis]));
        let block = [0, 1].map(|axis| factor.clamp(1, end[axis] - origin[axis]));
        let size = [0, 1].map(|axis| (end[axis] - origin[axis]) / block[axis]);
        let mut levels = vec![block_means(pixels, origin, block, size)];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 8) {
            levels.push(last.halved());
        }
        Self { levels, origin: origin.map(|at| at as f32), unit: block[0].max(block[1]) as f32 }
    }

    /// Width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.levels[0].width as f32 * self.unit, self.levels[0].height as f32 * self.unit]
    }

    /// The corners of all that it holds.
    pub fn corners(&self) -> Quad {
        let ([left, top], [width, height]) = (self.origin, self.size());
        rectangle(left, top, left + width, top + height)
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
        let map = Homography::scaling([1.0 / unit; 2], self.origin.map(|at| -at / unit)).after(map);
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
        let image = Image::new(width, height, &row.repeat(height));
        assert!(image.levels[0].values.len() <= MOST_PIXELS);
        let halves = View::new(&image, rectangle(900.0, 0.0, 1100.0, 50.0), 4, 1).pixels();
        assert_eq!(halves.at(0, 0), colour_of([255, 0, 0]));
        assert_eq!(halves.at(3, 0), colour_of([BACKDROP as u8; 3]));
    }

    #[test]
    fn a_part_keeps_the_points_of_the_whole() {
        let bytes: Vec<u8> =
            (0..100).flat_map(|y| (0..100).flat_map(move |x| [2 * x, 2 * y, 0, 255])).collect();
        let pixels = Rgba { width: 100, bytes: &bytes };
        let part = Image::part(&pixels, Rect::from_sides([31.0, 50.0, 140.0, 90.0]), 3);
        let point = View::new(&part, rectangle(60.0, 70.0, 61.0, 71.0), 1, 1).pixels().at(0, 0);
        assert!(magnitude(point - colour_of([120, 140, 0])) < 0.1);
    }
}
