//! The hero's kick at a monster. There is no roll to hit, but a nimble monster may block or dodge.

use super::passive::Contact;
use crate::{
    fight::{DamageTerm, Fight, Gait, Means, MonsterId, Notice, Source, Who},
    formula::{chances, speed::MOVE_COST},
    game::Quirk,
    map::Direction,
    scenario::{Condition, Encumbrance},
    tables::{AttackKind, Attribute, Class, Flag, ItemId, Property, Slot, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn kicks_like_a_master(&self) -> bool {
        self.hero.character().knows_martial_arts()
            || self.hero.shape().id == SpeciesId::Sasquatch
            || self.gear(Who::Hero).wears(ItemId::KickingBoots)
    }

    pub(in crate::fight) fn kick_monster(&mut self, id: MonsterId, direction: Direction) {
        let target = Who::Monster(id);
        self.roll_to_hit(Who::Hero, target, Means::Foot, None, 0);
        self.cure(target, Condition::Asleep);
        let hit = match self.roll_clumsiness() {
            None => {
                self.notice(Who::Hero, Notice::KicksClumsily);
                false
            }
            Some(is_clumsy) if self.evades_kick(id, is_clumsy) => false,
            Some(_)
                if self.shape(target).is_incorporeal()
                    && !self.strikes_with_blessed_armor(AttackKind::Kick, target) =>
            {
                return self.notice(target, Notice::PassesThrough);
            }
            Some(is_clumsy) => {
                self.land_kick(id, direction, is_clumsy);
                true
            }
        };
        let item = self.gear(Who::Hero).place_of(Slot::Boots);
        self.passive_attack(target, Who::Hero, Contact { kind: AttackKind::Kick, hit, item });
    }

    /// Whether a heavy load or bulky armor makes the kick clumsy; None if so clumsy that it does nothing.
    fn roll_clumsiness(&mut self) -> Option<bool> {
        let hero = self.hero.character();
        let capacity = hero.capacity();
        let spare = if self.hero.encumbrance() == Encumbrance::Unencumbered {
            capacity - hero.gear.weight()
        } else {
            0
        };
        let is_bulky =
            hero.gear.in_slot(Slot::Body).and_then(|it| it.kind.armor).is_some_and(|armor| armor.bulky);
        let dexterity = hero.attribute(Attribute::Dexterity);
        let tenths = [capacity / 10, capacity / 5, capacity * 3 / 10].iter().position(|limit| spare < *limit);
        if let Some(tenths) = tenths.map(|tenths| tenths as i32) {
            if self.dice.one_in(tenths + 2) {
                let recovers = self.kicks_like_a_master()
                    && (self.quirk(Quirk::MartialKicksAlwaysLand) || self.dice.one_in(2));
                return recovers.then_some(false);
            }
            if self.dice.one_in(tenths + 1) {
                return Some(true);
            }
        }
        Some(self.hero.has(Property::Fumbling) || (is_bulky && self.dice.chance(25 - dexterity, 25)))
    }

    fn evades_kick(&mut self, id: MonsterId, is_clumsy: bool) -> bool {
        use Condition::*;
        let (target, monster) = (Who::Monster(id), &self.monsters[id]);
        let (species, square) = (monster.species(), monster.body.at());
        let is_nimble = (is_clumsy || !species.is_big())
            && i32::from(species.speed) >= MOVE_COST
            && species.class != Class::SeaMonster
            && species.flags.is_disjoint(Flag::ThickHide | Flag::NoEyes)
            && monster.body.conditions().is_disjoint(Blind | Immobile | Stunned | Confused);
        let has_hands = !species.has(Flag::NoHands);
        if !is_nimble || !self.dice.one_in(if is_clumsy { 3 } else { 4 }) {
            return false;
        }
        if has_hands && self.dice.one_in(if self.kicks_like_a_master() { 5 } else { 3 }) {
            self.notice(target, Notice::Blocks);
            return true;
        }
        self.put_beside_hero(id, Gait::Leap);
        let has_moved = self.body(target).at() != square;
        if has_moved {
            self.notice(target, Notice::Dodges);
        }
        has_moved
    }

    fn land_kick(&mut self, id: MonsterId, direction: Direction, is_clumsy: bool) {
        let (target, hero) = (Who::Monster(id), self.hero.character());
        let (species, is_master) = (self.monsters[id].species(), self.kicks_like_a_master());
        let dexterity = hero.attribute(Attribute::Dexterity);
        let vigor = (hero.strength().plain() + dexterity + hero.attribute(Attribute::Constitution)) / 15;
        let force = (vigor + if hero.gear.wears(ItemId::KickingBoots) { 5 } else { 0 })
            / if is_clumsy { 2 } else { 1 };
        let can_be_shoved = is_master && !species.is_big() && self.hero.stuck_to() != Some(id);
        let mut damage = self.tally();
        if force > 0 && !species.has(Flag::ThickHide) && !species.is_incorporeal() {
            damage.add(DamageTerm::Kick(force), self.dice.die(force));
            if is_master {
                damage.add(DamageTerm::MartialArts(dexterity / 2), self.dice.below(dexterity / 2 + 1));
            }
        }
        if self.strikes_with_blessed_armor(AttackKind::Kick, target) {
            damage.add(DamageTerm::Blessed, self.dice.die(chances::BLESSED_DIE));
        }
        if self.quirk(Quirk::ItemsHaveMaterials) {
            self.add_searing_touch(&mut damage, Who::Hero, AttackKind::Kick, target);
        }
        let hero = self.hero.character();
        damage.add(
            DamageTerm::Boots,
            hero.gear.in_slot(Slot::Boots).map_or(0, |boots| boots.enchantment.into()),
        );
        damage.add(DamageTerm::DamageRing, hero.damage_from_rings());
        damage.at_least(DamageTerm::AtLeast(0), 0);
        self.harm(Some(Who::Hero), target, Source::Blow, damage);
        if can_be_shoved && !self.body(target).is(Condition::Immobile) && self.dice.one_in(3) {
            self.shove(id, direction);
        }
    }
}
