//! When one monster attacks another that is no pet's quarry: conflict, old enmities, and fights with no hero.

use super::{act::RANGE_SQUARED, walking::Heading};
use crate::{
    fight::{Fight, MonsterId, Who, actors::Monster},
    formula::speed::MOVE_COST,
    game::Quirk,
    scenario::{Attitude, Condition},
    tables::{Attribute, Property, SpeciesId},
};

/// The level of a ring's magic, for saving throws.
const RING_POWER: i32 = 5;

impl Fight {
    pub(super) fn is_open_to_conflict(&self, id: MonsterId) -> bool {
        self.hero.has(Property::Conflict) && self.monsters[id].species().id != SpeciesId::WizardOfYendor
    }

    #[cold]
    fn resists_conflict(&mut self, id: MonsterId) -> bool {
        if !self.quirk(Quirk::ConflictGoesByCharisma) {
            return self.makes_saving_throw(id, RING_POWER);
        }
        let hero = self.hero.character();
        let sway = hero.attribute(Attribute::Charisma) + i32::from(hero.level)
            - i32::from(self.monsters[id].level());
        !self.dice.chance(sway.min(19), 20)
    }

    pub(super) fn would_attack_hero(&mut self, id: MonsterId) -> bool {
        self.monsters[id].is_hostile() || (self.hero.has(Property::Conflict) && !self.resists_conflict(id))
    }

    /// True if conflict makes it hit a neighbor, which takes its move. A miss does not.
    pub(super) fn fights_by_conflict(&mut self, id: MonsterId) -> bool {
        if !self.is_open_to_conflict(id) {
            return false;
        }
        let monster = &self.monsters[id];
        let is_in_view = match self.quirk(Quirk::ConflictNeedsMutualSight) {
            true => self.has_view_of_hero(id) && self.can_see(Who::Hero),
            false => self.is_in_sight(id) && !monster.body.is(Condition::Blind),
        };
        if !is_in_view
            || monster.body.at().distance_squared(self.hero.body.at()) > RANGE_SQUARED
            || self.hero.engulfer().is_some()
            || self.resists_conflict(id)
        {
            return false;
        }
        let is_near =
            |other: &MonsterId| *other != id && self.monsters[id].reaches(self.monsters[*other].body.at());
        let Some(other) = self.living().into_iter().find(is_near) else { return false };
        if self.hero.stuck_to() == Some(id) {
            if self.hero_holds(id) || !self.dice.one_in(4) {
                return false;
            }
            self.release_hero();
        }
        self.pick_fight(id, other) || !self.monsters[id].body.is_alive()
    }

    /// Whether it would step into another monster to attack it.
    pub(in crate::fight) fn would_attack_monster(&self, id: MonsterId, other: MonsterId) -> bool {
        let (one, other) = (&self.monsters[id], &self.monsters[other]);
        let hungers =
            || one.would_raise(other.species()).is_some() || other.would_raise(one.species()).is_some();
        match () {
            _ if one.body.is(Condition::Confused) => true,
            _ if one.is_tame() => !other.is_tame(),
            _ => {
                (self.eats_shriekers(one) && other.species().id == SpeciesId::Shrieker)
                    || (self.quirk(Quirk::ZombiesAttackTheLiving) && hungers())
                    || self.has_grudge(one.species(), other.species())
            }
        }
    }

    /// False only if `would_attack_monster` is false of every other, which a test holds it to. It saves asking about each
    /// neighbor in a crowd.
    pub(in crate::fight) fn may_attack_some_monster(&self, id: MonsterId) -> bool {
        let one = &self.monsters[id];
        one.body.is(Condition::Confused)
            || one.is_tame()
            || self.eats_shriekers(one)
            || self.quirk(Quirk::MonstersBearGrudges)
            || (self.quirk(Quirk::ZombiesAttackTheLiving)
                && (one.raises_dead() || one.species().zombie_form().is_some()))
    }

    fn eats_shriekers(&self, monster: &Monster) -> bool {
        monster.species().id == SpeciesId::PurpleWorm
            || (monster.species().id == SpeciesId::BabyPurpleWorm && self.quirk(Quirk::BabyWormsEatShriekers))
    }

    /// A monster that is hit may spend a move in hand to hit back. True if the first attack hit.
    pub(super) fn pick_fight(&mut self, id: MonsterId, other: MonsterId) -> bool {
        let hits = self.attack_monster(id, other);
        let movement = self.monsters[other].body.movement();
        if hits
            && self.monsters[other].body.is_alive()
            && self.monsters[id].body.is_alive()
            && self.dice.chance(3, 4)
        {
            let is_ready = movement >= MOVE_COST
                || (self.quirk(Quirk::RetaliationNeedsNoFullMove) && self.dice.chance(movement, MOVE_COST));
            if is_ready {
                self.monsters[other].body.spend_movement(movement.min(MOVE_COST));
                self.attack_monster(other, id);
            }
        }
        hits
    }

    /// With no hero, the tame and the hostile go for each other.
    #[cold]
    pub(super) fn brawl(&mut self, id: MonsterId) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let foes = if monster.is_tame() { Attitude::Hostile } else { Attitude::Tame };
        let (at, is_idle) =
            (monster.body.at(), monster.body.is_helpless() || monster.attitude() == Attitude::Peaceful);
        let foes = self.living().into_iter().filter(|other| self.monsters[*other].attitude() == foes);
        let Some(foe) = foes
            .min_by_key(|other| self.monsters[*other].body.at().distance_squared(at))
            .filter(|_| !is_idle)
        else {
            return;
        };
        self.shake_off_daze(who);
        let goal = self.monsters[foe].body.at();
        if self.monsters[id].reaches(goal) {
            self.pick_fight(id, foe);
        } else if !self.body(who).is(Condition::Trapped) || self.escapes_trap(id) {
            self.head_for(id, goal, Heading::Toward);
        }
    }
}
