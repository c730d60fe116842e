//! Ground that plain text draws alike: a grave and a wall, a tree and a corridor, a boulder and a statue.
//! The shape of the place settles most of it.

use farlook_engine::map::Tile::{self, *};

use super::{
    grid::{AROUND, DOWN, Grid, LEFT, Point, RIGHT, Rect, SIDES, UP, moves, step},
    picture::Cell,
    signs::{Legend, Sign},
};

/// So many are a graveyard or a wood, and no pillars or sinks.
const MANY: usize = 8;
const WIDEST_ORDINARY_ROOM: i32 = 20;
/// More than the Oracle's chamber has.
const CORNERS_OF_A_CAVE: usize = 6;
const MOST_GRAVES_IN_A_COLUMN: usize = 3;
const CHAIN: i32 = 2;

struct Place<'a> {
    cells: &'a Grid<Cell>,
    /// With floor in place of each `|` that may be a grave.
    legend: Legend<'a>,
    /// The insides of those that are rectangles, and are shown whole.
    rooms: Vec<Rect>,
    is_cave: bool,
    doubtful: Vec<Point>,
}

/// Gives each such square its likeliest sign, and returns those of which it is not known whether they can be walked on.
/// `chained` is the hero's square, if there is an iron ball about.
pub fn settle(cells: &Grid<Cell>, signs: &mut Grid<Sign>, chained: Option<Point>) -> Vec<Point> {
    let mut stubs = signs.patches(&[UP, DOWN], &|it| it == Sign::Ground(VerticalWall));
    stubs.retain(|it| is_stub(cells, signs, it));
    let mut cleared = cells.clone();
    stubs.iter().flatten().for_each(|at| cleared.set(*at, Cell { letter: '.', ..Cell::default() }));
    let legend = Legend::of(&cleared);
    let (rooms, is_cave) = (whole_rooms(&cleared, &legend), is_cave(signs, &legend));
    let mut place = Place { cells, legend, rooms, is_cave, doubtful: Vec::new() };
    place.settle_trees(signs);
    place.settle_graves(signs, &stubs);
    place.settle_boulders(signs, chained);
    place.doubtful
}

fn is_wall(sign: Sign) -> bool {
    matches!(sign, Sign::Ground(HorizontalWall | VerticalWall))
}

/// Whether a column of `|` ends on the floor, and has no rock or corridor at its sides.
fn is_stub(cells: &Grid<Cell>, signs: &Grid<Sign>, column: &[Point]) -> bool {
    let Rect { left: x, top, bottom, .. } = Rect::around(column);
    let is_outside = |it: Cell| matches!(it.letter, ' ' | '#');
    let is_open = |at| {
        !is_wall(signs.get(at))
            && !is_outside(cells.get(at))
            && !matches!(signs.get(at), Sign::Ground(OpenDoor | ClosedDoor))
    };
    let is_indoors = |at| {
        let is_in_a_corridor = signs.get(at).hides_ground() && cells.count(at, &SIDES, &is_outside) > 0;
        !is_outside(cells.get(at)) && cells.get(at).letter != '-' && !is_in_a_corridor
    };
    let ends = [((x, top - 1), UP), ((x, bottom + 1), DOWN)];
    // The wall between two rooms goes on past its doorway.
    let is_free = |&(end, way): &(Point, Point)| {
        let beyond = cells.get(step(end, way)).letter;
        is_open(end) && beyond != '|' && (beyond != '-' || column.len() == 1)
    };
    column.len() <= MOST_GRAVES_IN_A_COLUMN
        && column.iter().all(|at| {
            cells.get(*at).letter == '|' && [LEFT, RIGHT].iter().all(|way| is_indoors(step(*at, *way)))
        })
        && (ends.iter().all(|it| is_open(it.0)) || ends.iter().any(is_free))
}

fn whole_rooms(cells: &Grid<Cell>, legend: &Legend) -> Vec<Rect> {
    let is_inside = cells.each(&|at| {
        let sign = legend.sign(at);
        sign != Sign::Blank && !is_wall(sign) && legend.gap(at).is_none()
    });
    let room = |patch: Vec<Point>| {
        let rect = Rect::around(&patch);
        let outer = rect.with((rect.left - 1, rect.top - 1)).with((rect.right + 1, rect.bottom + 1));
        let walls = outer.points().filter(|at| is_wall(legend.sign(*at))).count();
        (rect.width().min(rect.height()) > 1
            && rect.points().count() == patch.len()
            && walls * 3 >= (outer.points().count() - patch.len()) * 2)
            .then_some(rect)
    };
    is_inside.patches(&SIDES, &|it| it).into_iter().filter_map(room).collect()
}

/// The corners of a cave's walls jut into its floor, and those of a room do not.
fn is_cave(signs: &Grid<Sign>, legend: &Legend) -> bool {
    let is_floor = |at| signs.get(at) == Sign::Ground(Floor) && legend.gap(at).is_none();
    let juts = |at: &&Point| SIDES.chunks(2).all(|pair| pair.iter().any(|way| is_floor(step(**at, *way))));
    let corners = signs.all(&|it| it == Sign::Ground(HorizontalWall)).iter().filter(juts).count();
    let is_built = !signs.all(&|it| matches!(it, Sign::Ground(Corridor | OpenDoor | ClosedDoor))).is_empty();
    corners >= if is_built { CORNERS_OF_A_CAVE } else { CORNERS_OF_A_CAVE / 2 }
}

