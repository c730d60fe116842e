//! What single kinds of monster do in some games, besides their attacks.

use crate::{
    dice::Roll,
    fight::{Fight, MonsterId, Notice, Who},
    map::{Feature, Terrain},
    scenario::{Condition, Item},
    tables::{Attribute, ItemId, SpeciesId},
};

impl Fight {
    /// True if that takes its move.
    #[cold]
    pub(super) fn follows_own_ways(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let is_ready = monster.is_hostile() && monster.cooldown == 0;
        let (is_potent, is_near) = (is_ready && !self.is_cancelled(who), self.are_adjacent(who, Who::Hero));
        match monster.species().id {
            SpeciesId::Ghost if is_potent && !monster.body.is(Condition::Invisible) => {
                self.afflict(who, Condition::Invisible, None);
                return true;
            }
            SpeciesId::StoneGiant if is_ready && !is_near => return self.rips_up_boulder(id),
            SpeciesId::Nazgul if is_potent && self.is_in_sight(id) => self.may_shriek(id),
            SpeciesId::Hezrou if is_near => self.may_nauseate(),
            _ => {}
        }
        false
    }

    fn rips_up_boulder(&mut self, id: MonsterId) -> bool {
        let (who, at) = (Who::Monster(id), self.monsters[id].body.at());
        let floor = at.around(1).filter(|it| self.ground.terrain(*it) == Terrain::Floor).count();
        let has_room =
            floor > 5 && self.ground.terrain(at) == Terrain::Floor && self.ground.trap_at(at).is_none();
        let boulder = self
            .item_type(ItemId::Boulder)
            .filter(|_| has_room && self.gear(who).find(ItemId::Boulder).is_none());
        let Some(boulder) = boulder else { return false };
        self.notice(who, Notice::RipsUpBoulder);
        self.alter_ground(at, Feature::Pit);
        self.add_to_pack(who, Item::new(boulder));
        self.monsters[id].cooldown = 5 + self.dice.die(5);
        true
    }

    fn may_shriek(&mut self, id: MonsterId) {
        if self.dice.one_in(3) {
            self.notice(Who::Monster(id), Notice::Shrieks);
            self.monsters[id].cooldown = 39 + self.dice.die(40);
            self.cure(Who::Hero, Condition::Asleep);
            if !self.dice.chance(self.hero.stats().attribute(Attribute::Charisma), 100) {
                let turns = self.dice.roll(Roll::new(3, 10));
                self.prolong(Who::Hero, Condition::Stunned, turns);
            }
        }
    }

    /// The game rolls once a turn, and a hezrou has half a move a turn.
    fn may_nauseate(&mut self) {
        let weakness = 70 - self.hero.stats().attribute(Attribute::Constitution);
        if !self.hero.body.is(Condition::Vomiting) && self.dice.chance(weakness, 70 * 10) {
            let turns = 2 + self.dice.die(12);
            self.afflict(Who::Hero, Condition::Vomiting, Some(turns));
        }
    }
}
