//! Which squares a monster may go to, and what going there would be.

use enumset::EnumSet;

use crate::{
    fight::Fight,
    grid::{DIAGONALS, Direction, Square},
    scenario::Condition,
    tables::{Class, Flag, Property, SpeciesId},
};

/// What going to a square would be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Step,
    /// An attack on the hero, who is there or seems to be.
    Lunge,
    Fight(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub from: Square,
    /// In the order in which it considers them.
    pub ways: EnumSet<Direction>,
    lunges: EnumSet<Direction>,
    /// For each square of its track, the way back on to it, if it has one.
    ways_back: [EnumSet<Direction>; 4],
}

impl Options {
    pub fn trodden(&self) -> EnumSet<Direction> {
        self.ways & self.ways_back.into_iter().fold(EnumSet::new(), |all, way| all | way)
    }
}

impl Fight {
    /// A fish keeps to the water while it can.
    #[inline(always)]
    pub(super) fn options(&mut self, index: usize) -> Options {
        let may_lunge = self.would_attack_hero(index);
        let monster = &self.monsters[index];
        let (from, species) = (monster.body.at, &monster.species);
        let exits = self.ground.exits(from);
        let wet = if species.crosses_water() { exits.wet } else { EnumSet::new() };
        let (ways, keeps_to_water) = (exits.dry | wet, species.class == Class::SeaMonster);
        let in_water = keeps_to_water.then(|| self.options_in_water(index, wet, may_lunge)).flatten();
        in_water.unwrap_or_else(|| self.options_among(index, ways, may_lunge))
    }

    /// None for a stranded fish with no way back.
    #[cold]
    fn options_in_water(
        &mut self,
        index: usize,
        wet: EnumSet<Direction>,
        may_lunge: bool,
    ) -> Option<Options> {
        Some(self.options_among(index, wet, may_lunge))
            .filter(|it| !it.ways.is_empty() || self.ground.is_water(it.from))
    }

    fn options_among(&mut self, index: usize, mut ways: EnumSet<Direction>, may_lunge: bool) -> Options {
        let (monster, hero) = (&self.monsters[index], self.hero.body.at);
        let (from, species, mut belief) = (monster.body.at, &monster.species, monster.belief);
        if !monster.moves_diagonally() {
            ways -= DIAGONALS;
        }
        let sees_hero = || !self.is_hero_unseen_by(index);
        let keeps_out_of_line = species.is_unicorn() && sees_hero() && !monster.body.is(Condition::Confused);
        let is_daring = || {
            !monster.is_hostile()
                || monster.body.is(Condition::Blind)
                || species.has(Flag::Human)
                || species.id == SpeciesId::Minotaur
        };
        // Bare floor is a plain step, and needs no closer look.
        let notable = match keeps_out_of_line {
            true => ways,
            false => {
                self.floor.notable_ways(from) | from.way_onto(hero) | from.way_onto(belief.unwrap_or(hero))
            }
        };
        let mut lunges = EnumSet::new();
        for way in ways & notable {
            let square = from.step(way);
            let is_image = self.hero.has(Property::Displacement) && belief == Some(square) && sees_hero();
            if self.is_scary(index, if is_image { hero } else { square }) && !is_daring() {
                ways.remove(way);
                continue;
            }
            // Any monster that looks at the hero's own square finds the hero there.
            if square == hero {
                belief = Some(hero);
            }
            let may_enter = if belief == Some(square) {
                lunges.insert(way);
                may_lunge
            } else {
                self.monster_at(square).is_none_or(|other| self.has_quarrel_with(index, other))
            };
            if !may_enter
                || (keeps_out_of_line && square.in_line_with(hero))
                || (self.floor.is_landmark(square) && self.shuns_landmark(index, square))
            {
                ways.remove(way);
            }
        }
        let ways_back = monster.track.map(|left| left.map_or(EnumSet::new(), |left| from.way_onto(left)));
        self.monsters[index].belief = belief;
        Options { from, ways, lunges, ways_back }
    }

    #[cold]
    fn shuns_landmark(&self, index: usize, at: Square) -> bool {
        self.is_blocked_by_boulder(index, at) || self.shuns_trap(index, at) || self.shuns_cloud(index, at)
    }

    pub(super) fn entry(&self, options: &Options, way: Direction) -> (Square, Entry) {
        let square = options.from.step(way);
        match options.lunges.contains(way) {
            true => (square, Entry::Lunge),
            false => (square, self.monster_at(square).map_or(Entry::Step, Entry::Fight)),
        }
    }

    /// It seldom goes back to one of the last squares that it left.
    #[inline(always)]
    pub(super) fn avoids_own_track(&mut self, options: &Options, way: Direction) -> bool {
        let mut visits = options.ways_back.iter().enumerate().filter(|(_, back)| back.contains(way));
        visits.any(|(age, _)| {
            let odds = options.ways.len() as i32 - age as i32;
            odds > 1 && !self.dice.one_in(4 * odds)
        })
    }
}