impl Place<'_> {
    fn room_at(&self, at: Point) -> Option<&Rect> {
        self.rooms.iter().find(|it| it.holds(at))
    }

    fn give(&mut self, signs: &mut Grid<Sign>, at: Point, tile: Tile, is_sure: bool) {
        signs.set(at, Sign::Ground(tile));
        self.doubtful.extend((!is_sure).then_some(at));
    }

    /// A corridor meets a room only at a doorway, or where it was dug, and then it runs on into the rock.
    fn settle_trees(&mut self, signs: &mut Grid<Sign>) {
        let (cells, legend) = (self.cells, &self.legend);
        let is_ground = |it: Cell| matches!(it.letter, '.' | '·' | '}' | '◆');
        let is_open = |at| is_ground(cells.get(at)) && legend.gap(at).is_none();
        let is_exposed = |at: &&Point| {
            let is_wide = |next| is_open(next) && cells.count(next, &AROUND, &is_ground) > 3;
            self.room_at(**at).is_some() || SIDES.iter().any(|way| is_wide(step(**at, *way)))
        };
        let is_by_ground = |at: &&Point| AROUND.iter().any(|way| is_open(step(**at, *way)));
        let is_hash =
            signs.each(&|at| signs.get(at) == Sign::Ground(Corridor) && cells.get(at).letter == '#');
        let (mut woods, mut rest): (Vec<_>, Vec<_>) =
            is_hash.patches(&AROUND, &|it| it).into_iter().partition(|patch| {
                let exposed = patch.iter().filter(is_exposed).count();
                let is_walled = patch.iter().any(|at| legend.is_walled(*at));
                (exposed >= MANY && !is_walled)
                    || (exposed > 0 && patch.iter().filter(is_by_ground).count() * 2 > patch.len())
                    || patch.iter().all(|at| self.room_at(*at).is_some())
            });
        let is_wooded = woods.iter().flatten().filter(|at| !legend.is_walled(**at)).count() >= MANY;
        // The paths of a wood are too narrow to count as open ground.
        rest.retain(|patch| is_wooded && patch.iter().filter(is_by_ground).count() * 2 > patch.len());
        let (narrow, has_own_trees) = (rest.concat(), legend.has_drawn_walls);
        woods.append(&mut rest);
        for at in woods.concat() {
            let is_walled = self.legend.is_walled(at);
            let room = self.room_at(at);
            let is_alone = room.is_some_and(|it| it.points().filter(|at| is_hash.get(*at)).count() == 1);
            // In an ordinary room they are likelier a cloud.
            let is_indoors = room.is_some_and(|it| it.width() <= WIDEST_ORDINARY_ROOM);
            // A tree would be green, or have a symbol of its own.
            let is_no_tree = has_own_trees || cells.get(at).paint.color.is_some();
            let (tile, is_sure) = match () {
                _ if is_alone && !is_wooded => (Sink, true),
                _ if is_no_tree && (is_walled || is_wooded) => (Corridor, true),
                _ if is_no_tree => (Sink, true),
                _ if is_wooded => (Tree, !is_indoors && !is_walled && !narrow.contains(&at)),
                _ => (if is_walled { Corridor } else { Sink }, false),
            };
            self.give(signs, at, tile, is_sure);
        }
        // A hole that is dug in a cave's wall is a corridor.
        let is_dug =
            |at: &Point| self.is_cave && cells.get(*at).letter == '#' && cells.get(*at).paint.color.is_none();
        let holes: Vec<_> = signs.all(&|it| it == Sign::Ground(Bars)).into_iter().filter(is_dug).collect();
        self.doubtful.extend(holes);
    }

    /// A room has no pillars, and a cave has no graves unless it has many.
    fn settle_graves(&mut self, signs: &mut Grid<Sign>, stubs: &[Vec<Point>]) {
        let cells = self.cells;
        let has_corridors = !signs.all(&|it| it == Sign::Ground(Corridor)).is_empty();
        let stands_alone = |at| cells.count(at, &[UP, DOWN], &|it| matches!(it.letter, '-' | '|' | '+')) == 0;
        let is_graveyard = stubs.iter().filter(|it| stands_alone(it[0])).count() >= MANY;
        for stub in stubs {
            let (is_single, is_alone) = (stub.len() == 1, stands_alone(stub[0]));
            let is_indoors = self.room_at(stub[0]).is_some();
            let (tile, is_sure) = match () {
                // A maze has pockets that are rectangles, but no corridors.
                _ if is_indoors && (is_single || is_graveyard || has_corridors) => (Grave, true),
                _ if is_indoors => (VerticalWall, self.is_cave),
                _ if is_alone && is_graveyard => (Grave, !self.is_cave),
                _ if is_alone && has_corridors && !self.is_cave => (Grave, true),
                _ => (VerticalWall, !is_graveyard && (self.is_cave || !is_single)),
            };
            stub.iter().for_each(|at| self.give(signs, *at, tile, is_sure));
        }
    }

    /// An iron ball is a `0`. If boulders are too, a backquote is a statue or an engraving.
    fn settle_boulders(&mut self, signs: &mut Grid<Sign>, chained: Option<Point>) {
        let (balls, round): (Vec<_>, Vec<_>) = (self.cells.all(&|it| it.letter == '0').into_iter())
            .partition(|at| chained.is_some_and(|hero| moves(*at, hero) <= CHAIN));
        balls.iter().for_each(|at| signs.set(*at, Sign::Item));
        // The hero may be carrying the ball.
        if balls.len() > 1 || !round.is_empty() {
            self.doubtful.extend(balls);
        }
        for at in self.cells.all(&|it| it.letter == '`') {
            if !round.is_empty() && signs.get(at) == Sign::Ground(Boulder) {
                signs.set(at, Sign::Backquote);
                // One `0` may be a ball that lies about.
                self.doubtful.extend((round.len() == 1).then_some(at));
            }
        }
    }
}
