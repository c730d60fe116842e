//! Which rooms are lit. From 3.6 the game goes on showing a dark floor that it has once seen, so text does not tell.

use farlook_engine::{Version, map::Tile, scenario::Draft};

use super::{
    grid::{Point, Rect, SIDES, moves},
    ground::{Tiles, is_room},
};

/// Down to here, only one ordinary room in 77 is dark.
const DEEPEST_LIT: u8 = 9;

/// The rooms that nothing shows to be lit. `seen` are the monsters that only light can have shown.
pub fn doubtful_rooms(tiles: &Tiles, draft: &Draft, hero: Point, seen: &[Point]) -> Vec<Vec<Point>> {
    let is_inside = |it| is_room(it) || matches!(it, Some(Tile::Boulder | Tile::UnknownTrap | Tile::Web));
    let mut rooms = tiles.patches(&SIDES, &is_inside);
    rooms.retain(|room| {
        let is_afar = |at: &Point| moves(*at, hero) > 1;
        let shows_floor = room.iter().any(|at| is_afar(at) && tiles.get(*at) == Some(Tile::Floor));
        let is_forgetful = draft.version.parent() == Version::V343;
        // A cave of the Mines is no rectangle, and may be dark at any depth.
        let rect = Rect::around(room);
        let is_ordinary =
            draft.depth <= DEEPEST_LIT && rect.width() * rect.height() * 9 <= room.len() as i32 * 10;
        let has_dark_floor = room.iter().any(|at| tiles.get(*at) == Some(Tile::DarkFloor));
        let is_lit = seen.iter().any(|at| is_afar(at) && room.contains(at))
            || (shows_floor && !has_dark_floor && (is_forgetful || is_ordinary));
        !is_lit
    });
    rooms
}

pub fn darken(tiles: &mut Tiles, room: &[Point]) {
    for at in room {
        if tiles.get(*at) == Some(Tile::Floor) {
            tiles.set(*at, Some(Tile::DarkFloor));
        }
    }
}
