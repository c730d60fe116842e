//! Rows of squares, with a blank all around them.

/// A column and a row.
pub type Point = (i32, i32);

pub const LEFT: Point = (-1, 0);
pub const RIGHT: Point = (1, 0);
pub const UP: Point = (0, -1);
pub const DOWN: Point = (0, 1);
/// Opposite sides are next to each other.
pub const SIDES: [Point; 4] = [LEFT, RIGHT, UP, DOWN];
pub const AROUND: [Point; 8] = [LEFT, RIGHT, UP, DOWN, (-1, -1), (1, -1), (-1, 1), (1, 1)];

pub fn step((x, y): Point, (dx, dy): Point) -> Point {
    (x + dx, y + dy)
}

pub fn back((dx, dy): Point) -> Point {
    (-dx, -dy)
}

/// Diagonal ones allowed.
pub fn moves(from: Point, to: Point) -> i32 {
    (from.0 - to.0).abs().max((from.1 - to.1).abs())
}

/// Both corners are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn at((x, y): Point) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    /// The least that holds them all. There must be one.
    pub fn around(points: &[Point]) -> Self {
        points.iter().fold(Self::at(points[0]), |rect, point| rect.with(*point))
    }

    pub fn with(self, (x, y): Point) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left.min(x), top: top.min(y), right: right.max(x), bottom: bottom.max(y) }
    }

    pub fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn holds(self, point: Point) -> bool {
        self.with(point) == self
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..=self.bottom).flat_map(move |y| (self.left..=self.right).map(move |x| (x, y)))
    }
}

/// The rows may differ in length.
#[derive(Clone, Debug, Default)]
pub struct Grid<T> {
    pub rows: Vec<Vec<T>>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn row(&self, y: i32) -> &[T] {
        self.rows.get(y as usize).map_or(&[], |row| row)
    }

    pub fn get(&self, (x, y): Point) -> T {
        self.row(y).get(x as usize).copied().unwrap_or_default()
    }

    pub fn get_mut(&mut self, (x, y): Point) -> Option<&mut T> {
        self.rows.get_mut(y as usize)?.get_mut(x as usize)
    }

    pub fn set(&mut self, at: Point, value: T) {
        if let Some(square) = self.get_mut(at) {
            *square = value;
        }
    }

    pub fn has(&self, (x, y): Point) -> bool {
        (x as usize) < self.row(y).len()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.rows.iter().zip(0..).flat_map(|(row, y)| (0..row.len() as i32).map(move |x| (x, y)))
    }

    /// Those whose value passes the test, row by row.
    pub fn all(&self, test: &dyn Fn(T) -> bool) -> Vec<Point> {
        self.points().filter(|at| test(self.get(*at))).collect()
    }

    /// How many of the squares that these ways lead to pass the test.
    pub fn count(&self, at: Point, ways: &[Point], test: &dyn Fn(T) -> bool) -> usize {
        ways.iter().filter(|way| test(self.get(step(at, **way)))).count()
    }

    /// A grid of the same shape.
    pub fn each<U>(&self, value: &dyn Fn(Point) -> U) -> Grid<U> {
        let row = |(row, y): (&Vec<T>, i32)| (0..row.len() as i32).map(|x| value((x, y))).collect();
        Grid { rows: self.rows.iter().zip(0..).map(row).collect() }
    }

    /// The sets of squares that can be reached from each seed, where `leads` says whether a way leads on from a square.
    pub fn regions(
        &self,
        seeds: &[Point],
        ways: &[Point],
        leads: &dyn Fn(Point, Point) -> bool,
    ) -> Vec<Vec<Point>> {
        let mut is_new = self.each(&|_| true);
        let mut claim = |at| is_new.get_mut(at).is_some_and(std::mem::take);
        let mut regions = Vec::new();
        for seed in seeds {
            if !claim(*seed) {
                continue;
            }
            let (mut region, mut next) = (vec![*seed], 0);
            while let Some(&at) = region.get(next) {
                for way in ways {
                    if leads(at, *way) && claim(step(at, *way)) {
                        region.push(step(at, *way));
                    }
                }
                next += 1;
            }
            regions.push(region);
        }
        regions
    }

    /// The sets of touching squares that pass the test.
    pub fn patches(&self, ways: &[Point], test: &dyn Fn(T) -> bool) -> Vec<Vec<Point>> {
        self.regions(&self.all(test), ways, &|at, way| test(self.get(step(at, way))))
    }
}
