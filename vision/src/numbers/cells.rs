//! Reads every cell of a known grid. The cells help each other: their numbers share a size and a
//! position, and each number appears once.

use super::blobs::{Blob, candidates};
use super::digits::{DigitReader, Sighting, either_ink};
use crate::geometry::{Grid, Point, Rect};
use crate::image::{Image, Plane, View, magnitude, mean_colour};
use crate::placement::{GAP_ELSEWHERE, Placement, SURE};
use crate::ranking::{best, mean, quantile};

/// A cell whose number has less chance than this is unsure, even if no other number is left for it.
const LEGIBLE: f32 = 0.02;
/// The log-odds against a game that numbers its tiles from 0.
const FROM_ZERO: f32 = 2.0;

/// Where in its cell, and how tall, a number is.
#[derive(Clone, Copy)]
struct Style {
    offset: Point,
    height: f32,
}

struct Cells<'a> {
    view: View<'a>,
    cols: usize,
    size: [f32; 2],
    sightings: Vec<Vec<Sighting>>,
}

impl Cells<'_> {
    fn origin(&self, cell: usize) -> Point {
        [(cell % self.cols) as f32 * self.size[0], (cell / self.cols) as f32 * self.size[1]]
    }

    fn style_of(&self, cell: usize, sighting: &Sighting) -> Style {
        let (origin, Rect { centre, height, .. }) = (self.origin(cell), sighting.blob.bounds);
        Style { offset: [centre[0] - origin[0], centre[1] - origin[1]], height }
    }

    /// From 0 to 1, how well a sighting agrees with a style.
    fn agreement(&self, cell: usize, sighting: &Sighting, style: Style) -> f32 {
        let own = self.style_of(cell, sighting);
        let misfits = [
            (own.height - style.height) / (0.08 * (own.height + style.height)),
            (own.offset[0] - style.offset[0]) / (0.07 * self.size[0] + 0.2 * style.height),
            (own.offset[1] - style.offset[1]) / (0.06 * self.size[1] + 0.08 * style.height),
        ];
        (0.8 - misfits.iter().map(|misfit| misfit * misfit).sum::<f32>() / 2.0).min(0.0).exp()
    }

    /// For each number from 0 to n, the chance that the cell shows it.
    fn chances(&self, cell: usize, style: Style) -> Vec<f32> {
        let mut chances = vec![0.0f32; self.sightings.len() + 1];
        for sighting in &self.sightings[cell] {
            let agreement = self.agreement(cell, sighting, style);
            // One digit of a longer number is often a plausible number itself.
            let is_whole = |other: &Sighting| {
                let (part, whole) = (sighting.blob.bounds, other.blob.bounds);
                let number = other.likeliest();
                (10..chances.len()).contains(&number)
                    && whole.width > part.width + 0.25 * part.height
                    && whole.overlaps(&part)
            };
            let wholes = self.sightings[cell].iter().filter(|other| is_whole(other));
            let rival =
                wholes.map(|other| other.presence * self.agreement(cell, other, style)).fold(0.0, f32::max);
            for (number, chance) in chances.iter_mut().enumerate() {
                let doubt = if number < 10 { 1.0 - 0.95 * rival } else { 1.0 };
                *chance = chance.max(sighting.chance(number) * agreement * doubt);
            }
        }
        chances
    }

    /// The style that the most different numbers share.
    fn consensus(&self) -> Option<Style> {
        let mut clear = Vec::new();
        for (cell, sightings) in self.sightings.iter().enumerate() {
            let numbered = sightings.iter().map(|sighting| (cell, sighting, sighting.likeliest()));
            clear.extend(numbered.filter(|seen| (1..self.sightings.len()).contains(&seen.2)));
        }
        let clear = best(&clear, 300, |&(_, sighting, number)| sighting.chance(number));
        let support = |style: &Style| {
            let (mut by_number, mut by_cell) =
                (vec![0.0f32; self.sightings.len()], vec![0.0f32; self.sightings.len()]);
            for &(cell, sighting, number) in &clear {
                let weight = sighting.chance(number) * self.agreement(cell, sighting, *style);
                (by_number[number], by_cell[cell]) =
                    (by_number[number].max(weight), by_cell[cell].max(weight));
            }
            mean(&by_number).min(mean(&by_cell))
        };
        let styles: Vec<Style> =
            clear.iter().map(|&(cell, sighting, _)| self.style_of(cell, sighting)).collect();
        let rough = *best(&styles, 1, support).first()?;
        let mut sums = [0.0, 0.0, 0.0, 1e-9];
        for (&(cell, sighting, _), Style { offset: [x, y], height }) in clear.iter().zip(styles) {
            let weight = sighting.presence * self.agreement(cell, sighting, rough);
            sums.iter_mut().zip([x, y, height, 1.0]).for_each(|(sum, value)| *sum += weight * value);
        }
        Some(Style { offset: [sums[0] / sums[3], sums[1] / sums[3]], height: sums[2] / sums[3] })
    }

    fn expected(&self, cell: usize, style: Style) -> Rect {
        let [x, y] = self.origin(cell);
        Rect { centre: [x + style.offset[0], y + style.offset[1]], width: style.height, height: style.height }
    }

    /// Looks round where a number should be, for one that is broken or touches its surroundings.
    fn look_again(&mut self, reader: &DigitReader, cell: usize, style: Style) {
        let expected = self.expected(cell, style);
        let all = self
            .sightings
            .iter()
            .enumerate()
            .flat_map(|(cell, seen)| seen.iter().map(move |one| (cell, one)));
        let clearest =
            best(&all.collect::<Vec<_>>(), 1, |(cell, one)| one.presence * self.agreement(*cell, one, style));
        let inks = clearest.iter().map(|(_, one)| one.blob).chain(either_ink(&self.view, expected));
        let mut blobs = Vec::new();
        for Blob { ink, .. } in inks {
            for at in 0..15u8 {
                let [x, y] = [0.16 * (f32::from(at % 5) - 2.0), 0.13 * (f32::from(at / 5) - 1.0)]
                    .map(|shift| shift * style.height);
                blobs.push(Blob {
                    bounds: Rect { centre: [expected.centre[0] + x, expected.centre[1] + y], ..expected },
                    ink,
                });
            }
        }
        // Among so many tries, some are lucky, so each counts for less.
        for mut sighting in best(&reader.read(&self.view, &blobs), 3, |sighting| sighting.presence) {
            sighting.presence = 0.7 * sighting.presence.powi(2);
            self.sightings[cell].push(sighting);
        }
    }

    /// How much the colour varies where a number should be.
    fn contrast(&self, cell: usize, style: Style) -> f32 {
        let pixels = self.view.crop(self.expected(cell, style), 12, 12).values;
        let colour = mean_colour(&pixels);
        mean(&pixels.iter().map(|&pixel| magnitude(pixel - colour)).collect::<Vec<_>>())
    }
}

