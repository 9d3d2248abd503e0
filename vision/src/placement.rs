//! Which cell each piece belongs in, and how to choose that from a table of costs.

use crate::board::is_reachable;
use crate::image::Plane;

/// The log-odds against a gap that is not in the last cell, at each such cell.
pub const GAP_ELSEWHERE: f32 = 3.0;

/// A cell is sure if its margin is at least this.
pub const SURE: f32 = 4.0;

/// Where the pieces belong.
#[derive(Clone)]
pub struct Placement {
    /// For each cell, the cell where its piece belongs. For the blank, the gap of the finished puzzle.
    pub homes: Vec<usize>,
    /// The cell that is empty now.
    pub blank: usize,
    /// For each cell, the log-odds by which this beats every placement that differs there.
    pub margins: Vec<f32>,
    /// For each cell, the log-odds by which this beats every placement in which that cell is the blank.
    pub blank_margins: Vec<f32>,
    /// For each home, a number that it shares with those whose pieces look the same.
    pub looks: Vec<usize>,
}

impl Placement {
    /// The cheapest placement. At `(home, cell)`, `costs` has the negative log-likelihood that the cell's
    /// piece belongs there. Its last column is for being the blank, and its last row for being the gap.
    pub fn cheapest(costs: &Plane<f32>, looks: Vec<usize>) -> Self {
        const NEVER: f32 = 1e5;
        let cells = costs.width - 1;
        let bounded = |x, y| match costs.at(x, y) {
            _ if (x, y) == (cells, cells) => NEVER,
            cost if cost.abs() < NEVER / 2.0 => cost,
            _ => NEVER / 2.0,
        };
        let costs = Plane::from_fn(cells + 1, cells + 1, bounded);
        let mut homes = assign(&costs);

        // Every other assignment is this one with cycles of rows that each take the next one's column.
        let extra = |from: usize, to: usize| costs.at(homes[to], from) - costs.at(homes[from], from);
        let mut chains = Plane::from_fn(cells + 1, cells + 1, |to, from| extra(from, to));
        for via in 0..=cells {
            chains = Plane::from_fn(cells + 1, cells + 1, |to, from| {
                chains.at(to, from).min(chains.at(via, from) + chains.at(to, via))
            });
        }
        let margin = |cell: usize| {
            let rivals = (0..=cells).filter(|&other| looks.get(homes[other]) != looks.get(homes[cell]));
            rivals.map(|other| extra(cell, other) + chains.at(cell, other)).fold(NEVER, f32::min)
        };
        let mut margins: Vec<f32> = (0..=cells).map(margin).collect();

        let blank = homes.iter().position(|&home| home == cells).unwrap_or(0);
        let blank_margins = (0..cells).map(|cell| extra(cell, blank) + chains.at(cell, blank)).collect();
        margins[blank] = margins[blank].min(margins[cells]);
        homes[blank] = homes[cells];
        homes.truncate(cells);
        margins.truncate(cells);
        Self { homes, blank, margins, blank_margins, looks }
    }

    /// Its total in a table of costs, as [`Self::cheapest`] takes.
    pub fn cost(&self, costs: &Plane<f32>) -> f32 {
        let cells = self.homes.len();
        let tiles =
            (0..cells).filter(|&cell| cell != self.blank).map(|cell| costs.at(self.homes[cell], cell));
        tiles.sum::<f32>() + costs.at(cells, self.blank) + costs.at(self.homes[self.blank], cells)
    }

    /// Whether every piece is at home.
    pub fn is_solved(&self) -> bool {
        self.homes.iter().enumerate().all(|(cell, &home)| cell == home)
    }

