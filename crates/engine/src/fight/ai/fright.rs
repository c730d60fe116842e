//! What scares a monster, and fleeing.

use crate::{
    fight::{Fight, MonsterId, Who, actors::LONGEST_TIMER},
    formula::fear,
    game::Quirk,
    map::{Pos, Terrain},
    scenario::Condition,
    tables::{Class, ItemId, Property, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn would_heed_elbereth(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        monster.is_hostile()
            && !((self.gehennom || self.surroundings.planes) && self.quirk(Quirk::ElberethFailsInGehennom))
            && !monster.body.is(Condition::Blind)
            && !self.is_fear_lost_in_conflict()
            && fear::respects_elbereth(self.version.rules(), monster.species())
    }

    fn is_fear_lost_in_conflict(&self) -> bool {
        self.quirk(Quirk::NothingScaresUnderConflict) && self.hero.has(Property::Conflict)
    }

    #[inline]
    pub(in crate::fight) fn is_scary(&self, id: MonsterId, at: Pos) -> bool {
        self.floor.may_have_hazard(at) && self.fears_what_is_at(id, at)
    }

    #[cold]
    fn fears_what_is_at(&self, id: MonsterId, at: Pos) -> bool {
        let species = self.monsters[id].species();
        let rules = self.version.rules();
        let fears_scroll = || match () {
            _ if self.is_fear_lost_in_conflict() => false,
            _ if !self.quirk(Quirk::ScareScrollOutdoesElbereth) => self.would_heed_elbereth(id),
            _ if rules.has(Quirk::UniquesAreFearless) => {
                fear::respects_elbereth(rules, species)
                    || species.id == SpeciesId::Minotaur
                    || species.class == Class::Elf
            }
            _ => !fear::is_fearless(species),
        };
        // Elsewhere than under the hero, the word guards only what lies on it.
        let guards = || {
            at == self.hero.body.at()
                || (self.quirk(Quirk::ElberethGuardsHerosImage)
                    && self.hero.has(Property::Displacement)
                    && self.monsters[id].belief == Some(at))
                || (!self.quirk(Quirk::ElberethGuardsOnlyHero)
                    && self.floor_items.iter().any(|it| it.at == at))
        };
        (self.lying_at(at, ItemId::ScrollOfScareMonster).is_some() && fears_scroll())
            || (self.ground.terrain(at) == Terrain::Altar
                && (species.class == Class::Vampire || self.monsters[id].is_vampire()))
            || (self.has_elbereth(at) && guards() && self.would_heed_elbereth(id))
    }

    /// True if it is beside where it takes the hero to be, and is scared of that square.
    #[inline]
    pub(super) fn takes_fright(&mut self, id: MonsterId) -> bool {
        self.floor.has_hazards() && self.monsters[id].is_near_belief() && self.shies_from_hero(id)
    }

    #[inline(never)]
    fn shies_from_hero(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let Some(belief) = monster.belief else { return false };
        let sees_through_image = self.hero.has(Property::Displacement) && !self.is_hero_unseen_by(id);
        let is_scared = self.is_scary(id, if sees_through_image { self.hero.body.at() } else { belief });
        if is_scared && !monster.body.is(Condition::Fleeing) {
            let most = if self.dice.one_in(7) { 100 } else { 10 };
            let turns = self.dice.die(most);
            self.frighten(id, Some(turns));
        } else if is_scared {
            self.frighten(id, Some(0));
        }
        is_scared
    }

    /// Makes it flee for `turns` more, or until it has healed.
    pub(in crate::fight) fn frighten(&mut self, id: MonsterId, turns: Option<i32>) {
        self.let_go(id);
        let body = &self.monsters[id].body;
        let left = body.timer(Condition::Fleeing);
        let flees_until_healed = body.is(Condition::Fleeing) && left == 0;
        let least = if turns == Some(0) { 1 } else { 2 };
        let turns =
            turns.filter(|_| !flees_until_healed).map(|turns| (turns + left).clamp(least, LONGEST_TIMER));
        if body.is(Condition::Fleeing) {
            self.set_timer(Who::Monster(id), Condition::Fleeing, turns.unwrap_or(0));
        } else {
            self.afflict(Who::Monster(id), Condition::Fleeing, turns);
        }
        if self.monsters[id].species().id == SpeciesId::Vrock {
            self.cover_flight(id);
        }
        if self.quirk(Quirk::FleeingForgetsTrack) {
            self.monsters[id].track = [None; 4];
        }
    }
}
