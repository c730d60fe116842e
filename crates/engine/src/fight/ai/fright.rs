//! What scares a monster, and fleeing.

use crate::{
    fight::{Fight, Who, actors::LONGEST_TIMER},
    formula::fear,
    game::Quirk,
    grid::Square,
    scenario::Condition,
    tables::{ItemId, Property, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn would_heed_elbereth(&self, index: usize) -> bool {
        let monster = &self.monsters[index];
        monster.is_hostile()
            && !((self.gehennom || self.surroundings.planes) && self.quirk(Quirk::ElberethFailsInGehennom))
            && !monster.body.is(Condition::Blind)
            && fear::respects_elbereth(self.version.rules(), &monster.species)
    }

    #[inline]
    pub(in crate::fight) fn is_scary(&self, index: usize, at: Square) -> bool {
        self.floor.may_have_hazard(at) && self.fears_what_is_at(index, at)
    }

    #[cold]
    fn fears_what_is_at(&self, index: usize, at: Square) -> bool {
        let species = &self.monsters[index].species;
        let rules = self.version.rules();
        let fears_scroll = || match () {
            _ if !self.quirk(Quirk::ScareScrollOutdoesElbereth) => self.would_heed_elbereth(index),
            _ if rules.has(Quirk::UniquesAreFearless) => {
                fear::respects_elbereth(rules, species) || species.id == SpeciesId::Minotaur
            }
            _ => !fear::is_fearless(species),
        };
        // Elsewhere than under the hero, the word guards only what lies on it.
        let guards = || {
            at == self.hero.body.at
                || (!self.quirk(Quirk::ElberethGuardsOnlyHero)
                    && self.floor_items.iter().any(|it| it.at == at))
        };
        (self.lying_at(at, ItemId::ScrollOfScareMonster).is_some() && fears_scroll())
            || (self.has_elbereth(at) && guards() && self.would_heed_elbereth(index))
    }

    /// True if it is beside where it takes the hero to be, and is scared of that square.
    #[inline]
    pub(in crate::fight) fn takes_fright(&mut self, index: usize) -> bool {
        self.floor.has_hazards() && self.shies_from_hero(index)
    }

    #[inline(never)]
    fn shies_from_hero(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let Some(belief) = monster.belief.filter(|belief| monster.reaches(*belief)) else { return false };
        let sees_through_image = self.hero.has(Property::Displacement) && !self.is_hero_unseen_by(index);
        let is_scared = self.is_scary(index, if sees_through_image { self.hero.body.at } else { belief });
        if is_scared && !monster.body.is(Condition::Fleeing) {
            let most = if self.dice.one_in(7) { 100 } else { 10 };
            let turns = self.dice.die(most);
            self.frighten(index, Some(turns));
        } else if is_scared {
            self.frighten(index, Some(0));
        }
        is_scared
    }

    /// Makes it flee for `turns` more, or until it has healed.
    pub(in crate::fight) fn frighten(&mut self, index: usize, turns: Option<i32>) {
        self.let_go(index);
        let body = &self.monsters[index].body;
        let left = body.timer(Condition::Fleeing);
        let flees_until_healed = body.is(Condition::Fleeing) && left == 0;
        let least = if turns == Some(0) { 1 } else { 2 };
        let turns =
            turns.filter(|_| !flees_until_healed).map(|turns| (turns + left).clamp(least, LONGEST_TIMER));
        if body.is(Condition::Fleeing) {
            self.monsters[index].body.timers[Condition::Fleeing as usize] = turns.unwrap_or(0);
        } else {
            self.afflict(Who::Monster(index), Condition::Fleeing, turns);
        }
        if self.monsters[index].species.id == SpeciesId::Vrock {
            self.cover_flight(index);
        }
        if self.quirk(Quirk::FleeingForgetsTrack) {
            self.monsters[index].track = [None; 4];
        }
    }
}
