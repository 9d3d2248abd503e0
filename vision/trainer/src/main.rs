//! Fits the vision crate's networks to drawn puzzles. `docs/vision.md` says how to run it.

mod assets;
mod canvas;
mod digits;
mod gallery;
mod learn;
mod random;
mod scene;
mod seams;
mod text;
mod tiles;

use anyhow::{Result, bail};
use assets::Assets;
use std::path::Path;

const USAGE: &str = "usage: vision-trainer digits|seams|gallery ASSETS_FOLDER SCENES OUTPUT";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, assets, scenes, output] = arguments.as_slice() else { bail!(USAGE) };
    fastrand::seed(15);
    let (assets, scenes) = (Assets::load(Path::new(assets))?, scenes.parse()?);
    match command.as_str() {
        "digits" => std::fs::write(output, digits::train(&assets, scenes))?,
        "seams" => std::fs::write(output, seams::train(&assets, scenes))?,
        "gallery" => gallery::write(&assets, scenes, Path::new(output))?,
        _ => bail!(USAGE),
    }
    Ok(())
}
