//! Points, quadrilaterals and the perspective maps between them.

/// `[x, y]`, where the first pixel covers 0 to 1 on each axis.
pub type Point = [f32; 2];

/// Four corners, clockwise from the top left.
pub type Quad = [Point; 4];

/// The distance between two points.
pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The corners of an upright rectangle.
pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Quad {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The mean width and height of a quadrilateral.
pub fn extent([a, b, c, d]: Quad) -> [f32; 2] {
    [(distance(a, b) + distance(d, c)) / 2.0, (distance(a, d) + distance(b, c)) / 2.0]
}

/// Whether the corners go clockwise round a convex shape.
pub fn is_convex(quad: Quad) -> bool {
    (0..4).all(|at| {
        let [a, b, c] = [0, 1, 2].map(|step| quad[(at + step) % 4]);
        (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])
    })
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// Its middle.
    pub centre: Point,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Rect {
    /// The rectangle with these left, top, right and bottom sides.
    pub fn from_sides([left, top, right, bottom]: [f32; 4]) -> Self {
        Self {
            centre: [(left + right) / 2.0, (top + bottom) / 2.0],
            width: right - left,
            height: bottom - top,
        }
    }

    /// The smallest rectangle that holds a quadrilateral.
    pub fn around(quad: Quad) -> Self {
        let [a, b, c, d] = quad.map(|centre| Self { centre, width: 0.0, height: 0.0 });
        a.union(&b).union(&c).union(&d)
    }

    /// The rectangle with the same middle, and sides so many times as long.
    pub fn scaled(&self, factor: f32) -> Self {
        Self { centre: self.centre, width: self.width * factor, height: self.height * factor }
    }

    /// Left, top, right and bottom.
    pub fn sides(&self) -> [f32; 4] {
        let ([x, y], across, down) = (self.centre, self.width / 2.0, self.height / 2.0);
        [x - across, y - down, x + across, y + down]
    }

    /// The smallest rectangle that holds both.
    pub fn union(&self, other: &Self) -> Self {
        let (a, b) = (self.sides(), other.sides());
        Self::from_sides([a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }

    /// The furthest that a side is from the same side of the other.
    pub fn misfit(&self, other: &Self) -> f32 {
        let (a, b) = (self.sides(), other.sides());
        (0..4).map(|side| (a[side] - b[side]).abs()).fold(0.0, f32::max)
    }

    /// Whether the two share a point.
    pub fn overlaps(&self, other: &Self) -> bool {
        2.0 * (self.centre[0] - other.centre[0]).abs() < self.width + other.width
            && 2.0 * (self.centre[1] - other.centre[1]).abs() < self.height + other.height
    }
}

/// Where a board's cells are.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Rows of cells.
    pub rows: usize,
    /// Columns of cells.
    pub cols: usize,
    /// The outer corners of the tiles.
    pub corners: Quad,
}

impl Grid {
    /// How many cells there are.
    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// Whether the other has the same cells in nearly the same places.
    pub fn is_like(&self, other: &Self) -> bool {
        let slack = 0.3 * extent(self.corners)[0] / self.cols as f32;
        (self.rows, self.cols) == (other.rows, other.cols)
            && (0..4).all(|at| distance(self.corners[at], other.corners[at]) < slack)
    }

    /// The same cells, counted from the corner that is now the top right.
    pub fn turned(&self) -> Self {
        let [a, b, c, d] = self.corners;
        Self { rows: self.cols, cols: self.rows, corners: [b, c, d, a] }
    }

    /// The middle of a cell, measured in cells.
    pub fn centre(&self, cell: usize) -> Point {
        [(cell % self.cols) as f32 + 0.5, (cell / self.cols) as f32 + 0.5]
    }

    /// The mean width and height of a cell.
    pub fn cell_size(&self) -> [f32; 2] {
        let [width, height] = extent(self.corners);
        [width / self.cols as f32, height / self.rows as f32]
    }

    /// The corners of the grid with a margin of so many cells on each side.
    pub fn with_margin(&self, margin: f32) -> Quad {
        self.map().quad(-margin, -margin, self.cols as f32 + margin, self.rows as f32 + margin)
    }

    /// Takes points that are measured in cells to the image.
    pub fn map(&self) -> Homography {
        Homography::onto([self.cols as f32, self.rows as f32], self.corners)
    }
}

/// A perspective map of the plane, as a 3×3 matrix.
#[derive(Clone, Copy, Debug)]
pub struct Homography(pub [[f32; 3]; 3]);

impl Homography {
    /// Multiplies by `scale`, then adds `origin`.
    pub fn scaling(scale: [f32; 2], origin: Point) -> Self {
        Self([[scale[0], 0.0, origin[0]], [0.0, scale[1], origin[1]], [0.0, 0.0, 1.0]])
    }

    /// Turns clockwise about the origin, by an angle in radians.
    pub fn rotation(angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self([[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    /// Takes the rectangle from the origin to `size` onto a convex quadrilateral.
    pub fn onto(size: [f32; 2], [a, b, c, d]: Quad) -> Self {
        let cross = |p: Point, q: Point| p[0] * q[1] - p[1] * q[0];
        let (right, bottom) = ([b[0] - c[0], b[1] - c[1]], [d[0] - c[0], d[1] - c[1]]);
        let skew = [a[0] - b[0] + c[0] - d[0], a[1] - b[1] + c[1] - d[1]];
        let (g, h) = (cross(skew, bottom) / cross(right, bottom), cross(right, skew) / cross(right, bottom));
        let row = |i: usize| [b[i] - a[i] + g * b[i], d[i] - a[i] + h * d[i], a[i]];
        Self([row(0), row(1), [g, h, 1.0]]).after(&Self::scaling([1.0 / size[0], 1.0 / size[1]], [0.0; 2]))
    }

    /// The least-squares map of each pair's first point to its second. `stiffness` pulls it towards
    /// an affine map, which keeps a fit to few points from bending.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Option<Self> {
        Self::fit_weighted(pairs, &vec![1.0; pairs.len()], stiffness)
    }

    /// The same, with each pair's squared error multiplied by its weight.
    pub fn fit_weighted(pairs: &[(Point, Point)], weights: &[f32], stiffness: f64) -> Option<Self> {
        let origin = pairs.first()?.1;
        let unit = pairs.iter().map(|pair| distance(pair.1, origin)).fold(1e-3, f32::max);
        let mut equations = Vec::new();
        for (&(from, to), weight) in pairs.iter().zip(weights) {
            let weighted = |term: f64| term * f64::from(weight.sqrt());
            let [u, v] = from.map(f64::from);
            let [x, y] = [0, 1].map(|axis| f64::from((to[axis] - origin[axis]) / unit));
            equations.push([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x].map(weighted));
            equations.push([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y].map(weighted));
        }
        equations.push([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, stiffness, 0.0, 0.0]);
        equations.push([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, stiffness, 0.0]);
        let [a, b, c, d, e, f, g, h] = least_squares(&equations)?;
        Some(Self::scaling([unit; 2], origin).after(&Self([[a, b, c], [d, e, f], [g, h, 1.0]])))
    }

    /// Where a point goes.
    pub fn apply(&self, [x, y]: Point) -> Point {
        let [a, b, c] = &self.0;
        let w = 1.0 / (c[0] * x + c[1] * y + c[2]);
        [(a[0] * x + a[1] * y + a[2]) * w, (b[0] * x + b[1] * y + b[2]) * w]
    }

    /// Where the corners of an upright rectangle go.
    pub fn quad(&self, left: f32, top: f32, right: f32, bottom: f32) -> Quad {
        rectangle(left, top, right, bottom).map(|corner| self.apply(corner))
    }

    /// The map that applies `first`, and then this one.
    pub fn after(&self, first: &Self) -> Self {
        let mut product = [[0.0; 3]; 3];
        for at in 0..27 {
            let (row, col, k) = (at / 9, at / 3 % 3, at % 3);
            product[row][col] += self.0[row][k] * first.0[k][col];
        }
        Self(product)
    }

    /// The map back. Scale means nothing to a homography, so the adjugate serves.
    pub fn inverse(&self) -> Self {
        let m = |row: usize, col: usize| self.0[row % 3][col % 3];
        let mut adjugate = [[0.0; 3]; 3];
        for at in 0..9 {
            let (row, col) = (at / 3, at % 3);
            adjugate[col][row] =
                m(row + 1, col + 1) * m(row + 2, col + 2) - m(row + 1, col + 2) * m(row + 2, col + 1);
        }
        Self(adjugate)
    }
}

/// Solves for eight unknowns by the normal equations. Each equation ends with its right-hand side.
fn least_squares(equations: &[[f64; 9]]) -> Option<[f32; 8]> {
    let mut normal = [[0.0; 9]; 8];
    for equation in equations {
        for (row, factor) in normal.iter_mut().zip(equation) {
            row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
        }
    }
    // The matrix is positive definite unless the points are degenerate, so it needs no pivoting.
    for col in 0..8 {
        let pivot = normal[col];
        if pivot[col] < 1e-9 {
            return None;
        }
        for row in (0..8).filter(|&row| row != col) {
            let factor = normal[row][col] / pivot[col];
            normal[row].iter_mut().zip(pivot).for_each(|(value, term)| *value -= factor * term);
        }
    }
    Some(std::array::from_fn(|row| (normal[row][8] / normal[row][row]) as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TILTED: Quad = [[40.0, 30.0], [420.0, 70.0], [380.0, 400.0], [10.0, 330.0]];

    #[test]
    fn a_rectangle_lands_on_its_quadrilateral_and_comes_back() {
        let map = Homography::onto([4.0, 3.0], TILTED);
        for (from, to) in rectangle(0.0, 0.0, 4.0, 3.0).into_iter().zip(TILTED) {
            assert!(distance(map.apply(from), to) < 0.01);
            assert!(distance(map.inverse().apply(to), from) < 0.001);
        }
    }

    #[test]
    fn a_fit_recovers_the_map_and_refuses_a_line() {
        let map = Homography::onto([4.0, 3.0], TILTED);
        let pairs: Vec<_> =
            (0..12).map(|at| [(at % 4) as f32, (at / 4) as f32]).map(|p| (p, map.apply(p))).collect();
        let fitted = Homography::fit(&pairs, 0.0).unwrap();
        assert!(distance(fitted.apply([4.0, 3.0]), TILTED[2]) < 0.1);
        assert!(Homography::fit(&pairs[..4], 1.0).is_none());
    }
}
