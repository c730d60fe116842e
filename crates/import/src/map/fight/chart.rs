//! Settling what text cannot tell of the ground, and making the draft's map of it.

use farlook_engine::{
    map::{Bounds, Chart, Pos, Tile},
    scenario::{Condition, MonsterDraft},
    tables::{Class, Flag, Property, Role, Species},
};
use farlook_text::numbers::count;

use super::Reader;
use crate::{
    map::{
        grid::{AROUND, Point, moves, step},
        ground::{Tiles, is_liquid, liquid_around},
        light,
        shown::seen_from,
    },
    text::Findings,
};

impl Reader<'_> {
    /// Water and lava have one symbol.
    pub(super) fn settle_liquid(&mut self, tiles: &mut Tiles, findings: &Findings) {
        let cells = &self.screen.cells;
        let mut squares = tiles.all(&|it| it == Some(Tile::Water));
        squares.retain(|at| cells.get(*at).paint.color.is_none());
        let has_fish =
            cells.all(&|it| it.letter == ';').iter().any(|at| tiles.count(*at, &AROUND, &is_liquid) > 0);
        if squares.is_empty() || has_fish {
            return;
        }
        let draft = &self.fight.draft;
        let place = findings.place.as_ref().map_or("", |it| &it.name);
        let is_hot = draft.is_in_gehennom()
            || place.contains("Fire")
            || (place.starts_with("Home") && draft.hero.role == Role::Valkyrie);
        let options = if is_hot { ["lava", "water"] } else { ["water", "lava"] };
        let assumption =
            format!("Text does not tell water from lava, and this is taken to be {}.", options[0]);
        if self.ask("liquid", "Is that water or lava?", options, options[1], &assumption) != is_hot {
            squares.into_iter().for_each(|at| tiles.set(at, Some(Tile::Lava)));
        }
    }

    pub(super) fn settle_light(&mut self, tiles: &mut Tiles) {
        let draft = &self.fight.draft;
        let character = draft.hero.check(draft.version).ok().map(|it| it.character);
        let has = |property| character.as_ref().is_none_or(|it| it.has(property));
        let needs_light = |kind: &&MonsterDraft| {
            let is_sensed = |it: &Species| {
                (has(Property::Infravision) && it.has(Flag::Infravisible))
                    || (has(Property::Telepathy) && !it.has(Flag::Mindless))
            };
            kind.symbol.is_none()
                && !kind.species.is_some_and(is_sensed)
                && !draft.hero.conditions.contains(&Condition::Blind)
        };
        let seen: Vec<_> = draft.monsters.iter().filter(needs_light).map(|it| self.point(it.at[0])).collect();
        for room in light::doubtful_rooms(tiles, draft, self.hero, &seen) {
            // Floor that is shown only beside the hero is surely dark.
            let is_asked = room.contains(&self.hero)
                && room.iter().any(|at| moves(*at, self.hero) > 1 && tiles.get(*at) == Some(Tile::Floor));
            let assumption = "Text does not show whether your room is lit, and it is taken to be dark.";
            if !(is_asked
                && self.ask("light", "Is your room lit or dark?", ["dark", "lit"], "lit", assumption))
            {
                light::darken(tiles, &room);
            }
        }
    }

    /// A square that may or may not be in the way is no way for the hero, and no shelter either.
    pub(super) fn leave_open(&mut self, tiles: &mut Tiles, doubtful: &[Point]) {
        doubtful.iter().for_each(|at| tiles.set(*at, Some(Tile::Unexplored)));
        for (symbols, choice) in [
            ("|", "a wall or a grave"),
            ("#", "a tree, iron bars or open ground"),
            ("0`", "a boulder or an item"),
        ] {
            let squares = doubtful.iter().filter(|at| symbols.contains(self.screen.letter(**at))).count();
            self.fight.assumed.extend((squares > 0).then(|| {
                format!(
                    "{} may be {choice}. Such a square is taken to be unexplored: monsters cross it, and you do not.",
                    count(squares as u32, "square")
                )
            }));
        }
    }

    fn point(&self, at: Pos) -> Point {
        step(self.hero, (at.x.into(), at.y.into()))
    }

    pub(super) fn chart(&mut self, tiles: &mut Tiles) {
        for kind in &self.fight.draft.monsters {
            let (at, is_fish) =
                (self.point(kind.at[0]), kind.species.is_some_and(|it| it.class == Class::SeaMonster));
            let beside =
                AROUND.iter().map(|way| tiles.get(step(at, *way))).find(|it| *it == Some(Tile::Water));
            let liquid = liquid_around(tiles, at).or(beside.flatten().filter(|_| is_fish));
            // The player may choose any of the candidates.
            let mut all = kind.candidates.iter().map(|it| it.species).chain(kind.species);
            match liquid {
                Some(liquid) if all.all(|it| liquid.terrain().admits(it)) => tiles.set(at, Some(liquid)),
                _ if tiles.get(at) == Some(Tile::Rock) => tiles.set(at, Some(Tile::Corridor)),
                _ => {}
            }
        }

        let corner = (tiles.row(0).len() as i32 - 1, tiles.rows.len() as i32 - 1);
        let bounds = Bounds { first: seen_from(self.hero, (0, 0)), last: seen_from(self.hero, corner) };
        let mut chart = Chart::filled(bounds, Tile::Unexplored);
        bounds.squares().for_each(|at| chart.set(at, tiles.get(self.point(at)).unwrap_or(Tile::Unexplored)));
        self.fight.draft.map = Some(chart);
    }
}
