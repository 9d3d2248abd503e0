//! The fonts and photos that scenes are drawn from.

use crate::canvas::Canvas;
use crate::random::{between, chance, colour, grey, pick, scale};
use ab_glyph::{Font, FontVec};
use anyhow::{Result, ensure};
use image::{Rgba, RgbaImage, imageops};
use std::collections::BTreeMap;
use std::path::Path;
use vision::geometry::{Rect, rectangle};
use vision::image::{Image, View};
use walkdir::WalkDir;

pub struct Assets {
    /// By folder, so that a family of many weights is drawn no more often than another.
    families: Vec<Vec<FontVec>>,
    photos: Vec<Image>,
}

impl Assets {
    /// Loads every font and photo under a folder.
    pub fn load(folder: &Path) -> Result<Self> {
        let mut families: BTreeMap<_, Vec<FontVec>> = BTreeMap::new();
        let mut photos = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            match path.extension().and_then(|ending| ending.to_str()) {
                Some("ttf" | "otf") => {
                    let font = FontVec::try_from_vec(std::fs::read(&path)?)?;
                    if font.glyph_id('7').0 != 0 {
                        families.entry(path.with_file_name("")).or_default().push(font);
                    }
                }
                Some("jpg" | "png") => {
                    let art = image::open(&path)?.into_rgba8();
                    // Clip art needs a ground.
                    let ground = colour().to_array().map(|value| value as u8);
                    let mut photo = RgbaImage::from_pixel(
                        art.width(),
                        art.height(),
                        Rgba([ground[0], ground[1], ground[2], 255]),
                    );
                    imageops::overlay(&mut photo, &art, 0, 0);
                    photos.push(Image::new(photo.width() as usize, photo.height() as usize, &photo));
                }
                _ => {}
            }
        }
        ensure!(
            !families.is_empty() && !photos.is_empty(),
            "{} needs both fonts and photos",
            folder.display()
        );
        Ok(Self { families: families.into_values().collect(), photos })
    }

    pub fn font(&self) -> &FontVec {
        pick(pick(&self.families).as_slice())
    }

    /// A large part of a photo, perhaps mirrored or turned.
    pub fn photo(&self, width: usize, height: usize) -> Canvas {
        let photo = pick(&self.photos);
        let [across, down] = photo.size();
        let zoom = (across / width as f32).min(down / height as f32) * between(0.55, 1.0);
        let (wide, high) = (width as f32 * zoom, height as f32 * zoom);
        let (left, top) = (between(0.0, across - wide), between(0.0, down - high));
        let (from, to) = if chance(0.5) { (left, left + wide) } else { (left + wide, left) };
        Canvas(View::new(photo, rectangle(from, top, to, top + high), width, height).pixels())
    }

    /// A photo, or at times flat shapes and letters as in a cartoon or a logo.
    pub fn picture(&self, width: usize, height: usize) -> Canvas {
        if chance(0.88) {
            return self.photo(width, height);
        }
        let mut canvas = Canvas::new(width, height, colour());
        let side = width.min(height) as f32;
        let outline = if chance(0.5) { side * scale(0.003, 0.015) } else { 0.0 };
        for _ in 0..fastrand::u8(6..30) {
            let centre = [between(0.1, 0.9) * width as f32, between(0.1, 0.9) * height as f32];
            let (size, fill, shade) = (side * scale(0.1, 0.7), colour(), between(0.0, 60.0));
            if chance(0.5) {
                canvas.shape(Rect { centre, width: size, height: size }, size, |[_, y], depth| {
                    if depth < outline { (grey(10.0), 1.0) } else { (fill + grey(shade * (y - 0.5)), 1.0) }
                });
            } else {
                let letter =
                    crate::text::Mask::new(self.font(), &fastrand::alphabetic().to_string(), size, 1.0, 0.0);
                letter.paint(&mut canvas, centre, |_| fill);
            }
        }
        canvas
    }
}
