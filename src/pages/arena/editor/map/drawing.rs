//! What a stroke makes of a map. It knows nothing of the browser.

use farlook_engine::{
    map::{Bounds, Chart, Direction, Map, Offset, Pos, Terrain, Tile},
    scenario::{Draft, Scenario},
    words::Word,
};

/// The ground as tiles, with the stated trap and stairs among them. A standard layout gets walls, as a drawn room has.
pub fn chart_of(draft: &Draft, scenario: &Scenario) -> Chart {
    let mut chart = draft.map.clone().unwrap_or_else(|| walled(draft.layout.chart()));
    if let Some((trap, at)) = scenario.ground.trap {
        Tile::all().filter(|tile| tile.trap() == Some(trap)).for_each(|tile| chart.set(at, tile));
    }
    scenario.ground.stairs.into_iter().for_each(|at| chart.set(at, Tile::UpStairs));
    chart
}

fn walled(chart: Chart) -> Chart {
    let floor = chart.bounds().squares().filter(|at| chart.tile(*at) == Tile::Floor);
    let rock = floor.flat_map(|at| at.around(1)).filter(|at| chart.tile(*at) == Tile::Rock);
    painted(&chart, &rock.map(|at| (at, Tile::HorizontalWall)).collect::<Vec<_>>())
}

/// The squares after `from` on the way to `to`. It never cuts a corner, which would leave a gap in a wall.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (mut squares, mut last) = (Vec::new(), from);
    for square in from.way_to(to).chain([to]).filter(|it| *it != from) {
        squares.extend((square.x != last.x && square.y != last.y).then_some(Pos { x: square.x, y: last.y }));
        squares.push(square);
        last = square;
    }
    squares
}

pub fn spanning(one: Pos, other: Pos) -> Bounds {
    Bounds {
        first: Pos { x: one.x.min(other.x), y: one.y.min(other.y) },
        last: Pos { x: one.x.max(other.x), y: one.y.max(other.y) },
    }
}

/// A lit room, with its walls on these corners.
pub fn room(one: Pos, other: Pos) -> Vec<(Pos, Tile)> {
    let bounds @ Bounds { first, last } = spanning(one, other);
    let is_wall = |at: Pos| [first.x, last.x].contains(&at.x) || [first.y, last.y].contains(&at.y);
    bounds.squares().map(|at| (at, if is_wall(at) { Tile::HorizontalWall } else { Tile::Floor })).collect()
}

/// Whether whoever stands on the square could stand on that tile too.
pub fn leaves_room(scenario: &Scenario, (at, tile): (Pos, Tile)) -> bool {
    let terrain = tile.terrain();
    let is_free = tile != Tile::Boulder;
    let suits_hero = is_free && tile.can_hold_hero() && terrain.is_dry();
    (at != scenario.ground.start() || suits_hero)
        && scenario.monsters.iter().all(|it| it.at != at || (is_free && terrain.admits(&it.species)))
}

/// The map grows to take a tile beyond its edge, unless that would make it greater than a level.
pub fn painted(chart: &Chart, tiles: &[(Pos, Tile)]) -> Chart {
    let mut bounds = chart.bounds();
    for (at, _) in tiles.iter().filter(|(_, tile)| *tile != Tile::Rock) {
        let wider =
            Bounds { first: spanning(bounds.first, *at).first, last: spanning(bounds.last, *at).last };
        if wider.columns() <= Map::MOST_COLUMNS && wider.rows() <= Map::MOST_ROWS {
            bounds = wider;
        }
    }
    let mut new = Chart::filled(bounds, Tile::Rock);
    chart.bounds().squares().for_each(|at| new.set(at, chart.tile(at)));
    // Painting a wall over a wall changes nothing, whichever way it runs.
    let is_new = |(at, tile): &&(Pos, Tile)| tile.terrain() != Terrain::Wall || !is_wall(chart, *at);
    tiles.iter().filter(is_new).for_each(|(at, tile)| new.set(*at, *tile));
    for (at, _) in tiles.iter().filter(is_new) {
        let joins = |way: Offset| is_wall(&new, at.plus(way)) || is_wall(&new, at.plus(-way));
        if is_wall(&new, *at) && joins(Direction::North.offset()) && !joins(Direction::East.offset()) {
            new.set(*at, Tile::VerticalWall);
        }
    }
    new
}

fn is_wall(chart: &Chart, at: Pos) -> bool {
    chart.tile(at).terrain() == Terrain::Wall
}

#[cfg(test)]
mod tests {
    use farlook_engine::{Version, scenario::Edit};
    use farlook_link::{Address, arena as link};

    use super::*;

    fn at(x: i8, y: i8) -> Pos {
        Pos { x, y }
    }

    fn fight(query: &str) -> (Draft, Scenario) {
        let draft = link::read(&Address::parse(&format!("?{query}")), Version::V367);
        (draft.clone(), draft.check().unwrap())
    }

    #[test]
    fn a_quick_stroke_leaves_no_gap() {
        for to in at(0, 0).around(6).filter(|it| *it != at(0, 0)) {
            let squares = [vec![at(0, 0)], line(at(0, 0), to)].concat();
            assert!(squares.windows(2).all(|pair| pair[0].distance_squared(pair[1]) == 1), "{squares:?}");
            assert_eq!(squares.last(), Some(&to));
        }
    }

    #[test]
    fn a_room_beyond_the_edge_makes_the_map_grow() {
        let chart = painted(&Chart::from_rows(&["@"]).unwrap(), &room(at(5, 1), at(2, -1)));
        assert_eq!(chart.rows(), ["  ----", "@ |..|", "  ----"]);
    }

    #[test]
    fn a_map_stops_growing_at_the_size_of_a_level() {
        let strokes = [line(at(0, 0), at(60, 15)), line(at(0, 0), at(-60, 0)), line(at(0, 0), at(0, -15))];
        let tiles: Vec<_> = strokes.concat().into_iter().map(|it| (it, Tile::Corridor)).collect();
        let bounds = painted(&Chart::from_rows(&["@"]).unwrap(), &tiles).bounds();
        assert_eq!(bounds, Bounds { first: at(-19, -5), last: at(60, 15) });
    }

    #[test]
    fn a_layout_becomes_a_map_with_its_trap_and_stairs() {
        for ground in ["room", "corridor", "doorway", "pool"] {
            let (draft, old) = fight(&format!("ground={ground}&trap=web&stairs=-4:0"));
            let new = draft.edited([Edit::Map(Some(chart_of(&draft, &old)))]).check().unwrap().ground;
            assert!(new.traps().eq(old.ground.traps()) && new.stairs == old.ground.stairs, "{ground}");
            assert!(new.bounds().squares().all(|it| new.is_dry(it) == old.ground.is_dry(it)), "{ground}");
            assert_eq!(new.terrain(at(8, 0)), Terrain::Wall);
        }
    }

    #[test]
    fn nobody_is_walled_in_or_drowned_by_a_stroke() {
        let (_, scenario) = fight("monster=jackal&monster.at=1:0&monster2=killer-bee&monster2.at=2:0");
        let takes = |tile| [0, 1, 2, 3].map(|x| leaves_room(&scenario, (at(x, 0), tile)));
        assert_eq!(takes(Tile::HorizontalWall), [false, false, false, true]);
        assert_eq!(takes(Tile::Water), [false, false, true, true]);
        assert_eq!(takes(Tile::OpenDoor), [true; 4]);
    }
}