    /// Whether sliding can take every piece home.
    pub fn is_solvable(&self, cols: usize) -> bool {
        let Self { homes, blank, looks, .. } = self;
        let gap = homes[*blank];
        let mut pairs = (0..homes.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        is_reachable(|cell| homes[cell], homes.len(), *blank, cols)
            || pairs.any(|(a, b)| looks[a] == looks[b] && a != gap && b != gap)
    }
}

/// The column of each row in the cheapest one-to-one assignment, by the Hungarian method.
pub fn assign(costs: &Plane<f32>) -> Vec<usize> {
    let size = costs.width;
    // The column `size` stands for the row being added, and the row `size` for no row.
    let mut owners = vec![size; size + 1];
    let (mut row_prices, mut col_prices) = (vec![0.0; size], vec![0.0; size + 1]);
    for added in 0..size {
        owners[size] = added;
        let mut col = size;
        let (mut slack, mut from, mut seen) = (vec![f64::MAX; size], vec![size; size], vec![false; size + 1]);
        while owners[col] != size {
            seen[col] = true;
            let (row, mut least, mut next) = (owners[col], f64::MAX, 0);
            for other in (0..size).filter(|&other| !seen[other]) {
                let reduced = f64::from(costs.at(other, row)) - row_prices[row] - col_prices[other];
                if reduced < slack[other] {
                    (slack[other], from[other]) = (reduced, col);
                }
                if slack[other] < least {
                    (least, next) = (slack[other], other);
                }
            }
            for other in 0..=size {
                if seen[other] {
                    row_prices[owners[other]] += least;
                    col_prices[other] -= least;
                } else {
                    slack[other] -= least;
                }
            }
            col = next;
        }
        while col != size {
            (owners[col], col) = (owners[from[col]], from[col]);
        }
    }
    let mut columns = vec![0; size];
    (0..size).for_each(|col| columns[owners[col]] = col);
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every placement of four cells, as its homes and its blank.
    fn all_placements() -> Vec<(Vec<usize>, usize)> {
        let orders = (0..256usize).map(|code| (0..4).map(|cell| code >> (2 * cell) & 3).collect::<Vec<_>>());
        let orders = orders.filter(|homes| (0..4).all(|home| homes.contains(&home)));
        orders.flat_map(|homes| (0..4).map(move |blank| (homes.clone(), blank))).collect()
    }

    #[test]
    fn the_placement_and_its_margins_agree_with_trying_everything() {
        let mut rng = oorandom::Rand32::new(1);
        for _ in 0..200 {
            let costs = Plane::from_fn(5, 5, |_, _| rng.rand_float() * 10.0);
            let cost = |homes: &[usize], blank: usize| {
                let pieces = (0..4).filter(|&cell| cell != blank).map(|cell| costs.at(homes[cell], cell));
                pieces.sum::<f32>() + costs.at(4, blank) + costs.at(homes[blank], 4)
            };
            let found = Placement::cheapest(&costs, vec![0, 1, 2, 3]);
            for cell in 0..4 {
                let differs = |(homes, blank): &(Vec<usize>, usize)| {
                    homes[cell] != found.homes[cell] || (*blank == cell) != (found.blank == cell)
                };
                let rivals = all_placements().into_iter().filter(differs);
                let next = rivals.map(|(homes, blank)| cost(&homes, blank)).fold(f32::MAX, f32::min);
                let with_blank_here = all_placements().into_iter().filter(|&(_, blank)| blank == cell);
                let least =
                    with_blank_here.map(|(homes, blank)| cost(&homes, blank)).fold(f32::MAX, f32::min);
                assert!((least - cost(&found.homes, found.blank) - found.blank_margins[cell]).abs() < 1e-3);
                assert!(found.margins[cell] >= -1e-3);
                assert!((next - cost(&found.homes, found.blank) - found.margins[cell]).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn one_swap_makes_a_board_unsolvable_unless_two_pieces_are_alike() {
        let placement = |homes: [usize; 4], blank, looks: [usize; 4]| Placement {
            homes: homes.into(),
            blank,
            margins: Vec::new(),
            blank_margins: Vec::new(),
            looks: looks.into(),
        };
        assert!(placement([0, 1, 3, 2], 2, [0, 1, 2, 3]).is_solvable(2));
        assert!(!placement([1, 0, 2, 3], 3, [0, 1, 2, 3]).is_solvable(2));
        assert!(placement([1, 0, 2, 3], 3, [0, 1, 1, 3]).is_solvable(2));
        assert!(!placement([1, 0, 2, 3], 3, [0, 1, 2, 2]).is_solvable(2));
    }
}
