//! How likely each monster is before any message is heard: by the level, its color, its company and what is around it.

use farlook_engine::{
    Version,
    formula::{
        generation::{Place, company, never_random, weight},
        new_monster,
    },
    map::Tile,
    scenario::{Condition, Draft},
    tables::{Class, Flag, Generation, Species, SpeciesId},
};

use super::{
    color,
    grid::{AROUND, Grid, Point, Rect, moves},
    ground::{Tiles, is_liquid, liquid_around},
    screens::Screen,
    signs::Sign,
};

/// Against a common monster of the level, which has from 1 to 5.
const RARE: f32 = 0.004;
const AT_HOME: f32 = 60.0;

/// All that a guess can go by, but for the messages.
pub struct Scene<'a> {
    pub draft: &'a Draft,
    pub screen: &'a Screen,
    pub signs: &'a Grid<Sign>,
    pub tiles: &'a Tiles,
    pub hero: Point,
}

impl Scene<'_> {
    pub fn has(&self, condition: Condition) -> bool {
        self.draft.hero.conditions.contains(&condition)
    }

    /// Whether the symbol says nothing of the monster's class.
    pub fn is_veiled(&self, at: Point) -> bool {
        matches!(self.screen.letter(at), 'I' | '1'..='5') || self.has(Condition::Hallucinating)
    }

    /// Whether it would be drawn as the square is, but for its color.
    fn looks_like(&self, at: Point, species: &Species) -> bool {
        let letter = self.screen.letter(at);
        match letter.to_digit(10) {
            _ if species.class == Class::WormTail => false,
            // A warning is a quarter of the level, up to 5.
            Some(warning) if !self.has(Condition::Hallucinating) => {
                u32::from(
                    new_monster::level(self.draft.version, species, self.draft.depth, self.draft.hero.level)
                        / 4,
                )
                .min(5)
                    == warning
            }
            _ if letter == ']' => species.class == Class::Mimic,
            _ => self.is_veiled(at) || species.class.symbol() == letter,
        }
    }

    /// Every species that the square can hold, with its weight. `company` counts it and those like it nearby.
    pub fn suspects(&self, at: Point, company: usize) -> Vec<(&'static Species, f32)> {
        let all = self.draft.version.bestiary().iter().filter(|it| self.looks_like(at, it));
        let seen = self
            .screen
            .cells
            .get(at)
            .paint
            .color
            .filter(|_| !self.is_veiled(at) && self.screen.letter(at) != ']');
        let by_color = |it: &Species| seen.map_or(1.0, |seen| color::fit(seen, it.color));
        // A color that fits none is a statue's, or the player's own choice.
        let heeds_color = all.clone().any(|it| by_color(it) > 0.0);
        let weighed = all.map(|it| {
            let odds =
                self.at_home(at, it).max(self.by_depth(it) * by_company(self.draft.version, it, company))
                    * self.by_place(at, it);
            (it, odds * if heeds_color { by_color(it) } else { 1.0 })
        });
        weighed.filter(|it| it.1 > 0.0).collect()
    }

    fn by_depth(&self, species: &Species) -> f32 {
        let Draft { version, depth, ref hero, .. } = *self.draft;
        let place = Place { depth, hero_level: hero.level, gehennom: self.draft.is_in_gehennom() };
        let share = weight(version, species, place);
        if share > 0 {
            return share as f32;
        }
        // Traps, summoning, special rooms and bones bring the others, and the far too hard least often.
        let excess = species.difficulty.saturating_sub(*place.window(version).end());
        let is_misplaced = species.is(Generation::OnlyInGehennom) && !place.gehennom;
        let usual = match () {
            _ if species.is(Generation::Unique) || species.is_player_monster() => RARE / 4.0,
            _ if species.class == Class::SeaMonster => 1.0,
            _ if never_random(species) || is_misplaced || species.frequency == 0 => RARE * 4.0,
            _ => 0.15 * f32::from(species.frequency),
        };
        usual * 0.6f32.powi(excess.min(20).into())
    }

    fn count_near(&self, at: Point, reach: i32, test: &dyn Fn(Sign) -> bool) -> usize {
        let square = Rect::at((at.0 - reach, at.1 - reach)).with((at.0 + reach, at.1 + reach));
        square.points().filter(|it| test(self.signs.get(*it))).count()
    }

    /// The weight of one that belongs in such a spot.
    fn at_home(&self, at: Point, species: &Species) -> f32 {
        use SpeciesId::*;
        let near = |reach, tile| self.count_near(at, reach, &|it| it == Sign::Ground(tile));
        let (depth, planes) = (self.draft.depth, self.draft.surroundings.planes);
        match species.id {
            _ if self.is_veiled(at) => 0.0,
            Shopkeeper if !planes && self.count_near(at, 3, &|it| it == Sign::Item) >= 7 => AT_HOME,
            Oracle if (5..=9).contains(&depth) && near(2, Tile::Fountain) >= 3 => AT_HOME * 4.0,
            AlignedPriest if planes || near(2, Tile::Altar) > 0 => AT_HOME,
            WaterDemon | WaterMoccasin | WaterNymph if near(2, Tile::Fountain) > 0 => 2.0,
            Angel if planes => AT_HOME,
            Death | Famine | Pestilence if planes => AT_HOME / 3.0,
            LongWorm if self.count_near(at, 1, &|it| it == Sign::Tail) > 0 => AT_HOME * 10.0,
            // Minetown's. They are peaceful, so it takes a message to make them likeliest.
            Watchman if (5..=9).contains(&depth) && near(12, Tile::Fountain) > 0 => 0.5,
            Minotaur if self.draft.is_in_gehennom() => 4.0,
            _ => 0.0,
        }
    }

    fn by_place(&self, at: Point, species: &Species) -> f32 {
        let is_unseen = self.screen.letter(at) == 'I' && !self.has(Condition::Blind);
        let is_holder = self.has(Condition::Held) && moves(at, self.hero) == 1;
        let is_afloat = self.tiles.count(at, &AROUND, &is_liquid) > 5;
        let mut odds = 1.0;
        for (applies, factor) in [
            (is_unseen && species.starts_invisible(), 40.0),
            (is_holder && species.is_sticky(), 20.0),
            (is_afloat && !species.crosses_water(), 0.02),
            (
                self.is_veiled(at)
                    && species.class == Class::SeaMonster
                    && liquid_around(self.tiles, at).is_none(),
                0.0,
            ),
            (self.screen.letter(at).is_ascii_digit() && species.has(Flag::AlwaysPeaceful), 0.0),
        ] {
            odds *= if applies { factor } else { 1.0 };
        }
        odds
    }
}

/// The most that come together to any hero.
pub fn largest_group(version: Version, species: &Species) -> usize {
    company(version, species, Place::LATE).map_or(1, |it| it.most.into())
}

/// Each one more than a group of its kind can have is a coincidence, unless this is a nest or a zoo.
fn by_company(version: Version, species: &Species, together: usize) -> f32 {
    match (largest_group(version, species), together) {
        (1, 1) => 1.0,
        (_, 1) => 0.6,
        (most, _) => 0.3f32.powi(together.saturating_sub(most).min(2) as i32),
    }
}
