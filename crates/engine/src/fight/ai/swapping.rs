//! Riders and displacer beasts, which change places with whoever is in their way.

use enumset::EnumSet;

use super::{move_options::MoveOptions, walking::MoveResult};
use crate::{
    fight::{Fight, MonsterId, Notice, Who},
    map::{Direction, Pos},
    scenario::Condition,
    tables::{Flag, SpeciesId},
};

impl Fight {
    /// The ways on to monsters that it can push aside, if one of those is its shortest to `goal`.
    #[cold]
    pub(super) fn ways_to_swap(&self, id: MonsterId, options: &MoveOptions, goal: Pos) -> EnumSet<Direction> {
        let (one, from) = (&self.monsters[id], options.from);
        let exits = self.ground.exits(from).dry & (self.floor.ways_to_monsters(from) - options.ways);
        let gives_way = |other: MonsterId| {
            let it = &self.monsters[other];
            (!it.species().has(Flag::DisplacesMonsters) || one.level() > it.level())
                && (one.species().is_rider() || one.species().size >= it.species().size)
                && it.reaches(from)
                && self.ground.terrain(from).admits(it.species())
                && !(it.body.is(Condition::Trapped)
                    || self.has_tail(other)
                    || self.hero.engulfer() == Some(other))
        };
        let swaps: EnumSet<_> =
            exits.iter().filter(|way| self.monster_at(from.step(*way)).is_some_and(gives_way)).collect();
        let least = |ways: EnumSet<Direction>| {
            ways.iter().map(|way| from.step(way).distance_squared(goal)).min().unwrap_or(i32::MAX)
        };
        if least(swaps) < least(options.ways) { swaps } else { EnumSet::new() }
    }

    /// It fails one time in seven.
    #[cold]
    pub(super) fn push_past(&mut self, id: MonsterId, other: MonsterId) -> MoveResult {
        if self.dice.one_in(7) {
            return MoveResult::Spent;
        }
        self.wake(other);
        self.cure(Who::Monster(other), Condition::Hidden);
        self.notice(Who::Monster(id), Notice::PushesPast);
        self.swap(Who::Monster(id), Who::Monster(other));
        MoveResult::Taken
    }

    /// Half the time, a displacer beast that knows where the hero is changes places in place of being hit.
    #[cold]
    pub(in crate::fight) fn swaps_with_attacker(&mut self, id: MonsterId) -> bool {
        let (who, monster, hero) = (Who::Monster(id), &self.monsters[id], &self.hero.body);
        let swaps = monster.species().id == SpeciesId::DisplacerBeast
            && monster.belief == Some(hero.at())
            && !(monster.body.is_helpless() || monster.eating > 0 || self.hero.stuck_to().is_some())
            && !(monster.body.is(Condition::Trapped) || hero.is(Condition::Trapped))
            && self.ground.is_dry(hero.at())
            && self.ground.known_dry_squares().contains(monster.body.at())
            && self.dice.one_in(2);
        if swaps {
            self.notice(who, Notice::SwapsPlaces);
            self.swap(Who::Hero, who);
            self.monsters[id].belief = Some(self.hero.body.at());
        }
        swaps
    }
}