/// A board of numbers.
#[derive(Clone)]
pub(crate) struct Numbered {
    pub grid: Grid,
    pub placement: Placement,
    /// How many of its numbers were legible.
    pub legible: f32,
    /// The number on the tile that belongs in the first cell.
    first_number: usize,
}

impl Numbered {
    pub fn tiles(&self) -> f32 {
        (self.grid.cells() - 1) as f32
    }

    /// Whether counting the tiles from 1, in the order of their homes, gives the numbers that they bear.
    pub fn has_printed_numbers(&self) -> bool {
        self.first_number == 1 && self.placement.homes[self.placement.blank] + 1 == self.grid.cells()
    }
}

/// The numbers on a grid, unless it has none.
pub(super) fn read(reader: &DigitReader, image: &Image, grid: Grid) -> Option<Numbered> {
    let count = grid.cells();
    let view = View::fitting(
        image,
        grid.corners,
        count as f32 * 80.0 * 80.0,
        (count as f32 * 150.0 * 150.0).min(1e6),
    );
    let size = [view.width as f32 / grid.cols as f32, view.height as f32 / grid.rows as f32];
    let mut cells = Cells { view, cols: grid.cols, size, sightings: vec![Vec::new(); count] };
    let mut blobs = candidates(&view.pixels());
    blobs
        .retain(|blob| (0.06..0.95).contains(&(blob.bounds.height / size[1])) && blob.bounds.width < size[0]);
    for sighting in reader.read(&view, &blobs) {
        let [col, row] = [0, 1].map(|axis| (sighting.blob.bounds.centre[axis] / size[axis]) as usize);
        cells.sightings[row.min(grid.rows - 1) * grid.cols + col.min(grid.cols - 1)].push(sighting);
    }
    let style = cells.consensus()?;
    let most = |chances: &[f32]| chances.iter().fold(0.0f32, |most, &chance| most.max(chance));
    for cell in 0..count {
        if most(&cells.chances(cell, style)) < 0.7 {
            cells.look_again(reader, cell, style);
        }
    }

    let chances: Vec<Vec<f32>> = (0..count).map(|cell| cells.chances(cell, style)).collect();
    let contrasts: Vec<f32> = (0..count).map(|cell| cells.contrast(cell, style)).collect();
    let usual = quantile(&contrasts, 0.4).max(1.0);
    let counting_from = |first_number: usize| {
        let costs = Plane::from_fn(count + 1, count + 1, |home, cell| {
            let Some(chances) = chances.get(cell) else {
                return if home + 1 == count { 0.0 } else { 2.0 * GAP_ELSEWHERE };
            };
            let (unread, inked) = (1.0 - most(chances), (2.5 * contrasts[cell] / usual).min(1.0).powi(2));
            let chance = if home < count {
                chances[home + first_number] + 2e-3 * unread * inked
            } else {
                // Some games write 0 or n on the blank.
                let labelled = if first_number == 1 { chances[0] + chances[count] } else { 0.0 };
                labelled + unread * (1.0 - 0.97 * inked)
            };
            -(chance + 1e-4).ln()
        });
        let placement = Placement::cheapest(&costs, (0..count).collect());
        (placement.cost(&costs), placement)
    };
    let ((one_cost, from_one), (zero_cost, from_zero)) = (counting_from(1), counting_from(0));
    let lead = zero_cost + FROM_ZERO - one_cost;
    let (first_number, mut placement, rival) =
        if lead < 0.0 { (0, from_zero, from_one) } else { (1, from_one, from_zero) };
    // The two ways of counting differ in which cell is the blank.
    for cell in [placement.blank, rival.blank] {
        placement.margins[cell] = placement.margins[cell].min(lead.abs());
    }
    placement.blank_margins[rival.blank] = placement.blank_margins[rival.blank].min(lead.abs());

    let mut legible = 0.0;
    for cell in (0..count).filter(|&cell| cell != placement.blank) {
        let chance = chances[cell][placement.homes[cell] + first_number];
        placement.margins[cell] = placement.margins[cell].min(SURE * chance / LEGIBLE);
        legible += chance.sqrt();
    }
    Some(Numbered { grid, placement, legible, first_number })
}
