//! The ground that a screen does not show: under the hero, monsters and items, and where it is blank.

use farlook_engine::map::Tile::{self, *};

use super::{
    grid::{AROUND, Grid, Point, Rect, SIDES, moves, step},
    signs::{Legend, Sign},
};

/// None is a square that is not yet settled, or off the map.
pub type Tiles = Grid<Option<Tile>>;

pub fn is_room(tile: Option<Tile>) -> bool {
    matches!(
        tile,
        Some(Floor | DarkFloor | Ice | UpStairs | DownStairs | Altar | Fountain | Sink | Throne | Grave)
    )
}

pub fn is_liquid(tile: Option<Tile>) -> bool {
    matches!(tile, Some(Water | Lava))
}

fn is_wall(tile: Option<Tile>) -> bool {
    matches!(tile, Some(HorizontalWall | VerticalWall))
}

fn is_door(tile: Option<Tile>) -> bool {
    matches!(tile, Some(Doorway | OpenDoor | ClosedDoor))
}

/// Every square gets a tile.
pub fn tiles(signs: &Grid<Sign>, legend: &Legend, hero: Point, is_blind: bool) -> Tiles {
    let mut tiles = signs.each(&|at| match signs.get(at) {
        Sign::Ground(tile) if !matches!(tile, Floor | DarkFloor) => Some(tile),
        Sign::Blank => None,
        // A door under a monster is taken to be broken, which holds nobody up.
        _ if is_doorway(signs, legend, at) => Some(Doorway),
        Sign::Ground(tile) => Some(tile),
        _ => None,
    });
    uncover(&mut tiles, signs, hero);
    fill_dark_rooms(&mut tiles);
    let is_seen = |at| moves(at, hero) <= 1;
    let is_in_a_room = is_room(tiles.get(hero));
    let is_passed = |at: Point| {
        let is_way = |it: Option<Tile>| it == Some(Corridor) || is_door(it);
        signs.get(at) == Sign::Ground(Corridor) && tiles.count(at, &SIDES, &is_way) > 1
    };
    tiles.each(&|at| {
        // Floor never touches rock, so a blank beside it is unseen, or is a ghost.
        let is_rock = if is_seen(at) {
            !is_blind && !is_in_a_room
        } else {
            AROUND.iter().any(|way| is_passed(step(at, *way)))
        };
        tiles.get(at).or(Some(if is_rock { Rock } else { Unexplored }))
    })
}

/// A gap in a wall, with something else than floor on one side.
fn is_doorway(signs: &Grid<Sign>, legend: &Legend, at: Point) -> bool {
    let is_outside = |it| matches!(it, Sign::Blank | Sign::Ground(Corridor));
    let leads_out = |way: &Point| {
        let next = step(at, *way);
        is_outside(signs.get(next))
            || (signs.get(next).hides_ground() && signs.count(next, &SIDES, &is_outside) > 0)
    };
    legend.gap(at).is_some_and(|through| through.iter().any(leads_out))
}

/// What is hidden is like what it touches.
fn uncover(tiles: &mut Tiles, signs: &Grid<Sign>, hero: Point) {
    let is_hidden = |at| signs.get(at).hides_ground() && tiles.get(at).is_none();
    let seeds: Vec<_> = signs.points().filter(|at| is_hidden(*at)).collect();
    for patch in signs.regions(&seeds, &SIDES, &|at, way| is_hidden(step(at, way))) {
        let beside = |ways: &[Point], test: &dyn Fn(Option<Tile>) -> bool| -> usize {
            patch.iter().map(|at| tiles.count(*at, ways, test)).sum()
        };
        let is_corridor = |it| it == Some(Corridor);
        // Beyond a door there is a room on one side, and a corridor on the other.
        let is_outside_a_door = patch.iter().any(|at| {
            SIDES.iter().any(|way| {
                is_door(tiles.get(step(*at, *way))) && is_room(tiles.get(step(step(*at, *way), *way)))
            })
        });
        let (rooms, corridors) = (beside(&SIDES, &is_room), beside(&SIDES, &is_corridor));
        let tile = match () {
            _ if rooms > corridors => Floor,
            _ if corridors > 0 || is_outside_a_door => Corridor,
            _ if beside(&AROUND, &is_corridor) > beside(&AROUND, &is_room) => Corridor,
            _ if patch.contains(&hero) || beside(&AROUND, &|it| it.is_some()) > 0 => Floor,
            _ => Unexplored,
        };
        patch.iter().for_each(|at| tiles.set(*at, Some(tile)));
    }
}

/// The liquid that a square is probably a part of.
pub fn liquid_around(tiles: &Tiles, at: Point) -> Option<Tile> {
    let (wet, dry) = (tiles.count(at, &SIDES, &is_liquid), tiles.count(at, &SIDES, &is_room));
    let is_in_a_moat = SIDES.chunks(2).any(|pair| tiles.count(at, pair, &is_liquid) == 2);
    let liquid = SIDES.iter().map(|way| tiles.get(step(at, *way))).find(|it| is_liquid(*it))?;
    liquid.filter(|_| wet > dry || is_in_a_moat)
}

/// 3.4.3 forgets the floor of a dark room, and a boulder casts a shadow on a lit one.
fn fill_dark_rooms(tiles: &mut Tiles) {
    for blank in tiles.patches(&SIDES, &|it| it.is_none()) {
        let touches =
            |test: &dyn Fn(Option<Tile>) -> bool| blank.iter().any(|at| tiles.count(*at, &SIDES, test) > 0);
        let is_enclosed = blank.iter().all(|at| SIDES.iter().all(|way| tiles.has(step(*at, *way))));
        if is_enclosed
            && (touches(&is_room) || touches(&is_door))
            && !touches(&|it| it == Some(Corridor) || is_liquid(it))
            && !Rect::around(&blank).points().any(|at| is_wall(tiles.get(at)))
        {
            blank.iter().for_each(|at| tiles.set(*at, Some(DarkFloor)));
        }
    }
}
